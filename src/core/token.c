/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/token.h"

#include "core/typed.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_BYTES_PER_CHARACTER 4
#define MAX_QUOTED_LENGTH 20

G_DEFINE_QUARK (m24_typed_error, m24_typed_error)

static const struct
{
  const char *spellings;
  M24Token token;
} symbols[] = {
  { "+", { .kind = M24_TOKEN_OP, .op = M24_OP_ADD } },
  { "-−–—‐‑", { .kind = M24_TOKEN_OP, .op = M24_OP_SUBTRACT } },
  { "*xX×·⋅∙∗✕", { .kind = M24_TOKEN_OP, .op = M24_OP_MULTIPLY } },
  { "/÷:∕⁄", { .kind = M24_TOKEN_OP, .op = M24_OP_DIVIDE } },
  { "^", { .kind = M24_TOKEN_OP, .op = M24_OP_POWER } },
  { "(", { .kind = M24_TOKEN_OPEN, .value = 0 } },
  { ")", { .kind = M24_TOKEN_CLOSE, .value = 0 } },
  { "[【", { .kind = M24_TOKEN_OPEN, .value = 1 } },
  { "]】", { .kind = M24_TOKEN_CLOSE, .value = 1 } },
  { "{", { .kind = M24_TOKEN_OPEN, .value = 2 } },
  { "}", { .kind = M24_TOKEN_CLOSE, .value = 2 } },
  { "=", { .kind = M24_TOKEN_EQUALS } },
  { ",;、،", { .kind = M24_TOKEN_SEPARATOR } },
  { "aA", { .kind = M24_TOKEN_NUMBER, .value = 1 } },
  { "jJ", { .kind = M24_TOKEN_NUMBER, .value = 11 } },
  { "qQ", { .kind = M24_TOKEN_NUMBER, .value = 12 } },
  { "kK", { .kind = M24_TOKEN_NUMBER, .value = 13 } },
};

gboolean
m24_typed_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (M24_TYPED_ERROR, M24_TYPED_ERROR_UNREADABLE, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* Unicode's full-width forms follow ASCII's order. */
static gunichar
peek (const char *text)
{
  const gunichar character = g_utf8_get_char (text);

  return character >= 0xff01 && character <= 0xff5e ? character - 0xff01 + '!' : character;
}

/* Pasted text brings along byte-order marks, direction marks and spaces of no width. */
static gboolean
is_blank (gunichar character)
{
  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

static M24Token
read_number (const char *text)
{
  M24Token token = { .kind = M24_TOKEN_NUMBER, .end = text };

  for (; g_unichar_isdigit (peek (token.end)); token.end = g_utf8_next_char (token.end))
    {
      const guint64 value = (guint64) token.value * 10 + g_unichar_digit_value (peek (token.end));

      token.value = (guint) MIN (value, G_MAXUINT);
      token.n_digits++;
    }
  return token;
}

static M24Token
read_symbol (const char *text, gboolean faces_ten)
{
  M24Token token = { .kind = M24_TOKEN_UNKNOWN };

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (g_utf8_strchr (symbols[i].spellings, -1, peek (text)) != NULL)
      token = symbols[i].token;
  token.end = g_utf8_next_char (text);

  if (token.kind == M24_TOKEN_NUMBER && faces_ten)
    token.value = MIN (token.value, 10);
  if (peek (text) == '*' && peek (token.end) == '*')
    {
      token.op = M24_OP_POWER;
      token.end = g_utf8_next_char (token.end);
    }
  return token;
}

static gboolean
check_text (const char *text, GError **error)
{
  const gsize max_bytes = (gsize) M24_TYPED_MAX_LENGTH * MAX_BYTES_PER_CHARACTER;
  const gboolean fits = strnlen (text, max_bytes + 1) <= max_bytes;
  const char *end = text;

  if (fits && !g_utf8_validate (text, -1, &end))
    return m24_typed_refuse (error, _ ("The text is not valid UTF-8 at position %u."),
                             (guint) g_utf8_pointer_to_offset (text, end) + 1);

  if (!fits || g_utf8_strlen (text, -1) > M24_TYPED_MAX_LENGTH)
    return m24_typed_refuse (error,
                             ngettext ("That is too long: the limit is %d character.",
                                       "That is too long: the limit is %d characters.",
                                       M24_TYPED_MAX_LENGTH),
                             M24_TYPED_MAX_LENGTH);
  return TRUE;
}

GArray *
m24_tokenize (const char *text, gboolean faces_ten, GError **error)
{
  GArray *tokens;
  M24Token token;
  guint position = 1;

  if (!check_text (text, error))
    return NULL;

  tokens = g_array_new (FALSE, FALSE, sizeof (M24Token));
  do
    {
      for (; is_blank (peek (text)); text = g_utf8_next_char (text))
        position++;

      if (*text == '\0')
        token = (M24Token){ .kind = M24_TOKEN_END, .end = text };
      else
        token =
            g_unichar_isdigit (peek (text)) ? read_number (text) : read_symbol (text, faces_ten);

      token.start = text;
      token.position = position;
      g_array_append_val (tokens, token);

      position += (guint) g_utf8_pointer_to_offset (text, token.end);
      text = token.end;
    }
  while (token.kind != M24_TOKEN_END);

  return tokens;
}

char *
m24_token_to_string (const M24Token *self)
{
  const gunichar first = g_utf8_get_char (self->start);
  g_autofree char *text = g_strndup (self->start, (gsize) (self->end - self->start));

  if (!g_unichar_isgraph (first) || g_unichar_ismark (first))
    return g_strdup_printf ("U+%04X", first);

  if (g_utf8_strlen (text, -1) <= MAX_QUOTED_LENGTH)
    return g_steal_pointer (&text);

  *g_utf8_offset_to_pointer (text, MAX_QUOTED_LENGTH) = '\0';
  return g_strconcat (text, "…", NULL);
}
