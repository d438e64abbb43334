/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rational.h"

/* Typed text, cut into pieces that no longer depend on how they were spelled. */

typedef enum
{
  M24_TOKEN_NUMBER,
  M24_TOKEN_OP,
  M24_TOKEN_OPEN,
  M24_TOKEN_CLOSE,
  M24_TOKEN_EQUALS,
  M24_TOKEN_SEPARATOR,
  M24_TOKEN_UNKNOWN,
  M24_TOKEN_END,
} M24TokenKind;

typedef struct
{
  M24TokenKind kind;
  guint value; /* of a number (G_MAXUINT if it is larger), or which pair of brackets */
  M24Op op;
  guint n_digits; /* 0 for a card's letter */
  guint position; /* in characters, from 1 */
  const char *start;
  const char *end;
} M24Token;

/* An array of M24Token that point into @text and finish with M24_TOKEN_END. NULL, with an
 * M24_TYPED_ERROR, if the text is too long or not UTF-8. */
GArray *m24_tokenize (const char *text, gboolean faces_ten, GError **error);

/* The token as it was typed, made safe and short enough for a message. */
char *m24_token_to_string (const M24Token *self);

/* Sets M24_TYPED_ERROR_UNREADABLE and returns FALSE. */
gboolean m24_typed_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
