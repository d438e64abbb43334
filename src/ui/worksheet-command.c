/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/worksheet-command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config.h"
#include "core/parse/command-options.h"
#include "model/base/typed-name.h"
#include "ui/paper/sheet-output.h"
#include "ui/speech/class-words.h"

void
m24_worksheet_words_clear (M24WorksheetWords *self)
{
  g_free (self->path);
  g_free (self->title);
  g_free (self->per_page);
}

void
m24_worksheet_words_add_options (M24WorksheetWords *self, GOptionContext *context)
{
  const GOptionEntry options[] = {
    { "worksheet", 0, 0, G_OPTION_ARG_FILENAME, &self->path,
      N_ ("Write a deck’s hands as a PDF, with - for standard output"), N_ ("FILE") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &self->title, N_ ("The worksheet’s title"),
      N_ ("TEXT") },
    { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &self->per_page,
      N_ ("Hands on each page of the worksheet, from 6 to 24"), "N" },
    { "cut-out", 0, 0, G_OPTION_ARG_NONE, &self->cut_out,
      N_ ("Make the worksheet one of cards to cut out"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}

gboolean
m24_worksheet_words_read (const M24WorksheetWords *self,
                          const M24DealOptions *request,
                          M24WorksheetPlan *plan,
                          GError **error)
{
  const char *title = self->title != NULL ? self->title : "";

  *plan = (M24WorksheetPlan){ .request.seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS),
                              .hands_per_page = M24_USUAL_HANDS_PER_PAGE,
                              .is_for_cutting = self->cut_out };

  /* GLib takes whatever follows for the file's name. */
  if (g_str_has_prefix (self->path, "--"))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--worksheet needs the name of a file, or - for standard output."));
      return FALSE;
    }

  if (!m24_option_read_number ("--count", request->count, 1, M24_MAX_WORKSHEET_HANDS,
                               &plan->request.count, error) ||
      !m24_option_read_number ("--per-page", self->per_page, M24_MIN_HANDS_PER_PAGE,
                               M24_MAX_HANDS_PER_PAGE, &plan->hands_per_page, error) ||
      !m24_name_check_length (title, M24_MAX_WORKSHEET_TITLE, "--title", error) ||
      !m24_deal_request_read (&plan->request, request, error))
    return FALSE;

  if (plan->request.count == 0)
    plan->request.count = plan->hands_per_page;
  m24_worksheet_plan_set_names (plan, _ (plan->request.spec.name), title);
  return TRUE;
}

/* By another name, such as /dev/stdout, it may be a socket or a file outside the sandbox, and
 * neither can be opened again. */
static gboolean
is_standard_output (const char *path)
{
  struct stat named;
  struct stat output;

  return g_str_equal (path, "-") ||
         (stat (path, &named) == 0 && fstat (STDOUT_FILENO, &output) == 0 &&
          named.st_dev == output.st_dev && named.st_ino == output.st_ino);
}

static gboolean
write_out (const M24Worksheet *worksheet, GError **error)
{
  g_autoptr (GBytes) bytes = m24_pdf_draw (worksheet, error);

  if (bytes == NULL)
    return FALSE;
  if (fwrite (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 1, stdout) == 1 &&
      fflush (stdout) == 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
  return FALSE;
}

gboolean
m24_worksheet_write (const M24WorksheetPlan *plan, const char *path, GError **error)
{
  g_autoptr (M24Worksheet) worksheet = m24_worksheet_new (plan, NULL);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autofree char *repeats = m24_words_for_repeats (worksheet);
  g_autoptr (GError) cause = NULL;

  if (is_standard_output (path) ? write_out (worksheet, &cause)
                                : m24_pdf_save (worksheet, file, &cause))
    {
      if (repeats != NULL)
        g_printerr ("%s: %s\n", g_get_prgname (), repeats);
      return TRUE;
    }

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED))
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %s is a sentence on why the Flatpak cannot keep a file there. */
                 _ ("%s Use “--worksheet - >FILE” instead."), cause->message);
  else
    g_set_error (error, cause->domain, cause->code, _ ("The file could not be written: %s"),
                 cause->message);
  return FALSE;
}
