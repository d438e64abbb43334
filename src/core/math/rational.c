/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/rational.h"

#include <glib/gi18n.h>
#include <math.h>

/* G_MININT64 counts as an overflow throughout, so that every term can be negated. */

static inline gboolean
checked_add (gint64 a, gint64 b, gint64 *sum)
{
  return !__builtin_add_overflow (a, b, sum) && *sum != G_MININT64;
}

static inline gboolean
checked_multiply (gint64 a, gint64 b, gint64 *product)
{
  return !__builtin_mul_overflow (a, b, product) && *product != G_MININT64;
}

static inline gint64
common_divisor (gint64 number, gint64 positive)
{
  for (gint64 rest = number % positive; rest != 0; rest = number % positive)
    {
      number = positive;
      positive = ABS (rest);
    }
  return positive;
}

/* Both of these cancel before they multiply, which keeps the terms small and leaves the result in
 * lowest terms (Knuth, The Art of Computer Programming, 4.5.1). */

static inline M24Arithmetic
add (M24Rational a, M24Rational b, M24Rational *result)
{
  gint64 shared, from_a, from_b, sum, cancelled;

  /* With a whole number there is nothing to cancel, and so no need to divide, which is slow. */
  if (a.denominator == 1 || b.denominator == 1)
    {
      result->denominator = a.denominator * b.denominator;
      return checked_multiply (a.numerator, b.denominator, &from_a) &&
                     checked_multiply (b.numerator, a.denominator, &from_b) &&
                     checked_add (from_a, from_b, &result->numerator)
                 ? M24_ARITHMETIC_OK
                 : M24_ARITHMETIC_OVERFLOW;
    }

  shared = common_divisor (a.denominator, b.denominator);
  if (!checked_multiply (a.numerator, b.denominator / shared, &from_a) ||
      !checked_multiply (b.numerator, a.denominator / shared, &from_b) ||
      !checked_add (from_a, from_b, &sum))
    return M24_ARITHMETIC_OVERFLOW;

  cancelled = common_divisor (sum, shared);
  result->numerator = sum / cancelled;
  if (!checked_multiply (a.denominator / shared, b.denominator / cancelled, &result->denominator))
    return M24_ARITHMETIC_OVERFLOW;
  return M24_ARITHMETIC_OK;
}

static inline void
cancel (gint64 *numerator, gint64 *denominator)
{
  const gint64 divisor = *denominator != 1 ? common_divisor (*numerator, *denominator) : 1;

  if (divisor == 1)
    return;

  *numerator /= divisor;
  *denominator /= divisor;
}

static inline M24Arithmetic
multiply (M24Rational a, M24Rational b, M24Rational *result)
{
  cancel (&a.numerator, &b.denominator);
  cancel (&b.numerator, &a.denominator);
  if (!checked_multiply (a.numerator, b.numerator, &result->numerator) ||
      !checked_multiply (a.denominator, b.denominator, &result->denominator))
    return M24_ARITHMETIC_OVERFLOW;
  return M24_ARITHMETIC_OK;
}

static M24Rational
reciprocal (M24Rational value)
{
  if (value.numerator < 0)
    return (M24Rational){ -value.denominator, -value.numerator };
  return (M24Rational){ value.denominator, value.numerator };
}

static gboolean
whole_power (gint64 base, gint64 exponent, gint64 *power)
{
  if (ABS (base) > 1 && exponent >= 63)
    return FALSE;

  for (*power = 1; exponent > 0; exponent /= 2)
    {
      if (exponent % 2 == 1 && !checked_multiply (*power, base, power))
        return FALSE;
      if (exponent > 1 && !checked_multiply (base, base, &base))
        return FALSE;
    }
  return TRUE;
}

/* Floating point only proposes the root, which is below 2³² and so is never rounded wrongly.
 * Whole numbers decide. */
static gboolean
whole_root (gint64 number, gint64 degree, gint64 *root)
{
  gint64 power;

  *root = llround (pow ((double) number, 1.0 / (double) degree));
  return whole_power (*root, degree, &power) && power == number;
}

