/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "model/save/save-format.h"
#include "player.h"

/* NULL if the bytes are not a save at all. */
static M24Profile *
load (const char *data, gsize size, gboolean *whole)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) root = m24_save_format_parse (bytes, &error);
  M24Profile *profile = root != NULL ? new_game () : NULL;

  g_assert_true ((root == NULL) == (error != NULL));
  *whole = profile != NULL && m24_save_load (m24_profile_get_save (profile), root);
  return profile;
}

/* Format 2 may add members to any object. It has its own number, and no prose from a match. */
static void
assert_keeps_all_of (JsonNode *original, JsonNode *saved)
{
  g_assert_nonnull (saved);
  g_assert_cmpint (JSON_NODE_TYPE (saved), ==, JSON_NODE_TYPE (original));

  if (JSON_NODE_HOLDS_OBJECT (original))
    {
      JsonObjectIter iter;
      const char *key;
      JsonNode *member;

      json_object_iter_init (&iter, json_node_get_object (original));
      while (json_object_iter_next (&iter, &key, &member))
        if (!g_str_equal (key, "version") && !g_str_equal (key, "news"))
          assert_keeps_all_of (member, json_object_get_member (json_node_get_object (saved), key));
    }
  else if (JSON_NODE_HOLDS_ARRAY (original))
    {
      JsonArray *elements = json_node_get_array (original);
      JsonArray *saved_elements = json_node_get_array (saved);

      g_assert_cmpuint (json_array_get_length (saved_elements), ==,
                        json_array_get_length (elements));
      for (guint i = 0; i < json_array_get_length (elements); i++)
        assert_keeps_all_of (json_array_get_element (elements, i),
                             json_array_get_element (saved_elements, i));
    }
  else
    g_assert_true (json_node_equal (original, saved));
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_fixture (1);
  gboolean whole = FALSE;
  g_autoptr (M24Profile) profile = load (text, strlen (text), &whole);
  g_autoptr (JsonNode) original = json_from_string (text, NULL);
  g_autoptr (JsonNode) saved_again = m24_save_to_json (m24_profile_get_save (profile));

  g_assert_true (whole);
  g_assert_cmpstr (m24_profile_get_screen (profile), ==, "play/own-hand");
  g_assert_cmpint (mark_of (profile, "1 2 3 4"), ==, M24_MARK_MADE);
  g_assert_cmpint (mark_of (profile, "3 3 8 8"), ==, M24_MARK_MADE_WITH_HINTS);
  assert_text (result_of_day (m24_profile_lookup (profile, "daily")),
               "2026-03-14 made 2 hints 1 streak 3");
  assert_text (result_of_run (m24_profile_lookup (profile, "run")), "score 2 best 2");
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (profile, "own-hand")),
                   "5 ^ (1 + 1) = 25");
  assert_keeps_all_of (original, saved_again);
  g_assert_cmpuint (m24_save_format_get_version (json_node_get_object (saved_again)), ==,
                    M24_SAVE_VERSION);

  m24_profile_restore_progress (profile);
  g_assert_cmpint (mark_of (profile, "4 4 7 7"), ==, M24_MARK_MADE);
}

static void
assert_loads_as (const char *data, gsize size, const char *expected)
{
  gboolean whole = FALSE;
  g_autoptr (M24Profile) profile = load (data, size, &whole);
  g_autoptr (JsonNode) expected_json = json_from_string (expected, NULL);
  g_autoptr (JsonNode) json = NULL;

  g_assert_true (whole);
  json = m24_save_to_json (m24_profile_get_save (profile));
  assert_keeps_all_of (expected_json, json);
}

static JsonNode *
reverse_keys (JsonNode *node)
{
  g_autoptr (JsonObject) reversed = json_object_new ();
  g_autoptr (GList) keys = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return json_node_copy (node);

  keys = g_list_reverse (json_object_get_members (json_node_get_object (node)));
  for (const GList *key = keys; key != NULL; key = key->next)
    json_object_set_member (
        reversed, key->data,
        reverse_keys (json_object_get_member (json_node_get_object (node), key->data)));
  return json_node_init_object (json_node_alloc (), reversed);
}

