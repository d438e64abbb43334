/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/hint-plan.h"

typedef char *(*Format) (const M24Expr *expr);

/* Called as the solver's cancel check, and never cancels. */
static gboolean
report_progress (gpointer progress)
{
  m24_progress_update (progress);
  return FALSE;
}

static GPtrArray *
find (const M24Arguments *arguments, const M24Hand *hand, GError **error)
{
  M24Progress progress = m24_progress_start (0, FALSE);
  const M24CancelFlag reporter = { report_progress, &progress };
  GPtrArray *found = (arguments->all ? m24_solver_find_ways : m24_solver_find_answers) (
      hand, arguments->rules, progress.is_wanted ? &reporter : NULL, error);

  m24_progress_finish (&progress);
  return found;
}

/* As an equation. NULL if the rules let the cards make nothing. */
static char *
find_nearest (const M24Arguments *arguments, const M24Hand *hand)
{
  M24Progress progress = m24_progress_start (0, FALSE);
  const M24CancelFlag reporter = { report_progress, &progress };
  g_autoptr (M24Expr) way =
      m24_solver_find_nearest (hand, arguments->rules, progress.is_wanted ? &reporter : NULL, NULL);

  m24_progress_finish (&progress);
  return way != NULL ? m24_expr_format_equation (way) : NULL;
}

/* The answer that @way is, if it has a tactic and that is asked for. */
static const M24Answer *
find_explained (const GArray *answers, const M24Expr *way)
{
  for (guint i = 0; answers != NULL && i < answers->len; i++)
    {
      const M24Answer *answer = &g_array_index (answers, M24Answer, i);

      if (answer->hash == m24_answer_hash (way) && answer->tactic != M24_TACTIC_NONE)
        return answer;
    }
  return NULL;
}

static void
print_lines (const GPtrArray *found, Format format, const GArray *answers, guint target)
{
  for (guint i = 0; i < found->len; i++)
    {
      const M24Answer *answer = find_explained (answers, g_ptr_array_index (found, i));
      g_autofree char *sum = format (g_ptr_array_index (found, i));
      g_autofree char *explanation = answer != NULL ? m24_plan_explain (answer->way) : NULL;

      printf ("%s = %u\n", sum, target);
      if (answer != NULL)
        printf ("  %s: %s\n", m24_tactic_get_id (answer->tactic), explanation);
    }
}

static void
print_json_explanation (const M24Answer *answer)
{
  g_autofree char *explanation = answer != NULL ? m24_plan_explain (answer->way) : g_strdup ("");

  printf (", \"tactic\": \"%s\", \"explanation\": \"%s\"",
          m24_tactic_get_id (answer != NULL ? answer->tactic : M24_TACTIC_NONE), explanation);
}

/* Neither a sum nor an explanation in English holds anything that JSON would escape. */
static void
print_json (
    const GPtrArray *found, Format format, const GArray *answers, const M24Hand *hand, guint target)
{
  printf ("{\"cards\": ");
  m24_print_json_hand (hand);
  printf (", \"target\": %u, \"answers\": [", target);

  /* JSON does not vary with the locale. */
  setlocale (LC_MESSAGES, "C");
  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *sum = format (g_ptr_array_index (found, i));

      printf ("%s{\"sum\": \"%s\"", i == 0 ? "" : ", ", sum);
      if (answers != NULL)
        print_json_explanation (find_explained (answers, g_ptr_array_index (found, i)));
      putchar ('}');
    }
  setlocale (LC_MESSAGES, "");
  puts ("]}");
}

static GArray *
list_answers_to_explain (const M24Hand *hand, M24Rules rules)
{
  return m24_tactics_apply (hand->n_cards, rules) ? m24_ranking_list_answers (hand, rules)
                                                  : g_array_new (FALSE, FALSE, sizeof (M24Answer));
}

M24Exit
m24_cli_solve (const M24Arguments *arguments)
{
  const Format format = arguments->all ? m24_expr_format_bracketed : m24_expr_format;
  const guint target = arguments->rules.target;
  g_autofree char *typed = g_strjoinv (" ", arguments->operands);
  g_autofree char *cards = NULL;
  g_autofree char *nearest = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GArray) answers = NULL;
  g_autoptr (GError) error = NULL;
  M24Hand hand;

  if (m24_typed_parse_cards (typed, arguments->faces_ten, &hand, &error))
    found = find (arguments, &hand, &error);
  if (found == NULL)
    return m24_print_error (M24_EXIT_ERROR, "%s", error->message);

  if (arguments->explain)
    answers = list_answers_to_explain (&hand, arguments->rules);
  if (arguments->json)
    print_json (found, format, answers, &hand, target);
  else
    print_lines (found, format, answers, target);
  if (found->len > 0)
    return M24_EXIT_SUCCESS;

  cards = m24_hand_to_string (&hand);
  nearest = find_nearest (arguments, &hand);
  if (nearest == NULL)
    /* Translators: %s is a hand such as "1 1 1 1", and %u is the target. */
    return m24_print_error (M24_EXIT_NO, _ ("No answer: the cards %s cannot make %u."), cards,
                            target);

  /* Translators: a hand such as "1 1 1 1", the target, and a sum such as "1 + 1 + 1 + 1 = 4". */
  return m24_print_error (M24_EXIT_NO,
                          _ ("No answer: the cards %s cannot make %u. The nearest is %s."), cards,
                          target, nearest);
}

M24Exit
m24_cli_check (const M24Arguments *arguments)
{
  g_autoptr (M24Expr) sum = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *equation = NULL;
  M24Hand hand;

  if (m24_typed_parse_cards (arguments->operands[0], arguments->faces_ten, &hand, &error))
    sum =
        m24_typed_check_sum (arguments->operands[1], &hand, arguments->rules,
                             arguments->faces_ten ? M24_TYPED_FACES_TEN : M24_TYPED_PLAIN, &error);
  if (sum == NULL)
    return m24_print_error (error->code == M24_TYPED_ERROR_WRONG ? M24_EXIT_NO : M24_EXIT_ERROR,
                            "%s", error->message);

  equation = m24_expr_format_equation (sum);
  /* Translators: the verdict on a correct sum, such as "8 ÷ (3 − 8 ÷ 3) = 24". */
  printf (_ ("Right: %s\n"), equation);
  return M24_EXIT_SUCCESS;
}
