/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The hands of the game at the card table, who made each, and a way to play them alone. */

#define M24_TYPE_PLAYED_HANDS_PAGE (m24_played_hands_page_get_type ())
G_DECLARE_FINAL_TYPE (M24PlayedHandsPage, m24_played_hands_page, M24, PLAYED_HANDS_PAGE, M24Page)
