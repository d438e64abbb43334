/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The end of a round of Practice: what improved, and the hazelnuts falling into the jar. */

#define M24_TYPE_ENDING_PAGE (m24_ending_page_get_type ())
G_DECLARE_FINAL_TYPE (M24EndingPage, m24_ending_page, M24, ENDING_PAGE, M24Page)
