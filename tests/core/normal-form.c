/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "normal-form.h"

/* An item of a flattened list: a term that may be subtracted, or a factor that may divide. */
typedef struct
{
  const M24Expr *expr;
  gboolean inverted;
} Item;

static void add_terms (GPtrArray *terms, const M24Expr *expr, gboolean negated);

static void
flatten (GArray *items, Item item, M24Op plain, M24Op inverting)
{
  const M24Expr *expr = item.expr;

  if (m24_expr_is_card (expr) || (expr->op != plain && expr->op != inverting))
    {
      g_array_append_val (items, item);
      return;
    }

  flatten (items, (Item){ expr->left, item.inverted }, plain, inverting);
  flatten (items, (Item){ expr->right, item.inverted != (expr->op == inverting) }, plain,
           inverting);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

static char *
join_sorted (GPtrArray *texts)
{
  g_ptr_array_sort (texts, compare_texts);
  g_ptr_array_add (texts, NULL);
  return g_strjoinv (" ", (char **) texts->pdata);
}

static char *
write_terms (const M24Expr *expr, gboolean negated)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new_with_free_func (g_free);

  add_terms (terms, expr, negated);
  return join_sorted (terms);
}

/* A sum worth 0 is written both ways round, in alphabetical order. */
static char *
write_sum (const M24Expr *expr, gboolean negated)
{
  g_autoptr (GPtrArray) readings = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (readings, write_terms (expr, negated));
  if (expr->value.numerator == 0)
    g_ptr_array_add (readings, write_terms (expr, !negated));
  return join_sorted (readings);
}

static char *
write_factor (const M24Expr *expr)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (m24_expr_is_card (expr))
    return m24_rational_to_string (m24_rational_abs (expr->value));

  if (expr->op != M24_OP_POWER)
    {
      first = write_sum (expr, expr->value.numerator < 0);
      return g_strdup_printf ("(%s)", first);
    }

  first = write_sum (expr->left, FALSE);
  second = write_sum (expr->right, FALSE);
  return g_strdup_printf ("(%s)^(%s)", first, second);
}

static void
add_term (GPtrArray *terms, Item term)
{
  const gboolean subtracted = term.inverted != (term.expr->value.numerator < 0);
  const char *sign = subtracted && term.expr->value.numerator != 0 ? "-" : "+";
  g_autoptr (GArray) factors = g_array_new (FALSE, FALSE, sizeof (Item));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *product = NULL;
  Item kept = { 0 };

  flatten (factors, (Item){ term.expr, FALSE }, M24_OP_MULTIPLY, M24_OP_DIVIDE);
  for (guint i = 0; i < factors->len; i++)
    {
      const Item factor = g_array_index (factors, Item, i);
      g_autofree char *text = write_factor (factor.expr);

      /* A power that stands alone is no factor, and the card 1 is the empty product anyway. */
      if ((factors->len > 1 || m24_expr_is_card (factor.expr)) &&
          m24_rational_equal (m24_rational_abs (factor.expr->value), m24_rational_from_int (1)))
        continue;
      g_ptr_array_add (texts, g_strconcat (factor.inverted ? "/" : "*", text, NULL));
      kept = factor;
    }

  if (texts->len == 1 && kept.expr != NULL && !kept.inverted && !m24_expr_is_card (kept.expr) &&
      m24_op_is_sum (kept.expr->op))
    {
      add_terms (terms, kept.expr, subtracted != (kept.expr->value.numerator < 0));
      return;
    }

  product = join_sorted (texts);
  g_ptr_array_add (terms, g_strdup_printf ("%s[%s]", sign, product));
}

static void
add_terms (GPtrArray *terms, const M24Expr *expr, gboolean negated)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));

  flatten (items, (Item){ expr, negated }, M24_OP_ADD, M24_OP_SUBTRACT);
  for (guint i = 0; i < items->len; i++)
    add_term (terms, g_array_index (items, Item, i));
}

char *
normal_form (const M24Expr *way)
{
  return write_sum (way, FALSE);
}
