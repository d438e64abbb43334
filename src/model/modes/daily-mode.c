/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/daily-mode.h"

#include "model/base/derived.h"
#include "model/base/json-read.h"
#include "model/record/hand-entry.h"

#define GRACE_SECONDS 3600

/* Enough that a clock which wanders off and comes back finds its day as it was left. */
#define MAX_SHEETS 8

struct _M24DailyMode
{
  M24Mode parent_instance;

  M24Streak *streak;
  M24DayBook *book;
  M24Clock *clock;
  GSignalGroup *round_signals;
  M24Day today;  /* when the clock was last looked at */
  GQueue sheets; /* M24DaySheet: the one on show, then the most recently shown; never empty */
  GListStore *hands;
  M24Day listed; /* the date whose hands those are */
};

G_DEFINE_FINAL_TYPE (M24DailyMode, m24_daily_mode, M24_TYPE_MODE)

static M24DaySheet *
shown_sheet (M24DailyMode *self)
{
  return g_queue_peek_head (&self->sheets);
}

static M24DaySheet *
find_sheet (M24DailyMode *self, M24Day day)
{
  for (const GList *link = self->sheets.head; link != NULL; link = link->next)
    if (((M24DaySheet *) link->data)->day == day)
      return link->data;
  return NULL;
}

static void
drop_sheet (M24DailyMode *self, M24DaySheet *sheet)
{
  g_queue_remove (&self->sheets, sheet);
  m24_day_sheet_free (sheet);
}

static gboolean
is_under_way (const M24DaySheet *sheet)
{
  return sheet != NULL && sheet->last_played != 0 && !m24_day_sheet_is_finished (sheet);
}

static void
show_current_hand (M24DailyMode *self)
{
  const M24DaySheet *sheet = shown_sheet (self);

  g_signal_group_set_target (self->round_signals, sheet->rounds[sheet->current]);
  m24_mode_set_round (M24_MODE (self), sheet->rounds[sheet->current]);
}

static void
show_day (M24DailyMode *self, M24Day day)
{
  M24DaySheet *sheet = find_sheet (self, day);
  M24DaySheet *previous = shown_sheet (self);

  if (previous != NULL && previous != sheet && previous->last_played == 0)
    drop_sheet (self, previous);

  if (sheet == NULL)
    sheet = m24_day_sheet_new (day);
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    sheet->made[i] |= m24_streak_contains (self->streak, day);

  g_queue_remove (&self->sheets, sheet);
  g_queue_push_head (&self->sheets, sheet);
  while (self->sheets.length > MAX_SHEETS)
    drop_sheet (self, g_queue_peek_tail (&self->sheets));

  show_current_hand (self);
}

static GDateTime *
next_midnight (GDateTime *now)
{
  g_autoptr (GDateTime) last_second =
      g_date_time_new (g_date_time_get_timezone (now), g_date_time_get_year (now),
                       g_date_time_get_month (now), g_date_time_get_day_of_month (now), 23, 59, 59);

  /* Where summer time ends at midnight, the last hour comes twice. */
  return g_date_time_add_seconds (last_second,
                                  g_date_time_compare (last_second, now) < 0 ? 3601 : 1);
}

/* Yesterday's sheet stays while it is being played, and so does its result if that is new. */
static gboolean
is_in_grace (const M24DaySheet *sheet, GDateTime *now)
{
  g_autoptr (GDateTime) played = NULL;
  gint64 seconds_ago;

  if (sheet == NULL || sheet->day != m24_day_from_date_time (now) - 1)
    return FALSE;

  seconds_ago = g_date_time_to_unix (now) - sheet->last_played;
  if (seconds_ago >= GRACE_SECONDS)
    return FALSE;

  played = g_date_time_add_seconds (now, (double) -seconds_ago);
  return is_under_way (sheet) || (played != NULL && m24_day_from_date_time (played) > sheet->day);
}

