/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parser.h"

#include <glib/gi18n.h>

/*   sum     = ["−"] product {("+" | "−") product}
 *   product = power {["×" | "÷"] power}        the sign may be left out only next to a bracket
 *   power   = operand ["^" power]
 *   operand = number | "(" sum ")"
 */

typedef struct
{
  const M24Token *next;
  guint depth;
  GArray *items;
  GError **error;
} Parser;

static gboolean parse_sum (Parser *self);

static void
emit (Parser *self, M24ItemKind kind, M24Op op, const M24Token *token)
{
  const M24Item item = { kind, op, token };

  g_array_append_val (self->items, item);
}

static gboolean
is_at_op (const Parser *self, M24Op op)
{
  return self->next->kind == M24_TOKEN_OP && self->next->op == op;
}

static gboolean
refuse_next (const Parser *self, gboolean wants_operand)
{
  const M24Token *token = self->next;
  g_autofree char *typed = m24_token_to_string (token);

  if (token->kind == M24_TOKEN_END)
    return m24_typed_refuse (self->error, _ ("A number is missing at the end, at position %u."),
                             token->position);

  if (token->kind == M24_TOKEN_UNKNOWN || token->kind == M24_TOKEN_SEPARATOR)
    /* Translators: %s is the character that was typed. */
    return m24_typed_refuse (self->error, _ ("“%s” at position %u cannot be part of a sum."), typed,
                             token->position);

  if (wants_operand)
    /* Translators: %s is what was typed, and %u counts characters. */
    return m24_typed_refuse (self->error, _ ("A number is missing before “%s” at position %u."),
                             typed, token->position);

  if (token->kind == M24_TOKEN_CLOSE)
    /* Translators: %s is a bracket, and %u counts characters. */
    return m24_typed_refuse (self->error, _ ("The bracket “%s” at position %u was never opened."),
                             typed, token->position);

  /* Translators: %s is what was typed, and %u counts characters. */
  return m24_typed_refuse (self->error, _ ("An operation is missing before “%s” at position %u."),
                           typed, token->position);
}

static gboolean
parse_closing_bracket (Parser *self, const M24Token *open)
{
  const M24Token *close = self->next;
  g_autofree char *opening = m24_token_to_string (open);
  g_autofree char *closing = m24_token_to_string (close);

  if (close->kind == M24_TOKEN_END || close->kind == M24_TOKEN_EQUALS)
    /* Translators: %s is a bracket, and %u counts characters. */
    return m24_typed_refuse (self->error, _ ("The bracket “%s” at position %u is never closed."),
                             opening, open->position);
  if (close->kind != M24_TOKEN_CLOSE)
    return refuse_next (self, FALSE);
  if (close->value != open->value)
    return m24_typed_refuse (
        /* Translators: each %s is a bracket, and each %u counts characters. */
        self->error, _ ("The bracket “%s” at position %u does not match “%s” at position %u."),
        closing, close->position, opening, open->position);

  self->next++;
  self->depth--;
  return TRUE;
}

static gboolean
parse_operand (Parser *self)
{
  const M24Token *token = self->next;

  if (token->kind == M24_TOKEN_NUMBER)
    {
      emit (self, M24_ITEM_NUMBER, M24_OP_ADD, self->next++);
      return TRUE;
    }

  if (token->kind != M24_TOKEN_OPEN)
    return refuse_next (self, TRUE);
  if (++self->depth > M24_PARSER_MAX_DEPTH)
    return m24_typed_refuse (self->error,
                             /* Translators: %d is the limit, and %u counts characters. */
                             _ ("Brackets are nested more than %d deep at position %u."),
                             M24_PARSER_MAX_DEPTH, token->position);

  self->next++;
  if (self->next->kind != M24_TOKEN_END && !parse_sum (self))
    return FALSE;
  return parse_closing_bracket (self, token);
}

static gboolean
parse_power (Parser *self)
{
  const M24Token *sign;

  if (!parse_operand (self))
    return FALSE;
  if (!is_at_op (self, M24_OP_POWER))
    return TRUE;

  sign = self->next++;
  if (!parse_power (self))
    return FALSE;
  emit (self, M24_ITEM_OP, M24_OP_POWER, sign);
  return TRUE;
}

static gboolean
is_at_implied_product (const Parser *self)
{
  return self->next->kind == M24_TOKEN_OPEN ||
         (self->next->kind == M24_TOKEN_NUMBER && self->next[-1].kind == M24_TOKEN_CLOSE);
}

static gboolean
parse_product (Parser *self)
{
  if (!parse_power (self))
    return FALSE;

  while (is_at_op (self, M24_OP_MULTIPLY) || is_at_op (self, M24_OP_DIVIDE) ||
         is_at_implied_product (self))
    {
      const M24Token *sign = self->next;
      const M24Op op = sign->kind == M24_TOKEN_OP ? self->next++->op : M24_OP_MULTIPLY;

      if (!parse_power (self))
        return FALSE;
      emit (self, M24_ITEM_OP, op, sign);
    }
  return TRUE;
}

static gboolean
parse_sum (Parser *self)
{
  const M24Token *minus = is_at_op (self, M24_OP_SUBTRACT) ? self->next++ : NULL;

  if (!parse_product (self))
    return FALSE;
  if (minus != NULL)
    emit (self, M24_ITEM_NEGATION, M24_OP_SUBTRACT, minus);

  while (is_at_op (self, M24_OP_ADD) || is_at_op (self, M24_OP_SUBTRACT))
    {
      const M24Token *sign = self->next++;

      if (!parse_product (self))
        return FALSE;
      emit (self, M24_ITEM_OP, sign->op, sign);
    }
  return TRUE;
}

static gboolean
parse_ending (Parser *self, const M24Token **claim)
{
  const M24Token *equals = self->next;

  *claim = NULL;
  if (equals->kind != M24_TOKEN_EQUALS)
    return equals->kind == M24_TOKEN_END || refuse_next (self, FALSE);

  self->next++;
  if (self->next->kind == M24_TOKEN_NUMBER)
    *claim = self->next++;
  return self->next->kind == M24_TOKEN_END ||
         m24_typed_refuse (self->error, _ ("Only the target may follow “=” at position %u."),
                           equals->position);
}

GArray *
m24_parse_sum (const M24Token *tokens, const M24Token **claim, GError **error)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (M24Item));
  Parser self = { .next = tokens, .items = items, .error = error };

  if (tokens->kind == M24_TOKEN_END)
    {
      m24_typed_refuse (error, _ ("The sum is empty."));
      return NULL;
    }

  return parse_sum (&self) && parse_ending (&self, claim) ? g_steal_pointer (&items) : NULL;
}
