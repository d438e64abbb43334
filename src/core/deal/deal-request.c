/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/deal/deal-request.h"

#include "core/parse/command-options.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  glong offset;
} fields[] = {
  { "deck", G_STRUCT_OFFSET (M24DealOptions, deck) },
  { "level", G_STRUCT_OFFSET (M24DealOptions, level) },
  { "table", G_STRUCT_OFFSET (M24DealOptions, table) },
  { "tactic", G_STRUCT_OFFSET (M24DealOptions, tactic) },
  { "large", G_STRUCT_OFFSET (M24DealOptions, large) },
  { "count", G_STRUCT_OFFSET (M24DealOptions, count) },
  { "seed", G_STRUCT_OFFSET (M24DealOptions, seed) },
};

#define WORD(options, index) G_STRUCT_MEMBER (char *, options, fields[index].offset)

void
m24_deal_options_clear (M24DealOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    g_clear_pointer (&WORD (self, i), g_free);
  g_clear_pointer (&self->set, g_free);
}

gboolean
m24_deal_options_are_given (const M24DealOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (WORD (self, i) != NULL)
      return TRUE;
  return FALSE;
}

GVariant *
m24_deal_options_to_variant (const M24DealOptions *self)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (WORD (self, i) != NULL)
      g_variant_builder_add (&builder, "{ss}", fields[i].name, WORD (self, i));
  return g_variant_builder_end (&builder);
}

M24DealOptions
m24_deal_options_from_variant (GVariant *dictionary)
{
  M24DealOptions self = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    g_variant_lookup (dictionary, fields[i].name, "s", &WORD (&self, i));
  return self;
}

/* All as bytes: GOption would read 010 as octal. */
void
m24_deal_options_add_options (M24DealOptions *self, GOptionContext *context)
{
  const GOptionEntry options[] = {
    { "deck", 0, 0, G_OPTION_ARG_FILENAME, &self->deck,
      N_ ("The deck, such as first-sums, classic or six-numbers"), "ID" },
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &self->level, N_ ("Only hands of this level"),
      "easy|medium|hard" },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, &self->table,
      N_ ("For times-tables: only these tables, from 2 to 12"), "N,N…" },
    { "tactic", 0, 0, G_OPTION_ARG_FILENAME, &self->tactic,
      N_ ("For classic and full-deck: only this tactic, such as pairs"), "ID" },
    { "large", 0, 0, G_OPTION_ARG_FILENAME, &self->large,
      N_ ("For six-numbers: how many of 25, 50, 75 and 100"), "N" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &self->count, N_ ("How many hands"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed,
      N_ ("A number that always gives the same hands"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME, &self->set,
      N_ ("The hands of a list, or of a set’s code, in place of a deck"), N_ ("FILE|CODE") },
    { "sort", 0, 0, G_OPTION_ARG_NONE, &self->sort, N_ ("Put the easiest hands first"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
}

M24DealRequest
m24_deal_request_new (const M24DeckSpec *spec)
{
  return (M24DealRequest){ *spec, M24_LEVEL_MIXED, .n_large = M24_ANY_LARGE,
                           .tactic = M24_TACTIC_NONE };
}

static gboolean
read_choice (const char *option,
             const char *text,
             const char *(*get_id) (guint index),
             guint n_choices,
             guint *choice,
             GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  if (text == NULL)
    return TRUE;

  for (*choice = 0; *choice < n_choices; (*choice)++)
    {
      if (g_str_equal (text, get_id (*choice)))
        return TRUE;
      g_string_append_printf (ids, "%s%s", *choice > 0 ? ", " : "", get_id (*choice));
    }

  /* Translators: an option such as --level, a list of options, and what was typed. */
  return m24_option_fail (error, _ ("%s takes one of %s; not “%s”."), option, ids->str, text);
}

static const char *
get_deck_id (guint index)
{
  return m24_deck_specs[index].id;
}

static const char *
get_taught_tactic_id (guint index)
{
  return m24_tactic_get_id (m24_teaching_order[index]);
}

static gboolean
read_tactic (const char *text, M24Tactic *tactic, GError **error)
{
  guint index = 0;

  if (!read_choice ("--tactic", text, get_taught_tactic_id, M24_N_TACTICS, &index, error))
    return FALSE;
  if (text != NULL)
    *tactic = m24_teaching_order[index];
  return TRUE;
}

static gboolean
read_tables (const char *text, guint *tables, GError **error)
{
  g_auto (GStrv) numbers = text != NULL ? g_strsplit (*text != '\0' ? text : " ", ",", -1) : NULL;
  guint table = 0;

  for (guint i = 0; numbers != NULL && numbers[i] != NULL; i++)
    {
      if (!m24_option_read_number ("--table", g_strstrip (numbers[i]), M24_FIRST_TABLE,
                                   M24_LAST_TABLE, &table, error))
        return FALSE;
      *tables |= 1U << table;
    }
  return TRUE;
}

gboolean
m24_deal_request_check (const M24DealRequest *self, GError **error)
{
  if (self->n_large != M24_ANY_LARGE && !(self->spec.flags & M24_DECK_SIX_NUMBERS))
    return m24_option_fail (error, _ ("--large goes only with the deck six-numbers."));
  if (self->tables != 0 && !(self->spec.flags & M24_DECK_TIMES_TABLES))
    return m24_option_fail (error, _ ("--table goes only with the deck times-tables."));
  if (self->tactic != M24_TACTIC_NONE && !(self->spec.flags & M24_DECK_FROM_PACKS))
    return m24_option_fail (error, _ ("--tactic goes only with the decks classic and full-deck."));

  return (self->level <= M24_LEVEL_MIXED && self->tactic <= M24_TACTIC_NONE &&
          self->count <= M24_MAX_DEAL_COUNT && self->n_large <= M24_ANY_LARGE &&
          (self->tables & ~M24_ALL_TABLES) == 0) ||
         m24_option_fail (error, _ ("The deck has no such hands."));
}

gboolean
m24_deal_request_read (M24DealRequest *self, const M24DealOptions *options, GError **error)
{
  const guint32 seed = self->seed;
  guint deck = 0;

  if (options->deck == NULL)
    return m24_option_fail (error, _ ("Say which deck, as in “--deck classic”, or give a --set."));
  if (!read_choice ("--deck", options->deck, get_deck_id, M24_N_DECKS, &deck, error))
    return FALSE;

  *self = m24_deal_request_new (&m24_deck_specs[deck]);
  self->seed = seed;
  self->is_sorted = options->sort;
  return read_choice ("--level", options->level, m24_deck_level_get_id, M24_N_DECK_LEVELS,
                      &self->level, error) &&
         read_tactic (options->tactic, &self->tactic, error) &&
         read_tables (options->table, &self->tables, error) &&
         m24_option_read_number ("--large", options->large, 0, M24_MAX_LARGE, &self->n_large,
                                 error) &&
         m24_option_read_number ("--count", options->count, 1, M24_MAX_DEAL_COUNT, &self->count,
                                 error) &&
         m24_option_read_number ("--seed", options->seed, 0, G_MAXUINT32, &self->seed, error) &&
         m24_deal_request_check (self, error);
}

char *
m24_deal_request_list_tables (const M24DealRequest *self)
{
  GString *text = g_string_new (NULL);

  for (guint table = M24_FIRST_TABLE; table <= M24_LAST_TABLE; table++)
    if (self->tables & 1U << table)
      g_string_append_printf (text, "%s%u", text->len > 0 ? ", " : "", table);
  return g_string_free (text, FALSE);
}
