/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* One of the people who share a login. Its read-only properties are "name", "portrait" and
 * "removed". */
#define M24_TYPE_PLAYER (m24_player_get_type ())
G_DECLARE_FINAL_TYPE (M24Player, m24_player, M24, PLAYER, GObject)

#define M24_FIRST_PLAYER 1
#define M24_MAX_PLAYER_NUMBER 9999
#define M24_MAX_PLAYER_NAME 30
#define M24_N_PORTRAITS 8

M24Player *m24_player_new (guint number);

/* It names their folder, and never changes. */
guint m24_player_get_number (M24Player *self);

/* "" until they are given one. */
const char *m24_player_get_given_name (M24Player *self);

/* That, or else "Player 2". */
const char *m24_player_get_name (M24Player *self);

/* Whatever the case and spacing of @name. */
gboolean m24_player_is_called (M24Player *self, const char *name);

guint m24_player_get_portrait (M24Player *self);
gboolean m24_player_is_removed (M24Player *self);

/* For the roster. */
void m24_player_set_name (M24Player *self, const char *name);
void m24_player_set_portrait (M24Player *self, guint portrait);
void m24_player_set_removed (M24Player *self, gboolean is_removed);
