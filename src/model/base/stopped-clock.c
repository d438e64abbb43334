/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/stopped-clock.h"

struct _M24StoppedClock
{
  M24Clock parent_instance;

  GDateTime *time;
};

G_DEFINE_FINAL_TYPE (M24StoppedClock, m24_stopped_clock, M24_TYPE_CLOCK)

static GDateTime *
m24_stopped_clock_now (M24Clock *clock)
{
  return g_date_time_ref (M24_STOPPED_CLOCK (clock)->time);
}

static void
m24_stopped_clock_finalize (GObject *object)
{
  g_date_time_unref (M24_STOPPED_CLOCK (object)->time);

  G_OBJECT_CLASS (m24_stopped_clock_parent_class)->finalize (object);
}

static void
m24_stopped_clock_class_init (M24StoppedClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_stopped_clock_finalize;
  M24_CLOCK_CLASS (klass)->now = m24_stopped_clock_now;
}

static void
m24_stopped_clock_init (M24StoppedClock *self)
{
}

M24Clock *
m24_stopped_clock_new (GDateTime *time)
{
  M24StoppedClock *self = g_object_new (M24_TYPE_STOPPED_CLOCK, NULL);

  self->time = g_date_time_ref (time);
  return M24_CLOCK (self);
}
