/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/deal/day.h"

/* The wall clock, as a class so that tests can bring their own. It emits ::alarm when its alarm is
 * due, and whenever else the time may have jumped. */

#define M24_TYPE_CLOCK (m24_clock_get_type ())
G_DECLARE_DERIVABLE_TYPE (M24Clock, m24_clock, M24, CLOCK, GObject)

/* Monotonic time, in microseconds. */
typedef gint64 (*M24TimeFunc) (void);

/* Stand-ins for times that are not known, earlier than any real one. The first is for progress that
 * a reset had erased in an old save or an import, and the second for the rest of an old save. */
#define M24_TIME_ERASED 1
#define M24_TIME_UNDATED 2

struct _M24ClockClass
{
  GObjectClass parent_class;

  GDateTime *(*now) (M24Clock *self);
  void (*set_alarm) (M24Clock *self, GDateTime *time); /* NULL in a stopped clock */
  M24TimeFunc stopwatch;                               /* by default, one that stands still */
};

/* For a thread: it always tells the time that @other does now, and never emits ::alarm. */
M24Clock *m24_clock_new_stopped (M24Clock *other);

/* In the player's time zone. */
GDateTime *m24_clock_now (M24Clock *self);
M24Day m24_clock_get_today (M24Clock *self);

/* A Unix time, in the clock's time zone. */
GDateTime *m24_clock_localize (M24Clock *self, guint time);

M24TimeFunc m24_clock_get_stopwatch (M24Clock *self);

/* Replaces the one alarm. */
void m24_clock_set_alarm (M24Clock *self, GDateTime *time);
void m24_clock_emit_alarm (M24Clock *self);

/* The Unix time now, but always later than @last and M24_TIME_UNDATED, even if the clock was set
 * back. */
guint m24_clock_stamp (M24Clock *self, guint last);
