/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rational.h"

#define M24_MAX_TARGET 9999

/* Which tokens there are, and what wins. */
typedef struct
{
  guint target;
  gboolean powers;
} M24Rules;

#define M24_STANDARD_RULES ((M24Rules){ .target = 24, .powers = FALSE })

static inline gboolean
m24_rules_equal (M24Rules a, M24Rules b)
{
  return a.target == b.target && !a.powers == !b.powers;
}

static inline gboolean
m24_rules_are_standard (M24Rules rules)
{
  return m24_rules_equal (rules, M24_STANDARD_RULES);
}

static inline gboolean
m24_rules_allow (M24Rules rules, M24Op op)
{
  return op != M24_OP_POWER || rules.powers;
}

static inline gboolean
m24_rules_is_target (M24Rules rules, M24Rational value)
{
  return m24_rational_equal (value, m24_rational_from_int (rules.target));
}

/* Whether a card worth @value wins, as one of @n_cards on the table. */
static inline gboolean
m24_rules_is_win (M24Rules rules, M24Rational value, guint n_cards)
{
  return n_cards == 1 && m24_rules_is_target (rules, value);
}
