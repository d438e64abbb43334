/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/term.h"

/* The grammar of a typed sum. It knows nothing of cards or arithmetic, so that a sum that cannot be
 * read is always reported as that, whatever else is wrong with it. */

#define M24_PARSER_MAX_DEPTH 50

/* What stands between one “=” or separator and the next. */
typedef struct
{
  const M24Term *term;
  gboolean follows_equals; /* otherwise it begins a step */
  const M24Token *first;
} M24Side;

/* An array of at least one M24Side, or NULL with an M24_TYPED_ERROR. @tokens must have been through
 * punctuation.h. */
GArray *m24_parse_sum (const M24Token *tokens, M24Arena *arena, GError **error);

/* Says that @token cannot be part of a sum, and returns FALSE. */
gboolean m24_parser_refuse_token (const M24Token *token, GError **error);
