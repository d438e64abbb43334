/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/classroom/worksheet.h"

/* A worksheet as it will be printed, a page at a time. */
#define M24_TYPE_SHEET_PREVIEW (m24_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (M24SheetPreview, m24_sheet_preview, M24, SHEET_PREVIEW, GtkBox)

/* With NULL, the last one fades until the next is ready. */
void m24_sheet_preview_show (M24SheetPreview *self, M24Worksheet *worksheet);
