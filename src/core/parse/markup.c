/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/markup.h"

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

/* The index of the stars that close the emphasis at @open, or 0 if the stars may be multiplication
 * signs. */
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
          (is_edge (token + 1) || token[1].starts_line ||
           (is_edge (token - 1) && !token->follows_gap && token[1].follows_gap)))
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
}

/* The length of “2.”, “2)” or “(2)”, where a letter may stand for the number; or 0. */
static guint
measure_numbering (const M24Token *first)
{
  const M24Token *number = first + (first->kind == M24_TOKEN_OPEN);

  if (number->n_digits == 0 &&
      (number->end != number->start + 1 || !g_ascii_isalpha (*number->start)))
    return 0;
  return number[1].kind == M24_TOKEN_CLOSE || (number == first && number[1].sign == '.')
             ? (guint) (number - first) + 2
             : 0;
}

/* How many tokens mark this line as an item of a list. None do in “1. 2. 3.”, “(2)(3)” or “①②”. */
static guint
measure_marker (const M24Token *first)
{
  const guint length = measure_numbering (first);
  const M24Token *item = first + MAX (length, 1);

  if (first->kind == M24_TOKEN_END || is_edge (item) || (!item->follows_gap && item->n_digits == 0))
    return 0;
  if (length > 0 && (item[-1].kind == M24_TOKEN_CLOSE || (item->follows_gap && !item->starts_line)))
    return measure_numbering (item) != length ? length : 0;
  if (first->kind == M24_TOKEN_NUMBER && g_unichar_type (first->sign) == G_UNICODE_OTHER_NUMBER)
    return item->n_digits > 0 || item->kind == M24_TOKEN_OPEN;
  return g_utf8_strchr ("-*·>", -1, first->sign) != NULL && item->follows_gap && !item->starts_line;
}

void
m24_markup_strip_list (GArray *tokens, gboolean even_in_doubt)
{
  const M24Token *first = token_at (tokens, 0);

  if (measure_marker (first) == 0 ||
      (!even_in_doubt &&
       (first->sign == '-' ||
        (first->kind == M24_TOKEN_OPEN && !(first[3].n_digits > 0 && first[3].follows_gap)))))
    return;

  for (guint i = 0; i < tokens->len; i++)
    {
      M24Token *marker = token_at (tokens, i);
      const guint length = marker->starts_line ? measure_marker (marker) : 0;

      if (length == 0)
        continue;
      marker->kind = M24_TOKEN_SEPARATOR;
      marker->sign = ';';
      marker->n_digits = 0;
      g_array_remove_range (tokens, i + 1, length - 1);
    }
}
