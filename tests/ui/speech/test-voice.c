/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What eSpeak NG, Orca's usual voice, makes of the game's words in the language of the locale. */

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#include "config.h"
#include "core/deal/day.h"
#include "core/deal/pack.h"
#include "player.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narration.h"

#define WAVE_HEADER 44
#define BYTES_PER_SECOND 44100

/* Speech Dispatcher hands the voice SSML, which is when German reads “2.” as an ordinal. */
static GBytes *
run_voice (const char *voice, const char *output, const char *text)
{
  g_autofree char *words = m24_words_for_text (text);
  g_autofree char *ssml = g_markup_printf_escaped ("<speak>%s</speak>", words);
  g_autoptr (GSubprocess) espeak =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "espeak-ng", "-m", "-z", "-s", "175",
                        "-v", voice, output, ssml, NULL);
  GBytes *result = NULL;

  g_assert_nonnull (espeak);
  g_assert_true (g_subprocess_communicate (espeak, NULL, NULL, &result, NULL, NULL));
  return result;
}

static double
time_speech (const char *text)
{
  g_autoptr (GBytes) sound = run_voice ("en", "--stdout", text);
  gsize size = 0;
  const char *data = g_bytes_get_data (sound, &size);

  while (size > WAVE_HEADER && data[size - 1] == 0)
    size--;
  return (double) (size - WAVE_HEADER) / BYTES_PER_SECOND;
}

/* Without stresses, tones, pauses and shades of one sound, which differ with the place in a
 * sentence. */
static char *
dup_phonemes (const char *voice, const char *text)
{
  g_autoptr (GBytes) printed = run_voice (voice, "-qx", text);
  GString *phonemes = g_string_new (NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (printed, &size);

  for (gsize i = 0; i < size; i++)
    if (g_ascii_isalpha (data[i]) || data[i] == '@')
      g_string_append_c (phonemes, g_ascii_tolower (data[i]));
  return g_string_free (phonemes, FALSE);
}

static void
keep_words (char **words, const M24RoundEvent *event, M24Round *round)
{
  g_free (*words);
  *words = m24_narrate_event_briefly (round, event);
}

static void
test_numbers (void)
{
  /* The same sentences, with every number spelt out. */
  static const char *const languages[][3] = {
    { "de", "de",
      "Karten: acht, zehn, eins, zwei. acht geteilt durch drei ergibt acht Drittel. negativ fünf. ein Drittel. zwei durch dreizehn" },
    { "es", "es",
      "Cartas: ocho, diez, uno, dos. ocho dividido entre tres da ocho tercios. cinco negativo. un tercio. dos sobre trece" },
    { "zh", "cmn-latn-pinyin",
      "牌：八, 十, 一, 二。 八 除以 三 等于 三 分之 八。 负 五. 三 分之 一. 十三 分之 二" },
    { "", "en",
      "Cards: eight, ten, one, two. eight divided by three makes eight thirds. negative five. one third. two over thirteen" },
  };
  g_autoptr (M24Round) dealt = new_round ("8 10 1 2", M24_ROUND_PLAIN);
  g_autoptr (M24Round) merged = new_round ("8 3 1 1", M24_ROUND_PLAIN);
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *expected = NULL;
  guint i = 0;

  while (!g_str_has_prefix (setlocale (LC_MESSAGES, NULL), languages[i][0]))
    i++;

  press (merged, "1/2");
  m24_words_append_take (speech, m24_narrate_table (dealt));
  m24_words_append_take (speech, m24_narrate_scorepad (merged));
  m24_words_append_take (speech, m24_words_for_number ((M24Rational){ -5, 1 }));
  m24_words_append_take (speech, m24_words_for_number ((M24Rational){ 1, 3 }));
  m24_words_append_take (speech, m24_words_for_number ((M24Rational){ 2, 13 }));
  g_test_message ("%s", speech->str);

  expected = dup_phonemes (languages[i][1], languages[i][2]);
  assert_text (dup_phonemes (languages[i][1], speech->str), expected);
}

static void
test_german_dates (void)
{
  static const char *const formats[] = { "%A, %-d %B", "%-d %B %Y", "%-d %b %Y" };

  assert_text (m24_words_for_text ("Karten: 3, 8. Jan, 2 Punkte"), "Karten: 3, 8 . Jan, 2 Punkte");

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *date = m24_day_format (m24_day_parse ("2027-03-01"), gettext (formats[i]));
      g_autofree char *phonemes = dup_phonemes ("de", date);
      g_autofree char *ordinal = dup_phonemes ("de", "erste");

      g_assert_nonnull (strstr (phonemes, ordinal));
    }
}

/* Plays the hints of a sample of the packs' hands. These are lengths of sound, not timings. */
static void
test_brief_lengths (void)
{
  const M24Pack *pack = m24_pack_get (M24_RANGE_FULL_DECK, M24_TIER_PUZZLER);
  g_autofree char *tally = m24_words_for_count (1, 10);
  double longest_merge = 0;
  double total = 0;
  guint n_merges = 0;

  for (guint i = 0; i < pack->n_hands; i += g_test_thorough () ? 1 : 40)
    {
      const M24Hand hand = m24_pack_get_hand (pack, i);
      g_autoptr (M24Round) round =
          m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
      g_autofree char *words = NULL;
      g_autofree char *win = NULL;

      g_signal_connect_swapped (round, "event", G_CALLBACK (keep_words), &words);
      for (guint merge = 1; merge < M24_CLASSIC_CARDS; merge++)
        {
          g_autofree char *position = NULL;
          double seconds;

          m24_round_ask_hint (round);
          m24_round_merge (round, m24_round_get_hints (round)->next);
          position = m24_narrate_position_briefly (round, NULL);
          g_assert_cmpint (g_utf8_strlen (position, -1), <=, 40);
          if (merge == M24_CLASSIC_CARDS - 1)
            break;

          seconds = time_speech (words);
          longest_merge = MAX (longest_merge, seconds);
          total += seconds;
          n_merges++;
        }

      win = g_strjoin (" ", words, tally, NULL);
      g_assert_cmpfloat (time_speech (win), <=, 3);
    }

  g_test_message ("A merge takes %.2f s on average, and at most %.2f s", total / n_merges,
                  longest_merge);
  g_assert_cmpfloat (total / n_merges, <=, 2);
  g_assert_cmpfloat (time_speech ("8 thirds. 3, 8"), <=, 2);
}

static void
test_estimate_is_generous (void)
{
  static const char *const texts[] = {
    "Cards: 10, 7, 1, 4.", "Cards: 7, 7, 11, 13.",
    "Player 1 slaps with key A, and says no answer with key Q. Get ready…"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const double ratio = m24_words_estimate_time (texts[i]) / 1000.0 / time_speech (texts[i]);

      g_assert_cmpfloat (ratio, >=, 1);
      g_assert_cmpfloat (ratio, <=, 1.6);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (setlocale (LC_ALL, ""));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("MAKE24_LOCALEDIR"));
  textdomain (GETTEXT_PACKAGE);

  g_test_add_func ("/voice/text/numbers", test_numbers);
  if (g_str_has_prefix (setlocale (LC_MESSAGES, NULL), "de"))
    g_test_add_func ("/voice/text/german-dates", test_german_dates);
  g_test_add_func ("/voice/brief-lengths", test_brief_lengths);
  g_test_add_func ("/voice/estimate-is-generous", test_estimate_is_generous);
  return g_test_run ();
}
