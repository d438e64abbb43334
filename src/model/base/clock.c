/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/clock.h"

typedef struct
{
  GDateTime *stopped_at;
} M24ClockPrivate;

static guint alarm_signal;

G_DEFINE_TYPE_WITH_PRIVATE (M24Clock, m24_clock, G_TYPE_OBJECT)

static GDateTime *
m24_clock_real_now (M24Clock *self)
{
  const M24ClockPrivate *priv = m24_clock_get_instance_private (self);

  return g_date_time_ref (priv->stopped_at);
}

static gint64
m24_clock_real_stopwatch (void)
{
  return 0;
}

static void
m24_clock_finalize (GObject *object)
{
  M24ClockPrivate *priv = m24_clock_get_instance_private (M24_CLOCK (object));

  g_clear_pointer (&priv->stopped_at, g_date_time_unref);

  G_OBJECT_CLASS (m24_clock_parent_class)->finalize (object);
}

static void
m24_clock_class_init (M24ClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_clock_finalize;
  klass->now = m24_clock_real_now;
  klass->stopwatch = m24_clock_real_stopwatch;

  alarm_signal = g_signal_new ("alarm", M24_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
m24_clock_init (M24Clock *self)
{
}

M24Clock *
m24_clock_new_stopped (M24Clock *other)
{
  M24Clock *self = g_object_new (M24_TYPE_CLOCK, NULL);
  M24ClockPrivate *priv = m24_clock_get_instance_private (self);

  priv->stopped_at = m24_clock_now (other);
  return self;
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

M24TimeFunc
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
