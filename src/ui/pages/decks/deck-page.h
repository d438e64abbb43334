/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* One deck, whose ID is the argument, and the choice of what to play in it. */
#define M24_TYPE_DECK_PAGE (m24_deck_page_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckPage, m24_deck_page, M24, DECK_PAGE, M24Page)
