/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* An exact fraction in lowest terms, with a denominator above zero. */
typedef struct
{
  gint64 numerator;
  gint64 denominator;
} M24Rational;

typedef enum
{
  M24_OP_ADD,
  M24_OP_SUBTRACT,
  M24_OP_MULTIPLY,
  M24_OP_DIVIDE,
  M24_OP_POWER,
} M24Op;

#define M24_N_OPS (M24_OP_POWER + 1)

/* The operations as a keyboard types them, in order. */
#define M24_OP_KEYS "+-*/^"

/* Whether an operation has an exact result, and if not, why. */
typedef enum
{
  M24_ARITHMETIC_OK,
  M24_ARITHMETIC_DIVISION_BY_ZERO,
  M24_ARITHMETIC_OVERFLOW,
  M24_ARITHMETIC_INEXACT_POWER,
  M24_ARITHMETIC_POWER_OF_ZERO,
  M24_ARITHMETIC_ROOT_OF_NEGATIVE,
} M24Arithmetic;

static inline M24Rational
m24_rational_from_int (gint64 value)
{
  return (M24Rational){ value, 1 };
}

static inline gboolean
m24_rational_is_whole (M24Rational value)
{
  return value.denominator == 1;
}

/* Whole, and not below zero. */
static inline gboolean
m24_rational_is_natural (M24Rational value)
{
  return value.denominator == 1 && value.numerator >= 0;
}

static inline gboolean
m24_rational_equal (M24Rational a, M24Rational b)
{
  return a.numerator == b.numerator && a.denominator == b.denominator;
}

static inline gboolean
m24_rational_is (M24Rational value, gint64 number)
{
  return value.numerator == number && value.denominator == 1;
}

static inline M24Rational
m24_rational_negate (M24Rational value)
{
  return (M24Rational){ -value.numerator, value.denominator };
}

static inline M24Rational
m24_rational_abs (M24Rational value)
{
  return (M24Rational){ ABS (value.numerator), value.denominator };
}

/* Equal for equal values, and for a whole number the number itself. */
static inline guint64
m24_rational_hash (M24Rational value)
{
  return (guint64) value.numerator +
         (guint64) (value.denominator - 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
}

static inline gboolean
m24_op_is_commutative (M24Op op)
{
  return op == M24_OP_ADD || op == M24_OP_MULTIPLY;
}

static inline gboolean
m24_op_is_sum (M24Op op)
{
  return op == M24_OP_ADD || op == M24_OP_SUBTRACT;
}

static inline gboolean
m24_op_is_product (M24Op op)
{
  return op == M24_OP_MULTIPLY || op == M24_OP_DIVIDE;
}

int m24_rational_compare (M24Rational a, M24Rational b);

static inline gboolean
m24_rational_is_over (M24Rational value, gint64 number)
{
  return m24_rational_compare (value, m24_rational_from_int (number)) > 0;
}

M24Arithmetic m24_rational_apply (M24Rational left,
                                  M24Op op,
                                  M24Rational right,
                                  M24Rational *result);

typedef enum
{
  M24_NOTATION_PLAIN,   /* "24", "−4", "8/3" */
  M24_NOTATION_OPERAND, /* "24", "(−4)", "(8/3)" */
  M24_NOTATION_ASCII,   /* "24", "-4", "8/3" */
} M24Notation;

void m24_rational_append (M24Rational value, M24Notation notation, GString *text);
char *m24_rational_to_string (M24Rational value);
char *m24_rational_to_operand (M24Rational value);

/* "+", "−", "×", "÷", "^" */
const char *m24_op_get_symbol (M24Op op);

/* A translated sentence, in words only, for anything but M24_ARITHMETIC_OK. */
const char *m24_arithmetic_get_message (M24Arithmetic arithmetic);
