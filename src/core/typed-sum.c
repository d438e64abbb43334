/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parser.h"
#include "core/typed.h"

#include <glib/gi18n.h>

/* The table has no token for a minus that stands alone. So it is carried beside the tree, outward,
 * until a sum absorbs it (−a + b is b − a) or a subtraction can be turned round for it. */
typedef struct
{
  M24Expr *tree;
  gboolean negated;
} Signed;

static gboolean reject (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
reject (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG, format, arguments));
  va_end (arguments);
  return FALSE;
}

static guint
count_in_hand (const M24Hand *hand, guint value)
{
  guint count = 0;

  for (guint i = 0; i < hand->n_cards; i++)
    count += hand->cards[i] == value;
  return count;
}

static guint
count_in_sum (const GArray *items, guint value)
{
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const M24Item *item = &g_array_index (items, M24Item, i);

      count += item->kind == M24_ITEM_NUMBER && item->token->value == value;
    }
  return count;
}

static gboolean
check_number (const M24Token *number, const GArray *items, const M24Hand *hand, GError **error)
{
  const guint n_held = count_in_hand (hand, number->value);
  const guint n_used = count_in_sum (items, number->value);
  g_autofree char *typed = m24_token_to_string (number);

  if (n_held == 0)
    /* Translators: %s is a number or a card's letter. */
    return reject (error, _ ("%s is not one of the cards."), typed);
  if (n_held == 1 && n_used == 2)
    return reject (error, _ ("The card %s is used twice, but the hand has only one."), typed);
  if (n_used > n_held)
    return reject (error,
                   /* Translators: a card, its uses, and how many of it the hand holds. */
                   ngettext ("The card %s is used %u time, but the hand has only %u.",
                             "The card %s is used %u times, but the hand has only %u.", n_used),
                   typed, n_used, n_held);
  return TRUE;
}

static gboolean
check_items (const GArray *items, const M24Hand *hand, M24Rules rules, GError **error)
{
  for (guint i = 0; i < items->len; i++)
    {
      const M24Item *item = &g_array_index (items, M24Item, i);

      if (item->kind == M24_ITEM_NUMBER && !check_number (item->token, items, hand, error))
        return FALSE;
      if (item->kind == M24_ITEM_OP && item->op == M24_OP_POWER && !rules.powers)
        return reject (error, _ ("There is a power at position %u, but powers are off."),
                       item->token->position);
    }

  for (guint i = 0; i < hand->n_cards; i++)
    if (count_in_sum (items, hand->cards[i]) < count_in_hand (hand, hand->cards[i]))
      return reject (error, _ ("A card is missing: %u. Every card must be used."), hand->cards[i]);
  return TRUE;
}

static gboolean
is_odd (M24Rational value)
{
  return m24_rational_is_whole (value) && value.numerator % 2 != 0;
}

/* A tree of the same cards with the opposite value, or NULL if no subtraction can be turned. */
static M24Expr *
negate (M24Expr *tree)
{
  g_autoptr (M24Expr) left = NULL;
  g_autoptr (M24Expr) right = NULL;

  if (tree->value.numerator == 0)
    return m24_expr_ref (tree);
  if (m24_expr_is_card (tree) || (tree->op == M24_OP_POWER && !is_odd (tree->right->value)))
    return NULL;
  if (tree->op == M24_OP_SUBTRACT)
    return m24_expr_new (tree->right, M24_OP_SUBTRACT, tree->left, NULL);

  left = negate (tree->left);
  if (left != NULL)
    return m24_expr_new (left, tree->op == M24_OP_ADD ? M24_OP_SUBTRACT : tree->op, tree->right,
                         NULL);

  right = tree->op == M24_OP_POWER ? NULL : negate (tree->right);
  if (right == NULL)
    return NULL;
  if (tree->op == M24_OP_ADD)
    return m24_expr_new (right, M24_OP_SUBTRACT, tree->left, NULL);
  return m24_expr_new (tree->left, tree->op, right, NULL);
}

static M24Expr *
absorb_sign (Signed operand, GError **error)
{
  M24Expr *tree = operand.negated ? negate (operand.tree) : m24_expr_ref (operand.tree);

  if (tree == NULL)
    reject (error, _ ("A negative number there must be made by subtracting cards."));
  return tree;
}

