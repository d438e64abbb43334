/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/daily-mode.h"

#include "model/base/derived-properties.h"
#include "model/record/hand-item.h"
#include "model/round/round-json.h"

#define GRACE_SECONDS 3600

/* Of older dates, only which hands were made is kept. */
#define MAX_KEPT_DAYS 12

struct _M24DailyMode
{
  M24Mode parent_instance;

  M24Day today; /* when the clock was last looked at */
  GQueue days;  /* M24DailyHands, the most recently shown first */
  M24DailyHands *active;
  M24DailyHands *past; /* shown instead of the active day, or NULL */
  gboolean has_just_finished_late;
  GListStore *items; /* an M24HandItem for each hand of the active day */
  M24Day items_day;  /* the date that they were made for */
};

G_DEFINE_FINAL_TYPE (M24DailyMode, m24_daily_mode, M24_TYPE_MODE)

static M24DailyHands *
daily_hands_new (M24Day day)
{
  M24DailyHands *self = g_new0 (M24DailyHands, 1);

  self->day = day;
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);

      self->rounds[i] = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
    }
  return self;
}

static void
daily_hands_free (M24DailyHands *self)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    g_object_unref (self->rounds[i]);
  g_free (self);
}

guint
m24_daily_hands_count_hints (const M24DailyHands *self)
{
  guint n_hints = 0;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    n_hints += self->n_hints[i];
  return n_hints;
}

static M24Record *
get_record (M24DailyMode *self)
{
  return m24_mode_get_record (M24_MODE (self));
}

static M24DailyHands *
get_shown (M24DailyMode *self)
{
  return self->past != NULL ? self->past : self->active;
}

static M24DailyHands *
find_day (M24DailyMode *self, M24Day day)
{
  for (const GList *link = self->days.head; link != NULL; link = link->next)
    if (((M24DailyHands *) link->data)->day == day)
      return link->data;
  return NULL;
}

static M24DailyHands *
ensure_day (M24DailyMode *self, M24Day day)
{
  if (find_day (self, day) == NULL)
    g_queue_push_head (&self->days, daily_hands_new (day));
  return find_day (self, day);
}

static gboolean
is_finished (M24DailyMode *self, const M24DailyHands *hands)
{
  return m24_days_get (get_record (self), hands->day).n_made == M24_HANDS_PER_DAY;
}

static gboolean
is_under_way (M24DailyMode *self, const M24DailyHands *hands)
{
  return hands != NULL && hands->was_begun_in_time && !is_finished (self, hands);
}

/* The first unmade hand after the current one, wrapping round; otherwise the current one. */
static guint
find_unmade (M24DailyMode *self, const M24DailyHands *hands)
{
  const M24DayResults results = m24_days_get (get_record (self), hands->day);

  for (guint i = 1; i < M24_HANDS_PER_DAY; i++)
    if (!results.made[(hands->current + i) % M24_HANDS_PER_DAY])
      return (hands->current + i) % M24_HANDS_PER_DAY;
  return hands->current;
}

