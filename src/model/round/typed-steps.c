/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/typed-steps.h"

#include <string.h>

#include "core/parse/markup.h"
#include "core/parse/tokenizer.h"

#define OPENING_BRACKETS "([{"
#define CLOSING_BRACKETS ")]}"

/* None, if the text is too long to be a sum. */
static GArray *
list_tokens (const char *text)
{
  GArray *tokens = m24_tokenize (text, FALSE, NULL);

  if (tokens == NULL)
    return g_array_new (FALSE, FALSE, sizeof (M24Token));

  m24_markup_strip_list (tokens, FALSE);
  return g_array_set_size (tokens, tokens->len - 1);
}

char *
m24_typed_steps_outline (const char *text)
{
  g_autoptr (GArray) tokens = list_tokens (text);
  GString *outline = g_string_new (NULL);

  for (guint i = 0; i < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);

      if (token->kind == M24_TOKEN_NUMBER)
        g_string_append_printf (outline, " %" G_GINT64_FORMAT, token->value.numerator);
      else if (token->kind == M24_TOKEN_OP)
        g_string_append (outline, m24_op_get_symbol (token->op));
      else if (token->kind != M24_TOKEN_OPEN && token->kind != M24_TOKEN_CLOSE)
        g_string_append_unichar (outline, token->sign);
    }
  return g_string_free (outline, FALSE);
}

/* Closes the brackets that are open, and opens any that are only closed where their side begins. */
static GString *
balance_brackets (const char *text)
{
  g_autoptr (GArray) tokens = list_tokens (text);
  g_autoptr (GString) closing = g_string_new (NULL);
  GString *balanced = g_string_new (text);
  gssize side = 0;
  gssize n_added = 0;

  for (guint i = 0; i < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);
      const char *bracket = g_utf8_strchr (OPENING_BRACKETS, -1, token->sign);

      if (token->kind == M24_TOKEN_EQUALS || token->kind == M24_TOKEN_SEPARATOR)
        side = token->end - text + n_added;
      else if (bracket != NULL && token->kind == M24_TOKEN_OPEN)
        g_string_prepend_c (closing, CLOSING_BRACKETS[strcspn (OPENING_BRACKETS, bracket)]);
      else if (bracket != NULL && closing->len > 0)
        g_string_erase (closing, 0, 1);
      else if (bracket != NULL)
        {
          g_string_insert_c (balanced, side, *bracket);
          n_added++;
        }
    }
  return g_string_append (balanced, closing->str);
}

guint
m24_typed_steps_count (const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags)
{
  g_autoptr (GString) sum = balance_brackets (text);
  const guint n_merges = m24_typed_count_merges (sum->str, hand, rules, flags);
  g_autoptr (GArray) tokens = list_tokens (sum->str);

  /* On its way to 12 / (1 - 1 / 2), a sum divides by zero. */
  for (guint i = tokens->len; i > 0; i--)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i - 1);
      const gssize start = token->start - sum->str;

      if (token->kind == M24_TOKEN_OP && token->op == M24_OP_SUBTRACT)
        {
          g_string_insert_c (g_string_erase (sum, start, token->end - token->start), start, '+');
          break;
        }
    }
  return MAX (n_merges, m24_typed_count_merges (sum->str, hand, rules, flags));
}
