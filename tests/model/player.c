/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"

#include <string.h>

#include "core/expr-format.h"
#include "core/hint.h"
#include "core/solver.h"
#include "core/typed.h"
#include "model/classroom/order-text.h"
#include "model/match/lobby.h"
#include "model/modes/run-mode.h"
#include "model/record/journal.h"
#include "model/save/save-format.h"

struct _TestClock
{
  M24Clock parent_instance;

  GDateTime *now;
  gint64 alarm;
};

G_DEFINE_FINAL_TYPE (TestClock, test_clock, M24_TYPE_CLOCK)

/* It moves only while play_further() plays a match. */
static gint64 stopwatch;

static gint64
read_stopwatch (void)
{
  return stopwatch;
}

static GDateTime *
test_clock_now (M24Clock *clock)
{
  return g_date_time_ref (TEST_CLOCK (clock)->now);
}

static void
test_clock_set_alarm (M24Clock *clock, GDateTime *time)
{
  /* An alarm that is due already would ring for ever. */
  g_assert_cmpint (g_date_time_compare (time, TEST_CLOCK (clock)->now), >, 0);
  TEST_CLOCK (clock)->alarm = g_date_time_to_unix (time);
}

static void
test_clock_finalize (GObject *object)
{
  g_date_time_unref (TEST_CLOCK (object)->now);

  G_OBJECT_CLASS (test_clock_parent_class)->finalize (object);
}

static void
test_clock_class_init (TestClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = test_clock_finalize;
  M24_CLOCK_CLASS (klass)->now = test_clock_now;
  M24_CLOCK_CLASS (klass)->set_alarm = test_clock_set_alarm;
  M24_CLOCK_CLASS (klass)->stopwatch = read_stopwatch;
}

static void
test_clock_init (TestClock *self)
{
}

static void
take_now (TestClock *self, GDateTime *now)
{
  g_assert_nonnull (now);
  g_clear_pointer (&self->now, g_date_time_unref);
  self->now = now;
}

TestClock *
test_clock_new (const char *time, const char *zone)
{
  TestClock *self = g_object_new (TEST_TYPE_CLOCK, NULL);

  test_clock_set (self, time, zone);
  return self;
}

void
test_clock_set (TestClock *self, const char *time, const char *zone)
{
  g_autoptr (GTimeZone) time_zone = g_time_zone_new_identifier (zone);
  g_autoptr (GDateTime) instant = NULL;

  g_assert_nonnull (time_zone);
  instant = g_date_time_new_from_iso8601 (time, time_zone);
  take_now (self, g_date_time_to_timezone (instant, time_zone));
  m24_clock_ring (M24_CLOCK (self));
}

void
test_clock_pass_to (TestClock *self, const char *time)
{
  g_autoptr (GDateTime) end =
      g_date_time_new_from_iso8601 (time, g_date_time_get_timezone (self->now));

  while (self->alarm != 0 && self->alarm <= g_date_time_to_unix (end))
    {
      take_now (self, g_date_time_add_seconds (
                          self->now, (double) (self->alarm - g_date_time_to_unix (self->now))));
      self->alarm = 0;
      m24_clock_ring (M24_CLOCK (self));
    }
  take_now (self, g_steal_pointer (&end));
}

char *
read_fixture (guint version)
{
  g_autofree char *name = g_strdup_printf (
      version == 1 ? "save-version-%u.json" : "save-version-%u/save.json", version);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "model", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

const char *
newer_save (const char *members)
{
  g_autofree char *text =
      g_strdup_printf ("{\n \"version\" : %d%s}", M24_SAVE_VERSION + 1, members);

  return g_intern_string (text);
}

M24Profile *
new_game (void)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-14T12:00:00", "UTC");

  return m24_profile_new (M24_CLOCK (clock), 24);
}

char *
print_game (M24Profile *profile)
{
  g_autoptr (JsonNode) json = m24_save_to_json (m24_profile_get_save (profile));
  g_autoptr (GBytes) bytes = m24_save_format_print (json, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

M24Profile *
restart (M24Profile *profile)
{
  g_autofree char *text = print_game (profile);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonObject) root = m24_save_format_parse (bytes, NULL);
  M24Profile *restarted = m24_profile_new (m24_profile_get_clock (profile), 99);

  g_assert_nonnull (root);
  g_assert_true (m24_save_load (m24_profile_get_save (restarted), root));
  return restarted;
}

M24Hand
hand_of (const char *cards)
{
  M24Hand hand;

  g_assert_true (m24_typed_parse_cards (cards, FALSE, &hand, NULL));
  return hand;
}

M24Mark
mark_of (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);

  return m24_progress_get_mark (m24_profile_get_progress (profile), &hand);
}

