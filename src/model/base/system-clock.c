/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/system-clock.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/timerfd.h>
#include <unistd.h>

#define END_OF_TIME ((time_t) (sizeof (time_t) > 4 ? G_MAXINT64 : G_MAXINT32))

typedef struct
{
  int fd;
  guint watch_id;
} Timer;

/* GLib's timeouts stand still while the computer sleeps. The kernel's timers tell a window that
 * was suspended overnight of the new day, without polling. */
struct _M24SystemClock
{
  M24Clock parent_instance;

  Timer alarm; /* on the boot clock, which counts the sleep that the system knows of */
  Timer jump;  /* never due, but cancelled whenever the time is set, as after any other sleep */
};

G_DEFINE_FINAL_TYPE (M24SystemClock, m24_system_clock, M24_TYPE_CLOCK)

static GDateTime *
m24_system_clock_now (M24Clock *clock)
{
  return g_date_time_new_now_local ();
}

static void
set_timer (const Timer *timer, int flags, struct timespec due)
{
  if (timer->fd >= 0)
    timerfd_settime (timer->fd, flags, &(struct itimerspec){ .it_value = due }, NULL);
}

static void
m24_system_clock_set_alarm (M24Clock *clock, GDateTime *time)
{
  g_autoptr (GDateTime) now = m24_clock_now (clock);
  const GTimeSpan wait = MAX (g_date_time_difference (time, now), 1);

  set_timer (&M24_SYSTEM_CLOCK (clock)->alarm, 0,
             (struct timespec){ wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000 });
}

static gboolean
on_timer (int fd, GIOCondition condition, gpointer data)
{
  guint64 n_expirations;

  /* Reading resets the timer in both cases, and a cancelled one still reports the next jump. */
  if (read (fd, &n_expirations, sizeof n_expirations) > 0 || errno == ECANCELED)
    m24_clock_emit_alarm (data);
  return G_SOURCE_CONTINUE;
}

static Timer
open_timer (M24SystemClock *self, clockid_t clock_id)
{
  const int fd = timerfd_create (clock_id, TFD_NONBLOCK | TFD_CLOEXEC);

  return (Timer){ fd, fd >= 0 ? g_unix_fd_add (fd, G_IO_IN, on_timer, self) : 0 };
}

static void
close_timer (Timer *timer)
{
  g_clear_handle_id (&timer->watch_id, g_source_remove);
  if (timer->fd >= 0)
    close (timer->fd);
}

static void
m24_system_clock_finalize (GObject *object)
{
  close_timer (&M24_SYSTEM_CLOCK (object)->alarm);
  close_timer (&M24_SYSTEM_CLOCK (object)->jump);

  G_OBJECT_CLASS (m24_system_clock_parent_class)->finalize (object);
}

static void
m24_system_clock_class_init (M24SystemClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_system_clock_finalize;
  M24_CLOCK_CLASS (klass)->now = m24_system_clock_now;
  M24_CLOCK_CLASS (klass)->set_alarm = m24_system_clock_set_alarm;
  M24_CLOCK_CLASS (klass)->stopwatch = g_get_monotonic_time;
}

static void
m24_system_clock_init (M24SystemClock *self)
{
  self->alarm = open_timer (self, CLOCK_BOOTTIME);
  self->jump = open_timer (self, CLOCK_REALTIME);
  set_timer (&self->jump, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET,
             (struct timespec){ .tv_sec = END_OF_TIME });
}

M24Clock *
m24_system_clock_new (void)
{
  return g_object_new (M24_TYPE_SYSTEM_CLOCK, NULL);
}