static void
test_as_editors_save_it (void)
{
  static const char *const changes[][2] = { { "\n", "\r\n" },       { "\n", "" },
                                            { "\n ", "\n\t\t" },    { "×", "\\u00d7" },
                                            { "play/", "play\\/" }, { " : 24,", " : 24.0," } };
  g_autofree char *text = read_fixture (1);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", text, NULL);
  g_autoptr (JsonNode) json = json_from_string (text, NULL);
  g_autoptr (JsonNode) reversed_json = reverse_keys (json);
  g_autofree char *reversed = json_to_string (reversed_json, FALSE);
  gsize wide_size = 0;
  g_autofree char *wide = g_convert (text, -1, "UTF-16", "UTF-8", NULL, &wide_size, NULL);

  assert_loads_as (marked, strlen (marked), text);
  assert_loads_as (reversed, strlen (reversed), text);
  assert_loads_as (wide, wide_size, text);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) changed = g_string_new (text);

      g_assert_cmpuint (g_string_replace (changed, changes[i][0], changes[i][1], 0), >, 0);
      assert_loads_as (changed->str, changed->len, text);
    }
}

static void
assert_is_refused (const char *data, gsize size, M24SaveError code)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (m24_save_format_parse (bytes, &error));
  g_assert_error (error, M24_SAVE_ERROR, (int) code);
}

static void
test_cut_at_every_length (void)
{
  g_autofree char *text = g_strchomp (read_fixture (1));

  for (gsize length = 0; length < strlen (text); length += g_test_thorough () ? 1 : 13)
    assert_is_refused (text, length, M24_SAVE_ERROR_DAMAGED);
}

