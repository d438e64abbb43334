/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/tokenizer.h"

#include "core/parse/markup.h"
#include "core/parse/numeral.h"
#include "core/parse/typed-input.h"
#include "core/parse/vocabulary.h"

#include <glib/gi18n.h>

typedef struct
{
  const M24Char *first;
  const M24Char *next;
  gboolean follows_gap;
  gboolean starts_line;
  GArray *tokens;
} Tokenizer;

static gboolean
check_text (const char *text, GError **error)
{
  const char *end = text;

  if (!g_utf8_validate (text, -1, &end))
    return m24_typed_set_unreadable (error, _ ("The text is not valid UTF-8 at position %u."),
                                     (guint) g_utf8_pointer_to_offset (text, end) + 1);

  if (g_utf8_strlen (text, -1) > M24_TYPED_MAX_LENGTH)
    return m24_typed_set_unreadable (error,
                                     ngettext ("That is too long: the limit is %d character.",
                                               "That is too long: the limit is %d characters.",
                                               M24_TYPED_MAX_LENGTH),
                                     M24_TYPED_MAX_LENGTH);
  return TRUE;
}

/* Adds a token for the next @length characters, without moving past them. */
static void
add (Tokenizer *self, M24Token token, guint length)
{
  if (token.sign == '\0')
    token.sign = self->next->plain;
  token.follows_gap = self->follows_gap;
  token.starts_line = self->starts_line;
  token.position = self->next->position;
  token.start = self->next->start;
  token.end = self->next[length - 1].end;
  g_array_append_val (self->tokens, token);
  self->follows_gap = self->starts_line = FALSE;
}

static void
skip (Tokenizer *self, guint length)
{
  self->follows_gap = TRUE;
  self->starts_line |= self->next->plain == '\n';
  self->next += length;
}

/* 2³⁺¹ becomes 2 ^ (3 + 1), in brackets that match no others. */
static void
read_exponent (Tokenizer *self)
{
  M24Token token;
  guint length;

  if (self->tokens->len == 0 ||
      !m24_token_is_op (&g_array_index (self->tokens, M24Token, self->tokens->len - 1),
                        M24_OP_POWER))
    add (self, (M24Token){ .kind = M24_TOKEN_OP, .op = M24_OP_POWER, .sign = '^' }, 1);
  add (self, (M24Token){ .kind = M24_TOKEN_OPEN, .sign = '^' }, 1);

  for (; (length = m24_numeral_read_raised (self->next, &token)) > 0; self->next += length)
    add (self, token, length);

  self->next--;
  add (self, (M24Token){ .kind = M24_TOKEN_CLOSE, .sign = '^' }, 1);
  self->next++;
}

static gboolean
is_digit (const M24Char *character)
{
  return g_unichar_isdigit (character->plain);
}

/* A program writes 8 as 8.0, but 3.0.8.8 is a list. */
static guint
measure_zero_decimal (const Tokenizer *self, guint n_digits)
{
  const M24Char *point = self->next + n_digits;
  guint length;

  if (point[0].plain != '.' || point[1].plain != '0' ||
      (self->next > self->first && self->next[-1].plain == '.'))
    return 0;

  length = point[2].plain == '0' ? 3 : 2;
  if (is_digit (point + length) || (point[length].plain == '.' && is_digit (point + length + 1)))
    return 0;
  return length;
}

static void
read_token (Tokenizer *self)
{
  const gboolean follows_letter =
      self->next > self->first && g_unichar_islower (self->next[-1].plain);
  M24Token token = { .kind = M24_TOKEN_UNKNOWN };
  guint length = m24_numeral_read (self->next, &token);

  if (length == 0 && m24_numeral_read_raised (self->next, &token) > 0)
    {
      read_exponent (self);
      return;
    }

  if (token.n_digits > 0)
    length += measure_zero_decimal (self, length);
  if (length == 0)
    length = m24_vocabulary_look_up (self->next, follows_letter, &token);

  if (token.kind == M24_TOKEN_BLANK)
    skip (self, length);
  else if (length == 0 && self->next->plain == '\\' && g_unichar_ispunct (self->next[1].plain))
    self->next++; /* Markdown's escape */
  else
    {
      add (self, token, MAX (length, 1));
      self->next += MAX (length, 1);
    }
}

static gboolean
lacks_suit (const M24Token *token)
{
  return token != NULL && token->kind == M24_TOKEN_NUMBER && !token->has_suit;
}

/* The card before or after a suit that it belongs to, or NULL. A letter must touch its card. */
static M24Token *
find_card_for_suit (M24Token *before, M24Token *suit)
{
  M24Token *after = suit + 1;
  const gboolean is_letter = g_utf8_next_char (suit->start) == suit->end && suit->sign <= 'z';

  if (lacks_suit (before) && !suit->follows_gap)
    return before;
  if (lacks_suit (after) && !after->follows_gap)
    return after;
  if (is_letter)
    return NULL;
  return lacks_suit (before) ? before : lacks_suit (after) ? after : NULL;
}

static void
attach_suits (GArray *tokens)
{
  for (guint i = 0; i < tokens->len;)
    {
      M24Token *suit = &g_array_index (tokens, M24Token, i);
      M24Token *card = NULL;

      if (suit->kind == M24_TOKEN_SUIT)
        {
          card = find_card_for_suit (i > 0 ? suit - 1 : NULL, suit);
          suit->kind = M24_TOKEN_UNKNOWN;
        }
      if (card == NULL)
        {
          i++;
          continue;
        }

      card->has_suit = TRUE;
      card->suit = suit->suit;
      if (card > suit)
        m24_markup_remove (tokens, i);
      else
        g_array_remove_index (tokens, i);
    }
}

GArray *
m24_tokenize (const char *text, gboolean faces_ten, GError **error)
{
  g_autoptr (GArray) chars = NULL;
  Tokenizer self = { .follows_gap = TRUE, .starts_line = TRUE };

  if (!check_text (text, error))
    return NULL;

  chars = m24_normalize_text (text);
  self.first = self.next = &g_array_index (chars, M24Char, 0);
  self.tokens = g_array_new (FALSE, FALSE, sizeof (M24Token));
  while (self.next->plain != '\0')
    if (self.next->plain == ' ' || self.next->plain == '\n')
      skip (&self, 1);
    else
      read_token (&self);
  add (&self, (M24Token){ .kind = M24_TOKEN_END }, 1);

  attach_suits (self.tokens);
  m24_markup_strip (self.tokens);

  for (guint i = 0; faces_ten && i < self.tokens->len; i++)
    if (g_array_index (self.tokens, M24Token, i).is_picture)
      g_array_index (self.tokens, M24Token, i).value.numerator = 10;
  return self.tokens;
}
