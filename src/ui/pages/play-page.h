/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The table, for a solo mode. The argument is the mode's id. */

#define M24_TYPE_PLAY_PAGE (m24_play_page_get_type ())
G_DECLARE_FINAL_TYPE (M24PlayPage, m24_play_page, M24, PLAY_PAGE, M24Page)
