/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* The settings, with Reset Progress and Restore Progress. */

#define M24_TYPE_PREFERENCES_PAGE (m24_preferences_page_get_type ())
G_DECLARE_FINAL_TYPE (M24PreferencesPage, m24_preferences_page, M24, PREFERENCES_PAGE, M24Page)
