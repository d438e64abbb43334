/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"
#include "core/deal/catalog.h"
#include "core/deal/hand-generator.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/solver.h"
#include "trees.h"

/* The decks again, as the manual gives them. */
static const struct
{
  const char *id;
  guint n_cards;
  guint highest;
  guint least_target;
  guint most_target;
  BruteRules rules;
} decks[] = {
  { "first-sums", 3, 9, 5, 10, { 0, "+-", TRUE, FALSE } },
  { "up-to-twenty", 4, 10, 11, 20, { 0, "+-", TRUE, FALSE } },
  { "times-tables", 3, 12, 4, 144, { 0, "+-*/", TRUE, FALSE } },
  { "three-cards", 3, 13, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "classic", 4, 9, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "full-deck", 4, 13, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "big-numbers", 4, 24, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "five-cards", 5, 13, 25, 99, { 0, "+-*/", FALSE, FALSE } },
  { "six-numbers", 6, 100, 101, 999, { 0, "+-*/", TRUE, TRUE } },
  { "integers", 4, 9, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "fractions", 4, 12, 24, 24, { 0, "+-*/", FALSE, FALSE } },
  { "powers", 4, 9, 24, 24, { 0, "+-*/", FALSE, FALSE } },
};

static GArray *
deal_request (const M24DealRequest *request, guint count)
{
  g_autoptr (M24HandGenerator) generator = m24_hand_generator_new (request);
  GArray *deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24GeneratorState place = { 0 };

  while (deals->len < count)
    {
      const M24Deal deal = m24_hand_generator_next (generator, &place);

      g_array_append_val (deals, deal);
    }
  return deals;
}

