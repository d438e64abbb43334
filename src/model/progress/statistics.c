/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/progress/statistics.h"

#include <string.h>

#include "model/modes/course-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/run-mode.h"
#include "model/record/assessment.h"
#include "model/record/days.h"
#include "model/record/marks.h"
#include "model/sets/own-sets.h"

#define DAYS_PER_WEEK 7
#define ATTEMPTS_PER_SKILL 20

M24Totals
m24_totals_of (M24Save *save)
{
  M24Record *record = m24_save_get_record (save);
  g_autoptr (GPtrArray) sets = m24_own_sets_list (m24_save_lookup (save, M24_OWN_SETS_ID));
  GListModel *decks = m24_deck_mode_get_decks (m24_save_lookup (save, M24_DECK_MODE_ID));
  const M24MarkTotals marks = m24_marks_add_up (record);
  M24Totals self = {
    .n_hands = marks.n_hands,
    .n_unaided = marks.n_unaided,
    .n_hazelnuts = marks.n_hazelnuts,
    .n_deck_hands = marks.n_deck_hands,
    .n_attempts = m24_attempts_count (record),
    .n_days = m24_days_count_finished (record),
    .n_own_decks = g_list_model_get_n_items (decks) - M24_N_DECKS,
    .n_sets = sets->len,
    .streak = m24_days_get_streak (record),
    .best_streak = m24_days_get_best_streak (record),
    .best_run = m24_run_mode_get_best (m24_save_lookup (save, M24_RUN_MODE_ID)),
  };

  for (M24Occupant opponent = 0; opponent <= M24_OCCUPANT_EXPERT; opponent++)
    self.n_games += m24_match_totals_count (record, opponent).n_played;
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    self.n_course_hands += m24_course_mode_count_made (m24_course_mode_find (save, tactic));
  return self;
}

static void
count_result (M24UnaidedCount *share, M24Result result)
{
  share->n_all++;
  share->n_unaided += result == M24_RESULT_UNAIDED;
}

static void
add_weeks (M24Charts *self, M24Record *record)
{
  const guint n_days = M24_N_WEEKS * DAYS_PER_WEEK;
  g_autoptr (GArray) attempts =
      m24_attempts_list_since (record, self->today - MIN (self->today, n_days - 1));

  for (guint i = 0; i < attempts->len; i++)
    {
      const M24Attempt *attempt = &g_array_index (attempts, M24Attempt, i);

      if (attempt->kind == M24_ATTEMPT_PLAIN && attempt->result != M24_RESULT_NOT_MADE)
        count_result (&self->weeks[M24_N_WEEKS - 1 - (self->today - attempt->day) / DAYS_PER_WEEK],
                      attempt->result);
    }
}

void
m24_measure_skills (M24Record *record, M24UnaidedCount skills[M24_N_SKILLS])
{
  const M24GradedAttempts past = m24_attempts_get_graded (record);
  guint wanted = M24_SKILL_BIT (M24_N_SKILLS) - 1;

  memset (skills, 0, M24_N_SKILLS * sizeof *skills);
  for (guint i = past.len; i > 0; i--)
    for (guint left = past.entries[i - 1].hand.skills & wanted; left != 0; left &= left - 1)
      {
        const int skill = g_bit_nth_lsf (left, -1);

        count_result (&skills[skill], past.entries[i - 1].result);
        if (skills[skill].n_all == ATTEMPTS_PER_SKILL)
          wanted &= ~M24_SKILL_BIT (skill);
      }
}

/* From the day before the first attempt to today. */
static void
trace_level (M24Charts *self, M24Record *record, M24Day first)
{
  const guint n_days = self->today - first + 1;

  self->n_level_points = MIN (n_days + 1, M24_MAX_LEVEL_POINTS);
  for (guint i = 0; i < self->n_level_points; i++)
    self->level_days[i] = first - 1 + i * n_days / (self->n_level_points - 1);
  m24_trace_level (record, self->level_days, self->n_level_points, self->levels);
  self->level_days[0] = first;
  self->levels[self->n_level_points - 1] = self->level;
}

M24Charts
m24_charts_of (M24Record *record)
{
  const M24GradedAttempts past = m24_attempts_get_graded (record);
  M24Charts self = { m24_record_get_today (record), .level = m24_assess (record).level };
  guint first = 0;

  add_weeks (&self, record);
  m24_measure_skills (record, self.skills);
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    self.has_tactics |= self.skills[M24_SKILL_OF_TACTIC (tactic)].n_all > 0;

  while (first < past.len && past.entries[first].day == M24_NO_DAY)
    first++;
  if (first < past.len)
    trace_level (&self, record, past.entries[first].day);
  return self;
}
