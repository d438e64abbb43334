/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the figures and examples of How to Play against the solver. */

#include <string.h>

#include "core/grade/difficulty.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/census.h"
#include "ui/pages/help/topics.h"

typedef gboolean (*WayFunc) (const M24Expr *way);

static const M24TopicItem *
find_item (const char *topic, const char *title_prefix)
{
  for (const M24TopicItem *item = m24_topic_find (topic)->items; item->kind != M24_ITEM_END; item++)
    if (item->title != NULL && g_str_has_prefix (item->title, title_prefix))
      return item;
  g_error ("No item begins “%s”", title_prefix);
}

/* @phrase has a # where the figure belongs. */
static void
assert_says (const char *text, const char *phrase, guint64 figure)
{
  const guint n = (guint) figure;
  g_autofree char *number =
      n < 1000 ? g_strdup_printf ("%u", n) : g_strdup_printf ("%u,%03u", n / 1000, n % 1000);
  g_autoptr (GString) expected = g_string_new (phrase);

  g_assert_cmpuint (g_string_replace (expected, "#", number, 1), ==, 1);
  if (strstr (text, expected->str) == NULL)
    g_error ("“%s” does not say “%s”", text, expected->str);
}

static M24Census
take_census (guint max_card, M24CensusFunc visit, gpointer data)
{
  const M24CensusScope scope = { M24_CLASSIC_CARDS, max_card, M24_STANDARD_RULES };
  M24Census census = { 0 };

  g_assert_true (m24_census_run (scope, visit, data, NULL, &census, NULL));
  return census;
}

static gboolean
is_number (const M24Expr *expr, gint64 number)
{
  return m24_rational_equal (expr->value, m24_rational_from_int (number));
}

static gboolean
ends_in_favourite_product (const M24Expr *way)
{
  for (gint64 factor = 2; factor <= 4; factor++)
    if (way->op == M24_OP_MULTIPLY &&
        (is_number (way->left, factor) || is_number (way->right, factor)))
      return TRUE;
  return FALSE;
}

static gboolean
ends_with_card_and_fraction (const M24Expr *way)
{
  return m24_op_is_product (way->op) &&
         m24_expr_is_card (way->left) != m24_expr_is_card (way->right) &&
         m24_rational_is_whole (way->left->value) != m24_rational_is_whole (way->right->value);
}

static void
assert_every_answer (const char *cards, WayFunc shows)
{
  const M24Hand hand = m24_help_read_hand (cards);
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);

  g_test_message ("%s", cards);
  g_assert_cmpuint (answers->len, >, 0);
  for (guint i = 0; i < answers->len; i++)
    g_assert_true (shows (g_ptr_array_index (answers, i)));
}

static void
test_tactics (void)
{
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      g_autoptr (M24Expr) example = m24_example_to_expr (&m24_course_items[tactic].example);

      g_assert_nonnull (example);
      g_assert_cmpint (m24_ranking_get_tactic (example), ==, tactic);
    }
}

static void
test_examples (void)
{
  guint n_examples = 0;

  for (const M24Topic *topic = m24_topic_get_first (); topic != NULL;
       topic = m24_topic_get_next (topic))
    for (const M24TopicItem *item = topic->items; item->kind != M24_ITEM_END; item++)
      if (item->example.sum != NULL)
        {
          g_autoptr (M24Expr) way = m24_example_to_expr (&item->example);

          g_assert_nonnull (way);
          n_examples++;
        }
  g_assert_cmpuint (n_examples, >, 0);
}

static void
count_favourite_products (const M24Hand *hand, const M24Summary *summary, gpointer count)
{
  g_autoptr (GPtrArray) ways = m24_solver_find_ways (hand, M24_STANDARD_RULES, NULL, NULL);
  gboolean found = FALSE;

  for (guint i = 0; i < ways->len; i++)
    found |= ends_in_favourite_product (g_ptr_array_index (ways, i));
  *(guint *) count += found ? 1 : 0;
}

static void
test_favourite_products (void)
{
  const char *text = m24_course_items[M24_TACTIC_PARTNER].text;
  guint count = 0;
  const M24Census census = take_census (9, count_favourite_products, &count);

  assert_says (text, "of the # hands", census.n_solvable);
  assert_says (text, "finish # of", count);
}

