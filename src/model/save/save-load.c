/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which a file is added to a save: loading, merging and mending. */

#include <string.h>

#include "model/base/json-read.h"
#include "model/base/stopped-clock.h"
#include "model/save/save-format.h"
#include "model/save/save-private.h"

#define PLAY_PREFIX "play/"

/* A key that we do not know is most likely one that we do, damaged. */
static gboolean
has_only_known_keys (M24Save *self, JsonObject *object, const char *const *other_keys)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!g_strv_contains (other_keys, key->data) && m24_save_lookup (self, key->data) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
m24_save_finds_every_part (M24Save *self, JsonObject *root)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (m24_save_format_misses_part (root,
                                     m24_saveable_get_id (g_ptr_array_index (self->parts, i))))
      return FALSE;
  return TRUE;
}

M24Save *
m24_save_new_scratch (M24Save *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);
  g_autoptr (M24Clock) clock = m24_stopped_clock_new (now);

  return m24_save_new (self->add_parts, clock, 0);
}

/* Loads @object, which may be NULL, and says whether that added a record. */
static gboolean
gains_from (M24Save *scratch, JsonObject *object)
{
  gboolean has_gained = FALSE;

  for (guint i = 0; object != NULL && i < scratch->parts->len; i++)
    {
      M24Saveable *part = g_ptr_array_index (scratch->parts, i);
      const guint before = m24_saveable_count_earned (part);

      m24_saveable_load (part, json_object_get_member (object, m24_saveable_get_id (part)));
      has_gained |= m24_saveable_count_earned (part) > before;
    }
  return has_gained;
}

static JsonObject *
erased_of (JsonObject *root)
{
  return m24_json_object (json_object_get_member (root, "erased"));
}

gboolean
m24_save_lacks (M24Save *self, JsonObject *root)
{
  g_autoptr (M24Save) scratch = m24_save_new_scratch (self);
  g_autoptr (JsonObject) kept = m24_save_dup_erasable_parts (self);

  gains_from (scratch, kept);
  gains_from (scratch, self->erased);
  return gains_from (scratch, root) || gains_from (scratch, erased_of (root));
}

static gboolean
load_erased (M24Save *self, JsonObject *root)
{
  static const char *const no_keys[] = { NULL };
  JsonObject *erased = erased_of (root);
  g_autoptr (JsonObject) held = NULL;
  g_autoptr (M24Save) scratch = NULL;
  gboolean whole;

  if (erased == NULL)
    return !json_object_has_member (root, "erased");

  held = g_steal_pointer (&self->erased);
  scratch = m24_save_new_scratch (self);
  gains_from (scratch, held);
  whole = m24_save_load_parts (scratch, erased) && has_only_known_keys (self, erased, no_keys);

  self->erased =
      held == NULL && whole ? json_object_ref (erased) : m24_save_dup_erasable_parts (scratch);
  m24_save_changed (self);
  return whole;
}

gboolean
m24_save_load (M24Save *self, JsonObject *root)
{
  static const char *const own_keys[] = { "version", "screen", "erased", "player", NULL };
  gboolean whole;

  g_return_val_if_fail (M24_IS_SAVE (self) && root != NULL, FALSE);

  whole = has_only_known_keys (self, root, own_keys);
  if (self->screen == NULL)
    m24_save_set_screen (self, m24_json_string (json_object_get_member (root, "screen")));

  whole &= load_erased (self, root);
  whole &= m24_save_load_parts (self, root);
  return whole;
}

static JsonObject *
copy_members (JsonObject *object)
{
  JsonObject *copy = json_object_new ();
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &key, &node))
    json_object_set_member (copy, key, json_node_copy (node));
  return copy;
}

void
m24_save_merge (M24Save *self, JsonObject *root)
{
  g_autoptr (JsonObject) taken = copy_members (root);
  const char *id = self->screen != NULL && g_str_has_prefix (self->screen, PLAY_PREFIX)
                       ? self->screen + strlen (PLAY_PREFIX)
                       : "";
  JsonObject *on_show = m24_json_object (json_object_get_member (root, id));

  if (on_show != NULL)
    {
      JsonObject *without_round = copy_members (on_show);

      json_object_remove_member (without_round, "round");
      json_object_set_object_member (taken, id, without_round);
    }
  m24_save_load (self, taken);
}

/* Whether a reset has put away all that @earlier had earned, since @earlier was saved. */
static gboolean
was_erased_since (M24Save *self, JsonObject *earlier)
{
  g_autoptr (M24Save) scratch = NULL;

  if (self->erased == NULL)
    return FALSE;

  /* A reset puts away more than the one before it did. */
  scratch = m24_save_new_scratch (self);
  gains_from (scratch, erased_of (earlier));
  return gains_from (scratch, self->erased) && !gains_from (scratch, earlier);
}

gboolean
m24_save_mend (M24Save *self, JsonObject *earlier)
{
  g_autoptr (JsonObject) taken = copy_members (earlier);

  if (was_erased_since (self, earlier))
    for (guint i = 0; i < self->parts->len; i++)
      if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
        json_object_remove_member (taken, m24_saveable_get_id (g_ptr_array_index (self->parts, i)));

  return m24_save_load (self, taken);
}
