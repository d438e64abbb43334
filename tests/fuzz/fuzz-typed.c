/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is a line of cards and then a sum. */

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "fuzz.h"
#include "trees.h"

#include <string.h>

static void
assert_is_calm (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (error->message, -1), <, 160);
  for (const char *next = error->message; *next != '\0'; next = g_utf8_next_char (next))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (next)));
}

static gboolean
has_power (const M24Expr *tree)
{
  return !m24_expr_is_card (tree) &&
         (tree->op == M24_OP_POWER || has_power (tree->left) || has_power (tree->right));
}

static void
check_sum (const char *sum, const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) tree = m24_typed_check_sum (sum, hand, rules, M24_TYPED_PLAIN, &error);
  g_autoptr (M24Expr) again = NULL;
  g_autofree char *printed = NULL;

  if (tree == NULL)
    {
      assert_is_calm (error);
      return;
    }

  assert_is_way (tree, hand, rules.target);
  g_assert_no_error (error);
  g_assert_true (rules.powers || !has_power (tree));
  printed = m24_expr_format_bracketed (tree);
  again = m24_typed_check_sum (printed, hand, rules, M24_TYPED_PLAIN, &error);
  assert_is_way (again, hand, rules.target);
}

static void
check_spare_sum (const char *sum, const M24Hand *hand)
{
  const M24Rules rules = { .target = 24, .whole = TRUE, .spare = TRUE };
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) tree = m24_typed_check_sum (sum, hand, rules, M24_TYPED_PLAIN, &error);

  if (tree == NULL)
    assert_is_calm (error);
  else
    g_assert_true (m24_rules_is_target (rules, tree->value) && error == NULL);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *cards = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  char *line_end = strchr (cards, '\n');
  M24Hand hand = hand_from_text ("1 2 3 4");

  if (line_end != NULL)
    *line_end = '\0';
  if (!m24_typed_parse_cards (cards, FALSE, &hand, &error))
    assert_is_calm (error);

  if (line_end != NULL)
    {
      check_sum (line_end + 1, &hand, M24_STANDARD_RULES);
      check_sum (line_end + 1, &hand, POWERS);
      check_spare_sum (line_end + 1, &hand);
      check_sum (line_end + 1, &hand, (M24Rules){ .target = 1, .powers = TRUE });
    }
  return 0;
}
