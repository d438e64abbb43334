/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/sheet-output.h"

#include <cairo-pdf.h>

#include "model/base/atomic-write.h"
#include "ui/paper/sheet.h"

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
m24_pdf_draw (const M24Worksheet *worksheet, GError **error)
{
  const M24Paper paper = m24_paper_get_usual ();
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, bytes, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  for (guint page = 0; page < m24_sheet_count_pages (worksheet, paper); page++)
    {
      m24_sheet_paint (cr, worksheet, paper, page);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}

gboolean
m24_pdf_save (const M24Worksheet *worksheet, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = m24_pdf_draw (worksheet, error);

  return bytes != NULL && m24_write_whole_file (file, bytes, error);
}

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
