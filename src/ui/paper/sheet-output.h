/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/worksheet.h"
#include <gtk/gtk.h>

/* On the locale's paper. A failure leaves no half of a file. */
gboolean m24_pdf_save (const M24Worksheet *worksheet, GFile *file, GError **error);

/* It deals the hands too, so that nothing else need have finished, or be kept, for it. */
void m24_pdf_save_async (const M24WorksheetPlan *plan,
                         GFile *file,
                         GAsyncReadyCallback callback,
                         gpointer data);
gboolean m24_pdf_save_finish (GAsyncResult *result, GError **error);

GBytes *m24_pdf_draw (const M24Worksheet *worksheet, GError **error);

/* A job for GTK's print dialog, which in a Flatpak is the portal. It fits the paper chosen there.
 */
GtkPrintOperation *m24_printer_new_job (M24Worksheet *worksheet);