M24Round *
new_round (const char *cards, M24RoundFlags flags)
{
  const M24Hand hand = hand_of (cards);

  return m24_round_new_for_hand (&hand, M24_STANDARD_RULES, flags);
}

void
await_thought (M24Round *round)
{
  while (m24_round_is_thinking (round))
    g_main_context_iteration (NULL, TRUE);
}

void
press (M24Round *round, const char *keys)
{
  static const char ops[] = "+-*/^";
  static const char letters[] = "uyrahne";
  static void (*const moves[]) (M24Round *) = { m24_round_undo,     m24_round_redo,
                                                m24_round_reset,    m24_round_ask_nudge,
                                                m24_round_ask_hint, m24_round_call_no_answer,
                                                m24_round_put_down };

  for (; *keys != '\0'; keys++)
    if (g_ascii_isdigit (*keys))
      m24_round_pick (round, (guint) (*keys - '1'));
    else if (strchr (ops, *keys) != NULL)
      m24_round_choose_token (round, (M24Op) (strchr (ops, *keys) - ops));
    else if (*keys != ' ')
      {
        moves[strchr (letters, *keys) - letters](round);
        await_thought (round);
      }
}

gboolean
try_to_make (M24Round *round)
{
  const M24History *history = m24_round_get_history (round);
  M24Expr *cards[M24_MAX_CARDS];

  for (guint n = m24_history_list_cards (history, cards); n > 1;
       n = m24_history_list_cards (history, cards))
    {
      g_autoptr (M24Expr) way = m24_hint_find_way (cards, n, m24_round_get_rules (round));

      if (way == NULL)
        return FALSE;
      g_assert_true (m24_round_merge (round, m24_history_next_merge (history, way)));
    }
  return m24_round_get_state (round) == M24_ROUND_MADE;
}

void
make (M24Round *round)
{
  g_assert_true (try_to_make (round));
}

static void
play_further_in_mode (M24Mode *mode)
{
  m24_mode_enter (mode);
  for (guint i = 0; i < 2 && m24_mode_get_round (mode) != NULL; i++)
    {
      M24Round *round = m24_mode_get_round (mode);

      press (round, "y u r 1+2 r");
      if (i > 0 && m24_round_is_in_play (round) && m24_round_get_n_places (round) <= 4)
        try_to_make (round);
      m24_mode_next (mode);
    }
}

static void
play_further_in_decks (M24DeckMode *mode, const char *screen)
{
  GListModel *decks = m24_deck_mode_get_decks (mode);
  M24Order order;

  for (guint i = 0; i < g_list_model_get_n_items (decks) * (M24_MIXED + 1); i++)
    {
      g_autoptr (M24DeckEntry) deck = g_list_model_get_item (decks, i / (M24_MIXED + 1));
      const M24Sitting *sitting = m24_deck_entry_get_sitting (deck, i % (M24_MIXED + 1));

      order = sitting->order;
      if (sitting->round != NULL)
        {
          m24_deck_mode_play (mode, &order, FALSE);
          play_further_in_mode (M24_MODE (mode));
        }
    }

  if (screen != NULL && strchr (screen, '/') != NULL &&
      m24_order_from_text (&order, strchr (screen, '/') + 1, mode) != NULL)
    m24_deck_mode_play (mode, &order, TRUE);
}

static void
play_further_in_match (M24Match *match)
{
  m24_match_set_paused (match, FALSE);
  for (guint i = 0; i < 4 * M24_MAX_SEATS; i++)
    {
      const guint seat = i % M24_MAX_SEATS;

      m24_match_choose (match, seat);
      m24_match_next_hand (match);
      if (m24_setup_is_person (m24_match_get_setup (match), seat))
        (i / M24_MAX_SEATS == 1 ? m24_match_slap : m24_match_pass) (match, seat);
      press (m24_match_get_round (match), "1+2");
      stopwatch += MIN (m24_match_get_wait (match), 60000) * G_TIME_SPAN_MILLISECOND;
      m24_match_wake (match);
    }
}

