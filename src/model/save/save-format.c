/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-format.h"

#include <glib/gi18n.h>

#include "model/base/json-read.h"
#include "model/save/save-text.h"

#define OPENING_SIZE 64

G_DEFINE_QUARK (m24_save_error, m24_save_error)

/* A newer version may be free of this one's limits, so it is known by its opening words alone. */
static gboolean
opens_as_newer (GBytes *bytes)
{
  g_autofree char *opening = g_strndup (g_bytes_get_data (bytes, NULL),
                                        MIN (g_bytes_get_size (bytes), (gsize) OPENING_SIZE));
  g_autoptr (GRegex) regex =
      g_regex_new ("^(?:\xef\xbb\xbf)?\\s*\\{\\s*\"version\"\\s*:\\s*(\\d+)\\s*,", G_REGEX_RAW,
                   G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *version = NULL;

  if (opening == NULL || !g_regex_match (regex, opening, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;

  version = g_match_info_fetch (match, 1);
  return g_ascii_strtoull (version, NULL, 10) > M24_SAVE_VERSION;
}

guint
m24_save_format_get_version (JsonObject *root)
{
  guint version = 0;

  m24_json_uint (json_object_get_member (root, "version"), G_MAXUINT, &version);
  return version;
}

gboolean
m24_save_format_misses_part (JsonObject *root, const char *id)
{
  static const char format_1_parts[] = "^(hands|days|daily|run|own-hand|lesson|card-table|"
                                       "(one-to-nine|full-deck)-(gentle|steady|tricky|puzzler))$";

  return !json_object_has_member (root, id) &&
         (m24_save_format_get_version (root) > 1 ||
          g_regex_match_simple (format_1_parts, id, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
}

JsonObject *
m24_save_format_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text =
      g_bytes_get_size (bytes) <= M24_SAVE_MAX_SIZE ? m24_save_text_decode (bytes) : NULL;
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *root = NULL;
  guint version = 0;

  if (text != NULL && m24_save_text_make_safe (text) != M24_SAVE_TEXT_UNSAFE &&
      json_parser_load_from_data (parser, text, -1, NULL))
    root = m24_json_object (json_parser_get_root (parser));
  if (root != NULL)
    version = m24_save_format_get_version (root);

  if (version > M24_SAVE_VERSION || (version == 0 && opens_as_newer (bytes)))
    g_set_error_literal (error, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER, "The format is unknown");
  else if (version == 0)
    g_set_error_literal (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED, "Not a save file");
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

static GString *
generate (JsonNode *root, gboolean pretty)
{
  g_autoptr (JsonGenerator) generator =
      g_object_new (JSON_TYPE_GENERATOR, "pretty", pretty, "indent", 1, "root", root, NULL);

  return g_string_append_c (json_generator_to_gstring (generator, g_string_new (NULL)), '\n');
}

GBytes *
m24_save_format_print (JsonNode *root, GError **error)
{
  g_autoptr (GString) text = generate (root, TRUE);

  if (text->len > M24_SAVE_MAX_SIZE)
    {
      g_string_free (text, TRUE);
      text = generate (root, FALSE);
    }

  if (text->len <= M24_SAVE_MAX_SIZE && m24_save_text_make_safe (text->str) == M24_SAVE_TEXT_SAFE)
    return g_string_free_to_bytes (g_steal_pointer (&text));

  g_set_error_literal (error, M24_SAVE_ERROR, M24_SAVE_ERROR_TOO_LARGE,
                       _ ("The file would be too large to load"));
  return NULL;
}