static void
follow_clock (M24DailyMode *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);
  g_autoptr (GDateTime) alarm = NULL;
  const M24Day today = m24_day_from_date_time (now);
  const M24DaySheet *sheet = shown_sheet (self);

  if (is_in_grace (sheet, now))
    {
      show_day (self, sheet->day);
      alarm = g_date_time_new_from_unix_utc (sheet->last_played + GRACE_SECONDS);
    }
  else
    {
      show_day (self, today);
      alarm = next_midnight (now);
    }

  if (alarm != NULL)
    m24_clock_set_alarm (self->clock, alarm);

  if (today != self->today)
    {
      self->today = today;
      m24_saveable_changed (M24_SAVEABLE (self));
    }
}

static void
note_play (M24DailyMode *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);

  shown_sheet (self)->last_played = MAX (g_date_time_to_unix (now), 1);
  m24_day_sheet_report (shown_sheet (self), self->book);
  m24_saveable_changed (M24_SAVEABLE (self));
}

static void
m24_daily_mode_enter (M24Mode *mode)
{
  follow_clock (M24_DAILY_MODE (mode));
}

static M24Next
m24_daily_mode_get_next (M24Mode *mode)
{
  const M24DaySheet *sheet = shown_sheet (M24_DAILY_MODE (mode));

  if (m24_day_sheet_is_finished (sheet))
    return M24_NEXT_FINISH;
  if (m24_day_sheet_find_unmade (sheet) == sheet->current)
    return M24_NEXT_NOT_YET;
  return m24_mode_skip_or_next_hand (mode);
}

static void
m24_daily_mode_advance (M24Mode *mode)
{
  M24DailyMode *self = M24_DAILY_MODE (mode);

  m24_daily_mode_choose (self, m24_day_sheet_find_unmade (shown_sheet (self)));
}

static void
m24_daily_mode_round_over (M24Mode *mode)
{
  M24DailyMode *self = M24_DAILY_MODE (mode);
  M24DaySheet *sheet = shown_sheet (self);

  m24_day_sheet_mark_current_made (sheet);
  if (!m24_day_sheet_is_finished (sheet) || m24_streak_contains (self->streak, sheet->day))
    {
      m24_day_sheet_report (sheet, self->book);
      return;
    }

  m24_streak_add (self->streak, sheet->day);
  m24_mode_tell (
      mode, (M24ModeEvent){ M24_MODE_FINISHED_DAY, .count = m24_daily_mode_count_streak (self) });
}

static void
m24_daily_mode_save (M24Saveable *saveable, JsonObject *object)
{
  JsonArray *sheets = json_array_new ();

  for (const GList *link = M24_DAILY_MODE (saveable)->sheets.head; link != NULL; link = link->next)
    json_array_add_element (sheets, m24_day_sheet_to_json (link->data));
  json_object_set_array_member (object, "sheets", sheets);
}

static void
adopt_sheet (M24DailyMode *self, M24DaySheet *loaded)
{
  M24DaySheet *sheet = find_sheet (self, loaded->day);

  if (sheet != NULL)
    {
      m24_day_sheet_absorb (sheet, loaded);
      m24_day_sheet_free (loaded);
      g_queue_remove (&self->sheets, sheet);
    }
  else
    sheet = loaded;

  g_queue_push_head (&self->sheets, sheet);
  if (m24_day_sheet_is_finished (sheet) && !m24_streak_contains (self->streak, sheet->day))
    m24_streak_add (self->streak, sheet->day);
  m24_day_sheet_report (sheet, self->book);
}

static int
compare_latest_played_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const M24DaySheet *first = a;
  const M24DaySheet *second = b;

  return (first->last_played < second->last_played) - (first->last_played > second->last_played);
}

static gboolean
m24_daily_mode_load (M24Saveable *saveable, JsonObject *object)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);
  JsonArray *sheets = m24_json_array (json_object_get_member (object, "sheets"));
  M24DaySheet *shown = shown_sheet (self);
  const gboolean has_played = shown->last_played != 0 || self->sheets.length > 1;
  gboolean whole = TRUE;

  if (sheets == NULL)
    return FALSE;

  for (guint i = MIN (json_array_get_length (sheets), MAX_SHEETS); i > 0; i--)
    {
      M24DaySheet *sheet =
          m24_day_sheet_new_from_json (json_array_get_element (sheets, i - 1), &whole);

      if (sheet != NULL)
        adopt_sheet (self, sheet);
    }

  /* Of two records joined, the sheet on show stays there, and the stalest sheets make room. */
  if (has_played)
    {
      g_queue_remove (&self->sheets, shown);
      g_queue_sort (&self->sheets, compare_latest_played_first, NULL);
      g_queue_push_head (&self->sheets, shown);
    }

  follow_clock (self);
  return whole;
}

