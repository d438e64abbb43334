/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/command-line.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config.h"
#include "core/deal/day.h"
#include "core/deal/deal-request.h"
#include "core/parse/command-options.h"
#include "core/parse/typed-input.h"
#include "core/parse/typed-name.h"
#include "model/classroom/results-csv.h"
#include "ui/paper/sheet-output.h"
#include "ui/paper/sheet.h"

#define EXIT_ERROR 2

/* GLib ignores a failed write, and exits with success straight after its help. */
static void
print_or_exit (const char *text)
{
  g_autofree char *message = NULL;

  if (fputs (text, stdout) != EOF && fflush (stdout) == 0)
    return;

  message = g_strdup_printf (_ ("The output could not be written: %s"), g_strerror (errno));
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  exit (EXIT_ERROR);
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
read_cards (M24CommandLine *self,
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
read_deck (M24CommandLine *self, const M24DealOptions *deal, GError **error)
{
  M24DealRequest request = { 0 };

  if (!m24_deal_request_read (&request, deal, error))
    return FALSE;

  self->action = "deck";
  self->parameter = g_variant_ref_sink (m24_deal_options_to_variant (deal));
  return TRUE;
}

static gboolean
read_date (M24CommandLine *self, const char *date, GError **error)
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

static gboolean
read_set (M24CommandLine *self,
          const M24DealOptions *deal,
          const char *target,
          guint count,
          GError **error)
{
  M24Rules rules = M24_STANDARD_RULES;

  if (read_target (target, &rules.target, error))
    self->set = m24_hand_set_from_options (
        deal, rules, count, (guint32) g_random_int_range (0, M24_SHORT_SEEDS), error);
  return self->set != NULL;
}

/* The game may be another process, with another working folder, so it is sent the hands. */
static gboolean
read_set_to_play (M24CommandLine *self,
                  const M24DealOptions *deal,
                  const char *target,
                  GError **error)
{
  if (!read_set (self, deal, target, M24_USUAL_SET_SIZE, error))
    return FALSE;

  self->action = "set";
  self->parameter = g_variant_ref_sink (g_variant_new_take_string (
      self->set->code != NULL && !self->set->is_named ? g_strdup (self->set->code)
                                                      : m24_hand_set_to_text (self->set)));
  return TRUE;
}

/* Takes @files. Besides those, the arguments are the program, the option and perhaps “--”. */
static gboolean
read_result_files (M24CommandLine *self, char **files, char **arguments, GError **error)
{
  self->result_files = files;
  if (files == NULL || g_strv_length (arguments) >
                           g_strv_length (files) + 2 +
                               (guint) g_strv_contains ((const char *const *) arguments, "--"))
    return fail (error, _ ("--results takes one or more files, and no other option."));
  return TRUE;
}

/* As they were typed. */
typedef struct
{
  char *title;
  char *per_page;
  char *key;
  gboolean cut_out;
  gboolean large_print;
  gboolean example;
  gboolean three_levels;
} SheetOptions;

static void
sheet_options_clear (SheetOptions *self)
{
  g_free (self->title);
  g_free (self->per_page);
  g_free (self->key);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SheetOptions, sheet_options_clear)

static void
add_sheet_options (M24CommandLine *self, SheetOptions *sheet, GOptionContext *context)
{
  const GOptionEntry options[] = {
    { "worksheet", 0, 0, G_OPTION_ARG_FILENAME, &self->worksheet_path,
      N_ ("Write the hands of a deck or a set as a PDF, with - for standard output"), N_ ("FILE") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &sheet->title, N_ ("The worksheet’s title"),
      N_ ("TEXT") },
    { "per-page", 0, 0, G_OPTION_ARG_FILENAME, &sheet->per_page,
      N_ ("Hands on each page of the worksheet, from 6 to 24"), "N" },
    { "cut-out", 0, 0, G_OPTION_ARG_NONE, &sheet->cut_out,
      N_ ("Make the worksheet one of cards to cut out"), NULL },
    { "large-print", 0, 0, G_OPTION_ARG_NONE, &sheet->large_print,
      N_ ("Make the worksheet in large print"), NULL },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &sheet->key,
      N_ ("Put the answer key last, leave it out, or print it alone"), "last|none|only" },
    { "example", 0, 0, G_OPTION_ARG_NONE, &sheet->example,
      N_ ("Begin the worksheet with a worked example"), NULL },
    { "three-levels", 0, 0, G_OPTION_ARG_NONE, &sheet->three_levels,
      N_ ("Make an easy, a medium and a hard sheet"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}

static gboolean
read_plan (M24WorksheetPlan *plan, const SheetOptions *sheet, GError **error)
{
  static const char *const keys[] = { "last", "none", "only" };

  *plan = (M24WorksheetPlan){ sheet->cut_out       ? M24_LAYOUT_CUT_OUT
                              : sheet->large_print ? M24_LAYOUT_LARGE_PRINT
                                                   : M24_LAYOUT_ROOM_TO_WORK,
                              M24_USUAL_SET_SIZE, M24_ANSWER_KEY_LAST, sheet->example,
                              sheet->three_levels };
  while (sheet->key != NULL && plan->key < G_N_ELEMENTS (keys) &&
         !g_str_equal (sheet->key, keys[plan->key]))
    plan->key++;

  if (plan->key == G_N_ELEMENTS (keys))
    return fail (error, _ ("--key takes last, none or only."));
  if (sheet->cut_out && (sheet->large_print || sheet->example))
    return fail (error, _ ("--cut-out does not go with --large-print or --example."));
  if (sheet->large_print && sheet->per_page != NULL)
    return fail (error,
                 _ ("--large-print has three hands on a page, so it does not go with --per-page."));
  return m24_option_read_number ("--per-page", sheet->per_page, M24_MIN_HANDS_PER_PAGE,
                                 M24_MAX_HANDS_PER_PAGE, &plan->hands_per_page, error) &&
         (sheet->title == NULL ||
          m24_name_check_length (sheet->title, M24_MAX_SET_TITLE, "--title", error));
}

static gboolean
read_worksheet (M24CommandLine *self,
                const M24DealOptions *deal,
                const SheetOptions *sheet,
                const char *target,
                GError **error)
{
  g_autoptr (M24HandSet) untitled = NULL;

  /* GLib takes whatever follows for the file's name. */
  if (g_str_has_prefix (self->worksheet_path, "--"))
    return fail (error, _ ("--worksheet needs the name of a file, or - for standard output."));
  if (sheet->three_levels && deal->level != NULL)
    return fail (error, _ ("--three-levels does not go with --level."));
  if (!read_plan (&self->worksheet, sheet, error) ||
      !read_set (self, deal, target, self->worksheet.hands_per_page, error))
    return FALSE;
  if (sheet->three_levels && !m24_worksheet_can_have_levels (self->set))
    return fail (error, _ ("--three-levels needs a list of at least three hands."));

  untitled = self->set;
  self->set =
      m24_hand_set_new_renamed (untitled, sheet->title != NULL ? sheet->title : untitled->title);
  return TRUE;
}

gboolean
m24_command_line_parse (M24CommandLine *self, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) cards = NULL;
  g_auto (M24DealOptions) deal = { 0 };
  g_autofree char *target = NULL;
  g_autofree char *date = NULL;
  g_autofree char *player = NULL;
  g_auto (SheetOptions) sheet = { 0 };
  gboolean has_set;
  gboolean daily = FALSE;
  gboolean practice = FALSE;
  gboolean solver = FALSE;
  gboolean card_table = FALSE;
  gboolean results = FALSE;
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
    { "results", 0, 0, G_OPTION_ARG_NONE, &results,
      N_ ("Write the results in the hand-ins, exports or saves that follow as CSV"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->wants_version, N_ ("Show the version"), NULL },
    /* As bytes, so that a suit's sign is read as UTF-8 in any locale. */
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cards, NULL, N_ ("[CARD…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_set_print_handler (print_or_exit);
  g_option_context_set_summary (
      context, _ ("Make exactly 24 from four cards. Give two to six cards to play that hand."));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  m24_deal_options_add_options (&deal, context);
  add_sheet_options (self, &sheet, context);
  if (!m24_options_parse (context, &rest, error) || !read_player (self, player, error))
    return FALSE;

  if (results)
    return read_result_files (self, g_steal_pointer (&cards), arguments, error);

  has_set = deal.set != NULL || deal.sort;
  if (daily + (date != NULL) + practice + card_table +
          (has_set || m24_deal_options_are_given (&deal)) + (solver || cards != NULL) >
      1)
    return fail (
        error,
        _ ("Choose only one of --daily, --date, --practice, --deck, --set, --solver, --card-table or a hand of cards."));
  if (target != NULL && deal.set == NULL && (cards == NULL || solver))
    return fail (error,
                 _ ("A target goes with cards to play, as in “make24 --target 10 1 2 3 4”."));
  if (self->worksheet_path != NULL)
    return read_worksheet (self, &deal, &sheet, target, error);
  if (sheet.title != NULL || sheet.per_page != NULL || sheet.key != NULL || sheet.cut_out ||
      sheet.large_print || sheet.example || sheet.three_levels)
    return fail (error,
                 _ ("The options of a worksheet, such as --title, go only with --worksheet."));
  if (has_set)
    return read_set_to_play (self, &deal, target, error);
  if (date != NULL)
    return read_date (self, date, error);
  if (m24_deal_options_are_given (&deal))
    return read_deck (self, &deal, error);
  if (cards != NULL)
    return read_cards (self, cards, solver, target, error);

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
  g_clear_pointer (&self->result_files, g_strfreev);
  g_clear_pointer (&self->worksheet_path, g_free);
  g_clear_pointer (&self->set, m24_hand_set_unref);
  g_clear_pointer (&self->parameter, g_variant_unref);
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
write_to_stdout (const M24Worksheet *worksheet, GError **error)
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
m24_command_line_write_worksheet (const M24CommandLine *self, GError **error)
{
  g_autoptr (M24Worksheet) worksheet = m24_worksheet_new (self->set, self->worksheet, NULL);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), self->worksheet_path);
  g_autofree char *all_remarks = m24_sheet_list_remarks (worksheet);
  g_auto (GStrv) remarks = g_strsplit (all_remarks, "\n", -1);
  g_autoptr (GError) cause = NULL;

  if (is_standard_output (self->worksheet_path) ? write_to_stdout (worksheet, &cause)
                                                : m24_pdf_save (worksheet, file, &cause))
    {
      for (char **remark = remarks; *remark != NULL; remark++)
        g_printerr ("%s: %s\n", g_get_prgname (), *remark);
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

gboolean
m24_command_line_print_results (const M24CommandLine *self)
{
  g_autoptr (GPtrArray) hand_ins = m24_hand_ins_new ();
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;
  gboolean all_read = TRUE;

  for (char **path = self->result_files; *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_vfs_get_file_for_path (
          g_vfs_get_local (), g_str_equal (*path, "-") ? "/dev/stdin" : *path);
      g_autoptr (GError) error = NULL;

      if (m24_hand_ins_read (hand_ins, file, *path, &error))
        continue;
      g_printerr ("%s: %s\n", g_get_prgname (), error->message);
      all_read &= g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
    }

  all = m24_class_results_gather (hand_ins, NULL);
  csv = m24_class_results_to_csv ((const M24ClassResults *const *) all->pdata, all->len);
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  print_or_exit (text);
  return all_read;
}