static void
show_current_hand (M24DailyMode *self)
{
  M24DailyHands *shown = get_shown (self);

  g_queue_remove (&self->days, shown);
  g_queue_push_head (&self->days, shown);
  for (guint i = self->days.length - 1; i > 0; i--)
    {
      const M24DailyHands *hands = g_queue_peek_nth (&self->days, i);

      /* Yesterday's may still count for the streak. */
      if (hands != self->active &&
          (hands->last_played == 0 ||
           (self->days.length > MAX_KEPT_DAYS && hands->day != self->active->day - 1)))
        daily_hands_free (g_queue_pop_nth (&self->days, i));
    }
  m24_mode_set_round (M24_MODE (self), shown->rounds[shown->current]);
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

/* Yesterday stays active while it is being played, or if it was finished after midnight. */
static gboolean
is_in_grace_period (M24DailyMode *self, const M24DailyHands *hands, GDateTime *now)
{
  g_autoptr (GDateTime) played = NULL;

  if (hands == NULL || hands->day != m24_day_from_date_time (now) - 1 || !hands->was_begun_in_time)
    return FALSE;

  if (g_date_time_to_unix (now) - hands->last_played >= GRACE_SECONDS)
    return FALSE;

  played = m24_clock_localize (m24_record_get_clock (get_record (self)), hands->last_played);
  return !is_finished (self, hands) ||
         (played != NULL && m24_day_from_date_time (played) > hands->day);
}

static void
follow_clock (M24DailyMode *self)
{
  M24Clock *clock = m24_record_get_clock (get_record (self));
  g_autoptr (GDateTime) now = m24_clock_now (clock);
  const M24Day today = m24_day_from_date_time (now);
  const gboolean stays = is_in_grace_period (self, self->active, now);
  g_autoptr (GDateTime) alarm =
      stays ? g_date_time_new_from_unix_utc ((gint64) self->active->last_played + GRACE_SECONDS)
            : next_midnight (now);

  if (!stays)
    self->active = ensure_day (self, today);
  if (self->past == self->active || (self->past != NULL && self->past->day > today))
    self->past = NULL;
  show_current_hand (self);

  if (alarm != NULL)
    m24_clock_set_alarm (clock, alarm);

  if (today != self->today)
    {
      self->today = today;
      m24_saveable_changed (M24_SAVEABLE (self));
    }
}

static void
note_play (M24DailyMode *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (m24_record_get_clock (get_record (self)));
  M24DailyHands *hands = get_shown (self);
  M24Round *round = hands->rounds[hands->current];

  hands->last_played = (guint) CLAMP (g_date_time_to_unix (now), 1, G_MAXUINT);
  hands->was_begun_in_time |= self->past == NULL;
  if (!m24_days_get (get_record (self), hands->day).made[hands->current])
    hands->n_hints[hands->current] = m24_round_get_hints (round)->taken->len;
  if (m24_round_is_begun (round))
    m24_days_note_begun (get_record (self), hands->day);
}

static void
m24_daily_mode_enter (M24Mode *mode)
{
  follow_clock (M24_DAILY_MODE (mode));
}

/* A finished past day can be gone through again, hand by hand. */
static guint
find_next_hand (M24DailyMode *self)
{
  const M24DailyHands *hands = get_shown (self);

  if (!is_finished (self, hands))
    return find_unmade (self, hands);
  return self->past == NULL || self->has_just_finished_late ? M24_HANDS_PER_DAY
                                                            : hands->current + 1;
}

static M24Next
m24_daily_mode_get_next (M24Mode *mode)
{
  const guint next = find_next_hand (M24_DAILY_MODE (mode));

  if (next == M24_HANDS_PER_DAY)
    return M24_NEXT_FINISH;
  return next == get_shown (M24_DAILY_MODE (mode))->current ? M24_NEXT_NOT_YET
                                                            : m24_mode_skip_or_next_hand (mode);
}

static void
m24_daily_mode_advance (M24Mode *mode)
{
  M24DailyMode *self = M24_DAILY_MODE (mode);

  get_shown (self)->current = find_next_hand (self) % M24_HANDS_PER_DAY;
  show_current_hand (self);
}

/* A hand's result is that of the first time it is made. */
static void
m24_daily_mode_round_over (M24Mode *mode)
{
  M24DailyMode *self = M24_DAILY_MODE (mode);
  const M24DailyHands *hands = get_shown (self);
  const M24DayResults before = m24_days_get (get_record (self), hands->day);
  const guint i = hands->current;
  M24DayState state;

  if (self->past != NULL ? before.made[i] : before.in_time[i])
    return;

  m24_days_add (get_record (self), hands->day, i,
                before.made[i] ? before.results[i] : m24_mode_get_result (mode),
                self->past == NULL);
  state = m24_days_get (get_record (self), hands->day).state;
  self->has_just_finished_late =
      state == M24_DAY_FINISHED_LATE && before.state != M24_DAY_FINISHED_LATE;

  if (self->has_just_finished_late)
    m24_mode_emit_event (mode, (M24ModeEvent){ .kind = M24_MODE_DAY_FINISHED_LATE });
  else if (state == M24_DAY_FINISHED)
    m24_mode_emit_event (
        mode, (M24ModeEvent){ M24_MODE_FINISHED_DAY, .count = m24_daily_mode_count_streak (self) });
}

static JsonObject *
daily_hands_to_json (const M24DailyHands *self)
{
  JsonObject *object = json_object_new ();
  g_autofree char *date = m24_day_to_string (self->day);
  JsonArray *hands = json_array_new ();

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      JsonObject *hand = json_object_new ();

      json_object_set_int_member (hand, "hints", self->n_hints[i]);
      json_object_set_member (hand, "round", m24_round_to_json (self->rounds[i]));
      json_array_add_object_element (hands, hand);
    }

  json_object_set_string_member (object, "date", date);
  json_object_set_int_member (object, "current", self->current);
  json_object_set_int_member (object, "last-played", self->last_played);
  json_object_set_boolean_member (object, "in-time", self->was_begun_in_time);
  json_object_set_array_member (object, "hands", hands);
  return object;
}

