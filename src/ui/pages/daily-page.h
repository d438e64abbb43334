/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The day's four hands, the streak and the calendar. */

#define M24_TYPE_DAILY_PAGE (m24_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (M24DailyPage, m24_daily_page, M24, DAILY_PAGE, M24Page)