static gboolean
matches (const char *sum, const char *pattern)
{
  return g_regex_match_simple (pattern, sum, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static void
check_integers (const M24Deal *deal, const char *sum)
{
  g_autoptr (GPtrArray) ways = m24_solver_find_ways (&deal->hand, deal->rules, NULL, NULL);
  M24Hand unsigned_hand = deal->hand;

  g_assert_true (deal->hand.cards[0].numerator < 0 && deal->hand.cards[0].numerator >= -9);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    unsigned_hand.cards[i] = m24_rational_abs (deal->hand.cards[i]);
  g_assert_true (m24_hand_is_up_to (&unsigned_hand, 9));

  /* No sum is still right with the cards' signs rubbed out. */
  for (guint i = 0; i < ways->len; i++)
    {
      g_autofree char *text = m24_expr_format_bracketed (ways->pdata[i]);
      g_autoptr (GString) rubbed = g_string_new (text);

      g_string_replace (rubbed, "(−", "(", 0);
      g_assert_null (
          m24_typed_check_sum (rubbed->str, &unsigned_hand, deal->rules, M24_TYPED_PLAIN, NULL));
    }

  if (deal->effort < M24_EFFORT_PER_STAGE)
    g_assert_false (matches (sum, "[−×÷] \\(−\\d\\)|\\(−\\d\\) [×÷]"));
}

static void
check_fractions (const M24Deal *deal, const char *sum)
{
  const guint n_fractions = m24_hand_count_fractions (&deal->hand);

  g_assert_true (n_fractions == 1 || n_fractions == 2);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    {
      const M24Rational card = deal->hand.cards[i];

      g_assert_true (card.numerator > 0 && card.denominator <= 8);
      g_assert_true (card.denominator == 1 || card.numerator < card.denominator);
    }

  /* To divide by a fraction, or to add or subtract two. */
  if (deal->effort >= M24_EFFORT_PER_STAGE)
    g_assert_true (matches (sum, "÷ \\(\\d/\\d\\)|/\\d\\) [+−] \\(\\d/\\d\\)"));
  else
    g_assert_true (matches (sum, "/\\d\\) ×|× \\(\\d/") && !matches (sum, "÷ \\(\\d/\\d\\)"));
}

static gboolean
has_power_over_one (const M24Expr *way)
{
  return !m24_expr_is_card (way) &&
         ((way->op == M24_OP_POWER && way->left->value.numerator > 1 &&
           way->right->value.numerator > 1) ||
          has_power_over_one (way->left) || has_power_over_one (way->right));
}

static void
check_powers (const M24Deal *deal, const M24Expr *likeliest)
{
  g_autoptr (GPtrArray) ways = m24_solver_find_ways (&deal->hand, deal->rules, NULL, NULL);

  g_assert_true (has_power_over_one (likeliest));
  for (guint i = 0; i < ways->len; i++)
    {
      g_autofree char *text = m24_expr_format_bracketed (ways->pdata[i]);

      g_assert_true (has_power_over_one (ways->pdata[i]) || !matches (text, "\\b1 \\^|\\^ 1\\b"));
    }
}

static void
check_deal (guint deck, const M24Deal *deal)
{
  const M24Rational *cards = deal->hand.cards;
  const gint64 top = cards[deal->hand.n_cards - 1].numerator;
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (&deal->hand, deal->rules, NULL, NULL);
  const M24Expr *way = answers->pdata[0];
  g_autofree char *sum = m24_expr_format (way);
  g_autoptr (M24Expr) typed =
      m24_typed_check_sum (sum, &deal->hand, deal->rules, M24_TYPED_PLAIN, NULL);
  BruteRules rules = decks[deck].rules;

  rules.target = deal->rules.target;
  g_assert_cmpuint (deal->hand.n_cards, ==, decks[deck].n_cards);
  g_assert_true (top <= decks[deck].highest);
  g_assert_true (rules.target >= decks[deck].least_target &&
                 rules.target <= decks[deck].most_target);
  g_assert_true (deal->rules.powers || brute_force_can_make (cards, deal->hand.n_cards, rules));
  assert_is_way (way, deal->rules.spare ? (M24Hand[]){ hand_of_tree (way) } : &deal->hand,
                 rules.target);
  g_assert_nonnull (typed);

  if (g_str_equal (decks[deck].id, "integers"))
    check_integers (deal, sum);
  else if (g_str_equal (decks[deck].id, "fractions"))
    check_fractions (deal, sum);
  else
    g_assert_true (m24_hand_is_up_to (&deal->hand, decks[deck].highest));
  if (g_str_equal (decks[deck].id, "powers"))
    check_powers (deal, way);
  if (g_str_equal (decks[deck].id, "big-numbers"))
    g_assert_cmpuint (top, >, 13);
  for (guint i = 0; i < deal->hand.n_cards && rules.spare; i++)
    g_assert_true (cards[i].numerator <= 10 ? i < 2 || cards[i - 2].numerator != cards[i].numerator
                                            : cards[i].numerator % 25 == 0 &&
                                                  cards[i - 1].numerator != cards[i].numerator);
}

static void
test_deck (gconstpointer data)
{
  const guint deck = GPOINTER_TO_UINT (data);
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (decks[deck].id));
  int hardest_below = G_MININT;

  for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
    {
      g_autoptr (GArray) deals = deal_request (&request, (decks[deck].n_cards > 4 ? 4 : 30) *
                                                             (g_test_thorough () ? 6 : 1));
      int hardest = G_MININT;

      for (guint i = 0; i < deals->len; i++)
        {
          const M24Deal *deal = &g_array_index (deals, M24Deal, i);

          check_deal (deck, deal);
          g_assert_cmpint (deal->effort, >, hardest_below);
          hardest = MAX (hardest, deal->effort);
        }
      hardest_below = hardest;
    }
}

/* How many come before the first that has been dealt already. */
static guint
count_different (const GArray *deals, gboolean by_target_too)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < deals->len; i++)
    {
      const M24Deal *deal = &g_array_index (deals, M24Deal, i);
      g_autofree char *cards = m24_hand_to_string (&deal->hand);

      if (!g_hash_table_add (
              seen, g_strdup_printf ("%s %u", cards, by_target_too ? deal->rules.target : 0)))
        break;
    }
  return g_hash_table_size (seen);
}

static void
test_no_hand_twice (void)
{
  const M24DealRequest first_sums = m24_deal_request_new (m24_deck_spec_find ("first-sums"));
  const M24DealRequest classic = m24_deal_request_new (m24_deck_spec_find ("classic"));
  g_autoptr (GArray) small = deal_request (&first_sums, 1000);
  g_autoptr (GArray) packs = deal_request (&classic, 500);
  M24Hand hand = m24_hand_first (3);
  guint n_sets = 0;
  guint n_hands = 0;

  do
    {
      const guint before = n_hands;

      for (guint target = 5; target <= 10; target++)
        n_hands += brute_force_can_make (hand.cards, 3, (BruteRules){ target, "+-", TRUE, FALSE });
      n_sets += n_hands > before;
    }
  while (m24_hand_next (&hand, 9));

  g_assert_cmpuint (count_different (small, FALSE), ==, n_sets);
  g_assert_cmpuint (count_different (small, TRUE), ==, n_hands);
  g_assert_cmpuint (count_different (packs, TRUE), ==, 404);
}

static gboolean
is_card_of (const M24Expr *tree, guint value)
{
  return m24_expr_is_card (tree) && tree->value.numerator == value;
}

