/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/worksheet.h"

/* On the locale's paper. A failure leaves no half of a file. */
gboolean m24_pdf_save (const M24Worksheet *worksheet, GFile *file, GError **error);

void m24_pdf_save_async (M24Worksheet *worksheet,
                         GFile *file,
                         GAsyncReadyCallback callback,
                         gpointer data);
gboolean m24_pdf_save_finish (GAsyncResult *result, GError **error);

GBytes *m24_pdf_draw (const M24Worksheet *worksheet, GError **error);
