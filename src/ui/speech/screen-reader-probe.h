/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What kind of screen reader is listening, as the accessibility bus last reported. */

/* Asks again, in the background. */
void m24_screen_reader_probe (void);

/* Whether there is a screen reader, and none that is too old for announcements. */
gboolean m24_screen_reader_hears_announcements (void);

/* Whether it reads the name of what newer GTK calls a group. Orca does from 47, which is also the
 * first that no longer listens for an old kind of focus event. */
gboolean m24_screen_reader_knows_groups (void);

/* Whether there is a screen reader at all. */
gboolean m24_screen_reader_is_running (void);

/* Presents @window, the first time only after the bus has answered. A screen reader that hears of a
 * window before GTK has joined the registry may never read it, and its questions crash GTK. */
void m24_screen_reader_present_window (GtkWindow *window);