void
play_further (M24Profile *profile)
{
  const GPtrArray *parts = m24_save_get_parts (m24_profile_get_save (profile));
  M24Lobby *lobby = m24_profile_lookup (profile, "card-table");

  for (guint i = 0; i < parts->len; i++)
    if (M24_IS_MODE (parts->pdata[i]))
      play_further_in_mode (parts->pdata[i]);
  play_further_in_decks (m24_profile_lookup (profile, M24_DECK_MODE_ID),
                         m24_profile_get_screen (profile));

  if (m24_lobby_get_match (lobby) != NULL)
    play_further_in_match (m24_lobby_get_match (lobby));
  m24_lobby_start (lobby, m24_lobby_get_setup (lobby));
}

void
make_daily_hands (M24DailyMode *daily, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      if (m24_mode_get_next (M24_MODE (daily)) == M24_NEXT_HAND)
        m24_mode_next (M24_MODE (daily));
      make (m24_mode_get_round (M24_MODE (daily)));
    }
}

char *
result_of_day (M24DailyMode *daily)
{
  const M24DaySheet *sheet = m24_daily_mode_get_sheet (daily);
  g_autofree char *date = m24_day_to_string (sheet->day);

  return g_strdup_printf (
      "%s made %u hints %u streak %u", date, m24_day_sheet_count_made (sheet),
      m24_day_sheet_count_hints (sheet),
      m24_streak_get_current (m24_daily_mode_get_streak (daily), m24_daily_mode_get_today (daily)));
}

char *
result_of_run (gpointer run)
{
  return g_strdup_printf ("score %u best %u", m24_run_mode_get_score (run),
                          m24_run_mode_get_best (run));
}

char *
scorepad_of (M24Round *round)
{
  const M24Expr *sums[M24_MAX_SUMS];
  const guint n_sums = m24_round_list_sums (round, sums);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_sums; i++)
    {
      g_autofree char *line = m24_expr_format_equation (sums[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", line);
    }
  return g_string_free (text, FALSE);
}

void
play_everything (M24Profile *profile, guint n_days)
{
  M24DailyMode *daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);

  do
    {
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);

      for (guint i = 0; i < answers->len; i++)
        m24_progress_record (m24_profile_get_progress (profile), &hand,
                             g_ptr_array_index (answers, i), FALSE);
    }
  while (m24_hand_next (&hand, 13));

  for (guint ago = n_days; ago > 0; ago--)
    m24_streak_add (m24_daily_mode_get_streak (daily), m24_daily_mode_get_today (daily) - ago);
}

void
attempt_for_years (M24Profile *profile, guint n_years)
{
  M24Journal *journal = m24_profile_lookup (profile, M24_JOURNAL_ID);

  for (guint day = 0; day < 365 * n_years; day++)
    {
      g_autofree char *date = m24_day_to_string (m24_journal_get_today (journal) + 1);
      g_autofree char *evening = g_strconcat (date, "T19:00:00", NULL);

      test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), evening);
      for (guint i = 0; i < 20; i++)
        m24_journal_take_attempt (
            journal,
            &(M24Attempt){
                .hand = m24_catalog_get_hand (&m24_catalog[(day * 20 + i) * 7 % M24_CATALOG_SIZE]),
                .rules = M24_STANDARD_RULES,
                .n_hints = i % 4 == 0 },
            M24_MARK_NOT_YET);
    }
}

static void
add_sentence (GPtrArray *sentences, const M24ModeEvent *event)
{
  if (event->kind != M24_MODE_USED_TACTIC && event->kind != M24_MODE_USED_NEW_TACTIC)
    g_ptr_array_add (sentences, m24_mode_word_event (event, FALSE));
}

static void
release_sentences (gpointer sentences, GClosure *closure)
{
  g_ptr_array_unref (sentences);
}

GPtrArray *
collect_news (gpointer mode)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);

  g_signal_connect_data (mode, "event", G_CALLBACK (add_sentence), g_ptr_array_ref (sentences),
                         release_sentences, G_CONNECT_SWAPPED);
  return sentences;
}
