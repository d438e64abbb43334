/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A date's facts are "begun", and one such as "3 unaided" or "3 hinted late" for each hand made. */

#include "model/record/days.h"

#include "model/record/record-private.h"

char *
m24_days_make_fact (guint index, M24Result result, gboolean in_time)
{
  return g_strdup_printf ("%u %s%s", index + 1,
                          result != M24_RESULT_NOT_MADE ? m24_result_get_id (result) : "made",
                          in_time ? "" : " late");
}

static void
read_fact (M24DayResults *self, const char *fact)
{
  const guint index = (guint) (fact[0] - '1');

  if (index >= M24_HANDS_PER_DAY || fact[1] != ' ')
    return;

  self->made[index] = TRUE;
  self->in_time[index] |= !g_str_has_suffix (fact, " late");
  for (M24Result result = M24_RESULT_HINTED; result <= M24_RESULT_UNAIDED; result++)
    if (g_str_has_prefix (fact + 2, m24_result_get_id (result)))
      self->results[index] = MAX (self->results[index], result);
}

M24DayResults
m24_days_get (M24Record *record, M24Day day)
{
  g_autoptr (GPtrArray) facts = m24_facts_list_after (
      m24_json_object (m24_record_get_day (record, "days", day)), record->reset);
  M24DayResults self = { .state = facts->len > 0 ? M24_DAY_PARTLY_PLAYED : M24_DAY_UNTOUCHED };
  guint n_in_time = 0;

  for (guint i = 0; i < facts->len; i++)
    read_fact (&self, facts->pdata[i]);
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      self.n_made += self.made[i] ? 1 : 0;
      n_in_time += self.in_time[i] ? 1 : 0;
    }

  if (self.n_made == M24_HANDS_PER_DAY)
    self.state = n_in_time == M24_HANDS_PER_DAY ? M24_DAY_FINISHED : M24_DAY_FINISHED_LATE;
  return self;
}

void
m24_days_note_begun (M24Record *record, M24Day day)
{
  const M24DayKeys keys = m24_day_get_keys (day);

  if (m24_days_get (record, day).state == M24_DAY_UNTOUCHED)
    m24_record_add (record, M24_PATH ("days", keys.month, keys.date), M24_PATH ("begun"));
}

void
m24_days_add (M24Record *record, M24Day day, guint index, M24Result result, gboolean in_time)
{
  const M24DayKeys keys = m24_day_get_keys (day);
  const gboolean was_finished = m24_days_get (record, day).state == M24_DAY_FINISHED;
  g_autofree char *fact = m24_days_make_fact (index, result, in_time);
  GArray *finished = record->streak_days;

  m24_record_add_quietly (record, M24_PATH ("days", keys.month, keys.date), M24_PATH (fact));
  if (finished != NULL && !was_finished && m24_days_get (record, day).state == M24_DAY_FINISHED)
    {
      guint position = finished->len;

      while (position > 0 && g_array_index (finished, M24Day, position - 1) > day)
        position--;
      g_array_insert_val (finished, position, day);
    }
  g_signal_emit_by_name (record, "changed");
}

static GArray *
list_days_from (M24Record *record, M24DayState least)
{
  g_autoptr (GArray) days = m24_record_list_days (record, "days");
  GArray *found = g_array_new (FALSE, FALSE, sizeof (M24Day));

  for (guint i = 0; i < days->len; i++)
    if (m24_days_get (record, g_array_index (days, M24Day, i)).state >= least)
      g_array_append_val (found, g_array_index (days, M24Day, i));
  return found;
}

/* The longest run of finished days that has one from @first to @last. */
static guint
measure_longest_run (M24Record *record, M24Day first, M24Day last)
{
  const M24Day *days;
  guint longest = 0;

  if (record->streak_days == NULL)
    record->streak_days = list_days_from (record, M24_DAY_FINISHED);

  days = (const M24Day *) record->streak_days->data;
  for (guint i = 0, start = 0; i < record->streak_days->len; i++)
    {
      if (i > 0 && days[i] != days[i - 1] + 1)
        start = i;
      if (days[start] <= last && days[i] >= first)
        longest = MAX (longest, i - start + 1);
    }
  return longest;
}

/* The run may go on past today: a clock that has moved back must not shorten it. */
guint
m24_days_get_streak (M24Record *record)
{
  const M24Day today = m24_record_get_today (record);

  return measure_longest_run (record, today - 1, today);
}

guint
m24_days_get_best_streak (M24Record *record)
{
  return measure_longest_run (record, M24_NO_DAY, G_MAXUINT32);
}

guint
m24_days_count_finished (M24Record *record)
{
  g_autoptr (GArray) days = list_days_from (record, M24_DAY_FINISHED_LATE);

  return days->len;
}
