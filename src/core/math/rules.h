/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/rational.h"

#define M24_MAX_TARGET 9999

/* Which tokens there are, which merges may be made, and what wins. */
typedef struct
{
  guint target;
  gboolean powers;
  guint missing_ops; /* a bit for each of + − × ÷ that has no token */
  gboolean whole;    /* no merge may make a fraction or a negative number */
  gboolean spare;    /* cards may be left unused */
} M24Rules;

#define M24_STANDARD_RULES ((M24Rules){ .target = 24 })

#define M24_OP_BIT(op) (1U << (op))
#define M24_PRODUCT_OPS (M24_OP_BIT (M24_OP_MULTIPLY) | M24_OP_BIT (M24_OP_DIVIDE))
#define M24_PLAIN_OPS (M24_OP_BIT (M24_OP_POWER) - 1)

static inline gboolean
m24_rules_equal (M24Rules a, M24Rules b)
{
  return a.target == b.target && !a.powers == !b.powers && a.missing_ops == b.missing_ops &&
         !a.whole == !b.whole && !a.spare == !b.spare;
}

static inline gboolean
m24_rules_equal_but_for_target (M24Rules a, M24Rules b)
{
  a.target = b.target;
  return m24_rules_equal (a, b);
}

static inline gboolean
m24_rules_are_standard (M24Rules rules)
{
  return m24_rules_equal (rules, M24_STANDARD_RULES);
}

static inline gboolean
m24_rules_allow (M24Rules rules, M24Op op)
{
  return op == M24_OP_POWER ? rules.powers != FALSE : (rules.missing_ops & M24_OP_BIT (op)) == 0;
}

/* Whether a merge may make @value. */
static inline gboolean
m24_rules_allow_result (M24Rules rules, M24Rational value)
{
  return !rules.whole || m24_rational_is_natural (value);
}

static inline gboolean
m24_rules_is_target (M24Rules rules, M24Rational value)
{
  return m24_rational_is (value, rules.target);
}

/* Whether a card worth @value wins, as one of @n_cards on the table. */
static inline gboolean
m24_rules_is_win (M24Rules rules, M24Rational value, guint n_cards)
{
  return (n_cards == 1 || rules.spare) && m24_rules_is_target (rules, value);
}

/* Leaves only the tokens in @text, such as "+-" or "× ÷", and powers if it has "^". FALSE, with no
 * change, if it has none or anything else. */
gboolean m24_rules_read_ops (M24Rules *self, const char *text);

/* The tokens as a keyboard types them: "+-". */
char *m24_rules_write_ops (M24Rules rules);

/* The same for the eye: "+ −". */
char *m24_rules_list_symbols (M24Rules rules);
