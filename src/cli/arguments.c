/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands.h"

#include <glib/gi18n.h>

#include "core/parse/command-options.h"

#define DEFAULT_MAX_CARD 13

/* As typed: GOption would read 024 as octal. */
typedef struct
{
  char *target;
  char *n_cards;
  char *max_card;
  char *ops;
} Typed;

static GOptionContext *
create_context (M24Arguments *self, const M24CliCommand *command, Typed *typed)
{
  const struct
  {
    M24OptionGroups group;
    GOptionEntry entry;
  } options[] = {
    { M24_OPTIONS_ALL,
      { "all", 0, 0, G_OPTION_ARG_NONE, &self->all, N_ ("List every way, fully bracketed"),
        NULL } },
    { M24_OPTIONS_ALL,
      { "explain", 0, 0, G_OPTION_ARG_NONE, &self->explain,
        N_ ("Add each answer’s tactic and its idea"), NULL } },
    { M24_OPTIONS_SCOPE,
      { "cards", 0, 0, G_OPTION_ARG_FILENAME, &typed->n_cards,
        N_ ("Cards in a hand, from 2 to 6 (default: 4)"), "N" } },
    { M24_OPTIONS_SCOPE,
      { "max-card", 0, 0, G_OPTION_ARG_FILENAME, &typed->max_card,
        N_ ("The highest card, from 1 to 999 (default: 13)"), "N" } },
    { M24_OPTIONS_GRADES,
      { "grades", 0, 0, G_OPTION_ARG_NONE, &self->grades,
        N_ ("Add each hand’s pack, its score and what it needs"), NULL } },
    { M24_OPTIONS_GRADES,
      { "tactics", 0, 0, G_OPTION_ARG_NONE, &self->tactics,
        N_ ("Add the tactic of each hand’s first answer"), NULL } },
    { M24_OPTIONS_RULES,
      { "target", 0, 0, G_OPTION_ARG_FILENAME, &typed->target,
        N_ ("The number to make, from 0 to 9999 (default: 24)"), "N" } },
    { M24_OPTIONS_RULES,
      { "powers", 0, 0, G_OPTION_ARG_NONE, &self->rules.powers, N_ ("Allow powers"), NULL } },
    { M24_OPTIONS_RULES,
      { "ops", 0, 0, G_OPTION_ARG_FILENAME, &typed->ops, N_ ("Only these tokens, such as \"+-\""),
        "SIGNS" } },
    { M24_OPTIONS_RULES,
      { "whole", 0, 0, G_OPTION_ARG_NONE, &self->rules.whole,
        N_ ("No fraction or negative number on the way"), NULL } },
    { M24_OPTIONS_RULES,
      { "spare", 0, 0, G_OPTION_ARG_NONE, &self->rules.spare, N_ ("Cards may be left unused"),
        NULL } },
    { M24_OPTIONS_FACES_TEN,
      { "faces-ten", 0, 0, G_OPTION_ARG_NONE, &self->faces_ten, N_ ("Count J, Q and K as 10"),
        NULL } },
    { M24_OPTIONS_JSON, { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON"), NULL } },
  };
  GOptionContext *context = g_option_context_new (command->operands);

  g_option_context_set_summary (context, _ (command->summary));
  if (command->option_groups & M24_OPTIONS_DEAL)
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
  self->n_operands = g_strv_length (self->operands);
  return g_strv_builder_end (options);
}

static gboolean
read_ops (const char *text, M24Rules *rules, GError **error)
{
  if (text == NULL || m24_rules_read_ops (rules, text))
    return TRUE;

  return m24_option_fail (error, _ ("--ops takes one or more of + - * / ^, not “%s”."), text);
}

static gboolean
check_operands (const M24Arguments *self, const M24CliCommand *command, GError **error)
{
  if (self->n_operands < command->min_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 /* Translators: a command and its arguments, such as "solve CARD…". */
                 _ ("Something is missing: the form is “%s %s”."), command->name,
                 command->operands);
  else if (self->n_operands > command->max_operands)
    g_set_error (
        error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
        command->max_operands > 1
            ? _ ("Too many arguments, from “%s” on: put quotes round the cards and round the sum.")
            : _ ("Unexpected argument “%s”."),
        self->operands[command->max_operands]);
  else
    return TRUE;
  return FALSE;
}

gboolean
m24_arguments_parse (M24Arguments *self, const M24CliCommand *command, char **words, GError **error)
{
  Typed typed = { 0 };
  g_autoptr (GOptionContext) context = create_context (self, command, &typed);
  g_auto (GStrv) options = NULL;
  gboolean is_read;

  *self = (M24Arguments){ .rules = M24_STANDARD_RULES,
                          .n_cards = M24_CLASSIC_CARDS,
                          .max_card = DEFAULT_MAX_CARD };
  options = separate_options (self, words);

  is_read = m24_options_parse (context, &options, error) &&
            m24_option_read_number ("--target", typed.target, 0, M24_MAX_TARGET,
                                    &self->rules.target, error) &&
            m24_option_read_number ("--cards", typed.n_cards, M24_MIN_CARDS, M24_MAX_CARDS,
                                    &self->n_cards, error) &&
            m24_option_read_number ("--max-card", typed.max_card, 1, M24_MAX_CARD_TERM,
                                    &self->max_card, error) &&
            read_ops (typed.ops, &self->rules, error) && check_operands (self, command, error);

  self->has_rules =
      typed.target != NULL || typed.ops != NULL || !m24_rules_are_standard (self->rules);

  g_free (typed.target);
  g_free (typed.n_cards);
  g_free (typed.max_card);
  g_free (typed.ops);
  return is_read;
}

void
m24_arguments_clear (M24Arguments *self)
{
  g_clear_pointer (&self->operands, g_strfreev);
  m24_deal_options_clear (&self->deal);
}
