/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save.h"

#include "model/save/save-format.h"
#include "model/save/save-private.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24Save, m24_save, G_TYPE_OBJECT)

static void
m24_save_finalize (GObject *object)
{
  M24Save *self = M24_SAVE (object);

  g_ptr_array_unref (self->parts);
  g_object_unref (self->clock);
  g_free (self->screen);
  g_clear_pointer (&self->erased, json_object_unref);

  G_OBJECT_CLASS (m24_save_parent_class)->finalize (object);
}

static void
m24_save_class_init (M24SaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_save_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_SAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
m24_save_init (M24Save *self)
{
  self->parts = g_ptr_array_new_with_free_func (g_object_unref);
}

void
m24_save_changed (M24Save *self)
{
  g_signal_emit (self, changed_signal, 0);
}

M24Save *
m24_save_new (M24PartsFunc add_parts, M24Clock *clock, guint64 seed)
{
  M24Save *self;

  g_return_val_if_fail (add_parts != NULL && M24_IS_CLOCK (clock), NULL);

  self = g_object_new (M24_TYPE_SAVE, NULL);
  self->clock = g_object_ref (clock);
  self->add_parts = add_parts;
  add_parts (self->parts, clock, seed);
  for (guint i = 0; i < self->parts->len; i++)
    g_signal_connect_object (g_ptr_array_index (self->parts, i), "changed",
                             G_CALLBACK (m24_save_changed), self, G_CONNECT_SWAPPED);
  return self;
}

M24Clock *
m24_save_get_clock (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->clock;
}

const GPtrArray *
m24_save_get_parts (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->parts;
}

gpointer
m24_save_lookup (M24Save *self, const char *id)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (m24_saveable_get_id (g_ptr_array_index (self->parts, i)), id) == 0)
      return g_ptr_array_index (self->parts, i);
  return NULL;
}

const char *
m24_save_get_screen (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->screen;
}

void
m24_save_set_screen (M24Save *self, const char *screen)
{
  g_return_if_fail (M24_IS_SAVE (self));

  if (g_strcmp0 (self->screen, screen) == 0)
    return;

  g_free (self->screen);
  self->screen = g_strdup (screen);
  m24_save_changed (self);
}

static void
save_part (M24Saveable *part, JsonObject *object)
{
  json_object_set_member (object, m24_saveable_get_id (part),
                          json_node_ref (m24_saveable_get_json (part)));
}

gboolean
m24_save_load_parts (M24Save *self, JsonObject *object)
{
  gboolean whole = TRUE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      M24Saveable *part = g_ptr_array_index (self->parts, i);
      JsonNode *node = json_object_get_member (object, m24_saveable_get_id (part));

      whole &= node == NULL || m24_saveable_load (part, node);
    }
  return whole;
}

JsonObject *
m24_save_dup_erasable_parts (M24Save *self)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      save_part (g_ptr_array_index (self->parts, i), object);
  return object;
}

void
m24_save_erase (M24Save *self)
{
  g_return_if_fail (M24_IS_SAVE (self));

  /* A second reset must not bury what the first put away. */
  m24_save_restore (self);

  self->erased = m24_save_dup_erasable_parts (self);
  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      m24_saveable_erase (g_ptr_array_index (self->parts, i));
}

gboolean
m24_save_can_restore (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), FALSE);

  return self->erased != NULL;
}

void
m24_save_restore (M24Save *self)
{
  g_autoptr (JsonObject) erased = g_steal_pointer (&self->erased);

  if (erased == NULL)
    return;

  m24_save_load_parts (self, erased);
  m24_save_changed (self);
}

JsonNode *
m24_save_to_json (M24Save *self)
{
  return m24_save_to_json_of (self, NULL);
}

JsonNode *
m24_save_to_json_of (M24Save *self, JsonObject *player)
{
  g_autoptr (JsonObject) root = m24_save_format_new ();
  JsonNode *node;

  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  if (player != NULL)
    json_object_set_object_member (root, "player", player);
  if (self->screen != NULL)
    json_object_set_string_member (root, "screen", self->screen);
  for (guint i = 0; i < self->parts->len; i++)
    save_part (g_ptr_array_index (self->parts, i), root);
  if (self->erased != NULL)
    json_object_set_object_member (root, "erased", json_object_ref (self->erased));

  node = json_node_init_object (json_node_alloc (), root);
  json_node_seal (node);
  return node;
}
