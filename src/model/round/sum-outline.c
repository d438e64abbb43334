/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/sum-outline.h"

#include "core/markup.h"
#include "core/tokenizer.h"

typedef struct
{
  GString *text;
  gsize length; /* up to the last step */
  guint n_steps;
  M24Hand unused;
  gboolean follows_number;
  gboolean follows_bracket;
  gboolean has_sign; /* which waits for its second number */
  gboolean may_have_results;
} Outline;

static gboolean
is_break (const M24Token *token)
{
  return token->kind == M24_TOKEN_EQUALS || token->kind == M24_TOKEN_ARROW ||
         token->kind == M24_TOKEN_SEPARATOR || token->kind == M24_TOKEN_STOP;
}

static gboolean
take_card (M24Hand *hand, gint64 value)
{
  for (guint i = 0; i < hand->n_cards; i++)
    if (hand->cards[i] == value)
      {
        hand->cards[i] = hand->cards[--hand->n_cards];
        return TRUE;
      }
  return FALSE;
}

static gboolean
add_sign (Outline *self, M24Op op)
{
  if (self->has_sign && op != M24_OP_SUBTRACT)
    return FALSE;

  g_string_append (self->text, m24_op_get_symbol (op));
  self->has_sign |= self->follows_number || (self->may_have_results && op != M24_OP_SUBTRACT);
  self->follows_number = self->follows_bracket = FALSE;
  return TRUE;
}

static gboolean
add_number (Outline *self, const M24Token *token)
{
  /* The target may come first, as in “24 = …”. */
  if (self->text->len == 0 && is_break (token + 1))
    return TRUE;

  if (self->follows_number && self->follows_bracket)
    add_sign (self, M24_OP_MULTIPLY);
  if (!self->may_have_results &&
      (self->follows_number || !take_card (&self->unused, token->value.numerator)))
    return FALSE;

  g_string_append_printf (self->text, " %" G_GINT64_FORMAT, token->value.numerator);
  if (self->has_sign)
    {
      self->length = self->text->len;
      self->n_steps++;
    }
  self->follows_number = TRUE;
  self->follows_bracket = self->has_sign = FALSE;
  return TRUE;
}

static gboolean
add_token (Outline *self, const M24Token *token)
{
  if (token->kind == M24_TOKEN_NUMBER)
    return add_number (self, token);
  if (token->kind == M24_TOKEN_OP)
    return add_sign (self, token->op);

  if (token->kind == M24_TOKEN_OPEN || token->kind == M24_TOKEN_CLOSE)
    self->follows_bracket = TRUE;
  else if (is_break (token) && !self->has_sign && (self->n_steps > 0 || self->text->len == 0))
    {
      self->may_have_results = self->n_steps > 0;
      self->follows_number = FALSE;
    }
  else
    return FALSE;
  return TRUE;
}

char *
m24_sum_outline (const char *text, const M24Hand *hand, gboolean faces_ten, guint *n_steps)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, faces_ten, NULL);
  Outline self = { g_string_new (NULL), .unused = *hand };

  if (tokens != NULL)
    {
      m24_markup_strip_list (tokens, TRUE);
      for (guint i = 0; add_token (&self, &g_array_index (tokens, M24Token, i)); i++)
        continue;
    }

  *n_steps = self.n_steps;
  return g_string_free (g_string_truncate (self.text, self.length), FALSE);
}
