/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/deck-words.h"

#include <glib/gi18n.h>

static void
add_limits (GString *text, M24Rules rules)
{
  g_autofree char *symbols = m24_rules_list_symbols (rules);

  if (rules.missing_ops != 0)
    /* Translators: these three follow a target in a list of rules. %s is signs, such as “+ −”. */
    g_string_append_printf (text, _ (", only %s"), symbols);
  if (rules.whole)
    g_string_append (text, _ (", whole numbers"));
  if (rules.spare)
    g_string_append (text, _ (", spare cards"));
}

char *
m24_words_for_rules (M24Rules rules)
{
  GString *text;

  if (m24_rules_are_standard (rules))
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, rules.powers ? _ ("Target %u, with powers") : _ ("Target %u"),
                   rules.target);
  add_limits (text, rules);
  return g_string_free (text, FALSE);
}

const char *
m24_words_for_age_group (const M24DeckSpec *spec)
{
  return spec->audience != NULL ? _ (spec->audience) : _ ("A deck of your own");
}

char *
m24_words_for_deck (const M24DeckSpec *spec)
{
  GString *text;

  if (spec->summary != NULL)
    return g_strdup (_ (spec->summary));

  text = g_string_new (NULL);
  if (spec->least_target == spec->most_target)
    /* Translators: how many cards (two to six), the highest card, and the target. */
    g_string_printf (text, _ ("%u cards up to %u, target %u"), spec->n_cards, spec->highest_card,
                     spec->least_target);
  else
    /* Translators: how many cards (two to six), the highest card, and the range of targets. */
    g_string_printf (text, _ ("%u cards up to %u, targets %u to %u"), spec->n_cards,
                     spec->highest_card, spec->least_target, spec->most_target);
  if (spec->flags & M24_DECK_NEGATIVES)
    /* Translators: these three follow the targets in a list of a deck's settings. */
    g_string_append (text, _ (", negative cards"));
  if (spec->flags & M24_DECK_FRACTIONS)
    g_string_append (text, _ (", fraction cards"));
  if (spec->rules.powers)
    g_string_append (text, _ (", powers"));
  add_limits (text, spec->rules);
  return g_string_free (text, FALSE);
}

char *
m24_words_for_request (const M24DealRequest *request)
{
  const char *level = m24_deck_level_get_name (request->level);
  g_autofree char *tables = m24_deal_request_list_tables (request);

  if (request->tables != 0)
    /* Translators: a level, such as “Easy”, and one number from 2 to 12, or a list of them. */
    return g_strdup_printf (ngettext ("%s, %s times table", "%s, %s times tables",
                                      (request->tables & (request->tables - 1)) == 0 ? 1 : 2),
                            level, tables);
  if (request->n_large != M24_ANY_LARGE)
    /* Translators: a level, and how many of the six cards are 25, 50, 75 or 100. */
    return g_strdup_printf (
        ngettext ("%s, %u large number", "%s, %u large numbers", request->n_large), level,
        request->n_large);
  if (request->tactic != M24_TACTIC_NONE)
    return g_strdup_printf (C_ ("two items of a list", "%s, %s"), level,
                            m24_tactic_get_name (request->tactic));
  return g_strdup (level);
}

char *
m24_words_for_hands_made (guint n_made)
{
  return g_strdup_printf (ngettext ("%u hand made", "%u hands made", n_made), n_made);
}

char *
m24_deck_dup_emblem (M24DeckProgress *deck)
{
  return g_strconcat (
      "m24-deck-", m24_deck_progress_is_own (deck) ? "own" : m24_deck_progress_get_id (deck), NULL);
}
