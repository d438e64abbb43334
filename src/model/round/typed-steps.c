/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/typed-steps.h"

#include <string.h>

#include "core/markup.h"
#include "core/tokenizer.h"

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

guint
m24_typed_steps_count (const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags)
{
  g_autoptr (GArray) tokens = list_tokens (text);
  g_autoptr (GString) closing = g_string_new (NULL);

  for (guint i = 0; i < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);
      const char *bracket = g_utf8_strchr (OPENING_BRACKETS, -1, token->sign);

      if (bracket != NULL && token->kind == M24_TOKEN_OPEN)
        g_string_prepend_c (closing, CLOSING_BRACKETS[strcspn (OPENING_BRACKETS, bracket)]);
      else if (bracket != NULL && closing->len > 0)
        g_string_erase (closing, 0, 1);
    }
  return m24_typed_count_merges (g_string_prepend (closing, text)->str, hand, rules, flags);
}
