/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/class-words.h"

#include <glib/gi18n.h>

#include "core/math/expr.h"
#include "ui/speech/math-words.h"

char *
m24_words_for_numbered_hand (const M24Deal *deal, guint index)
{
  g_autofree char *cards = m24_hand_to_list (&deal->hand);

  /* Translators: spoken. Which hand this is, its target, and a list of its cards. */
  return g_strdup_printf (_ ("Hand %u: make %u from %s."), index + 1, deal->rules.target, cards);
}

static char *
word_end (M24ClassBoard *board, const char *sentence)
{
  if (m24_class_board_get_index (board) + 1 != m24_class_board_get_set (board)->deals->len)
    return g_strdup (sentence);
  return m24_words_join_take (g_strdup (sentence), g_strdup (_ ("That was the last hand.")));
}

char *
m24_words_for_answers_left (M24ClassBoard *board)
{
  const guint n_left = m24_class_board_count_left (board);
  const GArray *lines = m24_class_board_get_lines (board);

  /* A count would give away which hands are impossible. */
  if (lines->len == 0 && m24_class_board_get_set (board)->n_impossible > 0)
    return g_strdup (_ ("Can it be done?"));
  if (!m24_class_board_is_solved (board))
    return g_strdup ("");
  if (m24_class_board_get_deal (board)->effort == M24_IMPOSSIBLE)
    return word_end (board, _ ("There is no way to make it."));
  if (n_left == G_MAXUINT)
    return g_strdup (_ ("There are more answers than can be counted."));
  if (lines->len == 0)
    return g_strdup_printf (
        ngettext ("There is %u answer to find.", "There are %u different answers to find.", n_left),
        n_left);
  if (n_left > 0)
    return g_strdup_printf (
        ngettext ("There is %u more answer.", "There are %u more answers.", n_left), n_left);
  return m24_class_board_can_reveal (board) ? g_strdup (_ ("What comes next?"))
                                            : word_end (board, _ ("That is every answer."));
}

char *
m24_words_for_steps (const M24Expr *way, guint n_hidden)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < steps->len - n_hidden; i++)
    {
      g_autofree char *step = m24_expr_format_step (steps->pdata[i]);

      g_string_append_printf (text, "%s%s", step, i + 1 < steps->len ? ",   " : "");
    }
  return g_string_free (g_string_append (text, n_hidden > 0 ? "…" : ""), FALSE);
}

char *
m24_words_for_answer (const M24Expr *way)
{
  return way != NULL ? m24_expr_format_equation (way) : g_strdup (_ ("No Answer"));
}

char *
m24_words_for_board_line (const M24BoardLine *line)
{
  return line->n_steps_hidden > 0 ? m24_words_for_steps (line->way, line->n_steps_hidden)
                                  : m24_words_for_answer (line->way);
}

char *
m24_words_for_working (const M24BoardLine *line)
{
  g_autofree char *steps = NULL;
  g_autofree char *sum = NULL;

  if (line->way == NULL || line->was_found || line->n_steps_hidden > 0 ||
      m24_expr_count_steps (line->way) < 2)
    return NULL;

  steps = m24_words_for_steps (line->way, 0);
  sum = m24_words_for_answer (line->way);
  return g_strjoin ("\n", steps, sum, NULL);
}

char *
m24_words_for_right_sum (M24ClassBoard *board, guint line, gboolean is_new)
{
  g_autofree char *sum =
      m24_expr_format (g_array_index (m24_class_board_get_lines (board), M24BoardLine, line).way);

  if (is_new)
    return m24_words_join_take (g_strdup (_ ("A new answer!")), m24_words_for_answers_left (board));
  /* Translators: %s is a sum. */
  return g_strdup_printf (_ ("Right, and it is the same idea as %s."), sum);
}
