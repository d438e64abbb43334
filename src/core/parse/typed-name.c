/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/typed-name.h"

#include <glib/gi18n.h>

/* A joiner is needed inside some scripts and emoji. */
static gboolean
is_joiner (gunichar character)
{
  return character == 0x200c || character == 0x200d;
}

char *
m24_name_clean (const char *typed, guint max_length)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  g_autoptr (GString) name = g_string_new (NULL);
  guint length = 0;

  for (const char *next = composed; *next != '\0' && length < max_length;
       next = g_utf8_next_char (next))
    {
      const gunichar character = g_utf8_get_char (next);
      const gboolean is_gap = g_unichar_isspace (character) || g_unichar_iscntrl (character);
      const gboolean follows_gap = name->len == 0 || name->str[name->len - 1] == ' ';

      if (is_gap || is_joiner (character) ? follows_gap
                                          : g_unichar_type (character) == G_UNICODE_FORMAT)
        continue;

      g_string_append_unichar (name, is_gap ? ' ' : character);
      length++;
    }

  /* Again, since what was dropped may have stood between a letter and its accent. */
  return g_utf8_normalize (g_strchomp (name->str), -1, G_NORMALIZE_NFC);
}

gboolean
m24_name_check_length (const char *typed, guint max_length, const char *option, GError **error)
{
  g_autofree char *name = m24_name_clean (typed, G_MAXUINT);

  if (g_utf8_strlen (name, -1) <= max_length)
    return TRUE;

  g_set_error (
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      /* Translators: %s is an option such as --title. */
      ngettext ("%s takes at most %u character.", "%s takes at most %u characters.", max_length),
      option, max_length);
  return FALSE;
}