static M24Arithmetic
raise_to (M24Rational base, M24Rational exponent, M24Rational *result)
{
  if (base.numerator == 0 && exponent.numerator <= 0)
    return M24_ARITHMETIC_POWER_OF_ZERO;

  if (!m24_rational_is_whole (exponent))
    {
      if (base.numerator < 0)
        return M24_ARITHMETIC_ROOT_OF_NEGATIVE;
      if (!whole_root (base.numerator, exponent.denominator, &base.numerator) ||
          !whole_root (base.denominator, exponent.denominator, &base.denominator))
        return M24_ARITHMETIC_INEXACT_POWER;
    }

  if (exponent.numerator < 0)
    base = reciprocal (base);
  if (!whole_power (base.numerator, ABS (exponent.numerator), &result->numerator) ||
      !whole_power (base.denominator, ABS (exponent.numerator), &result->denominator))
    return M24_ARITHMETIC_OVERFLOW;
  return M24_ARITHMETIC_OK;
}

M24Arithmetic
m24_rational_apply (M24Rational left, M24Op op, M24Rational right, M24Rational *result)
{
  switch (op)
    {
    case M24_OP_ADD:
      return add (left, right, result);
    case M24_OP_SUBTRACT:
      return add (left, m24_rational_negate (right), result);
    case M24_OP_MULTIPLY:
      return multiply (left, right, result);
    case M24_OP_DIVIDE:
      if (right.numerator == 0)
        return M24_ARITHMETIC_DIVISION_BY_ZERO;
      return multiply (left, reciprocal (right), result);
    case M24_OP_POWER:
      return raise_to (left, right, result);
    }

  g_assert_not_reached ();
}

/* Multiplying across could overflow. So compare the whole parts, and where they are equal, the
 * reciprocals of what is left, which are in the opposite order. */
int
m24_rational_compare (M24Rational a, M24Rational b)
{
  gint64 whole_a, whole_b;

  if (a.denominator == b.denominator)
    return (a.numerator > b.numerator) - (a.numerator < b.numerator);

  whole_a = a.numerator / a.denominator;
  whole_b = b.numerator / b.denominator;
  if (whole_a != whole_b)
    return whole_a < whole_b ? -1 : 1;

  a.numerator %= a.denominator;
  b.numerator %= b.denominator;
  if (a.numerator == 0 || b.numerator == 0 || (a.numerator < 0) != (b.numerator < 0))
    return (a.numerator > b.numerator) - (a.numerator < b.numerator);

  return m24_rational_compare (reciprocal (b), reciprocal (a));
}

/* printf() would take a quarter of the time of a census. */
static void
append_digits (GString *text, gint64 number)
{
  if (number >= 10)
    append_digits (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

void
m24_rational_append (M24Rational value, M24Notation notation, GString *text)
{
  const gboolean has_brackets =
      notation == M24_NOTATION_OPERAND && !m24_rational_is_natural (value);

  if (has_brackets)
    g_string_append_c (text, '(');
  if (value.numerator < 0)
    g_string_append (text, notation == M24_NOTATION_ASCII ? "-" : "−");
  append_digits (text, ABS (value.numerator));
  if (!m24_rational_is_whole (value))
    append_digits (g_string_append_c (text, '/'), value.denominator);
  if (has_brackets)
    g_string_append_c (text, ')');
}

static char *
format (M24Rational value, M24Notation notation)
{
  GString *text = g_string_new (NULL);

  m24_rational_append (value, notation, text);
  return g_string_free (text, FALSE);
}

char *
m24_rational_to_string (M24Rational value)
{
  return format (value, M24_NOTATION_PLAIN);
}

char *
m24_rational_to_operand (M24Rational value)
{
  return format (value, M24_NOTATION_OPERAND);
}

const char *
m24_op_get_symbol (M24Op op)
{
  static const char *const symbols[M24_N_OPS] = { "+", "−", "×", "÷", "^" };

  return symbols[op];
}

const char *
m24_arithmetic_get_message (M24Arithmetic arithmetic)
{
  static const char *const messages[] = {
    [M24_ARITHMETIC_DIVISION_BY_ZERO] = N_ ("Dividing by zero is not allowed."),
    [M24_ARITHMETIC_OVERFLOW] = N_ ("That number has too many digits to work out exactly."),
    [M24_ARITHMETIC_INEXACT_POWER] = N_ ("That power is not a whole number or an exact fraction."),
    [M24_ARITHMETIC_POWER_OF_ZERO] = N_ ("Zero can only be raised to a power above zero."),
    [M24_ARITHMETIC_ROOT_OF_NEGATIVE] =
        N_ ("A negative number cannot be raised to a fractional power."),
  };

  g_return_val_if_fail (arithmetic != M24_ARITHMETIC_OK, NULL);

  return _ (messages[arithmetic]);
}
