/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* Today's four, one suggestion, and the way to all else. */

#define M24_TYPE_HOME_PAGE (m24_home_page_get_type ())
G_DECLARE_FINAL_TYPE (M24HomePage, m24_home_page, M24, HOME_PAGE, M24Page)
