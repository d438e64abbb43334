/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/roster/player.h"

/* players.json, which says who the players are. Their progress is in folders of their own, so a
 * player who is missing from it loses only a name and a portrait. */

/* The first player's is @folder itself. */
char *m24_roster_file_get_folder (const char *folder, M24Player *player);

/* Adds those that @players lacks, in the order of their numbers, and returns the number of the one
 * who was playing. There is always a first player. @is_unread may be NULL. */
guint m24_roster_file_read (const char *folder, GListStore *players, gboolean *is_unread);

/* A file that this version cannot read is kept, as players.unread-N.json. */
gboolean m24_roster_file_write (const char *folder,
                                GListModel *players,
                                guint current,
                                GError **error);
