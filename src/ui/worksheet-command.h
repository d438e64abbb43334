/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/worksheet.h"

/* make24 --worksheet, which needs no display. */

/* Its options, as they were typed. The texts may be NULL. */
typedef struct
{
  char *path;
  char *title;
  char *per_page;
  gboolean cut_out;
} M24WorksheetWords;

void m24_worksheet_words_clear (M24WorksheetWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24WorksheetWords, m24_worksheet_words_clear)

void m24_worksheet_words_add_options (M24WorksheetWords *self, GOptionContext *context);

gboolean m24_worksheet_words_read (const M24WorksheetWords *self,
                                   const M24DealOptions *request,
                                   M24WorksheetPlan *plan,
                                   GError **error);

/* "-" is standard output. */
gboolean m24_worksheet_write (const M24WorksheetPlan *plan, const char *path, GError **error);
