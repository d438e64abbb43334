/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "core/math/rational.h"

/* The search's arithmetic. Most of its results are only looked up and never found, so it does not
 * pay to bring them to lowest terms, which takes a run of slow divisions. */

/* A fraction in any terms. Its bottom is above zero, or 0 where there is no result. */
typedef struct
{
  gint64 top;
  gint64 bottom;
} M24Quotient;

/* What can be done with two values, a and b. */
typedef enum
{
  M24_A_PLUS_B,
  M24_A_MINUS_B,
  M24_B_MINUS_A,
  M24_A_TIMES_B,
  M24_A_OVER_B,
  M24_B_OVER_A,
  M24_A_TO_THE_B,
  M24_B_TO_THE_A,
} M24Pairing;

#define M24_N_PLAIN_PAIRINGS M24_A_TO_THE_B
#define M24_N_PAIRINGS (M24_B_TO_THE_A + 1)

static inline M24Quotient
m24_quotient_from_rational (M24Rational value)
{
  return (M24Quotient){ value.numerator, value.denominator };
}

static inline M24Op
m24_pairing_get_op (M24Pairing pairing)
{
  static const M24Op ops[] = { M24_OP_ADD,    M24_OP_SUBTRACT, M24_OP_SUBTRACT, M24_OP_MULTIPLY,
                               M24_OP_DIVIDE, M24_OP_DIVIDE,   M24_OP_POWER,    M24_OP_POWER };

  return ops[pairing];
}

static inline gboolean
m24_pairing_has_b_first (M24Pairing pairing)
{
  return pairing == M24_B_MINUS_A || pairing == M24_B_OVER_A || pairing == M24_B_TO_THE_A;
}

/* In lowest terms. */
static inline M24Quotient
m24_pairing_apply (M24Pairing pairing, M24Rational a, M24Rational b)
{
  const gboolean b_first = m24_pairing_has_b_first (pairing);
  M24Rational result;

  if (m24_rational_apply (b_first ? b : a, m24_pairing_get_op (pairing), b_first ? a : b,
                          &result) != M24_ARITHMETIC_OK)
    return (M24Quotient){ 0, 0 };
  return m24_quotient_from_rational (result);
}

static inline M24Quotient
m24_quotient_new (gint64 top, gint64 bottom)
{
  return bottom < 0 ? (M24Quotient){ -top, -bottom } : (M24Quotient){ top, bottom };
}

/* All the plain pairings come from the same four products. Terms below 2²⁶ cannot overflow, and
 * leave results that a double holds exactly; larger ones use checked arithmetic. */
static inline void
m24_quotient_pair (M24Rational a, M24Rational b, M24Quotient results[M24_N_PLAIN_PAIRINGS])
{
  gint64 from_a, from_b, bottom;

  if (G_UNLIKELY ((ABS (a.numerator) | a.denominator | ABS (b.numerator) | b.denominator) >> 26))
    {
      for (M24Pairing pairing = 0; pairing < M24_N_PLAIN_PAIRINGS; pairing++)
        results[pairing] = m24_pairing_apply (pairing, a, b);
      return;
    }

  from_a = a.numerator * b.denominator;
  from_b = b.numerator * a.denominator;
  bottom = a.denominator * b.denominator;
  results[M24_A_PLUS_B] = (M24Quotient){ from_a + from_b, bottom };
  results[M24_A_MINUS_B] = (M24Quotient){ from_a - from_b, bottom };
  results[M24_B_MINUS_A] = (M24Quotient){ from_b - from_a, bottom };
  results[M24_A_TIMES_B] = (M24Quotient){ a.numerator * b.numerator, bottom };
  results[M24_A_OVER_B] = m24_quotient_new (from_a, from_b);
  results[M24_B_OVER_A] = m24_quotient_new (from_b, from_a);
}

/* The same for equal values, whatever their terms, since a division is rounded correctly. Floating
 * point only says where to look: m24_quotient_is() decides. */
static inline guint32
m24_quotient_hash (M24Quotient self)
{
  const double nearly = (double) self.top / (double) self.bottom;
  guint64 bits;

  memcpy (&bits, &nearly, sizeof bits);
  return (guint32) ((bits ^ bits >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32);
}

static inline gboolean
m24_quotient_is (M24Quotient self, M24Rational value)
{
  gint64 top;

  if (self.bottom == value.denominator)
    return self.top == value.numerator;
  return self.bottom % value.denominator == 0 &&
         !__builtin_mul_overflow (value.numerator, self.bottom / value.denominator, &top) &&
         top == self.top;
}

static inline M24Rational
m24_quotient_reduce (M24Quotient self)
{
  M24Rational value = m24_rational_from_int (self.top);

  if (self.bottom != 1)
    m24_rational_apply (value, M24_OP_DIVIDE, m24_rational_from_int (self.bottom), &value);
  return value;
}
