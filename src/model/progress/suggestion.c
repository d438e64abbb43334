/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/progress/suggestion.h"

#include "model/modes/course-mode.h"
#include "model/modes/daily-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/practice-mode.h"
#include "model/progress/statistics.h"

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

/* The unfinished course of the tactic that goes worst, if that is under half unaided. */
static M24Mode *
find_needed_course (M24Save *save)
{
  M24UnaidedCount tactics[M24_N_TACTICS];
  M24UnaidedCount worst = { 2, 1 };
  gpointer needed = NULL;

  m24_measure_tactics (m24_save_get_record (save), tactics);
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const M24UnaidedCount share = tactics[tactic];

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
  M24Mode *course = find_needed_course (save);

  if (course != NULL)
    return course;
  return m24_save_lookup (save, is_newcomer (save) ? M24_LESSON_MODE_ID : M24_PRACTICE_MODE_ID);
}