static void
m24_daily_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);
  g_autofree char *day = m24_day_to_string (self->active->day);
  g_autofree char *past_day = self->past != NULL ? m24_day_to_string (self->past->day) : NULL;
  JsonArray *days = json_array_new ();

  for (const GList *link = self->days.head; link != NULL; link = link->next)
    json_array_add_object_element (days, daily_hands_to_json (link->data));

  json_object_set_string_member (object, "day", day);
  if (past_day != NULL)
    json_object_set_string_member (object, "past-day", past_day);
  json_object_set_array_member (object, "sheets", days);
}

static gboolean
load_hand (M24DailyHands *self, guint index, JsonObject *object, gboolean is_later)
{
  g_autoptr (M24Round) round =
      m24_round_new_from_json (m24_json_get (object, "round"), M24_ROUND_WITH_HINTS);
  M24Round *ours = self->rounds[index];

  if (round == NULL || !m24_round_has_standard_rules (round) ||
      !m24_hand_equal (m24_round_get_hand (round), m24_round_get_hand (ours)))
    return FALSE;

  self->n_hints[index] =
      MAX (self->n_hints[index], MIN (m24_json_get_uint (object, "hints"), G_MAXUINT16));
  if (m24_round_is_begun (ours)
          ? is_later && m24_round_is_begun (round)
          : is_later || (m24_round_is_begun (round) && m24_round_get_held (ours) == M24_NO_PLACE))
    g_set_object (&self->rounds[index], round);
  return TRUE;
}

/* Takes each hand that is untouched here, and if @may_replace, each that was played later in
 * @object. Returns FALSE if anything was bad. */
static gboolean
daily_hands_load (M24DailyHands *self, JsonObject *object, gboolean may_replace)
{
  JsonArray *hands = m24_json_get_array (object, "hands");
  const guint last_played = m24_json_get_uint (object, "last-played");
  const gboolean is_later =
      self->last_played == 0 || (may_replace && last_played > self->last_played);
  gboolean all_valid =
      !is_later || m24_json_read_uint (object, "current", M24_HANDS_PER_DAY - 1, &self->current);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    all_valid &= hands != NULL && i < json_array_get_length (hands) &&
                 load_hand (self, i, m24_json_object (json_array_get_element (hands, i)), is_later);

  self->last_played = MAX (self->last_played, last_played);
  self->was_begun_in_time |= m24_json_get_boolean (object, "in-time");
  return all_valid;
}

static int
compare_latest_played_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const M24DailyHands *first = a;
  const M24DailyHands *second = b;

  return (first->last_played < second->last_played) - (first->last_played > second->last_played);
}

