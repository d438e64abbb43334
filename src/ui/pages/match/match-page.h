/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The game at the card table: the one table, with the seats round it. */

#define M24_TYPE_MATCH_PAGE (m24_match_page_get_type ())
G_DECLARE_FINAL_TYPE (M24MatchPage, m24_match_page, M24, MATCH_PAGE, M24Page)
