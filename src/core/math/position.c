/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/position.h"

M24Position
m24_position_from_hand (const M24Hand *hand)
{
  M24Position position = { .n_values = hand->n_cards };

  g_assert (hand->n_cards <= M24_CLASSIC_CARDS);

  for (guint i = 0; i < hand->n_cards; i++)
    position.values[i] = m24_rational_from_int (hand->cards[i]);
  return position;
}

guint
m24_position_list_merges (const M24Position *self,
                          M24Rules rules,
                          M24ValueMerge merges[M24_MAX_MERGES])
{
  const M24Op last_op = rules.powers ? M24_OP_POWER : M24_OP_DIVIDE;
  guint n_merges = 0;

  for (guint left = 0; left < self->n_values; left++)
    for (guint right = 0; right < self->n_values; right++)
      for (M24Op op = 0; op <= last_op && left != right; op++)
        {
          const M24Rational a = self->values[left];
          const M24Rational b = self->values[right];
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

M24Position
m24_position_after (const M24Position *self, const M24ValueMerge *merge)
{
  M24Position after = { 0 };

  for (guint i = 0; i < self->n_values; i++)
    if (i != merge->left && i != merge->right)
      after.values[after.n_values++] = self->values[i];
  after.values[after.n_values++] = merge->result;
  return after;
}

gboolean
m24_position_is_made (const M24Position *self, guint target)
{
  return self->n_values == 1 &&
         m24_rational_equal (self->values[0], m24_rational_from_int (target));
}
