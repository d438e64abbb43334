/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/command-line.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

#include "config.h"
#include "core/deal/day.h"
#include "core/deal/deal-request.h"
#include "core/parse/command-options.h"
#include "core/parse/typed.h"
#include "model/base/typed-name.h"
#include "model/players/player.h"
#include "ui/worksheet-command.h"

#define EXIT_TROUBLE 2

/* GLib ignores a failed write, and exits with success straight after its help. */
static void
print_or_exit (const char *text)
{
  g_autofree char *message = NULL;

  if (fputs (text, stdout) != EOF && fflush (stdout) == 0)
    return;

  message = g_strdup_printf (_ ("The output could not be written: %s"), g_strerror (errno));
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  exit (EXIT_TROUBLE);
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static gboolean
read_target (const char *text, guint *target, GError **error)
{
  guint64 number = M24_STANDARD_RULES.target;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, M24_MAX_TARGET, &number, NULL))
    return fail (error, _ ("The target must be a whole number from 0 to 9999."));

  *target = (guint) number;
  return TRUE;
}

static gboolean
ask_for_cards (M24CommandLine *self,
               char **words,
               gboolean for_solver,
               const char *typed_target,
               GError **error)
{
  g_autofree char *typed = g_strjoinv (" ", words);
  g_autofree char *cards = NULL;
  guint target = 0;
  M24Hand hand;

  if (!m24_typed_parse_cards (typed, FALSE, &hand, error) ||
      !read_target (typed_target, &target, error))
    return FALSE;

  /* The solver gets the cards as typed, since it can count pictures as 10. */
  cards = m24_hand_to_string (&hand);
  self->action = for_solver ? "solver" : "play-hand";
  self->parameter = g_variant_ref_sink (for_solver ? g_variant_new_string (typed)
                                                   : g_variant_new ("(sub)", cards, target, FALSE));
  return TRUE;
}

static gboolean
ask_for_deck (M24CommandLine *self, const M24DealOptions *words, GError **error)
{
  M24DealRequest request = { 0 };

  if (!m24_deal_request_read (&request, words, error))
    return FALSE;

  self->action = "deck";
  self->parameter = g_variant_ref_sink (m24_deal_options_to_variant (words));
  return TRUE;
}

static gboolean
ask_for_date (M24CommandLine *self, const char *date, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (m24_day_parse (date) == M24_NO_DAY)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” is not a calendar date in the form YYYY-MM-DD."), date);
      return FALSE;
    }
  if (m24_day_parse (date) > m24_day_from_date_time (now))
    return fail (error, _ ("Only today and the days before it can be played."));

  self->action = "date";
  self->parameter = g_variant_ref_sink (g_variant_new_string (date));
  return TRUE;
}

static gboolean
read_player (M24CommandLine *self, const char *typed, GError **error)
{
  self->player = typed != NULL ? m24_name_clean (typed, M24_MAX_PLAYER_NAME) : NULL;
  if (typed != NULL && *self->player == '\0')
    return fail (error, _ ("A player needs a name."));
  return typed == NULL || m24_name_check_length (typed, M24_MAX_PLAYER_NAME, "--player", error);
}

gboolean
m24_command_line_parse (M24CommandLine *self, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) cards = NULL;
  g_auto (M24DealOptions) request = { 0 };
  g_auto (M24WorksheetWords) sheet = { 0 };
  g_autofree char *target = NULL;
  g_autofree char *date = NULL;
  g_autofree char *player = NULL;
  gboolean daily = FALSE;
  gboolean practice = FALSE;
  gboolean solver = FALSE;
  gboolean card_table = FALSE;
  const GOptionEntry options[] = {
    { "target", 0, 0, G_OPTION_ARG_STRING, &target, N_ ("Make N from the cards, instead of 24"),
      "N" },
    { "daily", 0, 0, G_OPTION_ARG_NONE, &daily, N_ ("Play today’s four hands"), NULL },
    { "date", 0, 0, G_OPTION_ARG_STRING, &date, N_ ("Play the four hands of an earlier date"),
      "YYYY-MM-DD" },
    { "practice", 0, 0, G_OPTION_ARG_NONE, &practice, N_ ("Practise with hands that fit you"),
      NULL },
    { "solver", 0, 0, G_OPTION_ARG_NONE, &solver,
      N_ ("Open the solver, with the cards if any are given"), NULL },
    { "card-table", 0, 0, G_OPTION_ARG_NONE, &card_table,
      N_ ("Play against friends or computer players"), NULL },
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &player,
      N_ ("Play as this player, who is added if need be"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->wants_version, N_ ("Show the version"), NULL },
    /* As bytes, so that a suit's sign is read as UTF-8 in any locale. */
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cards, NULL, N_ ("[CARD…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_set_print_handler (print_or_exit);
  g_option_context_set_summary (
      context, _ ("Make exactly 24 from four cards. Give two to six cards to play that hand."));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  m24_deal_options_add_options (&request, context);
  m24_worksheet_words_add_options (&sheet, context);
  if (!m24_options_parse (context, &rest, error) || !read_player (self, player, error))
    return FALSE;

  if (daily + (date != NULL) + practice + card_table + m24_deal_options_are_given (&request) +
          (solver || cards != NULL) >
      1)
    return fail (
        error,
        _ ("Choose only one of --daily, --date, --practice, --deck, --solver, --card-table or a hand of cards."));
  if (target != NULL && (cards == NULL || solver))
    return fail (error,
                 _ ("A target goes with cards to play, as in “make24 --target 10 1 2 3 4”."));
  if (sheet.path != NULL)
    {
      self->worksheet_path = g_strdup (sheet.path);
      return m24_worksheet_words_read (&sheet, &request, &self->worksheet, error);
    }
  if (sheet.title != NULL || sheet.per_page != NULL || sheet.cut_out)
    return fail (error, _ ("--title, --per-page and --cut-out go only with --worksheet."));
  if (date != NULL)
    return ask_for_date (self, date, error);
  if (m24_deal_options_are_given (&request))
    return ask_for_deck (self, &request, error);
  if (cards != NULL)
    return ask_for_cards (self, cards, solver, target, error);

  if (solver)
    {
      self->action = "solver";
      self->parameter = g_variant_ref_sink (g_variant_new_string (""));
    }
  else if (practice)
    self->action = "practice";
  else if (daily || card_table)
    self->action = daily ? "daily" : "card-table";
  return TRUE;
}

void
m24_command_line_clear (M24CommandLine *self)
{
  g_clear_pointer (&self->player, g_free);
  g_clear_pointer (&self->worksheet_path, g_free);
  g_clear_pointer (&self->parameter, g_variant_unref);
}
