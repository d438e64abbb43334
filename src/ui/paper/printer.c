/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/printer.h"

#include "ui/paper/sheet.h"

static M24Paper
get_paper (GtkPrintContext *context)
{
  return (M24Paper){ gtk_print_context_get_width (context),
                     gtk_print_context_get_height (context) };
}

static void
on_begin_print (GtkPrintOperation *job, GtkPrintContext *context, M24Worksheet *worksheet)
{
  gtk_print_operation_set_n_pages (job,
                                   (int) m24_sheet_count_pages (worksheet, get_paper (context)));
}

static void
on_draw_page (GtkPrintOperation *job, GtkPrintContext *context, int page, M24Worksheet *worksheet)
{
  m24_sheet_paint (gtk_print_context_get_cairo_context (context), worksheet, get_paper (context),
                   (guint) page);
}

GtkPrintOperation *
m24_printer_new_job (M24Worksheet *worksheet)
{
  GtkPrintOperation *job = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", g_get_application_name (), "unit", GTK_UNIT_POINTS,
      "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (job), "worksheet", m24_worksheet_ref (worksheet),
                          (GDestroyNotify) m24_worksheet_unref);
  g_signal_connect (job, "begin-print", G_CALLBACK (on_begin_print), worksheet);
  g_signal_connect (job, "draw-page", G_CALLBACK (on_draw_page), worksheet);
  return job;
}
