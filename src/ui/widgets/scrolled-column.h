/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A scrolling column of readable width, for the pages that are not on felt. Its children are given
 * in a template. */

#define M24_TYPE_SCROLLED_COLUMN (m24_scrolled_column_get_type ())
G_DECLARE_FINAL_TYPE (M24ScrolledColumn, m24_scrolled_column, M24, SCROLLED_COLUMN, AdwBin)
