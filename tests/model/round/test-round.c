/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "model/round/round-json.h"
#include "player.h"

#define ALL_FLAGS (M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS | M24_ROUND_OF_ANY_SIZE)

static char *
print_round (M24Round *round)
{
  g_autoptr (JsonNode) json = m24_round_to_json (round);

  return json_to_string (json, FALSE);
}

static M24Round *
reload (M24Round *round)
{
  g_autoptr (JsonNode) json = m24_round_to_json (round);

  return m24_round_new_from_json (json, m24_round_get_flags (round));
}

static void
note_refusal (M24Refusal *refusal, const M24RoundEvent *event)
{
  *refusal = event->refusal;
}

/* The last of @keys must change nothing, and say why. */
static void
assert_refused (M24Round *round, const char *keys, M24Refusal cause)
{
  g_autofree char *lead_up = g_strndup (keys, strlen (keys) - 1);
  M24Refusal reason = M24_REFUSAL_NONE;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  press (round, lead_up);
  before = print_round (round);
  g_signal_connect_swapped (round, "event", G_CALLBACK (note_refusal), &reason);
  press (round, keys + strlen (lead_up));
  g_signal_handlers_disconnect_by_data (round, &reason);
  after = print_round (round);

  g_assert_cmpstr (before, ==, after);
  g_assert_cmpint (reason, ==, cause);
}

static void
test_merge (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_PLAIN);

  press (round, "3/1");
  g_assert_null (m24_round_get_place (round, 2));
  g_assert_cmpint (m24_round_get_place (round, 0)->value.numerator, ==, 8);
  g_assert_cmpint (m24_round_get_place (round, 0)->value.denominator, ==, 3);
  g_assert_cmpuint (m24_round_get_held (round), ==, 0);

  press (round, "2-1 4/1");
  assert_scorepad (round, "8 ÷ (3 − 8 ÷ 3) = 24");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
}

static void
test_picking (void)
{
  g_autoptr (M24Round) round = new_round ("1 2 3 4", M24_ROUND_PLAIN);
  M24Op op;

  press (round, "12");
  g_assert_cmpuint (m24_round_get_held (round), ==, 1);
  press (round, "+*");
  g_assert_true (m24_round_get_token (round, &op));
  g_assert_cmpint (op, ==, M24_OP_MULTIPLY);
  press (round, "2");
  g_assert_cmpuint (m24_round_get_held (round), ==, M24_NO_PLACE);
  g_assert_false (m24_round_get_token (round, &op));
  press (round, "3-e");
  g_assert_cmpuint (m24_round_get_held (round), ==, M24_NO_PLACE);
  assert_scorepad (round, "");
}

static void
test_refusals (void)
{
  g_autoptr (M24Round) round = new_round ("6 1 1 5", M24_ROUND_PLAIN);

  assert_refused (round, "+", M24_REFUSAL_NOTHING_HELD);
  assert_refused (round, "u", M24_REFUSAL_NOTHING_TO_UNDO);
  assert_refused (round, "r", M24_REFUSAL_AS_DEALT);
  assert_refused (round, "h", M24_REFUSAL_NO_HINTS);
  assert_refused (round, "n", M24_REFUSAL_NO_CALLS);
  assert_refused (round, "1^", M24_REFUSAL_NO_SUCH_TOKEN);
  assert_refused (round, "2-3 1/3", M24_REFUSAL_ARITHMETIC);
  assert_refused (round, "2", M24_REFUSAL_EMPTY_PLACE);
  assert_refused (round, "+3+4 4", M24_REFUSAL_ONE_CARD_LEFT);

  m24_round_set_locked (round, TRUE);
  assert_refused (round, "u", M24_REFUSAL_LOCKED);
  m24_round_set_locked (round, FALSE);
  press (round, "u");
  assert_scorepad (round, "6 + 1 − 1 = 6");
}

static void
test_early_target_is_no_win (void)
{
  g_autoptr (M24Round) round = new_round ("4 3 4 6", M24_ROUND_PLAIN);

  press (round, "3*4");
  g_assert_true (m24_round_has_early_target (round));
  g_assert_false (m24_round_is_over (round));

  press (round, "1-2");
  assert_scorepad (round, "4 × 6 = 24; 4 − 3 = 1");
  g_assert_false (m24_round_is_over (round));

  press (round, "*4");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
  g_assert_false (m24_round_has_early_target (round));
}

static void
test_any_route_wins (void)
{
  g_autoptr (M24Round) round = new_round ("4 7 8 8", M24_ROUND_PLAIN);

  press (round, "2*3 1*4 3-4");
  assert_scorepad (round, "7 × 8 − 4 × 8 = 24");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);

  press (round, "r 1-3+2*4");
  assert_scorepad (round, "(4 − 8 + 7) × 8 = 24");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
}

