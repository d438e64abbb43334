/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/token.h"

#include "core/parse/normalize.h"

#define MAX_QUOTED_LENGTH 20

G_DEFINE_QUARK (m24_typed_error, m24_typed_error)

gboolean
m24_typed_fail (GError **error, M24TypedError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (M24_TYPED_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
m24_token_to_string (const M24Token *self)
{
  const gunichar first = g_utf8_get_char (self->start);
  GString *text;
  guint length = 0;

  if (!g_unichar_isgraph (first) || g_unichar_ismark (first))
    return g_strdup_printf ("U+%04X", first);

  text = g_string_new (NULL);
  for (const char *next = self->start; next < self->end; next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);

      if (!m24_unichar_is_invisible (character) && length++ < MAX_QUOTED_LENGTH)
        g_string_append_unichar (text, g_unichar_isgraph (character) ? character : ' ');
    }
  if (length > MAX_QUOTED_LENGTH)
    g_string_append (text, "…");
  return g_string_free (text, FALSE);
}
