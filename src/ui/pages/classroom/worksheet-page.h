/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Chooses a worksheet, and prints or saves it. Its argument, if any, is a deal request as text. */
#define M24_TYPE_WORKSHEET_PAGE (m24_worksheet_page_get_type ())
G_DECLARE_FINAL_TYPE (M24WorksheetPage, m24_worksheet_page, M24, WORKSHEET_PAGE, M24Page)