static gboolean
m24_daily_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);
  JsonArray *days = m24_json_get_array (object, "sheets");
  const M24Day saved_day = m24_day_parse (m24_json_get_string (object, "day"));
  gboolean all_valid = days != NULL;

  for (guint i = days != NULL ? MIN (json_array_get_length (days), MAX_KEPT_DAYS) : 0; i > 0; i--)
    {
      JsonObject *saved = m24_json_object (json_array_get_element (days, i - 1));
      const M24Day day = m24_day_parse (m24_json_get_string (saved, "date"));
      M24DailyHands *hands = day != M24_NO_DAY ? ensure_day (self, day) : NULL;

      all_valid &= hands != NULL &&
                   daily_hands_load (hands, saved,
                                     !(flags & M24_LOAD_IMPORT) &&
                                         (hands != get_shown (self) || (flags & M24_LOAD_LATER) ||
                                          !(flags & M24_LOAD_IN_PLAY)));
    }

  if ((flags & M24_LOAD_LATER) && !(flags & M24_LOAD_IN_PLAY) && find_day (self, saved_day) != NULL)
    self->active = find_day (self, saved_day);
  if (flags & M24_LOAD_LATER)
    self->past = find_day (self, m24_day_parse (m24_json_get_string (object, "past-day")));
  if (self->days.length > MAX_KEPT_DAYS)
    g_queue_sort (&self->days, compare_latest_played_first, NULL);

  follow_clock (self);
  return all_valid;
}

static void
m24_daily_mode_erase (M24Saveable *saveable)
{
  M24DailyMode *self = M24_DAILY_MODE (saveable);

  self->active = self->past = NULL;
  g_queue_clear_full (&self->days, (GDestroyNotify) daily_hands_free);
  follow_clock (self);
}

static void
update_items (M24DailyMode *self)
{
  const M24DailyHands *hands = self->active;
  const M24DayResults results = m24_daily_mode_get_results (self);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      g_autoptr (M24HandItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (item == NULL || self->items_day != hands->day)
        {
          const guint n_replaced = item != NULL;

          g_clear_object (&item);
          item = m24_hand_item_new (m24_round_get_hand (hands->rounds[i]), M24_UNCOUNTED);
          g_list_store_splice (self->items, i, n_replaced, (gpointer *) &item, 1);
        }
      m24_hand_item_set_mark (item, results.results[i]);
    }
  self->items_day = hands->day;
}

static M24Day
get_active_day (M24DailyMode *self)
{
  return self->active->day;
}

static guint
count_made (M24DailyMode *self)
{
  return m24_days_get (get_record (self), self->active->day).n_made;
}

static gboolean
is_begun (M24DailyMode *self)
{
  return self->active->last_played != 0;
}

static guint
get_best_streak (M24DailyMode *self)
{
  return m24_days_get_best_streak (get_record (self));
}

static void
m24_daily_mode_finalize (GObject *object)
{
  M24DailyMode *self = M24_DAILY_MODE (object);

  g_queue_clear_full (&self->days, (GDestroyNotify) daily_hands_free);
  g_object_unref (self->items);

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
  mode_class->enter = m24_daily_mode_enter;
  mode_class->get_next = m24_daily_mode_get_next;
  mode_class->advance = m24_daily_mode_advance;
  mode_class->round_over = m24_daily_mode_round_over;

  m24_derived_uint (klass, "today", G_CALLBACK (m24_daily_mode_get_today));
  m24_derived_uint (klass, "streak", G_CALLBACK (m24_daily_mode_count_streak));
  m24_derived_uint (klass, "best-streak", G_CALLBACK (get_best_streak));
  m24_derived_uint (klass, "other-day", G_CALLBACK (m24_daily_mode_get_other_day));
  m24_derived_uint (klass, "day", G_CALLBACK (get_active_day));
  m24_derived_uint (klass, "n-made", G_CALLBACK (count_made));
  m24_derived_boolean (klass, "begun", G_CALLBACK (is_begun));
  m24_derived_boolean (klass, "finished", G_CALLBACK (m24_daily_mode_is_finished));
}

static void
m24_daily_mode_init (M24DailyMode *self)
{
  self->items = g_list_store_new (M24_TYPE_HAND_ITEM);
  g_signal_connect (self, "changed", G_CALLBACK (update_items), NULL);
  g_signal_connect (self, "played", G_CALLBACK (note_play), NULL);
}

