/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/answer-equality.h"

#include "core/math/random.h"

/* A way is read as a sum of signed terms, each a card, a power or a product of factors, which are
 * sums again. The fingerprint of a list is the total of its items' scrambled fingerprints, so
 * neither order nor nesting matters, and nothing has to be sorted or stored. Each item is scrambled
 * together with its role, so that + 5 and − 5 do not cancel. Two different answers share a
 * fingerprint about once in 2⁶⁴ pairs. */

typedef enum
{
  ROLE_ADDED = 1, /* 0 would scramble to 0, and so add nothing */
  ROLE_SUBTRACTED,
  ROLE_MULTIPLIER,
  ROLE_DIVISOR,
  ROLE_BASE,
  ROLE_EXPONENT,
} Role;

static inline guint64
scramble (Role role, guint64 hash)
{
  return m24_random_scramble (hash ^ ((guint64) role << 56));
}

/* For a card, a power or a product, which is one term of a sum. Worth 0, it has no sign. */
static inline void
make_one_term (M24Fingerprint *self, M24Rational value, guint64 hash)
{
  self->terms[0] = scramble (value.numerator < 0 ? ROLE_SUBTRACTED : ROLE_ADDED, hash);
  self->terms[1] = scramble (value.numerator > 0 ? ROLE_SUBTRACTED : ROLE_ADDED, hash);
}

/* For a card, a power or a sum, which is one factor of a product, or none if it is worth 1. */
static inline void
make_one_factor (M24Fingerprint *self, M24Rational value)
{
  const gboolean is_negative = value.numerator < 0;
  const guint64 bracket = is_negative ? self->terms[1] : m24_fingerprint_get_hash (self);

  self->n_factors = ABS (value.numerator) != value.denominator;
  self->factors[0] = self->n_factors > 0 ? scramble (ROLE_MULTIPLIER, bracket) : 0;
  self->factors[1] = self->n_factors > 0 ? scramble (ROLE_DIVISOR, bracket) : 0;
  self->lone[0] = self->terms[is_negative];
  self->lone[1] = self->terms[!is_negative];
  self->lone_divides = FALSE;
}

static inline void
multiply (M24Fingerprint *self,
          M24Rational value,
          const M24Fingerprint *a,
          gboolean divides,
          const M24Fingerprint *b)
{
  const M24Fingerprint *holder = a->n_factors > 0 ? a : b;

  self->n_factors = a->n_factors + b->n_factors;
  self->factors[0] = a->factors[0] + b->factors[divides];
  self->factors[1] = a->factors[1] + b->factors[!divides];
  self->lone[0] = holder->lone[0];
  self->lone[1] = holder->lone[1];
  self->lone_divides = a->n_factors > 0 ? a->lone_divides : b->lone_divides != divides;

  if (self->n_factors == 1 && !self->lone_divides)
    {
      self->terms[0] = self->lone[value.numerator < 0];
      self->terms[1] = self->lone[value.numerator >= 0];
    }
  else
    make_one_term (self, value, self->n_factors > 0 ? self->factors[0] : 1);
}

void
m24_fingerprint_init_card (M24Fingerprint *self, M24Rational value)
{
  self->is_zero = value.numerator == 0;
  make_one_term (self, value, m24_rational_hash (m24_rational_abs (value)));
  make_one_factor (self, value);
}

void
m24_fingerprint_init_step (M24Fingerprint *self,
                           M24Rational value,
                           const M24Fingerprint *left,
                           M24Op op,
                           const M24Fingerprint *right)
{
  self->is_zero = value.numerator == 0;
  if (m24_op_is_product (op))
    {
      multiply (self, value, left, op == M24_OP_DIVIDE, right);
      return;
    }

  if (op == M24_OP_POWER)
    make_one_term (self, value,
                   scramble (ROLE_BASE, m24_fingerprint_get_hash (left)) +
                       scramble (ROLE_EXPONENT, m24_fingerprint_get_hash (right)));
  else
    {
      self->terms[0] = left->terms[0] + right->terms[op == M24_OP_SUBTRACT];
      self->terms[1] = left->terms[1] + right->terms[op != M24_OP_SUBTRACT];
    }
  make_one_factor (self, value);
}

static M24Fingerprint
take_fingerprint (const M24Expr *tree)
{
  M24Fingerprint self;

  if (m24_expr_is_card (tree))
    m24_fingerprint_init_card (&self, tree->value);
  else
    {
      const M24Fingerprint left = take_fingerprint (tree->left);
      const M24Fingerprint right = take_fingerprint (tree->right);

      m24_fingerprint_init_step (&self, tree->value, &left, tree->op, &right);
    }
  return self;
}

guint64
m24_answer_hash (const M24Expr *way)
{
  const M24Fingerprint fingerprint = take_fingerprint (way);

  return m24_fingerprint_get_hash (&fingerprint);
}

gboolean
m24_answer_equal (const M24Expr *a, const M24Expr *b)
{
  return m24_answer_hash (a) == m24_answer_hash (b);
}

/* A sum's terms, or a product's factors. */
typedef struct
{
  M24Op op;
  M24Op opposite;
  guint n_items;
  M24Rational values[M24_MAX_CARDS];
  guint opposed; /* a bit for each that is subtracted, or that divides */
} List;

static void
flatten (List *list, const M24Expr *tree, gboolean is_opposed)
{
  if (!m24_expr_is_card (tree) && (tree->op == list->op || tree->op == list->opposite))
    {
      flatten (list, tree->left, is_opposed);
      flatten (list, tree->right, is_opposed != (tree->op == list->opposite));
      return;
    }

  list->opposed |= (guint) is_opposed << list->n_items;
  list->values[list->n_items++] = tree->value;
}

static gboolean
changes_nothing (const List *list, guint chosen)
{
  const M24Rational nothing = m24_rational_from_int (list->op == M24_OP_ADD ? 0 : 1);
  M24Rational total = nothing;

  for (guint i = 0; i < list->n_items; i++)
    if ((chosen & 1U << i) != 0 &&
        m24_rational_apply (total, (list->opposed & 1U << i) != 0 ? list->opposite : list->op,
                            list->values[i], &total) != M24_ARITHMETIC_OK)
      return FALSE;
  return m24_rational_equal (total, nothing);
}

/* With no token for plus, 8 − (0 − 3) needs its 0. */
static gboolean
can_stand_alone (const List *list, guint rest, M24Rules rules)
{
  const int n_unopposed = __builtin_popcount (rest & ~list->opposed);

  return n_unopposed == 1 || (n_unopposed > 1 && m24_rules_allow (rules, list->op));
}

gboolean
m24_answer_has_needless_parts (const M24Expr *way, M24Rules rules)
{
  List list = { .op = M24_OP_MULTIPLY, .opposite = M24_OP_DIVIDE };
  guint all;

  if (m24_expr_is_card (way))
    return FALSE;
  if (way->op == M24_OP_POWER)
    return m24_rational_equal (way->value, way->left->value);

  if (m24_op_is_sum (way->op))
    list = (List){ .op = M24_OP_ADD, .opposite = M24_OP_SUBTRACT };
  flatten (&list, way, FALSE);

  if (list.op == M24_OP_MULTIPLY && way->value.numerator == 0)
    return TRUE;

  all = (1U << list.n_items) - 1;
  for (guint chosen = 1; chosen < all; chosen++)
    if (can_stand_alone (&list, all - chosen, rules) && changes_nothing (&list, chosen))
      return TRUE;
  return FALSE;
}
