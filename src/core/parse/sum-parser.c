/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/sum-parser.h"

#include <glib/gi18n.h>

/*   text    = step {separator step}
 *   step    = ["="] sum {"=" sum} ["="]
 *   sum     = ["+"] product {("+" | "−") product}
 *   product = factor {["×" | "÷"] factor}      the sign may be left out only next to a bracket
 *   factor  = ["−"] operand ["^" factor]
 *   operand = number | fraction | bracket | "\frac" bracket bracket
 *   bracket = "(" sum ")"
 *
 * A step after the first may leave out its first operand. */

typedef struct
{
  const M24Token *next;
  guint depth;
  gboolean may_have_results; /* an earlier side has an operation */
  gboolean omits_operand;
  M24Arena *arena;
  GError **error;
} Parser;

static const M24Term *parse_sum (Parser *self);

static const M24Term *
new_number (Parser *self, M24Rational value, const M24Token *token)
{
  return m24_term_new (self->arena,
                       (M24Term){ .kind = M24_TERM_NUMBER, .value = value, .token = token });
}

/* NULL if an operand is. */
static const M24Term *
new_op (Parser *self, const M24Term *left, M24Op op, const M24Term *right)
{
  if (left == NULL || right == NULL)
    return NULL;
  return m24_term_new (self->arena,
                       (M24Term){ .kind = M24_TERM_OP, .op = op, .left = left, .right = right });
}

static gboolean
is_at_op (const Parser *self, M24Op op)
{
  return m24_token_is_op (self->next, op);
}

gboolean
m24_parser_refuse_token (const M24Token *token, GError **error)
{
  g_autofree char *typed = m24_token_to_string (token);

  /* Translators: %s is the character that was typed. */
  return m24_typed_set_unreadable (error, _ ("“%s” at position %u cannot be part of a sum."), typed,
                                   token->position);
}