static void
m24_daily_mode_erase (M24Saveable *saveable)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);

  g_queue_clear_full (&self->sheets, (GDestroyNotify) m24_day_sheet_free);
  follow_clock (self);
}

/* Older sheets can no longer be finished, and come and go to make room. */
static guint
m24_daily_mode_count_earned (M24Saveable *saveable)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);
  guint count = 0;

  for (M24Day day = self->today - 1; day <= self->today; day++)
    {
      const M24DaySheet *sheet = find_sheet (self, day);

      count += sheet != NULL ? m24_day_sheet_count_made (sheet) : 0;
    }
  return count;
}

static void
list_hands (M24DailyMode *self)
{
  const M24DaySheet *sheet = shown_sheet (self);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      g_autoptr (M24HandEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->hands), i);

      if (entry == NULL || self->listed != sheet->day)
        {
          const guint n_replaced = entry != NULL;

          g_clear_object (&entry);
          entry = m24_hand_entry_new (m24_round_get_hand (sheet->rounds[i]), M24_UNCOUNTED);
          g_list_store_splice (self->hands, i, n_replaced, (gpointer *) &entry, 1);
        }
      m24_hand_entry_set_mark (entry, m24_daily_mode_get_mark (self, i));
    }
  self->listed = sheet->day;
}

static M24Day
get_day (M24DailyMode *self)
{
  return shown_sheet (self)->day;
}

static guint
count_made (M24DailyMode *self)
{
  return m24_day_sheet_count_made (shown_sheet (self));
}

static gboolean
is_begun (M24DailyMode *self)
{
  return shown_sheet (self)->last_played != 0;
}

static gboolean
is_finished (M24DailyMode *self)
{
  return m24_day_sheet_is_finished (shown_sheet (self));
}

static guint
get_best_streak (M24DailyMode *self)
{
  return m24_streak_get_best (self->streak);
}

static void
m24_daily_mode_finalize (GObject *object)
{
  M24DailyMode *self = M24_DAILY_MODE (object);

  g_object_unref (self->round_signals);
  g_queue_clear_full (&self->sheets, (GDestroyNotify) m24_day_sheet_free);
  g_object_unref (self->hands);
  g_object_unref (self->streak);
  g_object_unref (self->book);
  g_object_unref (self->clock);

  G_OBJECT_CLASS (m24_daily_mode_parent_class)->finalize (object);
}

static void
m24_daily_mode_class_init (M24DailyModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_daily_mode_finalize;
  saveable_class->save = m24_daily_mode_save;
  saveable_class->load = m24_daily_mode_load;
  saveable_class->erase = m24_daily_mode_erase;
  saveable_class->count_earned = m24_daily_mode_count_earned;
  mode_class->enter = m24_daily_mode_enter;
  mode_class->get_next = m24_daily_mode_get_next;
  mode_class->advance = m24_daily_mode_advance;
  mode_class->round_over = m24_daily_mode_round_over;

  m24_derived_uint (klass, "today", G_CALLBACK (m24_daily_mode_get_today));
  m24_derived_uint (klass, "streak", G_CALLBACK (m24_daily_mode_count_streak));
  m24_derived_uint (klass, "best-streak", G_CALLBACK (get_best_streak));
  m24_derived_uint (klass, "other-day", G_CALLBACK (m24_daily_mode_get_other_day));
  m24_derived_uint (klass, "day", G_CALLBACK (get_day));
  m24_derived_uint (klass, "n-made", G_CALLBACK (count_made));
  m24_derived_boolean (klass, "begun", G_CALLBACK (is_begun));
  m24_derived_boolean (klass, "finished", G_CALLBACK (is_finished));
}

