/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Where a player makes a deck of their own. */
#define M24_TYPE_DECK_EDITOR_PAGE (m24_deck_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckEditorPage, m24_deck_editor_page, M24, DECK_EDITOR_PAGE, M24Page)