static void
test_reset_and_undo_lose_nothing (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_PLAIN);
  g_autoptr (M24Round) restarted = NULL;

  press (round, "3/1 2-1");
  for (guint i = 0; i < 50; i++)
    {
      press (round, "r");
      assert_scorepad (round, "");
      press (round, "u");
      assert_scorepad (round, "3 − 8 ÷ 3 = 1/3");
    }

  press (round, "r");
  restarted = reload (round);
  press (restarted, "u");
  assert_scorepad (restarted, "3 − 8 ÷ 3 = 1/3");
  press (restarted, "u");
  assert_scorepad (restarted, "8 ÷ 3 = 8/3");
}

static void
test_redo (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_PLAIN);
  g_autoptr (M24Round) restarted = NULL;

  assert_refused (round, "y", M24_REFUSAL_NOTHING_TO_REDO);
  press (round, "3/1 2-1 r uuu");
  restarted = reload (round);
  press (restarted, "yy");
  assert_scorepad (restarted, "3 − 8 ÷ 3 = 1/3");
  press (restarted, "y");
  assert_scorepad (restarted, "");
  assert_refused (restarted, "y", M24_REFUSAL_NOTHING_TO_REDO);

  press (round, "yy 4/1 u y");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
}

static void
test_only_a_merge_ends_redo (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_WITH_HINTS);
  g_autoptr (M24Round) restarted = NULL;

  press (round, "3/1 2-1 u h 2 + r");
  restarted = reload (round);
  press (restarted, "y");
  assert_scorepad (restarted, "3 − 8 ÷ 3 = 1/3");

  press (round, "u y");
  assert_scorepad (round, "3 − 8 ÷ 3 = 1/3");
  assert_refused (round, "u 2+1 y", M24_REFUSAL_NOTHING_TO_REDO);
}

static void
test_two_to_six_cards (void)
{
  g_autoptr (M24Round) two = new_round ("3 8", ALL_FLAGS);
  g_autoptr (M24Round) six = new_round ("1 2 3 4 5 6", ALL_FLAGS);
  g_autoptr (M24Round) restarted = NULL;
  g_autoptr (JsonNode) json = NULL;

  press (two, "1*2");
  g_assert_cmpint (m24_round_get_state (two), ==, M24_ROUND_MADE);

  press (six, "6-5 2*3 4*1");
  restarted = reload (six);
  assert_scorepad (restarted, "6 − 5 = 1; 2 × 3 = 6; 4 × 1 = 4");
  press (restarted, "*3*5");
  g_assert_cmpint (m24_round_get_state (restarted), ==, M24_ROUND_MADE);

  g_assert_false (m24_round_play_sum (six, "1*2*3*4", NULL));
  g_assert_true (m24_round_play_sum (six, "(6-5)*1*2*3*4", NULL));
  assert_scorepad (six, "(6 − 5) × 1 × 2 × 3 × 4 = 24");

  /* Most modes count on four cards. */
  json = m24_round_to_json (six);
  g_assert_null (m24_round_new_from_json (json, M24_ROUND_WITH_HINTS));
}

static void
test_calls (void)
{
  g_autoptr (M24Round) impossible = new_round ("1 1 1 1", M24_ROUND_WITH_CALLS);
  g_autoptr (M24Round) possible = new_round ("3 3 8 8", M24_ROUND_WITH_CALLS);

  press (impossible, "n");
  g_assert_cmpint (m24_round_get_state (impossible), ==, M24_ROUND_CALLED_RIGHTLY);

  /* A dead end of the player's own making does not make the call right. */
  press (possible, "1+2 n");
  g_assert_cmpint (m24_round_get_state (possible), ==, M24_ROUND_CALLED_WRONGLY);
  assert_scorepad (possible, "8 ÷ (3 − 8 ÷ 3) = 24");
  assert_refused (possible, "u", M24_REFUSAL_CALLED);
}

static void
test_typed_sum (void)
{
  g_autoptr (M24Round) round = new_round ("5 5 5 1", M24_ROUND_PLAIN);
  g_autoptr (GError) error = NULL;

  press (round, "1+2");
  g_assert_false (m24_round_play_sum (round, "5+5+5+1", &error));
  g_assert_nonnull (strstr (error->message, "16"));
  assert_scorepad (round, "5 + 5 = 10");

  g_assert_true (m24_round_play_sum (round, "5(5-1/5)", NULL));
  assert_scorepad (round, "5 × (5 − 1 ÷ 5) = 24");
  g_assert_false (m24_round_play_sum (round, "5(5-1/5)", NULL));

  press (round, "uuuu");
  assert_scorepad (round, "5 + 5 = 10");
}

