/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/position.h"

guint
m24_position_list_merges (const M24Hand *self, M24Rules rules, M24ValueMerge merges[M24_MAX_MERGES])
{
  const M24Op last_op = rules.powers ? M24_OP_POWER : M24_OP_DIVIDE;
  guint n_merges = 0;

  for (guint left = 0; left < self->n_cards; left++)
    for (guint right = 0; right < self->n_cards; right++)
      for (M24Op op = 0; op <= last_op && left != right; op++)
        {
          const M24Rational a = self->cards[left];
          const M24Rational b = self->cards[right];
          M24Rational result;

          if (!m24_rules_allow (rules, op) ||
              (left > right && (m24_op_is_commutative (op) || m24_rational_equal (a, b))))
            continue;
          if (m24_rational_apply (a, op, b, &result) == M24_ARITHMETIC_OK &&
              m24_rules_allow_result (rules, result))
            merges[n_merges++] = (M24ValueMerge){ left, right, op, result };
        }
  return n_merges;
}

M24Hand
m24_position_after (const M24Hand *self, const M24ValueMerge *merge)
{
  M24Hand after = { 0 };

  for (guint i = 0; i < self->n_cards; i++)
    if (i != merge->left && i != merge->right)
      after.cards[after.n_cards++] = self->cards[i];
  after.cards[after.n_cards++] = merge->result;
  return after;
}

gboolean
m24_position_is_made (const M24Hand *self, guint target)
{
  return self->n_cards == 1 && m24_rational_equal (self->cards[0], m24_rational_from_int (target));
}
