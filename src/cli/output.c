/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_ERROR_LENGTH 240
#define REPORT_INTERVAL (G_USEC_PER_SEC / 4)
#define ERASE_LINE "\r\033[K"

M24Exit
m24_print_error (M24Exit status, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  const char *next;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  next = valid = g_utf8_make_valid (message, -1);
  for (guint i = 0; *next != '\0' && i < MAX_ERROR_LENGTH; i++, next = g_utf8_next_char (next))
    g_string_append_unichar (
        line, g_unichar_iscntrl (g_utf8_get_char (next)) ? ' ' : g_utf8_get_char (next));

  fprintf (stderr, M24_CLI_NAME ": %s%s\n", line->str, *next != '\0' ? "…" : "");
  return status;
}

void
m24_print_json_hand (const M24Hand *hand)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < hand->n_cards; i++)
    {
      const char *quote = m24_rational_is_whole (hand->cards[i]) ? "" : "\"";

      g_string_append_printf (text, "%s%s", i == 0 ? "" : ", ", quote);
      m24_rational_append (hand->cards[i], M24_NOTATION_ASCII, text);
      g_string_append (text, quote);
    }
  printf ("[%s]", text->str);
}

M24Progress
m24_progress_start (guint64 n_hands, gboolean prints_rows)
{
  return (M24Progress){
    .n_hands = n_hands,
    .next_report = g_get_monotonic_time () + REPORT_INTERVAL,
    .is_wanted = isatty (STDERR_FILENO) && !(prints_rows && isatty (STDOUT_FILENO)),
  };
}

void
m24_progress_update (M24Progress *self)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < self->next_report)
    return;

  self->next_report = now + REPORT_INTERVAL;
  fflush (stdout);
  if (!self->is_wanted)
    return;

  self->is_showing = TRUE;
  fputs (ERASE_LINE, stderr);
  if (self->n_hands == 0)
    fputs (_ ("Solving…"), stderr);
  else
    /* Translators: the hands done so far, then all the hands. */
    fprintf (stderr, _ ("Solving hand %llu of %llu…"), (unsigned long long) self->n_done,
             (unsigned long long) self->n_hands);
}

void
m24_progress_finish (M24Progress *self)
{
  if (self->is_showing)
    fputs (ERASE_LINE, stderr);
  self->is_showing = FALSE;
}
