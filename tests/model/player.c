/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"

#include <string.h>

#include "core/deal/catalog.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/solver.h"
#include "model/match/match-store.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/replay-mode.h"
#include "model/modes/request-text.h"
#include "model/modes/run-mode.h"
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
  m24_clock_emit_alarm (M24_CLOCK (self));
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
      m24_clock_emit_alarm (M24_CLOCK (self));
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
  g_autofree char *text = g_strdup_printf ("{\n \"version\" : %d, \"application\" : \"make24\"%s}",
                                           M24_SAVE_VERSION + 1, members);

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
  g_autoptr (GBytes) bytes = m24_save_format_print (
      m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile))), NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

gboolean
load_text (M24Profile *profile, const char *text, M24LoadFlags flags)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonObject) root = m24_save_format_parse (bytes, NULL);

  g_assert_nonnull (root);
  return m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), root, flags);
}

M24Profile *
restart (M24Profile *profile)
{
  g_autofree char *text = print_game (profile);
  M24Profile *restarted = m24_profile_new (m24_profile_get_clock (profile), 99);

  g_assert_true (load_text (restarted, text, M24_LOAD_PLAIN));
  return restarted;
}

void
pass_to (M24Profile *profile, const char *time)
{
  test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), time);
}

M24Totals
totals_of (M24Profile *profile)
{
  return m24_totals_of (m24_profile_get_save (profile));
}

char *
print_sorted (JsonObject *object)
{
  g_autoptr (GList) keys = g_list_sort (json_object_get_members (object), (GCompareFunc) strcmp);
  GString *text = g_string_new ("{");

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *node = json_object_get_member (object, key->data);
      g_autofree char *value = JSON_NODE_HOLDS_OBJECT (node)
                                   ? print_sorted (json_node_get_object (node))
                                   : json_to_string (node, FALSE);

      g_string_append_printf (text, "%s%s: %s", key != keys ? ", " : "", (const char *) key->data,
                              value);
    }
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

M24Hand
hand_of (const char *cards)
{
  M24Hand hand;

  g_assert_true (m24_typed_parse_cards (cards, FALSE, &hand, NULL));
  return hand;
}

M24Result
mark_of (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);

  return m24_marks_get_result (m24_profile_get_record (profile), &hand);
}

M24Round *
new_round (const char *cards, M24RoundFlags flags)
{
  const M24Hand hand = hand_of (cards);

  return m24_round_new_for_hand (&hand, M24_STANDARD_RULES, flags);
}

void
await_way (M24Round *round)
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
        await_way (round);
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
      g_autoptr (M24Expr) way = m24_hint_find_way (cards, n, m24_round_get_rules (round), NULL);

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

M24Round *
deal_own (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  m24_own_hand_mode_play (mode, &hand, M24_STANDARD_RULES);
  return m24_mode_get_round (mode);
}

void
earn (M24Profile *profile, const char *cards)
{
  make (deal_own (profile, cards));
}

void
keep_deck (M24Profile *profile, guint target, const char *name)
{
  g_autofree char *id = g_strdup_printf ("own-3-20-%u-%u-0-0-0", target, target);
  M24DeckSpec spec;

  g_assert_true (m24_deck_spec_from_own_id (&spec, id));
  spec.has_levels = TRUE;
  for (guint i = 0; i < M24_N_DECK_LEVELS; i++)
    spec.levels[i].least = -(spec.levels[i].most = G_MAXINT);
  g_assert_nonnull (
      m24_deck_mode_keep (m24_profile_lookup (profile, M24_DECK_MODE_ID), &spec, name));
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
  M24DealRequest request;

  for (guint i = 0; i < g_list_model_get_n_items (decks) * (M24_LEVEL_MIXED + 1); i++)
    {
      g_autoptr (M24DeckProgress) deck = g_list_model_get_item (decks, i / (M24_LEVEL_MIXED + 1));
      const M24DeckSession *session =
          m24_deck_progress_get_session (deck, i % (M24_LEVEL_MIXED + 1));

      request = session->request;
      if (session->round != NULL)
        {
          m24_deck_mode_play (mode, &request, FALSE);
          play_further_in_mode (M24_MODE (mode));
        }
    }

  if (screen != NULL && strchr (screen, '/') != NULL &&
      m24_deal_request_from_text (&request, strchr (screen, '/') + 1, mode) != NULL)
    m24_deck_mode_play (mode, &request, TRUE);
}

