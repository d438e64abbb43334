/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Asks where to begin, in three pictures, and leads to that lesson. */

#define M24_TYPE_START_PAGE (m24_start_page_get_type ())
G_DECLARE_FINAL_TYPE (M24StartPage, m24_start_page, M24, START_PAGE, M24Page)
