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
  *whole = profile != NULL &&
           m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), root, M24_LOAD_PLAIN);
  return profile;
}

static void
assert_loads_as (const char *text, const char *expected)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) model = new_game ();
  g_autofree char *model_json = NULL;

  g_assert_true (load_text (profile, text, M24_LOAD_PLAIN));
  g_assert_true (load_text (model, expected, M24_LOAD_PLAIN));
  m24_profile_restore_progress (profile);
  m24_profile_restore_progress (model);
  model_json = print_sorted (m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (model))));
  assert_text (print_sorted (m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile)))),
               model_json);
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
                                            { "play/", "play\\/" }, { " : 24,", " : 24.0," },
                                            { " 17,", " 17.0," } };
  g_autofree char *text = read_fixture (M24_SAVE_VERSION);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", text, NULL);
  g_autoptr (JsonNode) json = json_from_string (text, NULL);
  g_autoptr (JsonNode) reversed_json = reverse_keys (json);
  g_autofree char *reversed = json_to_string (reversed_json, FALSE);

  assert_loads_as (marked, text);
  assert_loads_as (reversed, text);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) changed = g_string_new (text);

      g_assert_cmpuint (g_string_replace (changed, changes[i][0], changes[i][1], 0), >, 0);
      assert_loads_as (changed->str, text);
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
  g_autofree char *text = g_strchomp (read_fixture (M24_SAVE_VERSION));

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
  static const char *const foreign[] = {
    "{\"version\":1,\"name\":\"left-pad\"}",
    "{\"version\":8,\"sources\":{},\"layers\":[],\"current\":1}",
    "{\"version\":3,\"application\":\"other\",\"hands\":{}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_is_refused (texts[i], strlen (texts[i]), M24_SAVE_ERROR_DAMAGED);
  for (guint i = 0; i < G_N_ELEMENTS (foreign); i++)
    assert_is_refused (foreign[i], strlen (foreign[i]), M24_SAVE_ERROR_FOREIGN);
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
      g_assert_cmpint (mark_of (profile, "1 2 3 4"), ==, M24_RESULT_UNAIDED);
      g_assert_cmpuint (totals_of (profile).best_streak, >=, 2);
    }
}

static void
test_too_deep_or_too_heavy (void)
{
  static const char *const items[] = { "[", "{},", "0,", "\"\"" };

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autoptr (GString) text = g_string_new ("{\"version\":3,\"record\":[");

      for (guint n = 0; n < 3000000; n++)
        g_string_append (text, items[i]);
      g_string_append (text, "0]}");
      assert_is_refused (text->str, text->len, M24_SAVE_ERROR_TOO_LARGE);
    }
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
  g_assert_cmpuint (totals_of (restarted).best_streak, ==, 100 * 365);
}

static void
test_never_printed_too_large (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *padding = g_strnfill (M24_SAVE_MAX_SIZE, 'x');
  g_autoptr (GError) error = NULL;

  m24_profile_set_screen (profile, padding);
  g_assert_null (m24_save_format_print (
      m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile))), &error));
  g_assert_error (error, M24_SAVE_ERROR, M24_SAVE_ERROR_TOO_LARGE);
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
  g_test_add_func ("/save-format/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/save-format/cut-at-every-length", test_cut_at_every_length);
  g_test_add_func ("/save-format/not-a-save", test_not_a_save);
  g_test_add_func ("/save-format/one-bad-entry", test_one_bad_entry);
  g_test_add_func ("/save-format/too-deep-or-too-heavy", test_too_deep_or_too_heavy);
  g_test_add_func ("/save-format/a-lifetime-of-play", test_a_lifetime_of_play);
  g_test_add_func ("/save-format/never-printed-too-large", test_never_printed_too_large);
  g_test_add_func ("/save-format/what-a-deck-cannot-deal", test_what_a_deck_cannot_deal);
  g_test_add_data_func ("/save-format/mutations/format-1", GUINT_TO_POINTER (1), test_mutations);
  g_test_add_data_func ("/save-format/mutations/format-2", GUINT_TO_POINTER (2), test_mutations);
  g_test_add_data_func ("/save-format/mutations/format-3", GUINT_TO_POINTER (3), test_mutations);
  return g_test_run ();
}
