/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/typed-name.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/cells.h"
#include "core/parse/command-options.h"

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

  return m24_option_fail (
      error,
      /* Translators: %s is an option such as --title. */
      ngettext ("%s takes at most %u character.", "%s takes at most %u characters.", max_length),
      option, max_length);
}

GHashTable *
m24_names_new_taken (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

char *
m24_name_make_unique (const char *name, GHashTable *taken)
{
  char *unique = g_strdup (name);

  for (guint n = 2; !g_hash_table_add (taken, g_utf8_casefold (unique, -1)); n++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s (%u)", name, n);
    }
  return unique;
}

#define BULLET "^(\\(?\\d+[.):]*\\s|\\(?\\d+[.):]|[-–*•·]\\s*)"
#define HEADING                                                                                    \
  "^((no|nr|first|last|full|given|family|pupils?|students?|names?|(sur|fore|vor|nach)name|schüler|nombres?|apellidos?|alumnos?|姓名|y|of)\\W*)+$|:$"

/* A spreadsheet may have a name's parts in several cells, and a number or an address in others. */
static char *
read_name (const char *row, const GRegex *bullet, guint max_length)
{
  g_auto (GStrv) cells = m24_cells_split (row, '\t');
  g_autoptr (GString) name = g_string_new (NULL);

  for (char **cell = cells; *cell != NULL; cell++)
    {
      g_autofree char *bare =
          g_regex_replace_literal (bullet, *cell, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);

      if (g_regex_match_simple ("^[^@]*\\p{L}[^@]*$", bare, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
        g_string_append_printf (name, " %s", bare);
    }
  return m24_name_clean (name->str, max_length);
}

GStrv
m24_names_read_list (const char *text, guint max_length)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GRegex) bullet = g_regex_new (BULLET, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GHashTable) taken = m24_names_new_taken ();
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  guint line = 0;

  for (const char *rest = valid; *rest != '\0';)
    {
      g_autofree char *row = m24_cells_take_row (&rest, &line);
      g_autofree char *name = read_name (row, bullet, max_length);
      g_autofree char *unique = NULL;

      if (*name == '\0' ||
          (g_hash_table_size (taken) == 0 &&
           g_regex_match_simple (HEADING, name, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT)))
        continue;

      unique = m24_name_make_unique (name, taken);
      if (g_utf8_strlen (unique, -1) > max_length)
        {
          g_autofree char *shorter = m24_name_clean (name, max_length - strlen (" (99)"));
          g_autofree char *numbered = g_steal_pointer (&unique);

          unique = g_strconcat (shorter, strrchr (numbered, ' '), NULL);
        }
      g_strv_builder_add (names, unique);
    }
  return g_strv_builder_end (names);
}

gboolean
m24_names_are_same (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_str_equal (first, second);
}
