/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/clock.h"

static guint alarm_signal;

G_DEFINE_ABSTRACT_TYPE (M24Clock, m24_clock, G_TYPE_OBJECT)

static gint64
stand_still (void)
{
  return 0;
}

static void
m24_clock_class_init (M24ClockClass *klass)
{
  klass->stopwatch = stand_still;
  alarm_signal = g_signal_new ("alarm", M24_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
m24_clock_init (M24Clock *self)
{
}

GDateTime *
m24_clock_now (M24Clock *self)
{
  return M24_CLOCK_GET_CLASS (self)->now (self);
}

M24Day
m24_clock_get_today (M24Clock *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self);

  return m24_day_from_date_time (now);
}

GDateTime *
m24_clock_localize (M24Clock *self, guint time)
{
  g_autoptr (GDateTime) now = m24_clock_now (self);

  return g_date_time_add_seconds (now, (double) (time - g_date_time_to_unix (now)));
}

M24Stopwatch
m24_clock_get_stopwatch (M24Clock *self)
{
  return M24_CLOCK_GET_CLASS (self)->stopwatch;
}

void
m24_clock_set_alarm (M24Clock *self, GDateTime *time)
{
  if (M24_CLOCK_GET_CLASS (self)->set_alarm != NULL)
    M24_CLOCK_GET_CLASS (self)->set_alarm (self, time);
}

void
m24_clock_emit_alarm (M24Clock *self)
{
  g_signal_emit (self, alarm_signal, 0);
}

guint
m24_clock_stamp (M24Clock *self, guint last)
{
  g_autoptr (GDateTime) now = m24_clock_now (self);

  return (guint) MIN (MAX (g_date_time_to_unix (now), (gint64) MAX (last, M24_TIME_UNDATED) + 1),
                      G_MAXUINT);
}
