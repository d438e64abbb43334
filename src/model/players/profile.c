/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/profile.h"

#include "model/base/derived-properties.h"
#include "model/match/match-store.h"
#include "model/modes/course-mode.h"
#include "model/modes/daily-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/practice-mode.h"
#include "model/modes/replay-mode.h"
#include "model/modes/run-mode.h"
#include "model/modes/set-mode.h"
#include "model/sets/list-draft.h"

struct _M24Profile
{
  GObject parent_instance;

  M24Save *save;
  M24Random random;
};

G_DEFINE_FINAL_TYPE (M24Profile, m24_profile, G_TYPE_OBJECT)

static void
add_parts (M24Save *save, guint64 seed)
{
  M24Random seeds = { seed };
  M24Record *record = m24_save_get_record (save);
  M24Clock *clock = m24_record_get_clock (record);
  M24OwnDecks *own_decks = m24_own_decks_new (clock);
  M24OwnSets *own_sets = m24_own_sets_new (clock);
  M24MatchStore *store;

  m24_save_add_part (save, m24_daily_mode_new (record));
  m24_save_add_part (
      save, m24_mode_new (M24_TYPE_RUN_MODE, M24_RUN_MODE_ID, record, m24_random_next (&seeds)));
  m24_save_add_part (save, m24_mode_new (M24_TYPE_OWN_HAND_MODE, M24_OWN_HAND_MODE_ID, record,
                                         m24_random_next (&seeds)));
  m24_save_add_part (save, m24_lesson_mode_new (record));
  store = m24_match_store_new (m24_random_next (&seeds), m24_clock_get_stopwatch (clock));
  g_signal_connect_object (store, "finished", G_CALLBACK (m24_match_totals_add), record,
                           G_CONNECT_SWAPPED);
  m24_save_add_part (save, store);
  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      m24_save_add_part (save, m24_pack_mode_new (m24_pack_get (range, tier), record));
  m24_save_add_part (save, m24_mode_new (M24_TYPE_PRACTICE_MODE, M24_PRACTICE_MODE_ID, record,
                                         m24_random_next (&seeds)));
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    m24_save_add_part (save, m24_course_mode_new (tactic, record));
  m24_save_add_part (save, own_decks);
  m24_save_add_part (save, m24_deck_mode_new (record, own_decks, m24_random_next (&seeds)));
  m24_save_add_part (save, m24_mode_new (M24_TYPE_REPLAY_MODE, M24_REPLAY_MODE_ID, NULL, 0));
  m24_save_add_part (save, own_sets);
  m24_save_add_part (save, m24_set_mode_new (record, own_sets));
  m24_save_add_part (save, m24_saveable_new (M24_TYPE_LIST_DRAFT, M24_LIST_DRAFT_ID));
}

static void
m24_profile_finalize (GObject *object)
{
  g_object_unref (M24_PROFILE (object)->save);

  G_OBJECT_CLASS (m24_profile_parent_class)->finalize (object);
}

static void
m24_profile_class_init (M24ProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_profile_finalize;

  m24_derived_boolean (klass, "can-restore-progress",
                       G_CALLBACK (m24_profile_can_restore_progress));
}

static void
m24_profile_init (M24Profile *self)
{
}

M24Profile *
m24_profile_new (M24Clock *clock, guint64 seed)
{
  M24Profile *self;

  g_return_val_if_fail (M24_IS_CLOCK (clock), NULL);

  self = g_object_new (M24_TYPE_PROFILE, NULL);
  self->save = m24_save_new (clock, seed);
  add_parts (self->save, seed);
  self->random.state = ~seed;
  g_signal_connect_object (self->save, "changed", G_CALLBACK (m24_derived_notify), self,
                           G_CONNECT_SWAPPED);
  m24_derived_notify (self);
  return self;
}

M24Save *
m24_profile_get_save (M24Profile *self)
{
  g_return_val_if_fail (M24_IS_PROFILE (self), NULL);

  return self->save;
}

M24Clock *
m24_profile_get_clock (M24Profile *self)
{
  return m24_record_get_clock (m24_profile_get_record (self));
}

M24Record *
m24_profile_get_record (M24Profile *self)
{
  return m24_save_get_record (m24_profile_get_save (self));
}

guint64
m24_profile_draw_seed (M24Profile *self)
{
  g_return_val_if_fail (M24_IS_PROFILE (self), 0);

  return m24_random_next (&self->random);
}

gpointer
m24_profile_lookup (M24Profile *self, const char *id)
{
  return m24_save_lookup (m24_profile_get_save (self), id);
}

GListModel *
m24_profile_list_packs (M24Profile *self, M24PackRange range)
{
  GListStore *packs;

  g_return_val_if_fail (M24_IS_PROFILE (self) && range < M24_N_RANGES, NULL);

  packs = g_list_store_new (M24_TYPE_PACK_MODE);
  for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
    {
      g_autofree char *id = m24_pack_mode_id_for (m24_pack_get (range, tier));

      g_list_store_append (packs, m24_profile_lookup (self, id));
    }
  return G_LIST_MODEL (packs);
}

const char *
m24_profile_get_screen (M24Profile *self)
{
  return m24_save_get_screen (m24_profile_get_save (self));
}

void
m24_profile_set_screen (M24Profile *self, const char *screen)
{
  m24_save_set_screen (m24_profile_get_save (self), screen);
}

void
m24_profile_erase_progress (M24Profile *self)
{
  m24_save_erase (m24_profile_get_save (self));
}

gboolean
m24_profile_can_restore_progress (M24Profile *self)
{
  return m24_record_read_reset (m24_record_get_facts (m24_profile_get_record (self))) != 0;
}

void
m24_profile_restore_progress (M24Profile *self)
{
  m24_save_restore (m24_profile_get_save (self));
}
