/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-format.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define APPLICATION "make24"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CHUNK_SIZE 65536
#define LARGEST_SPACED 262144

#define MAX_DEPTH 32

/* Weight stands for memory: a key or plain value weighs 1, and an object or array 4. */
#define CONTAINER_WEIGHT 4
#define MAX_WEIGHT 3000000

G_DEFINE_QUARK (m24_save_error, m24_save_error)

static gpointer
refuse (GError **error, M24SaveError code, const char *message)
{
  g_set_error_literal (error, M24_SAVE_ERROR, code, message);
  return NULL;
}

static gpointer
refuse_size (GError **error)
{
  return refuse (error, M24_SAVE_ERROR_TOO_LARGE,
                 _ ("It is beyond the limits of a save: 32 MiB, 32 levels or 3 million values."));
}

GError *
m24_save_format_new_damage (void)
{
  return g_error_new_literal (M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED,
                              _ ("It is a save of Make 24, but it is damaged."));
}

GBytes *
m24_save_format_read (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 chunk[CHUNK_SIZE];
  gssize n_read = stream != NULL ? 1 : -1;

  while (n_read > 0 && contents->len <= M24_SAVE_MAX_SIZE)
    {
      n_read = g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, NULL, error);
      g_byte_array_append (contents, chunk, (guint) MAX (n_read, 0));
    }

  if (n_read > 0)
    return refuse_size (error);
  return n_read == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

GBytes *
m24_save_format_read_path (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf info;
  const gboolean is_found = g_stat (path, &info) == 0;

  if (!is_found && (errno == ENOENT || errno == ENOTDIR))
    return NULL;
  if (!is_found || S_ISREG (info.st_mode))
    return m24_save_format_read (file, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not a file."));
  return NULL;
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
  for (text += 1 + strcspn (text + 1, "\"\\"); *text == '\\'; text += strcspn (text, "\"\\"))
    {
      if (measure_escape (text) == 0)
        return NULL;
      text += measure_escape (text);
    }
  return *text == '"' ? text : NULL;
}

typedef enum
{
  SAFE,
  MALFORMED,
  TOO_LARGE,
} Safety;

/* json-glib recurses without limit, asserts on broken escapes, takes comments and single quotes,
 * behind which brackets could hide, and needs a hundred times the size of a file like [{},{},…]. */
static Safety
check_text (const char *text)
{
  gsize weight = 0;
  int depth = 0;

  while (g_ascii_isspace (*text))
    text++;
  for (; *text == '{' || depth > 0; text++)
    {
      if (*text == '{' || *text == '[')
        {
          depth++;
          weight += CONTAINER_WEIGHT;
        }
      else if ((*text == '}' || *text == ']') && --depth == 0)
        return text[1 + strspn (text + 1, " \t\r\n")] == '\0' ? SAFE : MALFORMED;
      else if (*text == '"')
        text = skip_string (text);
      else if (*text == '\0' ||
               (!g_ascii_isalnum (*text) && strchr (" \t\r\n,:.+-}]", *text) == NULL))
        return MALFORMED;

      if (text == NULL)
        return MALFORMED;

      /* Keys and values are counted, not commas: json-glib does without those in places. */
      weight += *text == '"' || (g_ascii_isdigit (*text) && !g_ascii_isdigit (text[1])) ||
                (g_ascii_isalpha (*text) && !g_ascii_isalpha (text[1]));
      if (depth > MAX_DEPTH || weight > MAX_WEIGHT)
        return TOO_LARGE;
    }
  return MALFORMED;
}

/* Before format 3 a file did not name the game, so it is known by most of its keys. */
static gboolean
is_ours (JsonObject *root)
{
  g_autoptr (GRegex) old_keys = g_regex_new (
      "^(screen|hands|days|daily|run|lesson|erased|players|current|(own|one|full|course|card)-.*)$",
      G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  guint n_known = 0;

  if (json_object_has_member (root, "application"))
    return g_strcmp0 (m24_json_get_string (root, "application"), APPLICATION) == 0;

  for (M24JsonMember member = m24_json_members (root); m24_json_next (&member);)
    n_known += g_regex_match (old_keys, member.key, G_REGEX_MATCH_DEFAULT, NULL) ? 1 : 0;
  return 2 * n_known + 1 >= json_object_get_size (root);
}

static JsonObject *
parse_text (const char *text, gsize size, GError **error)
{
  const Safety safety = check_text (text);
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *root =
      safety == SAFE && json_parser_load_from_data (parser, text, (gssize) size, NULL)
          ? m24_json_object (json_parser_get_root (parser))
          : NULL;
  guint version = m24_json_get_uint (root, "version");

  if (safety == TOO_LARGE)
    return refuse_size (error);
  if (version > M24_SAVE_VERSION && is_ours (root))
    return refuse (error, M24_SAVE_ERROR_NEWER, _ ("It is from a newer version of Make 24."));
  if (version > 0 && is_ours (root))
    return json_object_ref (root);

  if (version > 0 ||
      (strstr (text, "\"" APPLICATION "\"") == NULL && strstr (text, "\"hands\"") == NULL))
    return refuse (error, version > 0 ? M24_SAVE_ERROR_FOREIGN : M24_SAVE_ERROR_DAMAGED,
                   _ ("It is not a Make 24 file."));
  g_propagate_error (error, m24_save_format_new_damage ());
  return NULL;
}

JsonObject *
m24_save_format_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  if (g_str_has_prefix (text->str, "\xff\xfe") || g_str_has_prefix (text->str, "\xfe\xff"))
    return refuse (error, M24_SAVE_ERROR_FOREIGN, _ ("It is UTF-16 text. Save it as UTF-8."));
  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  return parse_text (text->str, text->len, error);
}

static GString *
generate (JsonObject *root, gboolean is_spaced)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  g_autoptr (JsonGenerator) generator =
      g_object_new (JSON_TYPE_GENERATOR, "pretty", is_spaced, "indent", 1, "root", node, NULL);

  return g_string_append_c (json_generator_to_gstring (generator, g_string_new (NULL)), '\n');
}

GBytes *
m24_save_format_print (JsonObject *root, GError **error)
{
  g_autoptr (JsonObject) file = json_object_new ();
  g_autoptr (GString) text = NULL;

  json_object_set_int_member (file, "version", M24_SAVE_VERSION);
  json_object_set_string_member (file, "application", APPLICATION);
  for (M24JsonMember member = m24_json_members (root); m24_json_next (&member);)
    json_object_set_member (file, member.key, json_node_ref (member.node));

  text = generate (file, FALSE);
  if (text->len <= LARGEST_SPACED)
    {
      g_string_free (text, TRUE);
      text = generate (file, TRUE);
    }

  if (text->len > M24_SAVE_MAX_SIZE || check_text (text->str) != SAFE)
    return refuse_size (error);
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
