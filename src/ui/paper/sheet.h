/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "model/classroom/worksheet.h"

/* A worksheet on paper: the pupil's pages, and then the answer key. It needs no display. */

/* In points. */
typedef struct
{
  double width;
  double height;
} M24Paper;

/* A4 or Letter, as the locale has it. */
M24Paper m24_paper_get_usual (void);

guint m24_sheet_count_pages (const M24Worksheet *worksheet, M24Paper paper);
/* Draws no background. */
void m24_sheet_paint (cairo_t *cr, const M24Worksheet *worksheet, M24Paper paper, guint number);

/* The page in words, for someone who cannot see it. */
char *m24_sheet_describe (const M24Worksheet *worksheet, M24Paper paper, guint number);
/* The same, and then each hand or answer on the page. */
char *m24_sheet_read_aloud (const M24Worksheet *worksheet, M24Paper paper, guint number);

/* What the teacher should know and the pupils' pages do not say, one to a line: which shape marks
 * which level, and which hands repeat or have no answer. It may be "". */
char *m24_sheet_list_remarks (const M24Worksheet *worksheet);
