/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/parse/typed-name.h"

/* One of the people who share a login. Its read-only properties are "name", "portrait" and
 * "removed". */
#define M24_TYPE_PLAYER (m24_player_get_type ())
G_DECLARE_FINAL_TYPE (M24Player, m24_player, M24, PLAYER, GObject)

#define M24_N_PORTRAITS 8

M24Player *m24_player_new (const char *id);

/* It names their folder, and never changes. */
const char *m24_player_get_id (M24Player *self);

/* "" until they are given one. */
const char *m24_player_get_given_name (M24Player *self);

/* One that no other player has: that, or else such as "Player 2" or "Sam (2)". */
const char *m24_player_get_name (M24Player *self);

guint m24_player_get_portrait (M24Player *self);
gboolean m24_player_is_removed (M24Player *self);

/* For the list of players. */
void m24_player_update (
    M24Player *self, const char *given_name, const char *name, guint portrait, gboolean is_removed);
