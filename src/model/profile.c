/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/profile.h"

#include "model/match/lobby.h"
#include "model/modes/daily-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/run-mode.h"
#include "model/profile-private.h"
#include "model/save/save-format.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24Profile, m24_profile, G_TYPE_OBJECT)

static void
m24_profile_finalize (GObject *object)
{
  M24Profile *self = M24_PROFILE (object);

  g_ptr_array_unref (self->parts);
  g_object_unref (self->clock);
  g_free (self->screen);
  g_clear_pointer (&self->erased, json_object_unref);

  G_OBJECT_CLASS (m24_profile_parent_class)->finalize (object);
}

static void
m24_profile_class_init (M24ProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_profile_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_profile_init (M24Profile *self)
{
  self->parts = g_ptr_array_new_with_free_func (g_object_unref);
}

void
m24_profile_changed (M24Profile *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
add_part (M24Profile *self, gpointer part)
{
  g_ptr_array_add (self->parts, part);
  g_signal_connect_object (part, "changed", G_CALLBACK (m24_profile_changed), self,
                           G_CONNECT_SWAPPED);
  return part;
}

M24Profile *
m24_profile_new (M24Clock *clock, guint64 seed)
{
  M24Profile *self = g_object_new (M24_TYPE_PROFILE, NULL);
  M24Random seeds = { seed };
  M24Streak *streak;

  self->clock = g_object_ref (clock);
  self->progress = add_part (self, m24_progress_new ());
  streak = add_part (self, m24_streak_new ());

  add_part (self, m24_daily_mode_new (self->progress, streak, clock));
  add_part (self, m24_run_mode_new (m24_random_next (&seeds)));
  add_part (self, m24_own_hand_mode_new (self->progress, m24_random_next (&seeds)));
  add_part (self, m24_lesson_mode_new ());
  add_part (self, m24_lobby_new (m24_random_next (&seeds), g_get_monotonic_time));
  for (M24Set set = 0; set < M24_N_SETS; set++)
    for (M24Level level = 0; level < M24_N_LEVELS; level++)
      add_part (self, m24_pack_mode_new (m24_pack_get (set, level), self->progress));

  return self;
}

M24Clock *
m24_profile_get_clock (M24Profile *self)
{
  return self->clock;
}

M24Progress *
m24_profile_get_progress (M24Profile *self)
{
  return self->progress;
}

gpointer
m24_profile_lookup (M24Profile *self, const char *id)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (m24_saveable_get_id (g_ptr_array_index (self->parts, i)), id) == 0)
      return g_ptr_array_index (self->parts, i);
  return NULL;
}

GListModel *
m24_profile_list_packs (M24Profile *self, M24Set set)
{
  GListStore *packs;

  g_return_val_if_fail (M24_IS_PROFILE (self) && set < M24_N_SETS, NULL);

  packs = g_list_store_new (M24_TYPE_PACK_MODE);
  for (M24Level level = 0; level < M24_N_LEVELS; level++)
    {
      g_autofree char *id = m24_pack_mode_id_for (m24_pack_get (set, level));

      g_list_store_append (packs, m24_profile_lookup (self, id));
    }
  return G_LIST_MODEL (packs);
}

const char *
m24_profile_get_screen (M24Profile *self)
{
  return self->screen;
}

void
m24_profile_set_screen (M24Profile *self, const char *screen)
{
  if (g_strcmp0 (self->screen, screen) == 0)
    return;

  g_free (self->screen);
  self->screen = g_strdup (screen);
  m24_profile_changed (self);
}

static void
save_part (M24Saveable *part, JsonObject *object)
{
  json_object_set_member (object, m24_saveable_get_id (part),
                          json_node_ref (m24_saveable_get_json (part)));
}

gboolean
m24_profile_load_parts (M24Profile *self, JsonObject *object)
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
m24_profile_save_erasable_parts (M24Profile *self)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      save_part (g_ptr_array_index (self->parts, i), object);
  return object;
}

void
m24_profile_erase_progress (M24Profile *self)
{
  /* A second reset must not bury what the first put away. */
  m24_profile_restore_progress (self);

  self->erased = m24_profile_save_erasable_parts (self);
  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (g_ptr_array_index (self->parts, i)))
      m24_saveable_erase (g_ptr_array_index (self->parts, i));
}

gboolean
m24_profile_can_restore_progress (M24Profile *self)
{
  return self->erased != NULL;
}

void
m24_profile_restore_progress (M24Profile *self)
{
  g_autoptr (JsonObject) erased = g_steal_pointer (&self->erased);

  if (erased == NULL)
    return;

  m24_profile_load_parts (self, erased);
  m24_profile_changed (self);
}

JsonNode *
m24_profile_to_json (M24Profile *self)
{
  g_autoptr (JsonObject) root = m24_save_format_new ();
  JsonNode *node;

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
