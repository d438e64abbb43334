/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/system-clock.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* GLib's timeouts stand still while the computer sleeps. A timerfd on the boot clock does not, so
 * a window that was suspended overnight hears of the new day without polling. */
struct _M24SystemClock
{
  M24Clock parent_instance;

  int timer_fd;
  guint watch_id;
};

G_DEFINE_FINAL_TYPE (M24SystemClock, m24_system_clock, M24_TYPE_CLOCK)

static GDateTime *
m24_system_clock_now (M24Clock *clock)
{
  return g_date_time_new_now_local ();
}

static void
set_timer (M24SystemClock *self, GTimeSpan wait)
{
  const struct itimerspec due = { .it_value = { wait / G_USEC_PER_SEC,
                                                wait % G_USEC_PER_SEC * 1000 } };

  if (self->timer_fd >= 0)
    timerfd_settime (self->timer_fd, 0, &due, NULL);
}

static void
m24_system_clock_set_alarm (M24Clock *clock, GDateTime *time)
{
  g_autoptr (GDateTime) now = m24_clock_now (clock);

  set_timer (M24_SYSTEM_CLOCK (clock), MAX (g_date_time_difference (time, now), 1));
}

static gboolean
on_timer (int fd, GIOCondition condition, gpointer data)
{
  /* Zero disarms the timer, which also ends its being readable. */
  set_timer (data, 0);
  m24_clock_ring (data);
  return G_SOURCE_CONTINUE;
}

static void
m24_system_clock_finalize (GObject *object)
{
  M24SystemClock *self = M24_SYSTEM_CLOCK (object);

  g_clear_handle_id (&self->watch_id, g_source_remove);
  if (self->timer_fd >= 0)
    close (self->timer_fd);

  G_OBJECT_CLASS (m24_system_clock_parent_class)->finalize (object);
}

static void
m24_system_clock_class_init (M24SystemClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_system_clock_finalize;
  M24_CLOCK_CLASS (klass)->now = m24_system_clock_now;
  M24_CLOCK_CLASS (klass)->set_alarm = m24_system_clock_set_alarm;
}

static void
m24_system_clock_init (M24SystemClock *self)
{
  self->timer_fd = timerfd_create (CLOCK_BOOTTIME, TFD_NONBLOCK | TFD_CLOEXEC);
  if (self->timer_fd >= 0)
    self->watch_id = g_unix_fd_add (self->timer_fd, G_IO_IN, on_timer, self);
}

M24Clock *
m24_system_clock_new (void)
{
  return g_object_new (M24_TYPE_SYSTEM_CLOCK, NULL);
}
