/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/class-words.h"

#include <glib/gi18n.h>

#include "core/math/expr.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/math-words.h"

char *
m24_words_for_task (M24Rules rules)
{
  g_autofree char *symbols = m24_rules_list_symbols (rules);
  GString *text = g_string_new (NULL);

  if (rules.spare)
    /* Translators: for a pupil. %s is signs, such as “+ −”. */
    g_string_printf (text, _ ("Make the target with %s. Use any of the cards, each only once."),
                     symbols);
  else
    /* Translators: for a pupil. %s is signs, such as “+ −”. */
    g_string_printf (text, _ ("Make the target with %s. Use every card once."), symbols);

  if (rules.whole && m24_rules_allow (rules, M24_OP_DIVIDE))
    m24_words_append (text, _ ("No fractions, and nothing below zero."));
  return g_string_free (text, FALSE);
}

char *
m24_words_for_board (M24ClassBoard *board, const char *deck_name)
{
  const M24DealRequest *request = m24_class_board_get_request (board);
  g_autofree char *level = m24_words_for_request (request);

  /* Translators: a deck, its level, a number, and which hand this is. */
  return g_strdup_printf (_ ("%s, %s, seed %u, hand %u"), deck_name, level, request->seed,
                          request->count);
}

char *
m24_words_for_shown_hand (M24ClassBoard *board)
{
  const M24Deal *deal = m24_class_board_get_deal (board);
  g_autoptr (GString) cards = g_string_new (NULL);

  for (guint i = 0; i < deal->hand.n_cards; i++)
    g_string_append_printf (cards, "%s%u", i > 0 ? ", " : "", deal->hand.cards[i]);

  /* Translators: spoken. Which hand this is, its target, and a list of its cards. */
  return g_strdup_printf (_ ("Hand %u: make %u from %s."),
                          m24_class_board_get_request (board)->count, deal->rules.target,
                          cards->str);
}

char *
m24_words_for_answers_left (M24ClassBoard *board)
{
  const guint n_left = m24_class_board_count_left (board);
  const GArray *lines = m24_class_board_get_lines (board);

  if (m24_class_board_get_deal (board) == NULL)
    return g_strdup (_ ("Dealing…"));
  if (n_left == G_MAXUINT)
    return g_strdup (_ ("There are more answers than can be counted."));
  if (lines->len == 0)
    return g_strdup_printf (
        ngettext ("There is %u answer to find.", "There are %u different answers to find.", n_left),
        n_left);
  if (n_left > 0)
    return g_strdup_printf (
        ngettext ("There is %u more answer.", "There are %u more answers.", n_left), n_left);
  return g_strdup (m24_class_board_can_reveal (board) ? _ ("What comes next?")
                                                      : _ ("That is every answer."));
}

char *
m24_words_for_board_line (const M24BoardLine *line)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (line->way);
  GString *text;

  if (line->n_steps_hidden == 0)
    return m24_expr_format_equation (line->way);

  text = g_string_new (NULL);
  for (guint i = 0; i < steps->len - line->n_steps_hidden; i++)
    {
      g_autofree char *step = m24_expr_format_step (steps->pdata[i]);

      g_string_append_printf (text, "%s,   ", step);
    }
  return g_string_free (g_string_append (text, "…"), FALSE);
}

char *
m24_words_for_right_sum (M24ClassBoard *board, guint line, gboolean is_new)
{
  g_autofree char *sum =
      m24_expr_format (g_array_index (m24_class_board_get_lines (board), M24BoardLine, line).way);
  GString *text = g_string_new (NULL);

  if (is_new)
    {
      m24_words_append (text, _ ("A new answer!"));
      m24_words_append_take (text, m24_words_for_answers_left (board));
    }
  else
    /* Translators: %s is a sum. */
    g_string_printf (text, _ ("Right, and it is the same idea as %s."), sum);
  return g_string_free (text, FALSE);
}

char *
m24_words_for_repeats (const M24Worksheet *worksheet)
{
  const guint n = worksheet->n_different;

  if (n == worksheet->deals->len)
    return NULL;
  return g_strdup_printf (ngettext ("This choice has only %u hand, so it repeats.",
                                    "This choice has only %u different hands, so they repeat.", n),
                          n);
}