static M24Expr *
merge (M24Expr *left, M24Op op, M24Expr *right, GError **error)
{
  M24Arithmetic why;
  M24Expr *tree = m24_expr_new (left, op, right, &why);

  if (tree == NULL)
    reject (error, "%s", m24_arithmetic_get_message (why));
  return tree;
}

static Signed
raise_signed (Signed base, Signed signed_exponent, GError **error)
{
  g_autoptr (M24Expr) exponent = absorb_sign (signed_exponent, error);
  g_autoptr (M24Expr) plain_base = NULL;

  if (exponent == NULL)
    return (Signed){ 0 };
  if (m24_rational_is_whole (exponent->value))
    return (Signed){ merge (base.tree, M24_OP_POWER, exponent, error),
                     base.negated && is_odd (exponent->value) };

  plain_base = absorb_sign (base, error);
  return (Signed){ plain_base != NULL ? merge (plain_base, M24_OP_POWER, exponent, error) : NULL,
                   FALSE };
}

static Signed
merge_signed (Signed a, M24Op op, Signed b, GError **error)
{
  const gboolean subtracts_b = b.negated != (op == M24_OP_SUBTRACT);

  if (op == M24_OP_POWER)
    return raise_signed (a, b, error);
  if (m24_op_is_product (op))
    return (Signed){ merge (a.tree, op, b.tree, error), a.negated != b.negated };
  if (a.negated == subtracts_b)
    return (Signed){ merge (a.tree, M24_OP_ADD, b.tree, error), a.negated };
  if (a.negated)
    return (Signed){ merge (b.tree, M24_OP_SUBTRACT, a.tree, error), FALSE };
  return (Signed){ merge (a.tree, M24_OP_SUBTRACT, b.tree, error), FALSE };
}

/* Reads the postfix items backward from @n_items, taking one whole operand off their end. */
static Signed
evaluate (const GArray *items, guint *n_items, GError **error)
{
  const M24Item *item = &g_array_index (items, M24Item, --*n_items);
  Signed left, right, result;

  if (item->kind == M24_ITEM_NUMBER)
    return (Signed){ m24_expr_new_card (item->token->value), FALSE };

  right = evaluate (items, n_items, error);
  if (item->kind == M24_ITEM_NEGATION || right.tree == NULL)
    return (Signed){ right.tree, !right.negated };

  left = evaluate (items, n_items, error);
  result = left.tree != NULL ? merge_signed (left, item->op, right, error) : left;
  g_clear_pointer (&left.tree, m24_expr_unref);
  m24_expr_unref (right.tree);
  return result;
}

static gboolean
check_value (Signed sum, guint target, const M24Token *claim, GError **error)
{
  const M24Rational value = sum.negated ? m24_rational_negate (sum.tree->value) : sum.tree->value;
  g_autofree char *made = m24_rational_to_string (value);
  g_autofree char *wanted = NULL;

  if (!m24_rational_equal (value, m24_rational_from_int (target)))
    wanted = g_strdup_printf ("%u", target);
  else if (claim != NULL && claim->value != target)
    wanted = m24_token_to_string (claim);
  else
    return TRUE;

  /* Translators: both are numbers, such as "That makes 25, not 24." */
  return reject (error, _ ("That makes %s, not %s."), made, wanted);
}

M24Expr *
m24_typed_check_sum (
    const char *text, const M24Hand *hand, M24Rules rules, gboolean faces_ten, GError **error)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, faces_ten, error);
  g_autoptr (GArray) items = NULL;
  const M24Token *claim = NULL;
  M24Expr *tree = NULL;
  guint n_items;
  Signed sum;

  if (tokens != NULL)
    items = m24_parse_sum (&g_array_index (tokens, M24Token, 0), &claim, error);
  if (items == NULL || !check_items (items, hand, rules, error))
    return NULL;

  n_items = items->len;
  sum = evaluate (items, &n_items, error);
  if (sum.tree == NULL)
    return NULL;

  if (check_value (sum, rules.target, claim, error))
    tree = absorb_sign (sum, error);
  m24_expr_unref (sum.tree);
  return tree;
}
