/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <locale.h>

#include "core/parse/typed-input.h"
#include "trees.h"
#include "ui/speech/math-words.h"

static void
test_numbers (void)
{
  static const struct
  {
    M24Rational value;
    const char *words;
  } cases[] = {
    { { 0, 1 }, "0" },
    { { -4, 1 }, "negative 4" },
    { { 1, 2 }, "1 half" },
    { { 3, 2 }, "3 halves" },
    { { -8, 3 }, "negative 8 thirds" },
    { { 3, 4 }, "3 quarters" },
    { { 24, 5 }, "24 fifths" },
    { { 1, 6 }, "1 sixth" },
    { { 24, 7 }, "24 sevenths" },
    { { 3, 8 }, "3 eighths" },
    { { 2, 9 }, "2 ninths" },
    { { 7, 10 }, "7 tenths" },
    { { 3, 13 }, "3 over 13" },
    { { 4294967297, 2 }, "4294967297 over 2" },
    { { G_MININT64, 1 }, "negative 9223372036854775808" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = m24_words_for_number (cases[i].value);

      g_assert_cmpstr (words, ==, cases[i].words);
    }
}

static void
assert_way (M24Hand hand, const char *sum, const char *expected)
{
  g_autoptr (M24Expr) way = m24_typed_check_sum (
      sum, &hand, (M24Rules){ .target = 24, .powers = TRUE }, M24_TYPED_PLAIN, NULL);
  g_autofree char *words = m24_words_for_way (way);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_ways (void)
{
  assert_way (hand_from_text ("3 3 8 8"), "8/(3-8/3)",
              "8 divided by 3 makes 8 thirds. 3 minus 8 thirds makes 1 third. "
              "8 divided by 1 third makes 24.");
  assert_way (hand_from_text ("1 2 2 3"), "(1+2)*2^3",
              "1 plus 2 makes 3. 2 to the power of 3 makes 8. 3 times 8 makes 24.");
}

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "That makes 8/3, not 24.", "That makes 8 thirds, not 24." },
    { "8 − (−3) × (1/2) − (2 − 1)",
      "8 minus negative 3 times 1 half minus left parenthesis 2 minus 1 right parenthesis" },
    { "Cards: −3, −1/2, 3/4. Then -3 -8.",
      "Cards: negative 3, negative 1 half, 3 quarters. Then negative 3 negative 8." },
    { "That makes −1/13, not -4.", "That makes negative 1 over 13, not negative 4." },
    { "Now choose the ÷ token.", "Now choose the divided by token." },
    { "2 × (1 + 11) = 24", "2 times left parenthesis 1 plus 11 right parenthesis equals 24" },
    { "Pick the 8 (key 3), then wait.", "Pick the 8, key 3, then wait." },
    { "Gentle · 12 of 98", "Gentle, 12 of 98" },
    { "before “:” or “**” or “＋”", "before divided by or to the power of or plus" },
    { "“[” does not match “)”", "left square bracket does not match right parenthesis" },
    { "“?” at position 3", "the symbol at position 3" },
    { "“✖” or “➗” or “【” or “==”", "times or divided by or left square bracket or equals" },
    { "“，” or “-->” or “!”", "the comma or the arrow or the exclamation mark" },
    { "Step 2 is wrong: 3 − 8 makes −5, not 5.",
      "Step 2 is wrong: 3 minus 8 makes negative 5, not 5." },
    { "vor „*“, avant « / »", "vor times, avant divided by" },
    { "kept as “save.damaged-1.json” on 2026-03-14",
      "kept as “save.damaged-1.json” on 2026-03-14" },
    { "targets 1 to 9, only + − ×, whole numbers",
      "targets 1 to 9, only plus, minus, times, whole numbers" },
    { "\xff", "\uFFFD" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = m24_words_for_text (cases[i][0]);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

static void
test_append (void)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  m24_words_append (speech, "Gentle");
  m24_words_append (speech, NULL);
  m24_words_append (speech, "");
  m24_words_append (speech, "Only + −");
  m24_words_append (speech, "Made!");
  m24_words_append (speech, "Cards: 24.");
  g_assert_cmpstr (speech->str, ==, "Gentle. Only + −. Made! Cards: 24.");
}

static void
test_names_are_not_reworded (void)
{
  static const char *const names[] = { "Year 3/4", "Sam (2)", "A+ − B", "-3", "(Ann)  · 1." };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *name = m24_words_verbatim (names[i]);
      g_autofree char *text = g_strdup_printf ("%s makes 8/3, and %s has −1.", name, name);
      g_autofree char *words = m24_words_for_text (text);
      g_autofree char *expected =
          g_strdup_printf ("%s makes 8 thirds, and %s has negative 1.", names[i], names[i]);

      g_assert_cmpstr (words, ==, expected);
    }
  assert_text (m24_words_for_text (m24_words_verbatim ("3/4")), "3/4");
  g_assert_cmpstr (m24_words_verbatim ("Ann-Marie"), ==, "Ann-Marie");
  g_assert_null (m24_words_verbatim (NULL));
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/math-words/numbers", test_numbers);
  g_test_add_func ("/math-words/ways", test_ways);
  g_test_add_func ("/math-words/text", test_text);
  g_test_add_func ("/math-words/append", test_append);
  g_test_add_func ("/math-words/names-are-not-reworded", test_names_are_not_reworded);
  return g_test_run ();
}
