/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/progress/suggestion.h"

#include "model/modes/course-mode.h"
#include "model/modes/daily-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/practice-mode.h"
#include "model/progress/statistics.h"
#include "model/record/days.h"
#include "model/record/marks.h"
#include "model/sets/list-draft.h"

#define LEAST_TO_JUDGE 4

gboolean
m24_mode_event_is_achievement (const M24ModeEvent *event)
{
  return event->kind == M24_MODE_FINISHED_DAY || event->kind == M24_MODE_DAY_FINISHED_LATE ||
         event->kind == M24_MODE_FINISHED_PACK || event->kind == M24_MODE_FINISHED_COURSE ||
         event->kind == M24_MODE_ENDED_BEST_RUN;
}

static gboolean
is_unfinished (gpointer mode)
{
  return M24_IS_PACK_MODE (mode) ? !m24_pack_mode_is_finished (mode)
                                 : m24_course_mode_count_made (mode) < M24_COURSE_LENGTH;
}

/* The first unfinished pack or course after this one, going round. */
static M24Mode *
find_next_of_its_kind (M24Save *save, M24Mode *finished)
{
  const GPtrArray *parts = m24_save_get_parts (save);
  guint start = 0;

  g_ptr_array_find ((GPtrArray *) parts, finished, &start);
  for (guint i = 1; i < parts->len; i++)
    {
      gpointer part = g_ptr_array_index (parts, (start + i) % parts->len);

      if (G_OBJECT_TYPE (part) == G_OBJECT_TYPE (finished) && is_unfinished (part))
        return part;
    }
  return NULL;
}

static gboolean
is_ready_for_24 (M24Save *save)
{
  return m24_assess (m24_save_get_record (save)).rung >= M24_RUNG_GENTLE;
}

/* The unfinished course of the tactic that goes worst, if that is under half unaided. */
static M24Mode *
find_needed_course (M24Save *save)
{
  M24UnaidedCount skills[M24_N_SKILLS];
  M24UnaidedCount worst = { 2, 1 };
  gpointer needed = NULL;

  m24_measure_skills (m24_save_get_record (save), skills);
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const M24UnaidedCount share = skills[M24_SKILL_OF_TACTIC (tactic)];

      if (share.n_all >= LEAST_TO_JUDGE && is_unfinished (m24_course_mode_find (save, tactic)) &&
          share.n_unaided * worst.n_all < worst.n_unaided * share.n_all)
        {
          worst = share;
          needed = m24_course_mode_find (save, tactic);
        }
    }
  return needed;
}

M24Mode *
m24_suggest_mode (M24Save *save, M24Mode *finished)
{
  M24DailyMode *daily = m24_save_lookup (save, M24_DAILY_MODE_ID);
  M24Mode *mode = NULL;

  if (!is_ready_for_24 (save))
    return m24_save_lookup (save, M24_PRACTICE_MODE_ID);

  if (M24_IS_PACK_MODE (finished) || M24_IS_COURSE_MODE (finished))
    mode = find_next_of_its_kind (save, finished);
  if (mode == NULL &&
      m24_days_get (m24_save_get_record (save), m24_daily_mode_get_today (daily)).state !=
          M24_DAY_FINISHED)
    mode = M24_MODE (daily);
  if (mode == NULL)
    mode = find_needed_course (save);
  return mode != NULL ? mode : m24_save_lookup (save, M24_PRACTICE_MODE_ID);
}

static gboolean
is_newcomer (M24Save *save)
{
  M24Round *lesson = m24_mode_get_round (m24_save_lookup (save, M24_LESSON_MODE_ID));
  M24Record *record = m24_save_get_record (save);

  return (lesson == NULL || !m24_round_is_over (lesson)) && m24_attempts_count (record) == 0 &&
         m24_marks_add_up (record).n_hands == 0;
}

M24Mode *
m24_suggest_other_than_daily (M24Save *save)
{
  M24Mode *course = is_ready_for_24 (save) ? find_needed_course (save) : NULL;

  if (course != NULL)
    return course;
  return m24_save_lookup (save, is_newcomer (save) ? M24_LESSON_MODE_ID : M24_PRACTICE_MODE_ID);
}

const M24DeckSpec *
m24_suggest_side_deck (M24Save *save)
{
  static const struct
  {
    const char *id;
    M24Rung rung; /* from which it is in reach */
  } decks[] = { { "fractions", M24_RUNG_STEADY },   { "integers", M24_RUNG_STEADY },
                { "big-numbers", M24_RUNG_STEADY }, { "powers", M24_RUNG_TRICKY },
                { "five-cards", M24_RUNG_TRICKY },  { "six-numbers", M24_RUNG_TRICKY } };
  M24Record *record = m24_save_get_record (save);
  const M24Rung rung = m24_assess (record).rung;

  for (guint i = G_N_ELEMENTS (decks); i > 0; i--)
    if (rung >= decks[i - 1].rung && m24_marks_count_in_deck (record, decks[i - 1].id) == 0)
      return m24_deck_spec_find (decks[i - 1].id);
  return NULL;
}

gboolean
m24_new_day_waits (M24Save *save)
{
  const GPtrArray *parts = m24_save_get_parts (save);
  M24Record *record = m24_save_get_record (save);
  const M24Day today = m24_record_get_today (record);
  g_autoptr (GDateTime) last_move = NULL;
  guint played = 0;

  for (guint i = 0; i < parts->len; i++)
    if (!M24_IS_LIST_DRAFT (parts->pdata[i]))
      played = MAX (played, m24_saveable_get_played (parts->pdata[i]));

  last_move = m24_clock_localize (m24_record_get_clock (record), played);
  return played > M24_TIME_UNDATED && m24_day_from_date_time (last_move) < today &&
         m24_days_get (record, today).state == M24_DAY_UNTOUCHED && is_ready_for_24 (save);
}

gboolean
m24_suggests_daily (M24Save *save)
{
  return is_ready_for_24 (save) || m24_days_count_finished (m24_save_get_record (save)) > 0;
}
