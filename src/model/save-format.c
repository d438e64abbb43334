/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save-format.h"

#include <string.h>

#include "model/json-read.h"

#define MAX_DEPTH 32

G_DEFINE_QUARK (m24_save_error, m24_save_error)

static gboolean
starts_with (GBytes *bytes, const char *mark)
{
  return g_bytes_get_size (bytes) >= strlen (mark) &&
         memcmp (g_bytes_get_data (bytes, NULL), mark, strlen (mark)) == 0;
}

/* As UTF-8 without a byte-order mark, whichever way an editor saved it; NULL if it is not text. */
static char *
decode (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const gsize skip = starts_with (bytes, "\xef\xbb\xbf") ? 3 : 0;

  if (starts_with (bytes, "\xff\xfe") || starts_with (bytes, "\xfe\xff"))
    return g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, NULL, NULL);
  if (size == 0 || !g_utf8_validate_len (data, size, NULL))
    return NULL;
  return g_strndup (data + skip, size - skip);
}

/* The value of the "\uXXXX" at @text, or 0. */
static guint
read_code_unit (const char *text)
{
  guint unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return 0;

  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;
      unit = unit * 16 + (guint) g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

/* Returns the length of the escape at @text, or 0 if it is not a whole character. */
static gsize
measure_escape (const char *text)
{
  const guint unit = read_code_unit (text);

  if (text[1] != 'u')
    return text[1] != '\0' && strchr ("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;
  if ((unit & 0xfc00) == 0xd800)
    return (read_code_unit (text + 6) & 0xfc00) == 0xdc00 ? 12 : 0;
  return unit != 0 && (unit & 0xfc00) != 0xdc00 ? 6 : 0;
}

/* Returns the closing quote of the string that opens at @text, or NULL. */
static const char *
skip_string (const char *text)
{
  for (text++; *text != '"';)
    {
      const gsize length = *text == '\\' ? measure_escape (text) : 1;

      if (*text == '\0' || length == 0)
        return NULL;
      text += length;
    }
  return text;
}

/* json-glib recurses without limit, asserts on broken escapes, and takes comments and single
 * quotes, behind which brackets could hide. This lets none of that reach it. */
static gboolean
is_safe_to_parse (const char *text)
{
  int depth = 0;

  for (; *text != '\0'; text++)
    {
      if (*text == '"')
        text = skip_string (text);
      else if (*text == '{' || *text == '[')
        depth++;
      else if (*text == '}' || *text == ']')
        depth--;
      else if (!g_ascii_isspace (*text) && !g_ascii_isalnum (*text) &&
               strchr (",:.+-", *text) == NULL)
        return FALSE;

      if (text == NULL || depth < 0 || depth > MAX_DEPTH)
        return FALSE;

      /* One value is the whole file. */
      if (depth == 0 && !g_ascii_isspace (*text))
        return *text == '}' && text[1 + strspn (text + 1, " \t\r\n")] == '\0';
    }
  return FALSE;
}

JsonObject *
m24_save_format_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = g_bytes_get_size (bytes) <= M24_SAVE_MAX_SIZE ? decode (bytes) : NULL;
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *root = NULL;
  guint version = 0;

  if (text != NULL && is_safe_to_parse (text) &&
      json_parser_load_from_data (parser, text, -1, NULL))
    root = m24_json_object (json_parser_get_root (parser));
  if (root != NULL)
    m24_json_uint (json_object_get_member (root, "version"), G_MAXUINT, &version);

  if (version == 0)
    g_set_error_literal (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED, "Not a save file");
  else if (version > M24_SAVE_VERSION)
    g_set_error (error, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER, "Save format %u is unknown", version);
  else
    return json_object_ref (root);

  return NULL;
}

JsonObject *
m24_save_format_new (void)
{
  JsonObject *root = json_object_new ();

  json_object_set_int_member (root, "version", M24_SAVE_VERSION);
  return root;
}

GBytes *
m24_save_format_print (JsonNode *root)
{
  g_autoptr (JsonGenerator) generator =
      g_object_new (JSON_TYPE_GENERATOR, "pretty", TRUE, "indent", 1, "root", root, NULL);
  GString *text = json_generator_to_gstring (generator, g_string_new (NULL));

  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}
