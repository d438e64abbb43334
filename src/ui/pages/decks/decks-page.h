/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Every deck. The two that hold the packs are shown as those packs. */
#define M24_TYPE_DECKS_PAGE (m24_decks_page_get_type ())
G_DECLARE_FINAL_TYPE (M24DecksPage, m24_decks_page, M24, DECKS_PAGE, M24Page)
