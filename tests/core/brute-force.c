/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"

#include <string.h>

/* Never reduced. A bottom of 0 marks a division by zero somewhere below. */
typedef struct
{
  gint64 top;
  gint64 bottom;
  Uses uses;
} Value;

static Value
apply (Value a, guint op, Value b)
{
  const gint64 sign = b.top < 0 ? -1 : 1;
  const Value results[] = {
    { a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom, 0 },
    { a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom, 0 },
    { a.top * b.top, a.bottom * b.bottom, 0 },
    { sign * a.top * b.bottom, sign * a.bottom * b.top, USES_DIVISION },
  };
  Value result = results[op];

  if (result.bottom == 0 || b.bottom == 0)
    return (Value){ 0 };

  result.uses |= a.uses | b.uses | (result.top % result.bottom != 0 ? USES_FRACTION : 0) |
                 (result.top > 24 * result.bottom ? USES_OVER_24 : 0) |
                 (result.top < 0 ? USES_NEGATIVE : 0);
  return result;
}

static void
try_order (Value a, Value b, Value c, Value d, BruteForce *found)
{
  for (guint ops = 0; ops < 4 * 4 * 4; ops++)
    {
      const guint x = ops % 4, y = ops / 4 % 4, z = ops / 16;
      const Value shapes[] = {
        apply (apply (apply (a, x, b), y, c), z, d), apply (apply (a, x, apply (b, y, c)), z, d),
        apply (apply (a, x, b), y, apply (c, z, d)), apply (a, x, apply (apply (b, y, c), z, d)),
        apply (a, x, apply (b, y, apply (c, z, d))),
      };

      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        if (shapes[i].bottom != 0 && shapes[i].top == 24 * shapes[i].bottom)
          found->always = found->n_ways++ == 0 ? shapes[i].uses : found->always & shapes[i].uses;
    }
}

BruteForce
brute_force (const M24Rational cards[4])
{
  BruteForce found = { 0 };
  Value values[4];

  for (guint i = 0; i < 4; i++)
    values[i] = (Value){ cards[i].numerator, cards[i].denominator, 0 };

  for (guint a = 0; a < 4; a++)
    for (guint b = 0; b < 4; b++)
      for (guint c = 0; c < 4; c++)
        if (a != b && a != c && b != c)
          try_order (values[a], values[b], values[c], values[6 - a - b - c], &found);
  return found;
}

static gboolean
play_on (const Value *values, guint n_values, const BruteRules *rules)
{
  const Value newest = values[n_values - 1];

  if ((n_values == 1 || rules->spare) && newest.top == rules->target * newest.bottom)
    return TRUE;

  for (guint a = 0; a < n_values; a++)
    for (guint b = 0; b < n_values; b++)
      for (guint op = a < b ? 0 : 1; op < 4 && a != b; op += a < b ? 1 : 2)
        {
          const Value result = apply (values[a], op, values[b]);
          Value rest[6];
          guint n_left = 0;

          if (result.bottom == 0 || strchr (rules->ops, "+-*/"[op]) == NULL ||
              (rules->whole && (result.uses & (USES_FRACTION | USES_NEGATIVE)) != 0))
            continue;

          for (guint i = 0; i < n_values; i++)
            if (i != a && i != b)
              rest[n_left++] = values[i];
          rest[n_left++] = rules->whole ? (Value){ result.top / result.bottom, 1, 0 } : result;
          if (play_on (rest, n_left, rules))
            return TRUE;
        }
  return FALSE;
}

gboolean
brute_force_can_make (const M24Rational *cards, guint n_cards, BruteRules rules)
{
  Value values[6] = { 0 };

  for (guint i = 0; i < n_cards; i++)
    {
      if (rules.spare && cards[i].numerator == rules.target * cards[i].denominator)
        return TRUE;
      values[i] = (Value){ cards[i].numerator, cards[i].denominator, 0 };
    }
  return play_on (values, n_cards, &rules);
}
