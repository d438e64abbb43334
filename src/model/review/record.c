/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/review/record.h"

#include "model/modes/course-mode.h"
#include "model/modes/daily-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/run-mode.h"
#include "model/record/coach.h"

#define DAYS_PER_WEEK 7
#define ATTEMPTS_PER_TACTIC 20

static void
add_pack_hands (M24Totals *self, M24Progress *progress)
{
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      const M24Mark mark = m24_progress_get_mark (progress, &hand);

      self->n_hands += mark != M24_MARK_NOT_YET;
      self->n_unaided += mark == M24_MARK_MADE;
      self->n_hazelnuts += m24_progress_count_found (progress, &hand);
    }
}

static void
add_deck_hands (M24Totals *self, M24DeckTally *tally)
{
  g_autoptr (GArray) marks = m24_deck_tally_list_own_marks (tally);

  self->n_deck_hands = marks->len;
  self->n_hands += marks->len;
  self->n_hazelnuts += marks->len;
  for (guint i = 0; i < marks->len; i++)
    self->n_unaided += g_array_index (marks, M24DeckMark, i).is_unaided != FALSE;
}

M24Totals
m24_totals_of (M24Save *save)
{
  M24Streak *streak = m24_save_lookup (save, M24_STREAK_ID);
  GListModel *decks = m24_deck_mode_get_decks (m24_save_lookup (save, M24_DECK_MODE_ID));
  M24Totals self = {
    .n_attempts = m24_journal_get_entries (m24_save_lookup (save, M24_JOURNAL_ID))->len,
    .n_days = m24_streak_count_days (streak) +
              m24_day_book_count_made_up (m24_save_lookup (save, M24_DAY_BOOK_ID)),
    .n_own_decks = g_list_model_get_n_items (decks) - M24_N_RECIPES,
    .streak = m24_daily_mode_count_streak (m24_save_lookup (save, M24_DAILY_MODE_ID)),
    .best_streak = m24_streak_get_best (streak),
    .best_run = m24_run_mode_get_best (m24_save_lookup (save, M24_RUN_MODE_ID)),
  };

  add_pack_hands (&self, m24_save_lookup (save, M24_PROGRESS_ID));
  add_deck_hands (&self, m24_save_lookup (save, M24_DECK_TALLY_ID));
  for (M24Occupant opponent = 0; opponent <= M24_OCCUPANT_EXPERT; opponent++)
    self.n_games += m24_results_count (m24_save_lookup (save, M24_RESULTS_ID), opponent).n_played;
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    self.n_course_hands += m24_course_mode_count_made (m24_course_mode_find (save, tactic));
  return self;
}

static void
count_in (M24Share *share, gboolean is_unaided)
{
  share->n_all++;
  share->n_unaided += is_unaided != FALSE;
}

static void
add_to_week (M24Record *self, M24Day day, gboolean is_unaided)
{
  if (day <= self->today && self->today - day < M24_N_WEEKS * DAYS_PER_WEEK)
    count_in (&self->weeks[M24_N_WEEKS - 1 - (self->today - day) / DAYS_PER_WEEK], is_unaided);
}

static void
add_attempts (M24Record *self, M24JournalSpan past)
{
  for (guint i = past.len; i > 0; i--)
    {
      const M24JournalEntry *entry = &past.entries[i - 1];

      if (entry->result != M24_RESULT_SKIPPED)
        add_to_week (self, entry->day, entry->result == M24_RESULT_UNAIDED);
      if (self->tactics[entry->tactic].n_all < ATTEMPTS_PER_TACTIC)
        count_in (&self->tactics[entry->tactic], entry->result == M24_RESULT_UNAIDED);
    }
}

/* For a save from before attempts were kept. */
static void
fill_tactics_from_marks (M24Record *self, M24Progress *progress)
{
  M24Share shares[M24_N_TACTICS] = { 0 };

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      const M24Mark mark = m24_progress_get_mark (progress, &hand);

      if (mark != M24_MARK_NOT_YET)
        count_in (&shares[m24_catalog[i].tactic], mark == M24_MARK_MADE);
    }

  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    if (self->tactics[tactic].n_all < MIN (shares[tactic].n_all, ATTEMPTS_PER_TACTIC))
      self->tactics[tactic] = shares[tactic];
}

/* From the eve of the first attempt to today. */
static void
trace_level (M24Record *self, M24Journal *journal, M24Progress *progress, M24Day first)
{
  const guint n_days = self->today - first + 1;

  self->n_level_points = MIN (n_days + 1, M24_MAX_LEVEL_POINTS);
  for (guint i = 0; i < self->n_level_points; i++)
    self->level_days[i] = first - 1 + i * n_days / (self->n_level_points - 1);
  m24_coach_trace_level (journal, progress, self->level_days, self->n_level_points, self->levels);
  self->level_days[0] = first;
  self->levels[self->n_level_points - 1] = self->level;
}

M24Record
m24_record_of (M24Save *save)
{
  M24Journal *journal = m24_save_lookup (save, M24_JOURNAL_ID);
  M24Progress *progress = m24_save_lookup (save, M24_PROGRESS_ID);
  const M24JournalSpan past = m24_journal_get_past (journal);
  const M24Standing standing = m24_coach_assess (journal, progress);
  g_autoptr (GArray) marks =
      m24_deck_tally_list_own_marks (m24_save_lookup (save, M24_DECK_TALLY_ID));
  M24Record self = { m24_journal_get_today (journal), .level = m24_coach_get_level (&standing) };

  add_attempts (&self, past);
  fill_tactics_from_marks (&self, progress);
  for (guint i = 0; i < marks->len; i++)
    add_to_week (&self, g_array_index (marks, M24DeckMark, i).day,
                 g_array_index (marks, M24DeckMark, i).is_unaided);
  if (past.len > 0 && past.entries[0].day <= self.today)
    trace_level (&self, journal, progress, past.entries[0].day);
  return self;
}