void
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
  M24MatchStore *store = m24_profile_lookup (profile, "card-table");
  g_autoptr (GArray) recent = m24_attempts_list_recent (m24_profile_get_record (profile), 8);

  totals_of (profile);
  m24_charts_of (m24_profile_get_record (profile));
  for (guint i = 0; i < recent->len; i++)
    m24_replay_mode_begin (m24_profile_lookup (profile, M24_REPLAY_MODE_ID),
                           &g_array_index (recent, M24Attempt, i));
  for (guint i = 0; i < parts->len; i++)
    if (M24_IS_MODE (parts->pdata[i]))
      play_further_in_mode (parts->pdata[i]);
  play_further_in_decks (m24_profile_lookup (profile, M24_DECK_MODE_ID),
                         m24_profile_get_screen (profile));

  if (m24_match_store_get_match (store) != NULL)
    play_further_in_match (m24_match_store_get_match (store));
  m24_match_store_start (store, m24_match_store_get_setup (store));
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
  const M24DailyHands *hands = m24_daily_mode_get_current (daily);
  g_autofree char *date = m24_day_to_string (hands->day);

  return g_strdup_printf ("%s made %u hints %u streak %u", date,
                          m24_daily_mode_get_results (daily).n_made,
                          m24_daily_hands_count_hints (hands), m24_daily_mode_count_streak (daily));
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
  M24Record *record = m24_profile_get_record (profile);
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);

  do
    {
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);

      for (guint i = 0; i < answers->len; i++)
        m24_marks_add (record, &hand, M24_STANDARD_RULES, g_ptr_array_index (answers, i),
                       M24_RESULT_UNAIDED, NULL);
    }
  while (m24_hand_next (&hand, 13));

  for (guint ago = n_days; ago > 0; ago--)
    for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
      m24_days_add (record, m24_record_get_today (record) - ago, i, M24_RESULT_UNAIDED, TRUE);
}

/* The sum of six cards, which no other @number has. */
static void
make_deck_hand (M24Record *record, guint number)
{
  g_autofree char *cards =
      g_strdup_printf ("%u %u %u %u 75 100", 1 + number % 10, 11 + number / 10 % 10,
                       21 + number / 100 % 10, 31 + number / 1000);
  const M24Hand hand = hand_from_text (cards);
  M24Attempt attempt = { .hand = hand,
                         .rules = { .whole = TRUE, .spare = TRUE },
                         .result = M24_RESULT_UNAIDED,
                         .tactic = M24_TACTIC_NONE,
                         .origin = "six-numbers/medium" };
  g_autoptr (M24Expr) way = NULL;
  g_autofree char *sum = NULL;

  for (guint i = 0; i < hand.n_cards; i++)
    attempt.rules.target += hand.cards[i].numerator;
  way = m24_typed_check_sum (g_strdelimit (cards, " ", '+'), &hand, attempt.rules, M24_TYPED_PLAIN,
                             NULL);
  attempt.sum = sum = m24_expr_format_bracketed (way);
  m24_marks_add (record, &hand, attempt.rules, way, attempt.result, attempt.origin);
  m24_attempts_add (record, &attempt);
}

void
attempt_for_years (M24Profile *profile, guint n_years)
{
  M24Record *record = m24_profile_get_record (profile);

  for (guint day = 0; day < 365 * n_years; day++)
    {
      g_autofree char *date = m24_day_to_string (m24_record_get_today (record) + 1);
      g_autofree char *evening = g_strconcat (date, "T19:00:00", NULL);

      pass_to (profile, evening);
      make_deck_hand (record, 2 * day);
      make_deck_hand (record, 2 * day + 1);
      for (guint i = 2; i < 20; i++)
        {
          const M24CatalogEntry *entry = &m24_catalog[(day * 20 + i) * 7 % M24_CATALOG_SIZE];
          const guint8 *cards = entry->cards;
          g_autofree char *sum =
              g_strdup_printf ("%u × (%u − (%u ÷ %u))", cards[0], cards[1], cards[2], cards[3]);

          m24_attempts_add (
              record, &(M24Attempt){ .hand = m24_catalog_get_hand (entry),
                                     .rules = M24_STANDARD_RULES,
                                     .result = i % 4 == 0 ? M24_RESULT_HINTED : M24_RESULT_UNAIDED,
                                     .tactic = entry->tactic,
                                     .origin = i % 2 == 0 ? "practice" : "full-deck-tricky",
                                     .sum = sum });
        }
    }
}

static void
add_sentence (GPtrArray *sentences, const M24ModeEvent *event)
{
  if (event->kind != M24_MODE_USED_TACTIC && event->kind != M24_MODE_USED_NEW_TACTIC)
    g_ptr_array_add (sentences, m24_words_for_mode_event (event, FALSE));
}

static void
release_sentences (gpointer sentences, GClosure *closure)
{
  g_ptr_array_unref (sentences);
}

GPtrArray *
collect_messages (gpointer mode)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);

  g_signal_connect_data (mode, "event", G_CALLBACK (add_sentence), g_ptr_array_ref (sentences),
                         release_sentences, G_CONNECT_SWAPPED);
  return sentences;
}

gpointer
enter (M24Profile *profile, const char *id)
{
  m24_mode_enter (m24_profile_lookup (profile, id));
  return m24_profile_lookup (profile, id);
}

M24Hand
hand_on (gpointer mode)
{
  return *m24_round_get_hand (m24_mode_get_round (mode));
}
