/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* A game at the card table. The page holds its keys, actions and timer; an M24MatchView shows it.
 */

#define M24_TYPE_MATCH_PAGE (m24_match_page_get_type ())
G_DECLARE_FINAL_TYPE (M24MatchPage, m24_match_page, M24, MATCH_PAGE, M24Page)
