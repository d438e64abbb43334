/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/game.h"

/* Stands in for the desktop's portal, which chooses files and prints in the Flatpak. */
typedef struct E2ePortal E2ePortal;

/* This holds from the game's next start. */
void e2e_game_use_portal (E2eGame *game);

/* Make it once the game has started. The player chooses @paths, which end with NULL: all of them if
 * the game allows several. With none the portal refuses, as it does under lockdown. */
E2ePortal *e2e_portal_new (const char *const *paths);
void e2e_portal_free (E2ePortal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (E2ePortal, e2e_portal_free)

/* Waits until the game has asked for a file, and returns the name that it offered, or "". */
const char *e2e_portal_wait (E2ePortal *self, E2eGame *game);

#define E2E_PATHS(...) ((const char *const[]){ __VA_ARGS__, NULL })