static gboolean
refuse_at (const M24Token *token, gboolean wants_operand, GError **error)
{
  g_autofree char *typed = m24_token_to_string (token);

  if (token->kind == M24_TOKEN_END)
    return m24_typed_set_unreadable (error, _ ("A number is missing at the end, at position %u."),
                                     token->position);

  if (token->kind == M24_TOKEN_UNKNOWN || token->kind == M24_TOKEN_STOP ||
      (token->kind == M24_TOKEN_SEPARATOR && !wants_operand))
    return m24_parser_refuse_token (token, error);

  if (wants_operand)
    /* Translators: %s is what was typed, and %u counts characters. */
    return m24_typed_set_unreadable (error, _ ("A number is missing before “%s” at position %u."),
                                     typed, token->position);

  if (token->kind == M24_TOKEN_CLOSE)
    /* Translators: %s is a bracket, and %u counts characters. */
    return m24_typed_set_unreadable (error, _ ("The bracket “%s” at position %u was never opened."),
                                     typed, token->position);

  /* Translators: %s is what was typed, and %u counts characters. */
  return m24_typed_set_unreadable (error, _ ("An operation is missing before “%s” at position %u."),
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
    return m24_typed_set_unreadable (self->error,
                                     _ ("The bracket “%s” at position %u is never closed."),
                                     opening, open->position);
  if (close->kind != M24_TOKEN_CLOSE)
    return refuse_at (self->next, FALSE, self->error);
  if (close->sign != open->sign)
    return m24_typed_set_unreadable (
        /* Translators: each %s is a bracket, and each %u counts characters. */
        self->error, _ ("The bracket “%s” at position %u does not match “%s” at position %u."),
        closing, close->position, opening, open->position);

  self->next++;
  self->depth--;
  return TRUE;
}

static const M24Term *
parse_bracket (Parser *self)
{
  const M24Token *open = self->next;
  const M24Term *sum = NULL;

  if (open->kind != M24_TOKEN_OPEN)
    {
      refuse_at (self->next, TRUE, self->error);
      return NULL;
    }
  if (++self->depth > M24_PARSER_MAX_DEPTH)
    {
      /* Translators: %d is the limit, and %u counts characters. */
      m24_typed_set_unreadable (self->error,
                                _ ("Brackets are nested more than %d deep at position %u."),
                                M24_PARSER_MAX_DEPTH, open->position);
      return NULL;
    }

  self->next++;
  if (self->next->kind != M24_TOKEN_END && (sum = parse_sum (self)) == NULL)
    return NULL;
  return parse_closing_bracket (self, open) ? sum : NULL;
}

static const M24Term *
parse_operand (Parser *self)
{
  const M24Token *token = self->next;
  const M24Term *above;

  if (token->kind == M24_TOKEN_NUMBER)
    return new_number (self, token->value, self->next++);

  if (token->kind == M24_TOKEN_FRACTION)
    {
      above = new_number (self, m24_rational_from_int (token->value.numerator), self->next++);
      return new_op (self, above, M24_OP_DIVIDE,
                     new_number (self, m24_rational_from_int (token->value.denominator), token));
    }

  if (token->kind != M24_TOKEN_TEX_FRACTION)
    return parse_bracket (self);

  self->next++;
  above = parse_bracket (self);
  return above != NULL ? new_op (self, above, M24_OP_DIVIDE, parse_bracket (self)) : NULL;
}

static const M24Term *
parse_factor (Parser *self)
{
  const gboolean is_negated = !self->omits_operand && is_at_op (self, M24_OP_SUBTRACT);
  const M24Term *term;

  self->next += is_negated;
  term = self->omits_operand ? m24_term_new (self->arena, (M24Term){ .kind = M24_TERM_PREVIOUS })
                             : parse_operand (self);
  self->omits_operand = FALSE;

  if (term != NULL && is_at_op (self, M24_OP_POWER))
    {
      self->next++;
      term = new_op (self, term, M24_OP_POWER, parse_factor (self));
    }

  if (term == NULL || !is_negated)
    return term;
  return m24_term_new (self->arena, (M24Term){ .kind = M24_TERM_NEGATION, .left = term });
}

static gboolean
is_tight_slash (const M24Token *token)
{
  return token->sign == '/' && !token->follows_gap && !token[1].follows_gap;
}

/* A result that is a fraction holds together in “5 × 24/5” and “8 ÷ 1/3”, though not in “8/1/3”.
 * Nobody writes a result as 2/2, so “96 ÷ 2/2” is read from the left like any other sum. */
static gboolean
is_at_fraction (const Parser *self, M24Op op)
{
  const M24Token *above = self->next + is_at_op (self, M24_OP_SUBTRACT);

  if (!self->may_have_results || above->kind != M24_TOKEN_NUMBER ||
      !m24_token_is_op (above + 1, M24_OP_DIVIDE) || above[2].kind != M24_TOKEN_NUMBER ||
      m24_token_is_op (above + 3, M24_OP_POWER))
    return FALSE;
  return op == M24_OP_MULTIPLY || (is_tight_slash (above + 1) && !is_tight_slash (self->next - 1) &&
                                   above->value.numerator % MAX (above[2].value.numerator, 1) != 0);
}

static const M24Term *
parse_fraction (Parser *self)
{
  const M24Term *above = parse_factor (self);

  self->next++;
  return new_op (self, above, M24_OP_DIVIDE, parse_factor (self));
}

static gboolean
is_at_implied_product (const Parser *self)
{
  return self->next->kind == M24_TOKEN_OPEN ||
         (self->next->kind == M24_TOKEN_NUMBER && self->next[-1].kind == M24_TOKEN_CLOSE);
}

static const M24Term *
parse_product (Parser *self)
{
  const M24Term *term = parse_factor (self);

  while (term != NULL && (is_at_op (self, M24_OP_MULTIPLY) || is_at_op (self, M24_OP_DIVIDE) ||
                          is_at_implied_product (self)))
    {
      const M24Op op = self->next->kind == M24_TOKEN_OP ? self->next++->op : M24_OP_MULTIPLY;

      term = new_op (self, term, op,
                     is_at_fraction (self, op) ? parse_fraction (self) : parse_factor (self));
    }
  return term;
}

static const M24Term *
parse_sum (Parser *self)
{
  const M24Term *term;

  self->next += !self->omits_operand && is_at_op (self, M24_OP_ADD);
  term = parse_product (self);

  while (term != NULL && (is_at_op (self, M24_OP_ADD) || is_at_op (self, M24_OP_SUBTRACT)))
    {
      const M24Op op = self->next++->op;

      term = new_op (self, term, op, parse_product (self));
    }
  return term;
}

static gboolean
ends_step (const M24Token *token)
{
  return token->kind == M24_TOKEN_SEPARATOR || token->kind == M24_TOKEN_END;
}

/* “−1 = 24” goes on from the step before, but “−4 × −6 = 24” stands by itself. */
static gboolean
goes_on_from_previous (const M24Token *first)
{
  if (!m24_token_is_op (first, M24_OP_SUBTRACT))
    return first->kind == M24_TOKEN_OP;
  return first[1].kind == M24_TOKEN_NUMBER &&
         (ends_step (first + 2) || first[2].kind == M24_TOKEN_EQUALS);
}

static gboolean
parse_step (Parser *self, GArray *sides)
{
  gboolean follows_equals = FALSE;

  if (self->next->kind == M24_TOKEN_EQUALS)
    {
      follows_equals = sides->len > 0;
      self->next++;
    }
  else
    self->omits_operand = sides->len > 0 && goes_on_from_previous (self->next);

  do
    {
      M24Side side = { .follows_equals = follows_equals, .first = self->next };

      side.term = parse_sum (self);
      if (side.term == NULL)
        return FALSE;

      g_array_append_val (sides, side);
      self->may_have_results |= m24_term_has_op (side.term);
      follows_equals = self->next->kind == M24_TOKEN_EQUALS;
      self->next += follows_equals;
    }
  while (follows_equals && !ends_step (self->next));

  return ends_step (self->next) || refuse_at (self->next, FALSE, self->error);
}

/* “3, 8” is not two steps, since neither has an operation. */
static gboolean
check_steps (const GArray *sides, GError **error)
{
  const M24Side *first = &g_array_index (sides, M24Side, 0);
  const M24Side *last = first + sides->len - 1;
  const M24Token *separator = NULL;
  gboolean has_op = FALSE;

  for (const M24Side *side = first; side <= last; side++)
    {
      has_op |= m24_term_has_op (side->term);
      if (side < last && side[1].follows_equals)
        continue;

      if (separator == NULL && side < last)
        separator = side[1].first - 1;
      /* A separator that stands for a space has the position of the token after it. */
      if (!has_op && separator != NULL)
        return refuse_at (separator + (separator->position == separator[1].position), FALSE, error);

      separator = side < last ? side[1].first - 1 : NULL;
      has_op = FALSE;
    }
  return TRUE;
}

GArray *
m24_parse_sum (const M24Token *tokens, M24Arena *arena, GError **error)
{
  g_autoptr (GArray) sides = g_array_new (FALSE, FALSE, sizeof (M24Side));
  Parser self = { .next = tokens, .arena = arena, .error = error };

  if (tokens->kind == M24_TOKEN_END)
    {
      m24_typed_set_unreadable (error, _ ("The sum is empty."));
      return NULL;
    }

  do
    if (!parse_step (&self, sides))
      return NULL;
  while (self.next++->kind != M24_TOKEN_END);

  return check_steps (sides, error) ? g_steal_pointer (&sides) : NULL;
}
