/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/parse/command-options.h"

/* Which options a command takes. */
typedef enum
{
  OPTIONS_RULES = 1 << 0,
  OPTIONS_FACES_TEN = 1 << 1,
  OPTIONS_SCOPE = 1 << 2,
  OPTIONS_ALL = 1 << 3,
  OPTIONS_GRADES = 1 << 4,
  OPTIONS_JSON = 1 << 5,
  OPTIONS_DEAL = 1 << 6,
} OptionGroups;

typedef struct
{
  const char *name;
  const char *operands; /* as the help shows them, untranslated */
  const char *summary;
  guint min_operands;
  guint max_operands;
  OptionGroups option_groups;
  M24Exit (*run) (const M24Arguments *arguments);
} Command;

static const Command commands[] = {
  { "solve", "CARD…", N_ ("List a hand’s answers, the likeliest first"), 1, G_MAXUINT,
    OPTIONS_RULES | OPTIONS_FACES_TEN | OPTIONS_ALL | OPTIONS_JSON, m24_cli_solve },
  { "check", "CARDS SUM", N_ ("Say whether a sum is right, or why not"), 2, 2,
    OPTIONS_RULES | OPTIONS_FACES_TEN, m24_cli_check },
  { "hands", NULL, N_ ("Count the answers of every hand, as tab-separated rows"), 0, 0,
    OPTIONS_RULES | OPTIONS_SCOPE | OPTIONS_GRADES, m24_cli_hands },
  { "census", NULL, N_ ("Add up what all the hands can make and need"), 0, 0,
    OPTIONS_RULES | OPTIONS_SCOPE | OPTIONS_JSON, m24_cli_census },
  { "daily", "[YYYY-MM-DD]", N_ ("Show the four hands of today or of another date"), 0, 1,
    OPTIONS_JSON, m24_cli_daily },
  { "deal", NULL, N_ ("List the hands of a deck or a set, each with an answer"), 0, 0,
    OPTIONS_DEAL | OPTIONS_RULES | OPTIONS_JSON, m24_cli_deal },
};

static M24Exit
finish_output (M24Exit status)
{
  if (fflush (stdout) != 0 || ferror (stdout))
    return m24_print_error (M24_EXIT_ERROR, _ ("The output could not be written: %s"),
                            g_strerror (errno));
  return status;
}

/* GLib would convert a command's help to the locale's character set, and then exit with success
 * whether or not it was written. */
static void
print_command_help (const char *text)
{
  fputs (text, stdout);
  if (finish_output (M24_EXIT_SUCCESS) != M24_EXIT_SUCCESS)
    exit (M24_EXIT_ERROR);
}

