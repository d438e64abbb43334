/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/markup.h"

static M24Token *
token_at (const GArray *tokens, guint index)
{
  return &g_array_index (tokens, M24Token, index);
}

void
m24_markup_remove (GArray *tokens, guint index)
{
  M24Token *token = token_at (tokens, index);

  token[1].follows_gap |= token->follows_gap;
  token[1].starts_line |= token->starts_line;
  g_array_remove_index (tokens, index);
}

static gboolean
begins_item (const M24Token *token)
{
  return token->kind != M24_TOKEN_END && token->follows_gap && !token->starts_line;
}

/* How many tokens mark the start of this line of a list: one for “•”, two for “2.” or “2)”. */
static guint
measure_marker (const M24Token *token, guint line)
{
  if (token->sign == '-' || token->sign == '*' || token->sign == L'·' || token->sign == '>')
    return begins_item (token + 1) ? 1 : 0;
  if (token->n_digits == 0 || token->value.numerator != line || token[1].follows_gap)
    return 0;
  return (token[1].sign == '.' || token[1].kind == M24_TOKEN_CLOSE) && begins_item (token + 2) ? 2
                                                                                               : 0;
}

/* How many lines, from the first, are the items of a list. A conclusion may follow them. */
static guint
count_items (const GArray *tokens)
{
  const M24Token *first = token_at (tokens, 0);
  const M24Token *token = first;
  guint n_items = 0, n_sums = 0, length;

  while ((length = measure_marker (token, n_items + 1)) > 0)
    {
      gboolean has_op = FALSE;

      for (token += length; token->kind != M24_TOKEN_END && !token->starts_line; token++)
        has_op |= token->kind == M24_TOKEN_OP;
      n_items++;
      n_sums += has_op;
    }

  /* One sum that is broken over lines may have a sign at the start of each. */
  if (token->kind == M24_TOKEN_OP || (n_sums > 0 && n_sums < n_items))
    return 0;

  /* On a single line a dash is a minus, and “1. 2. 3. 4.” is four cards. */
  if (n_items == 1 && (first->sign == '-' || (first->kind == M24_TOKEN_NUMBER && n_sums == 0)))
    return 0;
  return n_items;
}

/* A separator is left in each marker's place. */
static void
strip_list (GArray *tokens)
{
  const guint n_items = count_items (tokens);

  for (guint i = 0, line = 0; line < n_items; i++)
    if (token_at (tokens, i)->starts_line)
      {
        if (measure_marker (token_at (tokens, i), ++line) == 2)
          m24_markup_remove (tokens, i);
        token_at (tokens, i)->kind = M24_TOKEN_SEPARATOR;
        token_at (tokens, i)->sign = ';';
      }
}

static gboolean
is_edge (const M24Token *token)
{
  return token->kind == M24_TOKEN_EQUALS || token->kind == M24_TOKEN_ARROW ||
         token->kind == M24_TOKEN_SEPARATOR || token->kind == M24_TOKEN_STOP ||
         token->kind == M24_TOKEN_LABEL || token->sign == ':' || token->kind == M24_TOKEN_END;
}

static gboolean
is_stars (const M24Token *token)
{
  return token->kind == M24_TOKEN_OP && token->sign == '*';
}

/* The stars that close those at @open, or 0. Like those, they have nothing to multiply. */
static guint
find_closing_stars (const GArray *tokens, guint open)
{
  const M24Token *opening = token_at (tokens, open);

  if (!is_stars (opening) ||
      !(open == 0 || is_edge (opening - 1) || (opening->starts_line && !opening[1].follows_gap)))
    return 0;

  for (guint i = open + 1; i + 1 < tokens->len; i++)
    {
      const M24Token *token = token_at (tokens, i);

      if (is_stars (token) && token->op == opening->op &&
          (is_edge (token + 1) || token[1].starts_line || is_edge (token - 1)))
        return i;
    }
  return 0;
}

static void
strip_emphasis (GArray *tokens)
{
  for (guint i = 0; i < tokens->len;)
    {
      const guint close = find_closing_stars (tokens, i);

      if (close == 0)
        i++;
      else
        {
          m24_markup_remove (tokens, close);
          m24_markup_remove (tokens, i);
        }
    }
}

/* Whether @label begins a last “Answer: 24”, and so stands for “=”. */
static gboolean
gives_result (const M24Token *label)
{
  return label[-1].kind != M24_TOKEN_EQUALS && label[1].kind == M24_TOKEN_NUMBER &&
         (label[2].kind == M24_TOKEN_STOP || label[2].kind == M24_TOKEN_END);
}

static void
strip_labels (GArray *tokens)
{
  gboolean has_op = FALSE;

  for (guint i = 0; i < tokens->len;)
    {
      M24Token *token = token_at (tokens, i);

      has_op |= token->kind == M24_TOKEN_OP;
      if (token->kind != M24_TOKEN_LABEL)
        i++;
      else if (token[1].sign == ':')
        g_array_remove_index (tokens, i + 1);
      else if (has_op && gives_result (token))
        token->kind = M24_TOKEN_EQUALS;
      else
        {
          token[1].follows_gap = TRUE;
          m24_markup_remove (tokens, i);
        }
    }
}

void
m24_markup_strip (GArray *tokens)
{
  strip_emphasis (tokens);
  strip_labels (tokens);
  strip_list (tokens);
}
