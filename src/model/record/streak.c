/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/streak.h"

#include "model/base/json-read.h"

struct _M24Streak
{
  M24Saveable parent_instance;

  GArray *days; /* M24Day, ascending */
};

G_DEFINE_FINAL_TYPE (M24Streak, m24_streak, M24_TYPE_SAVEABLE)

static M24Day
day_at (M24Streak *self, guint index)
{
  return g_array_index (self->days, M24Day, index);
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return (int) *(const M24Day *) a - (int) *(const M24Day *) b;
}

static void
sort_and_drop_repeats (M24Streak *self)
{
  guint n_kept = 0;

  g_array_sort (self->days, compare_days);
  for (guint i = 0; i < self->days->len; i++)
    if (n_kept == 0 || day_at (self, i) != day_at (self, n_kept - 1))
      g_array_index (self->days, M24Day, n_kept++) = day_at (self, i);
  g_array_set_size (self->days, n_kept);
}

static void
m24_streak_save (M24Saveable *saveable, JsonObject *object)
{
  M24Streak *self = M24_STREAK (saveable);
  JsonArray *array = json_array_sized_new (self->days->len);

  for (guint i = 0; i < self->days->len; i++)
    {
      g_autofree char *date = m24_day_to_string (day_at (self, i));

      json_array_add_string_element (array, date);
    }
  json_object_set_array_member (object, "finished", array);
}

static gboolean
m24_streak_load (M24Saveable *saveable, JsonObject *object)
{
  M24Streak *self = M24_STREAK (saveable);
  JsonArray *array = m24_json_array (json_object_get_member (object, "finished"));
  gboolean whole = array != NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      const char *date = m24_json_string (json_array_get_element (array, i));
      const M24Day day = date != NULL ? m24_day_parse (date) : M24_NO_DAY;

      if (day == M24_NO_DAY)
        whole = FALSE;
      else
        g_array_append_val (self->days, day);
    }

  sort_and_drop_repeats (self);
  return whole;
}

static void
m24_streak_erase (M24Saveable *saveable)
{
  g_array_set_size (M24_STREAK (saveable)->days, 0);
}

static guint
m24_streak_count_earned (M24Saveable *saveable)
{
  return M24_STREAK (saveable)->days->len;
}

static void
m24_streak_finalize (GObject *object)
{
  g_array_unref (M24_STREAK (object)->days);

  G_OBJECT_CLASS (m24_streak_parent_class)->finalize (object);
}

static void
m24_streak_class_init (M24StreakClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_streak_finalize;
  saveable_class->save = m24_streak_save;
  saveable_class->load = m24_streak_load;
  saveable_class->erase = m24_streak_erase;
  saveable_class->count_earned = m24_streak_count_earned;
}

static void
m24_streak_init (M24Streak *self)
{
  self->days = g_array_new (FALSE, FALSE, sizeof (M24Day));
}

M24Streak *
m24_streak_new (void)
{
  return g_object_new (M24_TYPE_STREAK, "id", M24_STREAK_ID, NULL);
}

void
m24_streak_add (M24Streak *self, M24Day day)
{
  g_return_if_fail (M24_IS_STREAK (self));

  g_array_append_val (self->days, day);
  sort_and_drop_repeats (self);
  m24_saveable_changed (M24_SAVEABLE (self));
}

gboolean
m24_streak_contains (M24Streak *self, M24Day day)
{
  g_return_val_if_fail (M24_IS_STREAK (self), FALSE);

  return g_array_binary_search (self->days, &day, compare_days, NULL);
}

guint
m24_streak_get_current (M24Streak *self, M24Day today)
{
  const M24Day yesterday = today - 1;
  guint first = 0;
  guint last;

  g_return_val_if_fail (M24_IS_STREAK (self), 0);

  if (!g_array_binary_search (self->days, &today, compare_days, &first) &&
      !g_array_binary_search (self->days, &yesterday, compare_days, &first))
    return 0;

  /* The run may go on past today: a clock that has moved back must not shorten it. */
  last = first;
  while (last + 1 < self->days->len && day_at (self, last + 1) == day_at (self, last) + 1)
    last++;
  while (first > 0 && day_at (self, first - 1) == day_at (self, first) - 1)
    first--;
  return last - first + 1;
}

guint
m24_streak_count_days (M24Streak *self)
{
  return self->days->len;
}

guint
m24_streak_get_best (M24Streak *self)
{
  guint best = 0;
  guint length = 0;

  g_return_val_if_fail (M24_IS_STREAK (self), 0);

  for (guint i = 0; i < self->days->len; i++)
    {
      length = i > 0 && day_at (self, i) == day_at (self, i - 1) + 1 ? length + 1 : 1;
      best = MAX (best, length);
    }
  return best;
}
