/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/punctuation.h"

#define MAX_DECIMALS 18

typedef struct
{
  GArray *resolved;
  int depth;
  gboolean has_op;
  gboolean may_have_results; /* an operation has been followed by “=” or by another step */
  gboolean step_has_equals;
  gboolean uses_decimal_comma;
} Reader;

static gboolean
ends_step (const M24Token *token)
{
  return token->kind == M24_TOKEN_SEPARATOR || token->kind == M24_TOKEN_STOP ||
         token->kind == M24_TOKEN_ARROW || token->kind == M24_TOKEN_END;
}

static const M24Token *
get_last (const Reader *self)
{
  return self->resolved->len > 0
             ? &g_array_index (self->resolved, M24Token, self->resolved->len - 1)
             : NULL;
}

static void
add (Reader *self, M24Token token, M24TokenKind kind)
{
  const gboolean is_separator = kind == M24_TOKEN_SEPARATOR;

  token.kind = kind;
  if (is_separator && (get_last (self) == NULL || get_last (self)->kind == M24_TOKEN_SEPARATOR))
    return;

  self->depth += (token.kind == M24_TOKEN_OPEN) - (token.kind == M24_TOKEN_CLOSE);
  self->has_op |= token.kind == M24_TOKEN_OP || token.kind == M24_TOKEN_TEX_FRACTION;
  if (is_separator || token.kind == M24_TOKEN_EQUALS)
    {
      self->may_have_results |= self->has_op;
      self->step_has_equals = !is_separator;
    }
  g_array_append_val (self->resolved, token);
}

/* Adds the whole number at @first and a fraction that is written up to @last, as one number. */
static gboolean
add_with_fraction (Reader *self, const M24Token *first, const M24Token *last, M24Rational fraction)
{
  M24Token number = *first;

  if (fraction.numerator >= fraction.denominator || fraction.denominator == M24_HUGE_NUMBER ||
      m24_rational_apply (m24_rational_from_int (fraction.numerator), M24_OP_DIVIDE,
                          m24_rational_from_int (fraction.denominator),
                          &fraction) != M24_ARITHMETIC_OK ||
      m24_rational_apply (first->value, M24_OP_ADD, fraction, &number.value) != M24_ARITHMETIC_OK)
    return FALSE;

  number.end = last->end;
  add (self, number, M24_TOKEN_NUMBER);
  return TRUE;
}

/* In “9-7=2,6x8=48” the comma parts two steps, and in “1:5=0,2; 5-0,2=4,8” it does not. */
static gboolean
is_decimal_mark (const Reader *self, const M24Token *mark)
{
  if (mark->follows_gap || (mark->sign != '.' && mark->sign != ',') ||
      !m24_token_is_joined_digits (mark + 1))
    return FALSE;
  if (mark->sign == '.')
    return TRUE;
  if (!self->step_has_equals)
    return self->uses_decimal_comma;
  return ends_step (mark + 2) || mark[2].starts_line ||
         (mark[2].kind == M24_TOKEN_NUMBER && mark[2].follows_gap);
}

/* Each of these two returns how many tokens it has read, or 0. */
static guint
read_decimal (Reader *self, const M24Token *whole)
{
  const M24Token *decimals = whole + 2;
  M24Rational fraction = { 0, 1 };

  if (!is_decimal_mark (self, whole + 1) || decimals->n_digits > MAX_DECIMALS)
    return 0;

  fraction.numerator = decimals->value.numerator;
  for (guint i = 0; i < decimals->n_digits; i++)
    fraction.denominator *= 10;
  self->uses_decimal_comma |= whole[1].sign == ',';
  return add_with_fraction (self, whole, decimals, fraction) ? 3 : 0;
}

static guint
read_mixed_number (Reader *self, const M24Token *whole)
{
  const M24Token *above = whole + 1;
  const M24Token *below;

  if (above->starts_line)
    return 0;
  if (above->kind == M24_TOKEN_FRACTION)
    return add_with_fraction (self, whole, above, above->value) ? 2 : 0;
  if (above->n_digits == 0 || above[1].sign != '/' || !m24_token_is_joined_digits (above + 2))
    return 0;

  /* “9-7=2 1/3=1/3” is two steps. */
  below = above + 2;
  if (self->step_has_equals && !ends_step (below + 1) && !below[1].starts_line)
    return 0;
  return add_with_fraction (self, whole, below,
                            (M24Rational){ above->value.numerator, below->value.numerator })
             ? 4
             : 0;
}