static void
test_typed_steps_and_minus_signs (void)
{
  static const char *const cases[][3] = {
    { "1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8x5=24", "(5 − 1 ÷ 5) × 5 = 24" },
    { "9 7 6 2", "9-7=2x6=12x2=24", "(9 − 7) × 6 × 2 = 24" },
    { "2 6 3 9", "2-6=-4; 3-9=-6; -4*-6=24", "(2 − 6) × (3 − 9) = 24" },
    { "1 5 6 1", "-6*(1-5)/1", "6 × (5 − 1) ÷ 1 = 24" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Round) round = new_round (cases[i][0], M24_ROUND_PLAIN);

      g_assert_true (m24_round_play_sum (round, cases[i][1], NULL));
      g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
      assert_scorepad (round, cases[i][2]);
    }
}

static void
test_typed_pictures_as_ten (void)
{
  const M24Card cards[] = { { { 10, 1 }, M24_FACE_KING, 0 },
                            { { 10, 1 }, M24_FACE_JACK, 0 },
                            { { 2, 1 }, 0, 0 },
                            { { 2, 1 }, 0, 1 } };
  g_autoptr (M24Round) round = m24_round_new (cards, 4, M24_STANDARD_RULES, M24_ROUND_PLAIN);

  g_assert_true (m24_round_play_sum (round, "K+10+2+2", NULL));
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_signals (void)
{
  M24Round *round = new_round ("1 2 3 4", M24_ROUND_PLAIN);
  guint n_changes = 0;
  guint n_events = 0;
  guint n_states = 0;
  M24RoundState state;

  g_signal_connect_swapped (round, "changed", G_CALLBACK (count), &n_changes);
  g_signal_connect_swapped (round, "event", G_CALLBACK (count), &n_events);
  g_signal_connect_swapped (round, "notify::state", G_CALLBACK (count), &n_states);

  press (round, "+ 1*2*3*4");
  g_object_get (round, "state", &state, NULL);
  g_assert_cmpint (state, ==, M24_ROUND_MADE);
  g_assert_cmpuint (n_changes, ==, 7);
  g_assert_cmpuint (n_events, ==, 8);
  g_assert_cmpuint (n_states, ==, 1);
  g_assert_finalize_object (round);
}

static void
collect_cards (const M24Expr *expr, M24Hand *hand)
{
  if (m24_expr_is_card (expr))
    {
      g_assert_cmpuint (hand->n_cards, <, M24_MAX_CARDS);
      hand->cards[hand->n_cards++] = expr->value;
      return;
    }

  collect_cards (expr->left, hand);
  collect_cards (expr->right, hand);
}

/* The parser works the text out afresh, and names the value when it is not the target. */
static void
assert_text_has_value (const M24Expr *sum)
{
  const M24Rules rules = { .target = M24_MAX_TARGET, .powers = TRUE };
  g_autofree char *text = m24_expr_format (sum);
  g_autofree char *value = m24_rational_to_string (sum->value);
  g_autofree char *makes_value = g_strdup_printf (" %s,", value);
  g_autoptr (GError) error = NULL;
  M24Hand cards = { 0 };

  collect_cards (sum, &cards);
  g_assert_null (m24_typed_check_sum (text, &cards, rules, M24_TYPED_PLAIN, &error));
  if (strstr (error->message, makes_value) == NULL)
    g_error ("%s should be %s: %s", text, value, error->message);
}

static void
assert_sound (M24Round *round)
{
  g_autoptr (M24Round) reloaded = reload (round);
  g_autofree char *saved = print_round (round);
  g_autofree char *saved_again = print_round (reloaded);
  const M24Expr *sums[M24_MAX_SUMS];
  const guint n_sums = m24_history_list_sums (m24_round_get_history (round), sums);
  const guint held = m24_round_get_held (round);
  M24Hand on_table = { 0 };
  guint n_merged = 0;
  M24Op op;

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    if (m24_round_get_place (round, place) != NULL)
      {
        collect_cards (m24_round_get_place (round, place), &on_table);
        n_merged += !m24_expr_is_card (m24_round_get_place (round, place));
      }

  g_assert_true (m24_hand_equal (&on_table, m24_round_get_hand (round)));
  g_assert_true (held != M24_NO_PLACE ? m24_round_get_place (round, held) != NULL
                                      : !m24_round_get_token (round, &op));
  g_assert_cmpstr (saved, ==, saved_again);
  g_assert_cmpuint (n_sums, ==, n_merged);
  for (guint i = 0; i < n_sums; i++)
    assert_text_has_value (sums[i]);
}

static void
test_random_play (void)
{
  static const char keys[] = "12345612341234+-*/^+-*/uuyyrhe";
  M24Random random = { 2024 };

  for (guint game = 0; game < 150; game++)
    {
      const M24CardStack deck = m24_card_stack_shuffled (M24_PICTURES_11_12_13, TRUE, &random);
      g_autoptr (M24Round) round =
          m24_round_new (deck.cards, game % 2 == 0 ? 4 : 2 + game % 5,
                         (M24Rules){ .target = 24, .powers = game % 6 == 0 }, ALL_FLAGS);

      for (guint i = 0; i < 120; i++)
        {
          const char key = keys[m24_random_below (&random, sizeof keys - 1)];

          if (g_ascii_digit_value (key) <= (int) m24_round_get_n_places (round))
            press (round, (const char[]){ key, '\0' });
          assert_sound (round);
        }

      while (m24_round_can_undo (round))
        m24_round_undo (round);
      assert_scorepad (round, "");
    }
}

static void
test_illegal_saves (void)
{
  static const char *const moves[] = { "1+1",         "1+5",         "0+1",  "1^2", "1?2",
                                       "1+2\",\"1+3", "1-2\",\"3/2", "1+22", "" };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{\"cards\":[\"3s\",\"3h\",\"8c\",\"8d\"],\"target\":24,\"moves\":[\"%s\"]}", moves[i]);
      g_autoptr (JsonNode) json = json_from_string (text, NULL);

      g_assert_nonnull (json);
      g_assert_null (m24_round_new_from_json (json, ALL_FLAGS));
    }
}