M24DailyMode *
m24_daily_mode_new (M24Record *record)
{
  M24DailyMode *self = m24_mode_new (M24_TYPE_DAILY_MODE, M24_DAILY_MODE_ID, record, 0);

  g_signal_connect_object (m24_record_get_clock (record), "alarm", G_CALLBACK (follow_clock), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (record, "marked", G_CALLBACK (update_items), self, G_CONNECT_SWAPPED);
  follow_clock (self);
  return self;
}

M24Day
m24_daily_mode_get_today (M24DailyMode *self)
{
  return m24_record_get_today (get_record (self));
}

guint
m24_daily_mode_count_streak (M24DailyMode *self)
{
  return m24_days_get_streak (get_record (self));
}

const M24DailyHands *
m24_daily_mode_get_current (M24DailyMode *self)
{
  return self->active;
}

/* Where an old save did not say how a hand went, its mark does. */
M24DayResults
m24_daily_mode_get_results (M24DailyMode *self)
{
  M24DayResults results = m24_days_get (get_record (self), self->active->day);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    if (results.made[i] && results.results[i] == M24_RESULT_NOT_MADE)
      results.results[i] = MAX (
          m24_marks_get_result (get_record (self), m24_round_get_hand (self->active->rounds[i])),
          M24_RESULT_HINTED);
  return results;
}

gboolean
m24_daily_mode_is_finished (M24DailyMode *self)
{
  return is_finished (self, self->active);
}

GListModel *
m24_daily_mode_get_hands (M24DailyMode *self)
{
  return G_LIST_MODEL (self->items);
}

const M24DailyHands *
m24_daily_mode_get_past (M24DailyMode *self)
{
  return self->past;
}

void
m24_daily_mode_choose (M24DailyMode *self, guint index)
{
  g_return_if_fail (index < M24_HANDS_PER_DAY);

  self->past = NULL;
  self->active->current = index;
  show_current_hand (self);
}

void
m24_daily_mode_resume (M24DailyMode *self)
{
  self->past = NULL;
  if (is_finished (self, self->active))
    self->active = ensure_day (self, m24_daily_mode_get_today (self));
  m24_mode_resume (M24_MODE (self));
}

M24Day
m24_daily_mode_get_other_day (M24DailyMode *self)
{
  const M24Day today = m24_daily_mode_get_today (self);

  if (self->active->day != today)
    return today;
  return is_under_way (self, find_day (self, today - 1)) ? today - 1 : M24_NO_DAY;
}

void
m24_daily_mode_switch_day (M24DailyMode *self)
{
  const M24Day day = m24_daily_mode_get_other_day (self);

  if (day == M24_NO_DAY)
    return;

  self->past = NULL;
  self->active = ensure_day (self, day);
  if (is_under_way (self, self->active))
    m24_saveable_note_move (M24_SAVEABLE (self));
  follow_clock (self);
}

gboolean
m24_daily_mode_turn_to (M24DailyMode *self, M24Day day)
{
  if (day > m24_daily_mode_get_today (self))
    return FALSE;

  follow_clock (self);
  if (day == m24_daily_mode_get_other_day (self))
    m24_daily_mode_switch_day (self);

  self->has_just_finished_late = FALSE;
  self->past = day != self->active->day ? ensure_day (self, day) : NULL;
  if (self->past == NULL)
    m24_mode_resume (M24_MODE (self));
  else if (m24_days_get (get_record (self), day).made[self->past->current])
    self->past->current = is_finished (self, self->past) ? 0 : find_unmade (self, self->past);
  show_current_hand (self);
  return TRUE;
}

M24DailyMark
m24_daily_mode_get_mark (M24DailyMode *self, guint index)
{
  const M24DailyMark marks[] = {
    [M24_RESULT_NOT_MADE] = M24_DAILY_NOT_MADE,
    [M24_RESULT_HINTED] =
        self->active->n_hints[index] == 1 ? M24_DAILY_ONE_HINT : M24_DAILY_WHOLE_WAY,
    [M24_RESULT_NUDGED] = M24_DAILY_NUDGED,
    [M24_RESULT_UNAIDED] = M24_DAILY_UNAIDED,
  };

  return marks[m24_daily_mode_get_results (self).results[index]];
}
