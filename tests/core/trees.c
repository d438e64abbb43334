/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trees.h"

#include "core/parse/typed-input.h"

#include <string.h>

static GPtrArray *
new_tree_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
}

M24Expr *
tree_from_postfix (const char *postfix)
{
  static const char signs[] = "+-*/^";
  g_auto (GStrv) words = g_strsplit (postfix, " ", -1);
  g_autoptr (GPtrArray) stack = new_tree_array ();

  for (char **word = words; *word != NULL; word++)
    if (g_ascii_isdigit (**word))
      g_ptr_array_add (
          stack, m24_expr_new_card (m24_rational_from_int (g_ascii_strtoll (*word, NULL, 10))));
    else
      {
        g_autoptr (M24Expr) right = g_ptr_array_steal_index (stack, stack->len - 1);
        g_autoptr (M24Expr) left = g_ptr_array_steal_index (stack, stack->len - 1);

        g_ptr_array_add (
            stack, m24_expr_new (left, (M24Op) (strchr (signs, **word) - signs), right, NULL));
      }

  g_assert_cmpuint (stack->len, ==, 1);
  return g_ptr_array_steal_index (stack, 0);
}

M24Hand
hand_from_text (const char *text)
{
  M24Hand hand;

  g_assert_true (m24_typed_parse_cards (text, FALSE, &hand, NULL));
  return hand;
}

static void
add_cards (const M24Expr *tree, M24Hand *hand)
{
  if (m24_expr_is_card (tree))
    {
      g_assert_cmpuint (hand->n_cards, <, M24_MAX_CARDS);
      hand->cards[hand->n_cards++] = tree->value;
      return;
    }

  add_cards (tree->left, hand);
  add_cards (tree->right, hand);
}

M24Hand
hand_of_tree (const M24Expr *tree)
{
  M24Hand hand = { 0 };

  add_cards (tree, &hand);
  return hand;
}

M24Hand
random_hand (M24Random *random, guint n_cards, guint max_card)
{
  M24Hand hand = { .n_cards = n_cards };

  for (guint i = 0; i < n_cards; i++)
    hand.cards[i] = m24_rational_from_int (m24_random_below (random, max_card + 1));
  return hand;
}

M24Rational
random_card (M24Random *random, guint max_term)
{
  M24Rational card = m24_rational_from_int (m24_random_below (random, max_term + 1));

  if (m24_random_below (random, 3) == 0)
    m24_rational_apply (card, M24_OP_DIVIDE,
                        m24_rational_from_int (1 + m24_random_below (random, max_term)), &card);
  return m24_random_below (random, 5) < 2 ? m24_rational_negate (card) : card;
}

M24Hand
random_hand_of_any_cards (M24Random *random, guint n_cards, guint max_term)
{
  M24Hand hand = { .n_cards = n_cards };

  for (guint i = 0; i < n_cards; i++)
    hand.cards[i] = random_card (random, max_term);
  return hand;
}

gboolean
next_hand_to_test (M24Hand *hand)
{
  for (guint stride = g_test_thorough () ? 1 : 7; stride > 0; stride--)
    if (!m24_hand_next (hand, 13))
      return FALSE;
  return TRUE;
}

static void
add_pairings (GPtrArray *trees, const M24Hand sides[2], gboolean powers)
{
  g_autoptr (GPtrArray) lefts = list_all_trees (&sides[0], powers);
  g_autoptr (GPtrArray) rights = list_all_trees (&sides[1], powers);

  for (guint i = 0; i < lefts->len; i++)
    for (guint j = 0; j < rights->len; j++)
      for (M24Op op = 0; op <= (powers ? M24_OP_POWER : M24_OP_DIVIDE); op++)
        {
          M24Expr *tree = m24_expr_new (lefts->pdata[i], op, rights->pdata[j], NULL);

          if (tree != NULL)
            g_ptr_array_add (trees, tree);
        }
}

GPtrArray *
list_all_trees (const M24Hand *hand, gboolean powers)
{
  GPtrArray *trees = new_tree_array ();

  if (hand->n_cards == 1)
    g_ptr_array_add (trees, m24_expr_new_card (hand->cards[0]));

  for (guint split = 1; split + 1 < 1U << hand->n_cards; split++)
    {
      M24Hand sides[2] = { 0 };

      for (guint i = 0; i < hand->n_cards; i++)
        {
          M24Hand *side = &sides[split >> i & 1];

          side->cards[side->n_cards++] = hand->cards[i];
        }
      add_pairings (trees, sides, powers);
    }
  return trees;
}

gboolean
tree_has_negative (const M24Expr *tree)
{
  return !m24_expr_is_card (tree) && (tree->value.numerator < 0 || tree_has_negative (tree->left) ||
                                      tree_has_negative (tree->right));
}

gboolean
tree_has_fraction (const M24Expr *tree)
{
  return !m24_expr_is_card (tree) &&
         (tree->value.denominator > 1 || tree_has_fraction (tree->left) ||
          tree_has_fraction (tree->right));
}

void
assert_is_way (const M24Expr *tree, const M24Hand *hand, guint target)
{
  M24Hand used;

  g_assert_nonnull (tree);
  used = hand_of_tree (tree);
  g_assert_true (m24_hand_equal (&used, hand));
  g_assert_true (m24_rational_equal (tree->value, m24_rational_from_int (target)));
}
