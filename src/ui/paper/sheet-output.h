/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/classroom/worksheet.h"

/* A worksheet as a PDF on the locale's paper, or for a printer. */

/* A failure leaves no partial file. */
gboolean m24_pdf_save (const M24Worksheet *worksheet, GFile *file, GError **error);

GBytes *m24_pdf_draw (const M24Worksheet *worksheet, GError **error);

/* For GTK's print dialog, which in a Flatpak is the portal. It fits the paper chosen there. */
GtkPrintOperation *m24_printer_new_job (M24Worksheet *worksheet);
