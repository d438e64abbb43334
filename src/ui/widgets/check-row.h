/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A check box whose "text" wraps, for templates. */
#define M24_TYPE_CHECK_ROW (m24_check_row_get_type ())
G_DECLARE_FINAL_TYPE (M24CheckRow, m24_check_row, M24, CHECK_ROW, GtkCheckButton)
