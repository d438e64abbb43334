/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* How many hands of a deck can be made, and the hands at either extreme. */

#define M24_TYPE_CENSUS_PAGE (m24_census_page_get_type ())
G_DECLARE_FINAL_TYPE (M24CensusPage, m24_census_page, M24, CENSUS_PAGE, M24Page)
