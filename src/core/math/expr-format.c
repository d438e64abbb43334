/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr-format.h"

typedef enum
{
  BRACKETS_NEEDED,
  BRACKETS_ALL,
} Brackets;

static void append_expr (GString *text, const M24Expr *expr, Brackets brackets);

static void
append_digits (GString *text, gint64 number)
{
  if (number >= 10)
    append_digits (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

static void
append_symbol (GString *text, const char *symbol)
{
  g_string_append_c (text, ' ');
  g_string_append (text, symbol);
  g_string_append_c (text, ' ');
}

static void
append_value (GString *text, M24Rational value, gboolean is_operand)
{
  if (m24_rational_is_whole (value) && value.numerator >= 0)
    append_digits (text, value.numerator);
  else
    {
      g_autofree char *number = m24_rational_to_string (value);

      g_string_append_printf (text, is_operand ? "(%s)" : "%s", number);
    }
}

static void
append_operand (GString *text, const M24Expr *parent, gboolean on_right, Brackets brackets)
{
  const M24Expr *operand = on_right ? parent->right : parent->left;
  const gboolean bracketed = brackets == BRACKETS_ALL
                                 ? !m24_expr_is_card (operand)
                                 : m24_expr_needs_brackets (operand, parent->op, on_right);

  if (bracketed)
    g_string_append_c (text, '(');
  append_expr (text, operand, brackets);
  if (bracketed)
    g_string_append_c (text, ')');
}

static void
append_expr (GString *text, const M24Expr *expr, Brackets brackets)
{
  if (m24_expr_is_card (expr))
    {
      append_digits (text, expr->value.numerator);
      return;
    }

  append_operand (text, expr, FALSE, brackets);
  append_symbol (text, m24_op_get_symbol (expr->op));
  append_operand (text, expr, TRUE, brackets);
}

static GString *
format (const M24Expr *expr, Brackets brackets)
{
  GString *text = g_string_new (NULL);

  append_expr (text, expr, brackets);
  return text;
}

static char *
finish_equation (GString *text, M24Rational value)
{
  append_symbol (text, "=");
  append_value (text, value, FALSE);
  return g_string_free (text, FALSE);
}

char *
m24_expr_format (const M24Expr *expr)
{
  return g_string_free (format (expr, BRACKETS_NEEDED), FALSE);
}

char *
m24_expr_format_bracketed (const M24Expr *expr)
{
  return g_string_free (format (expr, BRACKETS_ALL), FALSE);
}

char *
m24_expr_format_equation (const M24Expr *expr)
{
  return finish_equation (format (expr, BRACKETS_NEEDED), expr->value);
}

char *
m24_expr_format_step (const M24Expr *expr)
{
  GString *text;

  g_return_val_if_fail (!m24_expr_is_card (expr), NULL);

  text = g_string_new (NULL);
  append_value (text, expr->left->value, TRUE);
  append_symbol (text, m24_op_get_symbol (expr->op));
  append_value (text, expr->right->value, TRUE);
  return finish_equation (text, expr->value);
}