static void
m24_daily_mode_init (M24DailyMode *self)
{
  self->hands = g_list_store_new (M24_TYPE_HAND_ENTRY);
  g_signal_connect (self, "changed", G_CALLBACK (list_hands), NULL);

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "changed", G_CALLBACK (note_play), self);
}

M24DailyMode *
m24_daily_mode_new (M24Progress *progress, M24Streak *streak, M24DayBook *book, M24Clock *clock)
{
  M24DailyMode *self =
      g_object_new (M24_TYPE_DAILY_MODE, "id", M24_DAILY_MODE_ID, "progress", progress, NULL);

  self->streak = g_object_ref (streak);
  self->book = g_object_ref (book);
  self->clock = g_object_ref (clock);
  g_signal_connect_object (clock, "ring", G_CALLBACK (follow_clock), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (progress, "changed", G_CALLBACK (list_hands), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (streak, "changed", G_CALLBACK (m24_saveable_changed), self,
                           G_CONNECT_SWAPPED);
  follow_clock (self);
  return self;
}

M24Day
m24_daily_mode_get_today (M24DailyMode *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);

  return m24_day_from_date_time (now);
}

M24Streak *
m24_daily_mode_get_streak (M24DailyMode *self)
{
  return self->streak;
}

guint
m24_daily_mode_count_streak (M24DailyMode *self)
{
  return m24_streak_get_current (self->streak, m24_daily_mode_get_today (self));
}

GListModel *
m24_daily_mode_get_hands (M24DailyMode *self)
{
  return G_LIST_MODEL (self->hands);
}

const M24DaySheet *
m24_daily_mode_get_sheet (M24DailyMode *self)
{
  return shown_sheet (self);
}

M24Mark
m24_daily_mode_get_mark (M24DailyMode *self, guint index)
{
  const M24DaySheet *sheet = shown_sheet (self);
  M24Mark in_pack;

  g_return_val_if_fail (index < M24_HANDS_PER_DAY, M24_MARK_NOT_YET);

  if (!sheet->made[index])
    return M24_MARK_NOT_YET;

  /* The pack's record also knows of help that was had away from this sheet. */
  in_pack = m24_progress_get_mark (m24_mode_get_progress (M24_MODE (self)),
                                   m24_round_get_hand (sheet->rounds[index]));
  return sheet->hints_when_made[index] > 0 || in_pack == M24_MARK_MADE_WITH_HINTS
             ? M24_MARK_MADE_WITH_HINTS
             : M24_MARK_MADE;
}

void
m24_daily_mode_choose (M24DailyMode *self, guint index)
{
  g_return_if_fail (index < M24_HANDS_PER_DAY);

  shown_sheet (self)->current = index;
  show_current_hand (self);
}

M24Day
m24_daily_mode_get_other_day (M24DailyMode *self)
{
  const M24Day today = m24_daily_mode_get_today (self);

  if (shown_sheet (self)->day != today)
    return today;
  return is_under_way (find_sheet (self, today - 1)) ? today - 1 : M24_NO_DAY;
}

const M24DaySheet *
m24_daily_mode_find_sheet (M24DailyMode *self, M24Day day)
{
  return find_sheet (self, day);
}

void
m24_daily_mode_resume (M24DailyMode *self)
{
  if (m24_day_sheet_is_finished (shown_sheet (self)))
    show_day (self, m24_daily_mode_get_today (self));
  m24_mode_resume (M24_MODE (self));
}

void
m24_daily_mode_switch_day (M24DailyMode *self)
{
  const M24Day day = m24_daily_mode_get_other_day (self);

  if (day == M24_NO_DAY)
    return;

  show_day (self, day);
  if (is_under_way (shown_sheet (self)))
    note_play (self);
  follow_clock (self);
}

gboolean
m24_daily_mode_turn_to (M24DailyMode *self, M24Day day)
{
  follow_clock (self);
  if (day == m24_daily_mode_get_other_day (self))
    m24_daily_mode_switch_day (self);
  return shown_sheet (self)->day == day;
}
