/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/worksheet.h"
#include "ui/paper/sheet-painter.h"

/* The body of a pupil's page, in either layout. */

guint m24_sheet_count_hands_per_page (const M24Worksheet *worksheet, M24Area body);
void m24_sheet_draw_hands (M24SheetPainter *painter,
                           const M24Worksheet *worksheet,
                           guint first,
                           M24Area body);