typedef struct
{
  guint least_total;
  guint n_different_and_impossible;
} Signs;

static void
look_for_signs (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  Signs *signs = data;
  guint8 cards[M24_CLASSIC_CARDS];

  g_assert_true (m24_hand_get_ranks (hand, cards));
  if (summary->n_answers > 0)
    signs->least_total =
        MIN (signs->least_total, (guint) cards[0] + cards[1] + cards[2] + cards[3]);
  else if (cards[0] < cards[1] && cards[1] < cards[2] && cards[2] < cards[3] && cards[3] <= 9)
    signs->n_different_and_impossible++;
}

static void
test_impossible_hands (void)
{
  const M24TopicItem *item = find_item ("tactics", "Know when");
  Signs signs = { .least_total = G_MAXUINT };
  const M24Census census = take_census (13, look_for_signs, &signs);

  assert_says (item->text, "1 deal in # ",
               (census.n_deals + census.n_impossible_deals / 2) / census.n_impossible_deals);
  assert_says (item->text, "less than # ", signs.least_total);
  assert_says (item->text, "only # are impossible", signs.n_different_and_impossible);
}

static void
test_totals (void)
{
  const M24Census census = take_census (13, NULL, NULL);

  assert_says (m24_course_items[M24_TACTIC_FRACTION].text, "Only # hands", census.n_need_fraction);
  assert_says (m24_topic_find ("fractions")->ada_says, "These # hands", census.n_need_fraction);
  assert_says (m24_topic_find ("packs")->ada_says, "all # hands", census.n_solvable);
  assert_says (find_item ("history", "Why")->text, "the # different", census.n_hands);
  assert_says (find_item ("history", "Why")->text, " # get there", census.n_solvable);
}

static void
test_fraction_hands (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  double last_score = 0;

  for (guint i = 0; m24_fraction_hands[i] != NULL; i++)
    {
      M24Hand hand = m24_help_read_hand (m24_fraction_hands[i]);
      const M24Grade grade = m24_grade_hand (&hand, M24_STANDARD_RULES);

      m24_hand_sort (&hand);
      g_assert_true (g_hash_table_add (seen, m24_hand_to_string (&hand)));
      g_assert_true (grade.needs_fraction);
      g_assert_cmpfloat (grade.score, >=, last_score);
      last_score = grade.score;

      /* The tactic's advice works for all of them. */
      assert_every_answer (m24_fraction_hands[i], ends_with_card_and_fraction);
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, take_census (13, NULL, NULL).n_need_fraction);
}

static void
add_to_pack (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  M24PackFacts (*facts)[M24_N_TIERS] = data;
  const M24Pack *pack = m24_pack_find (hand, NULL);

  if (pack == NULL)
    return;

  facts[pack->range][pack->tier].n_answers += summary->n_answers;
  facts[pack->range][pack->tier].n_need_division += summary->needs_division ? 1 : 0;
  facts[pack->range][pack->tier].n_go_over += summary->goes_over ? 1 : 0;
}

static void
test_pack_table (void)
{
  M24PackFacts solved[M24_N_RANGES][M24_N_TIERS] = { 0 };

  take_census (13, add_to_pack, solved);
  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      {
        const M24PackFacts *shown = &m24_pack_facts[range][tier];

        g_assert_cmpuint (shown->n_answers, ==, solved[range][tier].n_answers);
        g_assert_cmpuint (shown->n_need_division, ==, solved[range][tier].n_need_division);
        g_assert_cmpuint (shown->n_go_over, ==, solved[range][tier].n_go_over);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help-facts/tactics", test_tactics);
  g_test_add_func ("/help-facts/examples", test_examples);
  g_test_add_func ("/help-facts/favourite-products", test_favourite_products);
  g_test_add_func ("/help-facts/impossible-hands", test_impossible_hands);
  g_test_add_func ("/help-facts/totals", test_totals);
  g_test_add_func ("/help-facts/fraction-hands", test_fraction_hands);
  g_test_add_func ("/help-facts/pack-table", test_pack_table);
  return g_test_run ();
}
