/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/players/players.h"

/* The main window: a header bar, a banner for notices, and one page at a time.
 *
 * Actions: win.show (screen), win.replace (screen), which leaves no way back to the screen that
 * it replaces, win.back, win.toast (text), win.notice (text), win.repeat, win.dismiss-notice and
 * win.undo, which takes the offer that a page has made. */

#define M24_TYPE_WINDOW (m24_window_get_type ())
G_DECLARE_FINAL_TYPE (M24Window, m24_window, M24, WINDOW, AdwApplicationWindow)

M24Window *m24_window_new (GtkApplication *application, M24Profile *profile);

/* Goes on with another player, from the screen that they left. */
void m24_window_set_profile (M24Window *self, M24Profile *profile);

/* As m24_router_show(). */
void m24_window_show (M24Window *self, const char *screen);

/* Stays until it is dismissed, and is spoken. */
void m24_window_show_notice (M24Window *self, const char *text);

/* The window follows whoever is playing, its menu switches among them, and it says while anything
 * is unsaved. Call it once. */
void m24_window_set_players (M24Window *self, M24Players *players);
