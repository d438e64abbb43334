/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Chooses, edits, imports and exports players. */
#define M24_TYPE_PLAYERS_PAGE (m24_players_page_get_type ())
G_DECLARE_FINAL_TYPE (M24PlayersPage, m24_players_page, M24, PLAYERS_PAGE, M24Page)
