/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Play with Tab and Space alone, or with one switch. While the setting is on, Tab goes round all
 * that can be pressed, even what the arrows usually reach, and it can go on by itself.
 *
 * Style classes say what can be pressed. Tab passes over a widget that is "idle" unless it is also
 * "lit", and over everything inside one that is "for-keys". A focus that goes on by itself also
 * passes over what "needs-tab" to get out of again, and stays longer on what is "awaited". */
void m24_switch_access_install (GtkWindow *window);

gboolean m24_switch_access_is_on (void);

/* A new step of play begins. Once the screen shows it, the focus goes to what is lit, or else to
 * the first thing to press from @widget on. */
void m24_switch_access_start_at (GtkWidget *widget);
