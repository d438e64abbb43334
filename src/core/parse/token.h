/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/typed-input.h"

/* Typed text, cut into pieces that no longer depend on how they were spelled. */

typedef enum
{
  M24_TOKEN_UNKNOWN,
  M24_TOKEN_NUMBER,
  M24_TOKEN_FRACTION, /* ¾ */
  M24_TOKEN_OP,
  M24_TOKEN_OPEN,
  M24_TOKEN_CLOSE,
  M24_TOKEN_TEX_FRACTION, /* \frac, before its two brackets */
  M24_TOKEN_EQUALS,
  M24_TOKEN_ARROW,
  M24_TOKEN_SEPARATOR,
  M24_TOKEN_STOP,  /* what may close a sentence */
  M24_TOKEN_SUIT,  /* these three never leave the tokenizer */
  M24_TOKEN_LABEL, /* “Answer” */
  M24_TOKEN_BLANK, /* quotes and the like */
  M24_TOKEN_END,
} M24TokenKind;

/* What any larger number is read as. */
#define M24_HUGE_NUMBER G_MAXINT64

typedef struct
{
  M24TokenKind kind;
  M24Rational value; /* of a number; a fraction's is not in lowest terms */
  M24Op op;
  gunichar sign;       /* the first character, normalized; for a closing bracket, its opening one */
  guint n_digits;      /* 0 unless a number is in plain digits */
  gboolean is_letter;  /* A, J, Q or K */
  gboolean is_picture; /* a jack, queen or king, however it is written */
  gboolean has_suit;
  M24Suit suit;
  gboolean follows_gap;
  gboolean starts_line;
  guint position; /* in characters, from 1 */
  const char *start;
  const char *end;
} M24Token;

static inline gboolean
m24_token_is_op (const M24Token *self, M24Op op)
{
  return self->kind == M24_TOKEN_OP && self->op == op;
}

static inline gboolean
m24_token_ends_operand (const M24Token *self)
{
  return self->kind == M24_TOKEN_NUMBER || self->kind == M24_TOKEN_FRACTION ||
         self->kind == M24_TOKEN_CLOSE;
}

/* Whether it is a number in digits, straight after the token before it. */
static inline gboolean
m24_token_is_joined_digits (const M24Token *self)
{
  return self->n_digits > 0 && !self->follows_gap;
}

/* The token as it was typed, made safe and short enough for a message. */
char *m24_token_to_string (const M24Token *self);

/* Returns FALSE. */
gboolean m24_typed_fail (GError **error, M24TypedError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
#define m24_typed_set_unreadable(error, ...)                                                       \
  m24_typed_fail (error, M24_TYPED_ERROR_UNREADABLE, __VA_ARGS__)
#define m24_typed_set_wrong(error, ...) m24_typed_fail (error, M24_TYPED_ERROR_WRONG, __VA_ARGS__)