static void
test_not_a_save (void)
{
  static const char *const texts[] = {
    "[]",
    "24",
    "{}",
    "{\"version\":\"1\"}",
    "{\"version\":0}",
    "{\"version\":1} {}",
    "{\"version\":1,}x",
    "{\"version\":1,\"a\":\"\\ud800\"}",
    "{\"version\":1,\"a\":\"\\udc00\"}",
    "{\"version\":1,\"a\":\"\\u12\"}",
    "{\"version\":1,\"a\":\"\xff\"}",
    "{\"version\":1,'a':1}",
    "{\"version\":1/**/}",
  };
  g_autofree char *brackets = g_strnfill (1000000, '[');
  g_autofree char *deep = g_strconcat ("{\"version\":1,\"a\":", brackets, NULL);
  g_autofree char *spaces = g_strnfill (M24_SAVE_MAX_SIZE, ' ');
  g_autofree char *huge = g_strconcat ("{\"version\":1}", spaces, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_is_refused (texts[i], strlen (texts[i]), M24_SAVE_ERROR_DAMAGED);
  assert_is_refused (deep, strlen (deep), M24_SAVE_ERROR_DAMAGED);
  assert_is_refused (huge, strlen (huge), M24_SAVE_ERROR_DAMAGED);
  assert_is_refused (newer_save (""), strlen (newer_save ("")), M24_SAVE_ERROR_NEWER);
}

static void
test_one_bad_entry (void)
{
  static const char *const changes[][2] = {
    { "\"3 3 8 8\"", "\"3 3 8 ?\"" },
    { "\"with-hints\"", "7" },
    { "\"2026-03-11\"", "\"2026-02-30\"" },
    { "\"score\" : 2", "\"score\" : -2" },
    { "\"score\" : 2", "\"score\" : 2.5" },
    { "\"1+2\"", "\"1+1\"" },
    { "\"sheets\"", "\"sheep\"" },
    { "\"4 4 7 7\"", "\"4 4 7\"" },
    { "\"erased\" : {", "\"erased\" : { \"junk\" : 1," },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *original = read_fixture (1);
      g_autoptr (M24Profile) profile = NULL;
      gboolean whole = TRUE;

      g_assert_cmpuint (
          g_string_replace (g_string_assign (text, original), changes[i][0], changes[i][1], 1), ==,
          1);
      profile = load (text->str, text->len, &whole);
      g_assert_nonnull (profile);
      g_assert_false (whole);
      g_assert_cmpint (mark_of (profile, "1 2 3 4"), ==, M24_MARK_MADE);
      g_assert_cmpuint (m24_streak_get_best (m24_profile_lookup (profile, "days")), >=, 2);
    }
}

/* A save with one hand made, and @count of @item between @opening and @closing. */
static GString *
build_bulky_save (const char *opening, const char *item, gsize count, const char *closing)
{
  GString *text = g_string_new ("{\"version\":1,");

  g_string_append (text, opening);
  for (gsize i = 0; i < count; i++)
    g_string_append (text, item);
  g_string_append (text, closing);
  return g_string_append (text, ",\"hands\":{\"1 2 3 4\":{\"mark\":\"made\",\"sums\":[]}}}");
}

static void
test_part_too_heavy (void)
{
  static const char *const shapes[][3] = {
    { "\"erased\":[", "{},", "{}]" },
    { "\"erased\":{\"run\":{\"a\":[", "[],", "0]}}" },
    { "\"lesson\":{\"a\":[", "0,", "0]}" },
    { "\"lesson\":{", "\"\":null,", "\"\":0}" },
    { "\"days\":{\"finished\":[", "\"2026-03-14\",", "\"2026-03-14\"]}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      const gsize count = g_test_thorough () ? 14 * 1024 * 1024 / strlen (shapes[i][1]) : 200000;
      g_autoptr (GString) text = build_bulky_save (shapes[i][0], shapes[i][1], count, shapes[i][2]);
      gboolean whole = TRUE;
      g_autoptr (M24Profile) profile = load (text->str, text->len, &whole);

      g_assert_false (whole);
      g_assert_cmpint (mark_of (profile, "1 2 3 4"), ==, M24_MARK_MADE);
      g_object_unref (restart (profile));
    }
}

static void
test_too_many_parts (void)
{
  g_autoptr (GString) text = build_bulky_save ("", "\"a\":{},", 200000, "\"a\":0");

  assert_is_refused (text->str, text->len, M24_SAVE_ERROR_DAMAGED);
}

static void
test_newer_beyond_our_limits (void)
{
  const char *const texts[] = { newer_save (",\n \"hands\" : { /* new */ } "),
                                "{\"version\":99999999999,\"hands\":{}}" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_is_refused (texts[i], strlen (texts[i]), M24_SAVE_ERROR_NEWER);
}

static void
test_a_lifetime_of_play (void)
{
  g_autoptr (M24Profile) profile = NULL;
  g_autoptr (GString) text = g_string_new ("{\"version\":1,\"days\":{\"finished\":[");
  g_autoptr (M24Profile) restarted = NULL;
  gboolean whole = FALSE;

  for (M24Day day = 0; day < 100 * 365; day++)
    {
      g_autofree char *date = m24_day_to_string (m24_day_parse ("2026-03-14") - day);

      g_string_append_printf (text, "%s\"%s\"", day > 0 ? "," : "", date);
    }
  g_string_append (text, "]}}");
  profile = load (text->str, text->len, &whole);
  play_everything (profile, 0);
  m24_profile_erase_progress (profile);

  restarted = restart (profile);
  m24_profile_restore_progress (restarted);
  g_assert_cmpuint (m24_streak_get_best (m24_profile_lookup (restarted, "days")), ==, 100 * 365);
}

static void
test_never_printed_too_large (void)
{
  g_autoptr (GString) text =
      build_bulky_save ("\"erased\":{\"lesson\":{\"a\":[", "0,", 50000, "0]}}");
  g_autofree char *padding = g_strnfill (M24_SAVE_MAX_SIZE - 2 * text->len, 'x');
  gboolean whole = FALSE;
  g_autoptr (M24Profile) profile = load (text->str, text->len, &whole);
  g_autofree char *more_padding = g_strnfill (M24_SAVE_MAX_SIZE, 'x');
  g_autoptr (JsonNode) json = NULL;
  g_autoptr (GError) error = NULL;

  /* It fits, but not with a line for each value. */
  m24_profile_set_screen (profile, padding);
  g_object_unref (restart (profile));

  m24_profile_set_screen (profile, more_padding);
  json = m24_save_to_json (m24_profile_get_save (profile));
  g_assert_null (m24_save_format_print (json, &error));
  g_assert_error (error, M24_SAVE_ERROR, M24_SAVE_ERROR_TOO_LARGE);
}

static void
test_too_many_sums (void)
{
  g_autoptr (GString) text = g_string_new (
      "{\"version\":1,\"hands\":{\"1 2 3 4\":{\"mark\":\"made\",\"sums\":[\"1*2*3*4\"");
  g_autoptr (M24Profile) profile = NULL;
  g_autofree char *saved = NULL;
  gboolean whole = TRUE;

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (text, ",\"sum %u\"", i);
  g_string_append (text, "]}}}");

  profile = load (text->str, text->len, &whole);
  saved = print_game (profile);
  g_assert_false (whole);
  g_assert_nonnull (strstr (saved, "1*2*3*4"));
  g_assert_null (strstr (saved, "sum 999"));
}

static void
test_what_a_deck_cannot_deal (void)
{
  static const char *const changes[][2] = {
    { "\"table\" : 0", "\"table\" : 12" },
    { "\"tactic\" : 8", "\"tactic\" : 2" },
    { "\"tactic\" : 8", "\"tactic\" : 9" },
    { "\"count\" : 5", "\"count\" : 100001" },
  };
  g_autofree char *original = read_fixture (2);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (original);
      g_autoptr (M24Profile) profile = NULL;
      gboolean whole = TRUE;

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      profile = load (text->str, text->len, &whole);
      g_assert_false (whole);
      play_further (profile);
    }
}

static void
mutate (GString *text, M24Random *random)
{
  static const char *const values[] = {
    "null", "true",  "-1", "0",  "3",    "4",      "99999999999999999999", "1.5",
    "\"\"", "\"x\"", "[]", "{}", "[[]]", "[null]", "\"0001-01-01\"",       "\"9999-12-31\""
  };
  const gsize at = m24_random_below (random, (guint) text->len);
  const gsize line_end = at + strcspn (text->str + at, ",\n");
  const char *colon = g_strrstr_len (text->str, (gssize) line_end, " : ");

  if (m24_random_below (random, 2) == 0 && colon != NULL &&
      memchr (colon, '\n', line_end - (gsize) (colon - text->str)) == NULL)
    {
      const gssize start = colon + 3 - text->str;

      g_string_erase (text, start, (gssize) line_end - start);
      g_string_insert (text, start, values[m24_random_below (random, G_N_ELEMENTS (values))]);
    }
  else if (g_ascii_isalnum (text->str[at]))
    text->str[at] = "0123456789ahs+-/"[m24_random_below (random, 16)];
}

/* Whatever is left of a mutated file must itself play on, save and load whole. */
static void
test_mutations (gconstpointer version)
{
  g_autofree char *original = read_fixture (GPOINTER_TO_UINT (version));
  const guint n_mutants = g_test_thorough () ? 1500 : 150;
  M24Random random = { 1 };
  guint n_damaged = 0;

  for (guint i = 0; i < n_mutants; i++)
    {
      g_autoptr (GString) text = g_string_new (original);
      g_autoptr (M24Profile) profile = NULL;
      gboolean whole = FALSE;

      for (guint n = 1 + m24_random_below (&random, 6); n > 0; n--)
        mutate (text, &random);

      profile = load (text->str, text->len, &whole);
      if (profile == NULL)
        continue;

      n_damaged += !whole;
      m24_profile_restore_progress (profile);
      g_object_unref (restart (profile));
      if (i % 5 == 0)
        play_further (profile);
    }

  g_assert_cmpuint (n_damaged, >, n_mutants / 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-format/version-1", test_version_1);
  g_test_add_func ("/save-format/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/save-format/cut-at-every-length", test_cut_at_every_length);
  g_test_add_func ("/save-format/not-a-save", test_not_a_save);
  g_test_add_func ("/save-format/one-bad-entry", test_one_bad_entry);
  g_test_add_func ("/save-format/part-too-heavy", test_part_too_heavy);
  g_test_add_func ("/save-format/too-many-parts", test_too_many_parts);
  g_test_add_func ("/save-format/newer-beyond-our-limits", test_newer_beyond_our_limits);
  g_test_add_func ("/save-format/a-lifetime-of-play", test_a_lifetime_of_play);
  g_test_add_func ("/save-format/never-printed-too-large", test_never_printed_too_large);
  g_test_add_func ("/save-format/too-many-sums", test_too_many_sums);
  g_test_add_func ("/save-format/what-a-deck-cannot-deal", test_what_a_deck_cannot_deal);
  g_test_add_data_func ("/save-format/mutations/format-1", GUINT_TO_POINTER (1), test_mutations);
  g_test_add_data_func ("/save-format/mutations/format-2", GUINT_TO_POINTER (2), test_mutations);
  return g_test_run ();
}
