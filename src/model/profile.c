/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/profile.h"

#include "model/base/derived.h"
#include "model/match/lobby.h"
#include "model/match/results.h"
#include "model/modes/course-mode.h"
#include "model/modes/daily-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/past-day-mode.h"
#include "model/modes/practice-mode.h"
#include "model/modes/replay-mode.h"
#include "model/modes/run-mode.h"
#include "model/record/attempt.h"
#include "model/save/autosave.h"

struct _M24Profile
{
  GObject parent_instance;

  M24Save *save;
  M24Random random;
  M24Autosave *autosave; /* NULL unless open */
  GArray *notices;       /* M24SaveEvent */
};

enum
{
  ATTEMPT,
  CHANGED,
  NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Profile, m24_profile, G_TYPE_OBJECT)

static void
add_parts (GPtrArray *parts, M24Clock *clock, guint64 seed)
{
  M24Random seeds = { seed };
  M24Progress *progress = m24_progress_new ();
  M24Streak *streak = m24_streak_new ();
  M24Journal *journal = m24_journal_new (clock);
  M24DayBook *book = m24_day_book_new (streak);
  M24Results *results = m24_results_new (clock);
  M24Lobby *lobby;
  M24DeckTally *tally = m24_deck_tally_new (clock);

  g_ptr_array_add (parts, progress);
  g_ptr_array_add (parts, streak);
  g_ptr_array_add (parts, journal);
  g_ptr_array_add (parts, book);
  g_ptr_array_add (parts, m24_daily_mode_new (progress, streak, book, clock));
  g_ptr_array_add (parts, m24_run_mode_new (m24_random_next (&seeds)));
  g_ptr_array_add (parts, m24_own_hand_mode_new (progress, m24_random_next (&seeds)));
  g_ptr_array_add (parts, m24_lesson_mode_new ());
  lobby = m24_lobby_new (m24_random_next (&seeds), m24_clock_get_stopwatch (clock));
  g_signal_connect_object (lobby, "finished", G_CALLBACK (m24_results_add), results,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (parts, lobby);
  g_ptr_array_add (parts, results);
  for (M24Set set = 0; set < M24_N_SETS; set++)
    for (M24Level level = 0; level < M24_N_LEVELS; level++)
      g_ptr_array_add (parts, m24_pack_mode_new (m24_pack_get (set, level), progress));
  g_ptr_array_add (parts, m24_practice_mode_new (progress, journal, m24_random_next (&seeds)));
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    g_ptr_array_add (parts, m24_course_mode_new (tactic, progress));
  g_ptr_array_add (parts, tally);
  g_ptr_array_add (parts, m24_deck_mode_new (progress, tally, m24_random_next (&seeds)));
  g_ptr_array_add (parts, m24_past_day_mode_new (progress, book));
  g_ptr_array_add (parts, m24_recent_new (clock));
  g_ptr_array_add (parts, m24_replay_mode_new ());
}

static void
on_attempt (M24Profile *self, const M24Attempt *attempt, M24Venue *venue)
{
  /* In a race there is a clock and there are other people, and the lesson is guided. */
  if (M24_IS_MODE (venue) && !M24_IS_LESSON_MODE (venue))
    {
      m24_journal_take_attempt (
          m24_profile_lookup (self, M24_JOURNAL_ID), attempt,
          m24_progress_get_mark (m24_profile_get_progress (self), &attempt->hand));
      m24_recent_take_attempt (m24_profile_lookup (self, M24_RECENT_ID), attempt);
    }
  g_signal_emit (self, signals[ATTEMPT], 0, attempt);
}

static void
on_changed (M24Profile *self)
{
  m24_derived_notify (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_notice (M24Profile *self, const GArray *events)
{
  g_array_append_vals (self->notices, events->data, events->len);
  g_signal_emit (self, signals[NOTICE], 0);
}

static void
m24_profile_dispose (GObject *object)
{
  m24_profile_close (M24_PROFILE (object));

  G_OBJECT_CLASS (m24_profile_parent_class)->dispose (object);
}

static void
m24_profile_finalize (GObject *object)
{
  g_object_unref (M24_PROFILE (object)->save);
  g_array_unref (M24_PROFILE (object)->notices);

  G_OBJECT_CLASS (m24_profile_parent_class)->finalize (object);
}

static void
m24_profile_class_init (M24ProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_profile_dispose;
  G_OBJECT_CLASS (klass)->finalize = m24_profile_finalize;

  m24_derived_boolean (klass, "can-restore-progress",
                       G_CALLBACK (m24_profile_can_restore_progress));

  signals[ATTEMPT] = g_signal_new ("attempt", M24_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CHANGED] = g_signal_new ("changed", M24_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", M24_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
m24_profile_init (M24Profile *self)
{
  self->notices = g_array_new (FALSE, FALSE, sizeof (M24SaveEvent));
}

M24Profile *
m24_profile_new (M24Clock *clock, guint64 seed)
{
  M24Profile *self;
  const GPtrArray *parts;

  g_return_val_if_fail (M24_IS_CLOCK (clock), NULL);

  self = g_object_new (M24_TYPE_PROFILE, NULL);
  self->save = m24_save_new (add_parts, clock, seed);
  self->random.state = ~seed;
  g_signal_connect_object (self->save, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  m24_derived_notify (self);

  parts = m24_save_get_parts (self->save);
  for (guint i = 0; i < parts->len; i++)
    if (M24_IS_VENUE (g_ptr_array_index (parts, i)))
      g_signal_connect_object (g_ptr_array_index (parts, i), "attempt", G_CALLBACK (on_attempt),
                               self, G_CONNECT_SWAPPED);
  return self;
}

void
m24_profile_open (M24Profile *self, const char *folder)
{
  g_return_if_fail (M24_IS_PROFILE (self) && self->autosave == NULL && folder != NULL);

  self->autosave = m24_autosave_new (self->save, folder);
  g_signal_connect_object (self->autosave, "notice", G_CALLBACK (on_notice), self,
                           G_CONNECT_SWAPPED);
  m24_autosave_start (self->autosave);
}

gboolean
m24_profile_flush (M24Profile *self)
{
  g_return_val_if_fail (M24_IS_PROFILE (self) && self->autosave != NULL, FALSE);

  return m24_autosave_flush (self->autosave);
}

void
m24_profile_close (M24Profile *self)
{
  g_autoptr (M24Autosave) autosave = NULL;

  g_return_if_fail (M24_IS_PROFILE (self));

  autosave = g_steal_pointer (&self->autosave);
  if (autosave != NULL)
    m24_autosave_stop (autosave);
}

GArray *
m24_profile_take_notices (M24Profile *self)
{
  GArray *notices;

  g_return_val_if_fail (M24_IS_PROFILE (self), NULL);

  notices = g_array_copy (self->notices);
  g_array_set_size (self->notices, 0);
  return notices;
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
  return m24_save_get_clock (m24_profile_get_save (self));
}

M24Progress *
m24_profile_get_progress (M24Profile *self)
{
  return m24_profile_lookup (self, M24_PROGRESS_ID);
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

M24Saveable *
m24_profile_turn_to_day (M24Profile *self, M24Day day)
{
  gpointer daily = m24_profile_lookup (self, M24_DAILY_MODE_ID);
  gpointer past = m24_profile_lookup (self, M24_PAST_DAY_MODE_ID);

  if (day > m24_daily_mode_get_today (daily))
    return NULL;

  if (m24_daily_mode_turn_to (daily, day))
    {
      m24_mode_resume (daily);
      return daily;
    }

  m24_past_day_mode_turn_to (past, day, m24_daily_mode_find_sheet (daily, day));
  return past;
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
  return m24_save_can_restore (m24_profile_get_save (self));
}

void
m24_profile_restore_progress (M24Profile *self)
{
  m24_save_restore (m24_profile_get_save (self));
}
