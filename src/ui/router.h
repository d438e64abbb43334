/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Shows one of a player's pages at a time, builds each when it is first wanted, and keeps the
 * history that Back follows.
 *
 * Properties: "page" and "can-go-back".
 * Signals: ::leaving (M24Page *next), before a page is closed, and ::arrived (gboolean is_return)
 * once the next is on show. */

#define M24_TYPE_ROUTER (m24_router_get_type ())
G_DECLARE_FINAL_TYPE (M24Router, m24_router, M24, ROUTER, GtkBox)

/* For the pages that are built from now on. */
void m24_router_set_players (M24Router *self, M24Players *players);

/* Drops every page. If one was on show, the screen that @profile left takes its place. */
void m24_router_set_profile (M24Router *self, M24Profile *profile);

/* NULL until a screen has been shown. */
M24Page *m24_router_get_page (M24Router *self);

/* NULL is the screen that the player left. A screen that does not exist gives the home screen. */
void m24_router_show (M24Router *self, const char *screen);

/* The same, but it leaves no way back to the screen on show. */
void m24_router_replace (M24Router *self, const char *screen);

/* Closes the page on show, for a window to call as it is disposed. */
void m24_router_close (M24Router *self);

gboolean m24_router_can_go_back (M24Router *self);
void m24_router_go_back (M24Router *self);
