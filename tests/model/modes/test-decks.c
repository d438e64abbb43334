/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"
#include "model/decks/deck-draft.h"
#include "model/modes/deck-mode.h"
#include "player.h"
#include "ui/speech/dealer-words.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narration.h"

#define SPARE ((M24Rules){ .target = 150, .whole = TRUE, .spare = TRUE })

static M24DeckMode *
decks_of (M24Profile *profile)
{
  return m24_profile_lookup (profile, M24_DECK_MODE_ID);
}

static M24Round *
round_of (M24Profile *profile)
{
  return m24_mode_get_round (M24_MODE (decks_of (profile)));
}

static M24Round *
play (M24Profile *profile, const char *id, M24DeckLevel level)
{
  M24DealRequest request = m24_deal_request_new (
      m24_deck_progress_get_spec (m24_deck_mode_find (decks_of (profile), id)));

  request.level = level;
  m24_deck_mode_play (decks_of (profile), &request, FALSE);
  while (round_of (profile) == NULL || m24_round_is_over (round_of (profile)))
    g_main_context_iteration (NULL, TRUE);
  return round_of (profile);
}

static guint
count_made (M24Profile *profile, const char *id, M24DeckLevel level)
{
  return m24_deck_progress_count_made (m24_deck_mode_find (decks_of (profile), id), level);
}

static void
hear (M24Round *round, const M24RoundEvent *event, char **words)
{
  g_free (*words);
  *words = m24_narrate_event (round, event);
}

static char *
press_and_hear (M24Round *round, const char *keys)
{
  char *words = NULL;
  const gulong id = g_signal_connect (round, "event", G_CALLBACK (hear), &words);

  press (round, keys);
  g_signal_handler_disconnect (round, id);
  return words;
}

static void
follow_hints (M24Round *round)
{
  while (!m24_round_is_over (round))
    {
      g_autofree char *nudge = press_and_hear (round, "a");
      g_autofree char *hint = press_and_hear (
          round, m24_history_count_cards (m24_round_get_history (round)) % 2 ? "h" : "hh");

      g_assert_cmpstr (nudge, !=, "");
      g_assert_cmpstr (hint, !=, "");
      g_assert_true (m24_round_merge (round, m24_round_get_hints (round)->next));
    }
}

static void
test_hints_make_every_deck (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;

  for (guint i = 0; i < M24_N_DECKS; i++)
    for (guint n = 0; n < 4 * M24_N_DECK_LEVELS; n++)
      follow_hints (play (profile, m24_deck_specs[i].id, n % M24_N_DECK_LEVELS));

  again = restart (profile);
  for (guint i = 0; i < M24_N_DECKS; i++)
    {

      g_assert_cmpuint (count_made (again, m24_deck_specs[i].id, M24_LEVEL_HARD), ==, 4);
      g_assert_cmpuint (count_made (again, m24_deck_specs[i].id, M24_LEVEL_MIXED), ==, 12);
    }
}

static void
test_help_gives_the_rule (void)
{
  static const char *const cases[][3] = {
    { "27 -3", "Adding negative 3 is the same as taking away 3." },
    { "21 -3", "Taking away negative 3 is the same as adding 3." },
    { "-8 -3", "When you multiply or divide, two negatives make a positive." },
    { "-2 10 4", "When you multiply or divide, one negative makes a negative." },
    { "1/4 96", "For 1 quarter of a number, divide by 4." },
    { "32 3/4", "For 3 quarters of a number, divide by 4 and multiply by 3." },
    { "12 1/2", "Dividing by 1 half is the same as multiplying by 2." },
    { "16 2/3", "Dividing by 2 thirds is the same as multiplying by 3 halves." },
    { "1/2 1/3 20", "To add or subtract fractions, give them the same denominator." },
    { "2 5 8", "Look for a power.", "That means 2 times 2 times 2 times 2 times 2." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Round) round = m24_round_new_for_hand (
          HAND (cases[i][0]), (M24Rules){ 24, .powers = cases[i][2] != NULL },
          M24_ROUND_WITH_HINTS);
      g_autofree char *nudge = press_and_hear (round, "a");
      g_autofree char *hint = press_and_hear (round, "h");

      g_test_message ("%s | %s", nudge, hint);
      g_assert_nonnull (strstr (hint, cases[i][cases[i][2] != NULL ? 2 : 1]));
      if (m24_round_get_n_places (round) == 2 || cases[i][2] != NULL)
        g_assert_true (g_str_has_suffix (nudge, cases[i][1]));
    }
}