static void
test_dragging (void)
{
  g_autoptr (M24Round) round = new_round ("3 0 8 6", M24_ROUND_PLAIN);

  /* Unlike a pick, a lift never finishes a merge. */
  press (round, "1+");
  m24_round_lift (round, 2);
  m24_round_drop_on (round, 1);
  g_assert_cmpuint (m24_round_get_drop_target (round), ==, 1);
  assert_scorepad (round, "");

  press (round, "/");
  g_assert_cmpuint (m24_round_get_drop_target (round), ==, 1);
  press (round, "-");
  assert_scorepad (round, "8 − 0 = 8");
  g_assert_cmpuint (m24_round_get_drop_target (round), ==, M24_NO_PLACE);

  press (round, "*");
  m24_round_lift (round, 1);
  m24_round_drop_on (round, 0);
  assert_scorepad (round, "(8 − 0) × 3 = 24");

  m24_round_drop_on (round, 2);
  g_assert_cmpuint (m24_round_get_held (round), ==, M24_NO_PLACE);
}

static void
test_dragging_obeys_the_lock (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_PLAIN);

  m24_round_lift (round, 0);
  m24_round_drop_on (round, 2);
  m24_round_set_locked (round, TRUE);
  g_assert_cmpuint (m24_round_get_drop_target (round), ==, M24_NO_PLACE);
  press (round, "+");

  m24_round_set_locked (round, FALSE);
  press (round, "e 1+");
  m24_round_set_locked (round, TRUE);
  g_assert_false (m24_round_can_lift (round, 1));
  m24_round_lift (round, 1);
  m24_round_drop_on (round, 2);
  g_assert_cmpuint (m24_round_get_held (round), ==, 0);
  assert_scorepad (round, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round/merge", test_merge);
  g_test_add_func ("/round/picking", test_picking);
  g_test_add_func ("/round/refusals", test_refusals);
  g_test_add_func ("/round/early-target-is-no-win", test_early_target_is_no_win);
  g_test_add_func ("/round/any-route-wins", test_any_route_wins);
  g_test_add_func ("/round/reset-and-undo-lose-nothing", test_reset_and_undo_lose_nothing);
  g_test_add_func ("/round/redo", test_redo);
  g_test_add_func ("/round/only-a-merge-ends-redo", test_only_a_merge_ends_redo);
  g_test_add_func ("/round/two-to-six-cards", test_two_to_six_cards);
  g_test_add_func ("/round/calls", test_calls);
  g_test_add_func ("/round/typed-sum", test_typed_sum);
  g_test_add_func ("/round/typed-steps-and-minus-signs", test_typed_steps_and_minus_signs);
  g_test_add_func ("/round/typed-pictures-as-ten", test_typed_pictures_as_ten);
  g_test_add_func ("/round/signals", test_signals);
  g_test_add_func ("/round/random-play", test_random_play);
  g_test_add_func ("/round/illegal-saves", test_illegal_saves);
  g_test_add_func ("/round/dragging", test_dragging);
  g_test_add_func ("/round/dragging-obeys-the-lock", test_dragging_obeys_the_lock);
  return g_test_run ();
}
