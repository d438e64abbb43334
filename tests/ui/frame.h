/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define PATIENCE_SECONDS 60

/* Runs the main loop until the window has painted its next frame. */
void await_frame (GtkWindow *window);

/* Paints frames until @condition holds, and fails the test if it never does. */
#define await_until(window, condition)                                                             \
  for (const gint64 began = g_get_monotonic_time (); !(condition); await_frame (window))           \
    if (g_get_monotonic_time () - began > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)                   \
  g_error ("%s: waited in vain for %s", G_STRLOC, #condition)

void resize_window (GtkWindow *window, int width, int height);

/* Sends real input, such as "key --window 0 Tab", and waits for the frame after it. The game's
 * window is %1. */
void xdotool (GtkWindow *window, const char *commands);
