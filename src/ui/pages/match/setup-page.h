/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The choice of a game for the card table, of who sits where, and of the house rules. */

#define M24_TYPE_SETUP_PAGE (m24_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (M24SetupPage, m24_setup_page, M24, SETUP_PAGE, M24Page)
