/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"
#include "core/expr-format.h"
#include "core/typed.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef char *(*Format) (const M24Expr *expr);

static gboolean
keep_going (gpointer ticker)
{
  m24_ticker_update (ticker);
  return FALSE;
}

static GPtrArray *
find (const M24Arguments *arguments, const M24Hand *hand, GError **error)
{
  M24Ticker ticker = m24_ticker_start (0, FALSE);
  const M24Stopper reporter = { keep_going, &ticker };
  GPtrArray *found = (arguments->all ? m24_solver_find_ways : m24_solver_find_answers) (
      hand, arguments->rules, ticker.is_wanted ? &reporter : NULL, error);

  m24_ticker_finish (&ticker);
  return found;
}

static void
print_lines (const GPtrArray *found, Format format, guint target)
{
  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *sum = format (g_ptr_array_index (found, i));

      printf ("%s = %u\n", sum, target);
    }
}

/* A sum holds nothing that JSON would escape. */
static void
print_json (const GPtrArray *found, Format format, const M24Hand *hand, guint target)
{
  printf ("{\"cards\": ");
  m24_print_json_hand (hand);
  printf (", \"target\": %u, \"answers\": [", target);
  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *sum = format (g_ptr_array_index (found, i));

      printf ("%s{\"sum\": \"%s\"}", i == 0 ? "" : ", ", sum);
    }
  puts ("]}");
}

M24Exit
m24_cli_solve (const M24Arguments *arguments)
{
  const Format format = arguments->all ? m24_expr_format_bracketed : m24_expr_format;
  const guint target = arguments->rules.target;
  g_autofree char *typed = g_strjoinv (" ", arguments->operands);
  g_autofree char *cards = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GError) error = NULL;
  M24Hand hand;

  if (m24_typed_parse_cards (typed, arguments->faces_ten, &hand, &error))
    found = find (arguments, &hand, &error);
  if (found == NULL)
    return m24_complain (M24_EXIT_TROUBLE, "%s", error->message);

  if (arguments->json)
    print_json (found, format, &hand, target);
  else
    print_lines (found, format, target);
  if (found->len > 0)
    return M24_EXIT_SUCCESS;

  cards = m24_hand_to_string (&hand);
  /* Translators: %s is a hand such as "1 1 1 1", and %u is the target. */
  return m24_complain (M24_EXIT_NO, _ ("No answer: the cards %s cannot make %u."), cards, target);
}
