/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/command-options.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
m24_option_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* An option takes a value if it fails to parse by itself. */
static gboolean
takes_value (GOptionContext *context, const char *option)
{
  g_auto (GStrv) alone = g_strdupv ((char *[]){ (char *) "", (char *) option, NULL });
  g_autoptr (GError) error = NULL;

  g_option_context_parse_strv (context, &alone, &error);
  return g_error_matches (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE);
}

/* GLib would take -3 for an option, though not −3. */
static void
mark_negative_cards (GOptionContext *context, char **words)
{
  for (char **word = words + 1; *word != NULL && !g_str_equal (*word, "--"); word++)
    if (**word == '-' && (*word)[1] != '\0' && (*word)[1] != '-' && (*word)[1] != '?' &&
        !g_ascii_isalpha ((*word)[1]) &&
        !(g_str_has_prefix (word[-1], "--") && takes_value (context, word[-1])))
      {
        g_autofree char *typed = *word;

        *word = g_strconcat ("−", typed + 1, NULL);
      }
}

gboolean
m24_options_parse (GOptionContext *context, char ***arguments, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **word = *arguments; *word != NULL && !g_str_equal (*word, "--"); word++)
    {
      g_autofree char *option = g_strndup (*word, strcspn (*word, "="));

      if (g_str_has_prefix (option, "--") && !g_hash_table_add (seen, g_strdup (option)) &&
          takes_value (context, option))
        /* Translators: %s is an option such as --table. */
        return m24_option_fail (error, _ ("%s can be given only once."), option);
    }
  mark_negative_cards (context, *arguments);
  return g_option_context_parse_strv (context, arguments, error);
}

gboolean
m24_option_read_number (
    const char *option, const char *text, guint min, guint max, guint *number, GError **error)
{
  guint64 value;

  if (text == NULL)
    return TRUE;

  if (!g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    /* Translators: the first %s is an option such as --target. */
    return m24_option_fail (error, _ ("%s takes a whole number from %u to %u, not “%s”."), option,
                            min, max, text);

  *number = (guint) value;
  return TRUE;
}
