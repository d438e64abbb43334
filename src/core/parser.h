/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/token.h"

/* The grammar of a typed sum. It knows nothing of cards or arithmetic, so that a sum that cannot be
 * read is always reported as that, whatever else is wrong with it. */

#define M24_PARSER_MAX_DEPTH 50

typedef enum
{
  M24_ITEM_NUMBER,
  M24_ITEM_OP,
  M24_ITEM_NEGATION,
} M24ItemKind;

typedef struct
{
  M24ItemKind kind;
  M24Op op;
  const M24Token *token;
} M24Item;

/* An array of M24Item in postfix order, or NULL with an M24_TYPED_ERROR. @claim is set to the
 * number after a closing “=”, or to NULL. */
GArray *m24_parse_sum (const M24Token *tokens, const M24Token **claim, GError **error);