static void
test_every_table_and_level (void)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("times-tables"));

  for (guint table = 2; table <= 12; table++)
    for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
      {
        g_autoptr (GArray) deals = NULL;

        request.tables = 1U << table;
        deals = deal_request (&request, 12);

        g_assert_cmpuint (count_different (deals, TRUE), ==, deals->len);
        for (guint i = 0; i < deals->len; i++)
          {
            const M24Deal *deal = &g_array_index (deals, M24Deal, i);
            g_autoptr (GPtrArray) answers =
                m24_solver_find_answers (&deal->hand, deal->rules, NULL, NULL);
            const M24Expr *way = answers->pdata[0];

            g_assert_cmpint (way->op, ==, M24_OP_MULTIPLY);
            g_assert_true (is_card_of (way->left, table) || is_card_of (way->right, table));
            g_assert_cmpuint (deal->rules.target, <=, 12 * table);
          }
      }
}

static void
test_several_tables (void)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("times-tables"));
  g_autoptr (GArray) deals = NULL;
  guint used = 0;

  request.tables = 1U << 2 | 1U << 5 | 1U << 11;
  deals = deal_request (&request, 60);
  for (guint i = 0; i < deals->len; i++)
    {
      const M24Deal *deal = &g_array_index (deals, M24Deal, i);
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&deal->hand, deal->rules, NULL, NULL);
      const M24Expr *way = answers->pdata[0];
      guint tables = 0;

      for (guint table = 2; table <= 12; table++)
        tables |= is_card_of (way->left, table) || is_card_of (way->right, table) ? 1U << table : 0;
      g_assert_cmpint (way->op, ==, M24_OP_MULTIPLY);
      g_assert_cmpuint (tables & request.tables, !=, 0);
      used |= tables;
    }
  g_assert_cmpuint (used & request.tables, ==, request.tables);
}

static void
test_large_numbers (void)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("six-numbers"));

  for (request.n_large = 0; request.n_large <= M24_MAX_LARGE; request.n_large++)
    for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
      {
        g_autoptr (GArray) deals = deal_request (&request, 1);
        guint n_large = 0;

        for (guint i = 0; i < M24_MAX_CARDS; i++)
          n_large += g_array_index (deals, M24Deal, 0).hand.cards[i].numerator >= 25;
        g_assert_cmpuint (n_large, ==, request.n_large);
      }
}

/* Of every table and tactic, and one past the last of each. */
static void
test_only_what_can_be_dealt_is_allowed (void)
{
  guint n_allowed = 0;

  for (guint deck = 0; deck < M24_N_DECKS; deck++)
    {
      M24DealRequest request = m24_deal_request_new (&m24_deck_specs[deck]);

      for (request.tables = 0; request.tables <= 1U << 13;
           request.tables = MAX (request.tables << 1, 1))
        for (request.tactic = 0; request.tactic <= M24_TACTIC_NONE + 1; request.tactic++)
          if (m24_deal_request_check (&request, NULL))
            {
              g_autoptr (GArray) deals = deal_request (&request, 1);

              g_assert_cmpuint (deals->len, ==, 1);
              n_allowed++;
            }
    }
  g_assert_cmpuint (n_allowed, ==, M24_N_DECKS + 11 + 2 * 8);
}

static void
test_every_tactic_and_level (void)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("classic"));

  for (request.tactic = 0; request.tactic < M24_N_TACTICS; request.tactic++)
    for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
      {
        g_autoptr (GArray) deals = deal_request (&request, 5);

        for (guint i = 0; i < deals->len; i++)
          g_assert_cmpint (m24_catalog_find (&g_array_index (deals, M24Deal, i).hand)->tactic, ==,
                           request.tactic);
      }
}

static void
test_six_numbers_has_the_levels_of_its_sample (void)
{
  const M24DeckSpec *given = m24_deck_spec_find ("six-numbers");
  M24DeckSpec graded = *given;
  M24Deal example;

  g_assert_cmpint (m24_deck_spec_find_levels (&graded, NULL, &example), ==, M24_SAMPLE_HAS_HANDS);
  g_assert_cmpmem (graded.levels, sizeof graded.levels, given->levels, sizeof given->levels);
}