static M24Exit
print_help (void)
{
  printf ("%s\n  " M24_CLI_NAME " %s\n\n%s\n\n%s\n", _ ("Usage:"),
          _ ("COMMAND [OPTION…] [ARGUMENT…]"), _ ("Solve, check and grade hands of the 24 game."),
          _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-12s%s\n", commands[i].name, _ (commands[i].summary));

  printf ("\n%s\n", _ ("Options:"));
  printf ("  %-12s%s\n", "--help",
          _ ("Show this help, or after a command, that command’s options"));
  printf ("  %-12s%s\n", "--version", _ ("Show the version"));

  printf ("\n%s\n", _ ("Examples:"));
  puts ("  " M24_CLI_NAME " solve 3 3 8 8\n"
        "  " M24_CLI_NAME " solve --target 952 3 6 25 50 75 100\n"
        "  " M24_CLI_NAME " check \"A 5 5 5\" \"5 x (5 - A/5)\"");
  return M24_EXIT_SUCCESS;
}

/* As typed: GOption would read 024 as octal. */
typedef struct
{
  char *target;
  char *n_cards;
  char *max_card;
  char *ops;
} Typed;

static GOptionContext *
create_context (M24Arguments *self, const Command *command, Typed *typed)
{
  const struct
  {
    OptionGroups group;
    GOptionEntry entry;
  } options[] = {
    { OPTIONS_ALL,
      { "all", 0, 0, G_OPTION_ARG_NONE, &self->all, N_ ("List every way, fully bracketed"),
        NULL } },
    { OPTIONS_ALL,
      { "explain", 0, 0, G_OPTION_ARG_NONE, &self->explain,
        N_ ("Add each answer’s tactic and its idea"), NULL } },
    { OPTIONS_SCOPE,
      { "cards", 0, 0, G_OPTION_ARG_FILENAME, &typed->n_cards,
        N_ ("Cards in a hand, from 2 to 6 (default: 4)"), "N" } },
    { OPTIONS_SCOPE,
      { "max-card", 0, 0, G_OPTION_ARG_FILENAME, &typed->max_card,
        N_ ("The highest card, from 1 to 999 (default: 13)"), "N" } },
    { OPTIONS_GRADES,
      { "grades", 0, 0, G_OPTION_ARG_NONE, &self->grades,
        N_ ("Add each hand’s pack, its score and what it needs"), NULL } },
    { OPTIONS_GRADES,
      { "tactics", 0, 0, G_OPTION_ARG_NONE, &self->tactics,
        N_ ("Add the tactic of each hand’s first answer"), NULL } },
    { OPTIONS_RULES,
      { "target", 0, 0, G_OPTION_ARG_FILENAME, &typed->target,
        N_ ("The number to make, from 0 to 9999 (default: 24)"), "N" } },
    { OPTIONS_RULES,
      { "powers", 0, 0, G_OPTION_ARG_NONE, &self->rules.powers, N_ ("Allow powers"), NULL } },
    { OPTIONS_RULES,
      { "ops", 0, 0, G_OPTION_ARG_FILENAME, &typed->ops, N_ ("Only these tokens, such as \"+-\""),
        "SIGNS" } },
    { OPTIONS_RULES,
      { "whole", 0, 0, G_OPTION_ARG_NONE, &self->rules.whole,
        N_ ("No fraction or negative number on the way"), NULL } },
    { OPTIONS_RULES,
      { "spare", 0, 0, G_OPTION_ARG_NONE, &self->rules.spare, N_ ("Cards may be left unused"),
        NULL } },
    { OPTIONS_FACES_TEN,
      { "faces-ten", 0, 0, G_OPTION_ARG_NONE, &self->faces_ten, N_ ("Count J, Q and K as 10"),
        NULL } },
    { OPTIONS_JSON, { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON"), NULL } },
  };
  GOptionContext *context = g_option_context_new (command->operands);

  g_option_context_set_summary (context, _ (command->summary));
  if (command->option_groups & OPTIONS_DEAL)
    m24_deal_options_add_options (&self->deal, context);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (command->option_groups & options[i].group)
      g_option_context_add_main_entries (
          context, (GOptionEntry[]){ options[i].entry, G_OPTION_ENTRY_NULL }, GETTEXT_PACKAGE);
  return context;
}

/* Anything else that begins with a minus is a sum, such as -1+5*5. */
static gboolean
is_option (const char *word)
{
  return g_str_equal (word, "-h") || (g_str_has_prefix (word, "--") && g_ascii_isalpha (word[2]));
}

static gboolean
takes_next_word (const char *option)
{
  return g_strv_contains ((const char *[]){ "--target", "--cards", "--max-card", "--ops", "--deck",
                                            "--level", "--table", "--tactic", "--count", "--seed",
                                            "--large", "--set", NULL },
                          option);
}

/* Returns the options, as a command line of their own, and keeps the operands. */
static GStrv
separate_options (M24Arguments *self, char **words)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();

  g_strv_builder_add (options, g_get_prgname ());
  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    {
      g_strv_builder_add (is_option (*words) ? options : operands, *words);
      if (takes_next_word (*words) && words[1] != NULL)
        g_strv_builder_add (options, *++words);
    }
  if (*words != NULL)
    g_strv_builder_addv (operands, (const char **) words + 1);

  self->operands = g_strv_builder_end (operands);
  return g_strv_builder_end (options);
}

static gboolean
read_values (M24Arguments *self, const Typed *typed, GError **error)
{
  if (!m24_option_read_number ("--target", typed->target, 0, M24_MAX_TARGET, &self->rules.target,
                               error) ||
      !m24_option_read_number ("--cards", typed->n_cards, M24_MIN_CARDS, M24_MAX_CARDS,
                               &self->n_cards, error) ||
      !m24_option_read_number ("--max-card", typed->max_card, 1, M24_MAX_CARD_TERM, &self->max_card,
                               error))
    return FALSE;
  if (typed->ops != NULL && !m24_rules_read_ops (&self->rules, typed->ops))
    return m24_option_fail (error, _ ("--ops takes one or more of + - * / ^, not “%s”."),
                            typed->ops);

  self->has_rules =
      typed->target != NULL || typed->ops != NULL || !m24_rules_are_standard (self->rules);
  return TRUE;
}

static gboolean
check_operands (GStrv operands, const Command *command, GError **error)
{
  if (g_strv_length (operands) < command->min_operands)
    /* Translators: a command and its arguments, such as "solve CARD…". */
    return m24_option_fail (error, _ ("Something is missing: the form is “%s %s”."), command->name,
                            command->operands);
  if (g_strv_length (operands) > command->max_operands)
    return m24_option_fail (
        error,
        command->max_operands > 1
            ? _ ("Too many arguments, from “%s” on: put quotes round the cards and round the sum.")
            : _ ("Unexpected argument “%s”."),
        operands[command->max_operands]);
  return TRUE;
}

/* With --help, prints the help and exits. */
static M24Exit
run_command (const Command *command, char **words)
{
  M24Arguments arguments = { .rules = M24_STANDARD_RULES,
                             .n_cards = M24_CLASSIC_CARDS,
                             .max_card = M24_HIGHEST_RANK };
  Typed typed = { 0 };
  g_autoptr (GOptionContext) context = create_context (&arguments, command, &typed);
  g_auto (GStrv) options = separate_options (&arguments, words);
  g_autoptr (GError) error = NULL;
  M24Exit status;

  if (m24_options_parse (context, &options, &error) && read_values (&arguments, &typed, &error) &&
      check_operands (arguments.operands, command, &error))
    status = command->run (&arguments);
  else
    status = m24_print_error (M24_EXIT_ERROR, "%s", error->message);

  g_free (typed.target);
  g_free (typed.n_cards);
  g_free (typed.max_card);
  g_free (typed.ops);
  g_strfreev (arguments.operands);
  m24_deal_options_clear (&arguments.deal);
  return status;
}

static M24Exit
run (const char *name, char **words)
{
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, name))
    return print_help ();

  if (g_str_equal (name, "--version"))
    {
      puts (M24_CLI_NAME " " PACKAGE_VERSION);
      return M24_EXIT_SUCCESS;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autofree char *full_name = g_strconcat (M24_CLI_NAME " ", name, NULL);

        g_set_prgname (full_name);
        return run_command (&commands[i], words);
      }

  return m24_print_error (M24_EXIT_ERROR, _ ("“%s” is not a command. Try “make24-cli --help”."),
                          name);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_print_handler (print_command_help);

  if (argc < 2)
    return m24_print_error (M24_EXIT_ERROR, _ ("A command is missing. Try “make24-cli --help”."));

  return finish_output (run (argv[1], argv + 2));
}