/* Whether only a space or a new line parts @token from a step that is finished. */
static gboolean
begins_new_step (const Reader *self, const M24Token *token)
{
  const M24Token *last = get_last (self);

  if (last == NULL || self->depth != 0 || !token->follows_gap || ends_step (token) ||
      token->kind == M24_TOKEN_EQUALS || !m24_token_ends_operand (last))
    return FALSE;

  if (token->starts_line && self->step_has_equals && self->may_have_results)
    return TRUE;
  return last->kind != M24_TOKEN_CLOSE && token->kind == M24_TOKEN_NUMBER && self->has_op &&
         (token->starts_line || (self->step_has_equals && self->may_have_results));
}

/* An arrow that points at a lone number stands for “=”; any other leads to the next step. */
static gboolean
points_at_result (const Reader *self, const M24Token *arrow)
{
  const M24Token *next = arrow + 1 + m24_token_is_op (arrow + 1, M24_OP_SUBTRACT);

  if (next->kind != M24_TOKEN_NUMBER && next->kind != M24_TOKEN_FRACTION)
    return !self->has_op;
  if ((next[1].sign == '/' || next[1].sign == '.') && m24_token_is_joined_digits (next + 2) &&
      !self->step_has_equals)
    next += 2;
  return !self->has_op || ends_step (next + 1) || next[1].starts_line;
}

/* A full stop parts any two steps. A tick, “!” or “...” does so only after a result. */
static gboolean
is_separating_stop (const Reader *self, const M24Token *token)
{
  if (token->sign == L'。' || (token->sign == '.' && token[1].follows_gap))
    return TRUE;
  return token->kind == M24_TOKEN_STOP && self->may_have_results &&
         (self->step_has_equals || get_last (self)->kind == M24_TOKEN_SEPARATOR) &&
         (token[1].follows_gap || ends_step (token + 1));
}

static guint
read_token (Reader *self, const M24Token *token)
{
  guint length = 0;

  if (begins_new_step (self, token))
    add (self, *token, M24_TOKEN_SEPARATOR);

  if (token->n_digits > 0 && self->may_have_results &&
      ((length = read_decimal (self, token)) > 0 || (length = read_mixed_number (self, token)) > 0))
    return length;

  if (token->kind == M24_TOKEN_ARROW)
    add (self, *token, points_at_result (self, token) ? M24_TOKEN_EQUALS : M24_TOKEN_SEPARATOR);
  else
    add (self, *token, is_separating_stop (self, token) ? M24_TOKEN_SEPARATOR : token->kind);
  return 1;
}

/* Brackets round a whole equation, as in “(3×8=24)”, are not arithmetic. */
static gboolean
is_bracketed_equation (const M24Token *first, const M24Token *last)
{
  gboolean has_equals = FALSE;
  int depth = 0;

  if (first->kind != M24_TOKEN_OPEN || last->kind != M24_TOKEN_CLOSE || first->sign != last->sign)
    return FALSE;

  for (const M24Token *token = first + 1; token < last && depth >= 0; token++)
    {
      depth += (token->kind == M24_TOKEN_OPEN) - (token->kind == M24_TOKEN_CLOSE);
      has_equals |= token->kind == M24_TOKEN_EQUALS;
    }
  return has_equals && depth == 0;
}

static void
trim (GArray *tokens)
{
  while (tokens->len > 1 && ends_step (&g_array_index (tokens, M24Token, tokens->len - 2)))
    g_array_remove_index (tokens, tokens->len - 2);

  if (tokens->len > 1 && is_bracketed_equation (&g_array_index (tokens, M24Token, 0),
                                                &g_array_index (tokens, M24Token, tokens->len - 2)))
    {
      g_array_remove_index (tokens, tokens->len - 2);
      g_array_remove_index (tokens, 0);
    }
}

static void
join_groups (GArray *tokens, gunichar mark)
{
  const guint stride = mark == ' ' ? 1 : 2;

  for (guint i = 0; i + stride < tokens->len;)
    {
      M24Token *number = &g_array_index (tokens, M24Token, i);
      const M24Token *group = number + stride;

      if (number->n_digits == 0 || number->n_digits > 3 || number->sign == '0' ||
          number->value.numerator >= M24_HUGE_NUMBER / 1000 || group->n_digits != 3 ||
          (mark == ' ' ? group->starts_line : number[1].sign != mark || group->follows_gap))
        i++;
      else
        {
          number->value.numerator = number->value.numerator * 1000 + group->value.numerator;
          number->end = group->end;
          g_array_remove_range (tokens, i + 1, stride);
        }
    }
}

void
m24_punctuation_resolve (GArray *tokens, gunichar group_mark)
{
  g_autoptr (GArray) resolved = g_array_new (FALSE, FALSE, sizeof (M24Token));
  Reader self = { .resolved = resolved };

  trim (tokens);
  if (group_mark != '\0')
    join_groups (tokens, group_mark);
  for (guint i = 0; i < tokens->len;)
    i += read_token (&self, &g_array_index (tokens, M24Token, i));

  g_array_set_size (tokens, 0);
  g_array_append_vals (tokens, resolved->data, resolved->len);
}