static void
note_event (char **words, const M24ModeEvent *event)
{
  g_free (*words);
  *words = m24_words_for_mode_event (event, FALSE);
}

static void
test_a_power_is_shown_to_whoever_did_without (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("powers"));
  g_autofree char *words = NULL;

  request.level = M24_LEVEL_EASY;
  request.seed = 1;
  m24_deck_mode_play (decks_of (profile), &request, TRUE);
  assert_text (m24_words_for_mode_advice (M24_MODE (decks_of (profile))), request.spec.idea);

  g_signal_connect_swapped (decks_of (profile), "event", G_CALLBACK (note_event), &words);
  g_assert_true (m24_round_play_sum (round_of (profile), "5^2-2+1", NULL));
  g_assert_null (words);
  press (round_of (profile), "r");
  g_assert_true (m24_round_play_sum (round_of (profile), "(1+5)*(2+2)", NULL));
  g_assert_cmpstr (words, ==, "That counts! With a power it goes: 5 ^ 2 − 2 + 1 = 24");
}

static void
test_each_level_keeps_its_position (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;
  g_autofree char *sums = NULL;
  g_autofree char *six = NULL;

  press (play (profile, "first-sums", M24_LEVEL_MEDIUM), "3-1");
  sums = scorepad_of (round_of (profile));
  press (play (profile, "six-numbers", M24_LEVEL_EASY), "5*6");
  six = scorepad_of (round_of (profile));

  again = restart (profile);
  assert_scorepad (round_of (again), six);
  assert_scorepad (play (again, "first-sums", M24_LEVEL_EASY), "");
  assert_scorepad (play (again, "first-sums", M24_LEVEL_MEDIUM), sums);
  g_assert_cmpstr (sums, !=, "");
  g_assert_true (m24_round_get_flags (round_of (again)) & M24_ROUND_WITH_PIPS);
}

static void
test_a_seed_gives_the_same_hands (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("up-to-twenty"));
  g_autoptr (M24HandGenerator) generator = NULL;
  M24GeneratorState place = { 0 };

  request.seed = 77;
  request.count = 3;
  generator = m24_hand_generator_new (&request);
  for (guint i = 0; i < request.count; i++)
    {
      const M24Deal deal = m24_hand_generator_next (generator, &place);
      g_autoptr (M24Profile) before = g_steal_pointer (&profile);

      profile = restart (before);
      m24_deck_mode_play (decks_of (profile), &request, i == 0);
      g_assert_true (m24_hand_equal (m24_round_get_hand (round_of (profile)), &deal.hand));
      g_assert_cmpuint (m24_round_get_rules (round_of (profile)).target, ==, deal.rules.target);
      follow_hints (round_of (profile));
    }
  g_assert_cmpint (m24_mode_get_next (M24_MODE (decks_of (profile))), ==, M24_NEXT_FINISH);

  /* The next pupil to enter the seed begins at the first hand. */
  m24_deck_mode_play (decks_of (profile), &request, TRUE);
  m24_mode_next (M24_MODE (decks_of (profile)));
  m24_deck_mode_play (decks_of (profile), &request, TRUE);
  g_assert_cmpuint (m24_deck_mode_get_session (decks_of (profile))->n_dealt, ==, 1);
}

static void
test_whole_is_gentle (void)
{
  const M24Hand hand = hand_of ("2 5 9");
  g_autoptr (M24Round) round = m24_round_new_for_hand (
      &hand, (M24Rules){ .target = 6, .whole = TRUE }, M24_ROUND_FOR_CHILDREN);

  assert_text (press_and_hear (round, "1-2"),
               "Let’s start with the big one, and take the small one away.");
  assert_text (press_and_hear (round, "1/3"),
               "There would be some left over. Let’s try a new way.");
  g_assert_false (m24_round_is_begun (round));
  g_assert_cmpuint (m24_round_get_held (round), ==, M24_NO_PLACE);
}

