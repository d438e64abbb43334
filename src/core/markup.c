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

static gboolean
is_list (const GArray *tokens)
{
  gboolean has_op = FALSE;
  guint n_lines = 0;

  for (const M24Token *token = token_at (tokens, 0); token->kind != M24_TOKEN_END; token++)
    {
      if (token->starts_line && measure_marker (token, ++n_lines) == 0)
        return FALSE;
      has_op |= token->kind == M24_TOKEN_OP;
    }

  /* On a single line a dash is a minus, and “1. 2. 3. 4.” is four cards. */
  return n_lines > 1 || (has_op && token_at (tokens, 0)->sign != '-');
}

/* A separator is left in each marker's place. */
static void
strip_list (GArray *tokens)
{
  guint n_lines = 0;

  for (guint i = 0; i + 1 < tokens->len; i++)
    if (token_at (tokens, i)->starts_line)
      {
        if (measure_marker (token_at (tokens, i), ++n_lines) == 2)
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
         token->kind == M24_TOKEN_END;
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

  if (!is_stars (opening) || !(open == 0 || is_edge (opening - 1)))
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

void
m24_markup_strip (GArray *tokens)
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

  if (is_list (tokens))
    strip_list (tokens);
}
