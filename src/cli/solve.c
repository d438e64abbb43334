/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/hint-plan.h"

/* Called as the solver's cancel check, and never cancels. */
static gboolean
report_progress (gpointer progress)
{
  m24_progress_update (progress);
  return FALSE;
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

static char *
format_way (const M24Arguments *arguments, const M24Expr *way)
{
  return arguments->all ? m24_expr_format_bracketed (way) : m24_expr_format (way);
}

static void
print_lines (const M24Arguments *arguments, const GPtrArray *found, const GArray *answers)
{
  for (guint i = 0; i < found->len; i++)
    {
      const M24Answer *answer = find_explained (answers, g_ptr_array_index (found, i));
      g_autofree char *sum = format_way (arguments, g_ptr_array_index (found, i));
      g_autofree char *explanation = answer != NULL ? m24_plan_explain (answer->way) : NULL;

      printf ("%s = %u\n", sum, arguments->rules.target);
      if (answer != NULL)
        printf ("  %s: %s\n", m24_tactic_get_id (answer->tactic), explanation);
    }
}

/* Neither a sum nor an explanation in English holds anything that JSON would escape. */
static void
print_json (const M24Arguments *arguments,
            const GPtrArray *found,
            const GArray *answers,
            const M24Hand *hand)
{
  printf ("{\"cards\": ");
  m24_print_json_hand (hand);
  printf (", \"target\": %u, \"answers\": [", arguments->rules.target);

  /* JSON does not vary with the locale. */
  setlocale (LC_MESSAGES, "C");
  for (guint i = 0; i < found->len; i++)
    {
      const M24Answer *answer = find_explained (answers, g_ptr_array_index (found, i));
      g_autofree char *sum = format_way (arguments, g_ptr_array_index (found, i));
      g_autofree char *explanation = answer != NULL ? m24_plan_explain (answer->way) : NULL;

      printf ("%s{\"sum\": \"%s\"", i == 0 ? "" : ", ", sum);
      if (arguments->explain)
        printf (", \"tactic\": \"%s\", \"explanation\": \"%s\"",
                answer != NULL ? m24_tactic_get_id (answer->tactic) : "",
                answer != NULL ? explanation : "");
      putchar ('}');
    }
  setlocale (LC_MESSAGES, "");
  puts ("]}");
}

static M24Exit
report_no_answer (const M24Hand *hand, M24Rules rules)
{
  M24Progress progress = m24_progress_start (0, FALSE);
  const M24CancelFlag reporter = { report_progress, &progress };
  g_autoptr (M24Expr) way =
      m24_solver_find_nearest (hand, rules, progress.is_wanted ? &reporter : NULL, NULL);
  g_autofree char *nearest = way != NULL ? m24_expr_format_equation (way) : NULL;
  g_autofree char *cards = m24_hand_to_string (hand);

  m24_progress_finish (&progress);
  if (nearest == NULL)
    /* Translators: %s is a hand such as "1 1 1 1", and %u is the target. */
    return m24_print_error (M24_EXIT_NO, _ ("No answer: the cards %s cannot make %u."), cards,
                            rules.target);

  /* Translators: a hand such as "1 1 1 1", the target, and a sum such as "1 + 1 + 1 + 1 = 4". */
  return m24_print_error (M24_EXIT_NO,
                          _ ("No answer: the cards %s cannot make %u. The nearest is %s."), cards,
                          rules.target, nearest);
}

M24Exit
m24_cli_solve (const M24Arguments *arguments)
{
  M24Progress progress = m24_progress_start (0, FALSE);
  const M24CancelFlag reporter = { report_progress, &progress };
  g_autofree char *typed = g_strjoinv (" ", arguments->operands);
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GArray) answers = NULL;
  g_autoptr (GError) error = NULL;
  M24Hand hand;

  if (m24_typed_parse_cards (typed, arguments->faces_ten, &hand, &error))
    found = (arguments->all ? m24_solver_find_ways : m24_solver_find_answers) (
        &hand, arguments->rules, progress.is_wanted ? &reporter : NULL, &error);
  m24_progress_finish (&progress);
  if (found == NULL)
    return m24_print_error (M24_EXIT_ERROR, "%s", error->message);

  if (arguments->explain && m24_tactics_apply (hand.n_cards, arguments->rules))
    answers = m24_ranking_list_answers (&hand, arguments->rules);
  if (arguments->json)
    print_json (arguments, found, answers, &hand);
  else
    print_lines (arguments, found, answers);
  return found->len > 0 ? M24_EXIT_SUCCESS : report_no_answer (&hand, arguments->rules);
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