static void
test_own_settings (void)
{
  const M24Rules only_plus = { .missing_ops = M24_PLAIN_OPS & ~M24_OP_BIT (M24_OP_ADD) };
  M24DeckSpec spec = { 4, 9, 37, 40, .rules = only_plus };
  M24Deal example;
  M24DealRequest request;

  g_assert_cmpint (m24_deck_spec_find_levels (&spec, NULL, &example), ==, M24_SAMPLE_NO_HAND);

  spec.least_target = 36;
  g_assert_cmpint (m24_deck_spec_find_levels (&spec, NULL, &example), ==, M24_SAMPLE_HAS_HANDS);
  request = m24_deal_request_new (&spec);
  for (request.level = 0; request.level <= M24_LEVEL_MIXED; request.level++)
    {
      g_autoptr (GArray) deals = deal_request (&request, 2);

      assert_text (m24_hand_to_string (&g_array_index (deals, M24Deal, 1).hand), "9 9 9 9");
    }

  spec = (M24DeckSpec){ 6, 100, 9000, 9999, .rules = only_plus };
  g_assert_cmpint (m24_deck_spec_find_levels (&spec, NULL, &example), ==, M24_SAMPLE_NONE_FOUND);
}

/* A seed's hands are printed on paper, so they never change. */
static void
test_teaching_decks (void)
{
  static const char *const twentieths[][2] = { { "integers", "-6 5 5 7;-5 -4 2 5;-6 7 8 9;" },
                                               { "fractions", "3/4 1 4 7;1/3 1/3 6 10;2/7 5 8 9;" },
                                               { "powers", "1 2 5 9;2 2 6 8;2 3 9 9;" } };

  for (guint i = 0; i < G_N_ELEMENTS (twentieths); i++)
    {
      M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (twentieths[i][0]));
      g_autoptr (M24Expr) example = m24_example_to_expr (&request.spec.example);
      g_autoptr (GString) hands = g_string_new (NULL);

      g_assert_nonnull (example);
      request.seed = 1;
      for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
        {
          g_autoptr (GArray) deals = deal_request (&request, 20);
          g_autofree char *last = m24_hand_to_string (&g_array_index (deals, M24Deal, 19).hand);

          g_assert_cmpuint (count_different (deals, TRUE), ==, deals->len);
          g_string_append_printf (hands, "%s;", last);
        }
      g_assert_cmpstr (hands->str, ==, twentieths[i][1]);
    }
}

static void
test_own_deck_of_any_cards (void)
{
  static const char *const ids[] = { "own-3-5-10-20-0-0-0-powers-negatives",
                                     "own-2-1-0-2-0-0-0-fractions",
                                     "own-6-100-0-99-12-0-1-negatives-fractions" };
  M24DeckSpec spec;
  M24Deal deal;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_assert_true (m24_deck_spec_from_own_id (&spec, ids[i]));
      assert_text (m24_deck_spec_dup_id (&spec), ids[i]);
      g_assert_cmpint (m24_deck_spec_find_levels (&spec, NULL, &deal), ==, M24_SAMPLE_HAS_HANDS);
      g_assert_cmpint (deal.rules.powers, ==, i == 0);
      g_assert_cmpint (m24_hand_count_negatives (&deal.hand) > 0, ==, i != 1);
      g_assert_cmpint (m24_hand_count_fractions (&deal.hand) > 0, ==, i != 0);
    }
  g_assert_false (m24_deck_spec_from_own_id (&spec, "own-5-9-24-24-0-0-0-powers"));
  g_assert_false (m24_deck_spec_from_own_id (&spec, "own-4-9-24-24-0-0-0-fractions-powers"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  G_STATIC_ASSERT (G_N_ELEMENTS (decks) == M24_N_DECKS);
  for (guint i = 0; i < G_N_ELEMENTS (decks); i++)
    {
      g_autofree char *path = g_strconcat ("/hand-generator/deck/", decks[i].id, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_deck);
    }
  g_test_add_func ("/hand-generator/no-hand-twice", test_no_hand_twice);
  g_test_add_func ("/hand-generator/every-table-and-level", test_every_table_and_level);
  g_test_add_func ("/hand-generator/every-tactic-and-level", test_every_tactic_and_level);
  g_test_add_func ("/hand-generator/only-what-can-be-dealt",
                   test_only_what_can_be_dealt_is_allowed);
  g_test_add_func ("/hand-generator/six-numbers-bands",
                   test_six_numbers_has_the_levels_of_its_sample);
  g_test_add_func ("/hand-generator/own-settings", test_own_settings);
  g_test_add_func ("/hand-generator/own-deck-of-any-cards", test_own_deck_of_any_cards);
  g_test_add_func ("/hand-generator/teaching-decks", test_teaching_decks);
  g_test_add_func ("/hand-generator/several-tables", test_several_tables);
  g_test_add_func ("/hand-generator/large-numbers", test_large_numbers);

  return g_test_run ();
}