static void
test_spare_cards (void)
{
  const M24Hand hand = hand_of ("2 3 7 50");
  g_autoptr (M24Round) round = m24_round_new_for_hand (&hand, SPARE, M24_ROUND_WITH_HINTS);

  assert_text (press_and_hear (round, "a"), "Just two of these cards make 150.");
  press (round, "4*1");
  assert_text (m24_remark_on_nearness (round), "100 is 50 away from 150.");
  assert_text (press_and_hear (round, "+2+3"), "103 plus 7 makes 110. 110 is 40 away from 150.");

  press (round, "r 3+1 2*4");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
  assert_text (m24_expr_format (m24_round_get_last_card (round)), "3 × 50");

  press (round, "r");
  g_assert_true (m24_round_play_sum (round, "50 x 3", NULL));
  g_assert_cmpuint (m24_history_count_cards (m24_round_get_history (round)), ==, 3);
  g_assert_true (m24_round_is_over (round));
}

static M24DraftState
try_out (M24DeckDraft *draft, M24DeckSpec spec)
{
  m24_deck_draft_set_spec (draft, &spec);
  while (m24_deck_draft_get_state (draft) == M24_DRAFT_TRYING)
    g_main_context_iteration (NULL, TRUE);
  return m24_deck_draft_get_state (draft);
}

static void
test_own_deck (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;
  g_autoptr (M24DeckDraft) draft = g_object_new (M24_TYPE_DECK_DRAFT, NULL);
  g_autofree char *id = NULL;

  g_assert_cmpint (try_out (draft, (M24DeckSpec){ 2, 3, 50, .most_target = 60 }), ==,
                   M24_DRAFT_NO_HAND);

  /* So few of its hands can be made that a deal takes several turns of the main loop. */
  g_assert_cmpint (try_out (draft, (M24DeckSpec){ 5, 9, 44, 44, .rules.missing_ops = 14 }), ==,
                   M24_DRAFT_GOOD);
  id = g_strdup (m24_deck_progress_get_id (
      m24_deck_mode_keep (decks_of (profile), m24_deck_draft_get_spec (draft), " <b>Ours\n%s ")));
  follow_hints (play (profile, id, M24_LEVEL_EASY));

  again = restart (profile);
  g_assert_cmpstr (m24_deck_progress_get_name (m24_deck_mode_get_deck (decks_of (again))), ==,
                   "<b>Ours %s");
  m24_deck_mode_remove (decks_of (again), m24_deck_mode_find (decks_of (again), id));
  g_assert_null (m24_deck_mode_find (decks_of (again), id));
  m24_deck_mode_bring_back_removed (decks_of (again));
  g_assert_cmpuint (count_made (again, id, M24_LEVEL_MIXED), ==, 1);

  m24_profile_erase_progress (again);
  g_assert_cmpuint (count_made (again, id, M24_LEVEL_MIXED), ==, 0);
  m24_profile_restore_progress (again);
  g_assert_cmpuint (count_made (again, id, M24_LEVEL_MIXED), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decks/hints-make-every-deck", test_hints_make_every_deck);
  g_test_add_func ("/decks/help-gives-the-rule", test_help_gives_the_rule);
  g_test_add_func ("/decks/a-power-is-shown", test_a_power_is_shown_to_whoever_did_without);
  g_test_add_func ("/decks/each-level-keeps-its-position", test_each_level_keeps_its_position);
  g_test_add_func ("/decks/a-seed-gives-the-same-hands", test_a_seed_gives_the_same_hands);
  g_test_add_func ("/decks/whole-is-gentle", test_whole_is_gentle);
  g_test_add_func ("/decks/spare-cards", test_spare_cards);
  g_test_add_func ("/decks/own-deck", test_own_deck);
  return g_test_run ();
}
