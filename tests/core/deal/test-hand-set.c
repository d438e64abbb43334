/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/hand-set.h"

#include <string.h>

#include "core/deal/set-code.h"
#include "trees.h"

#define SEED 20261231

static guint
draw (GRand *random, guint limit)
{
  return (guint) g_rand_int_range (random, 0, (gint32) limit);
}

static M24DealRequest
draw_request (GRand *random, guint max_count)
{
  M24DealRequest request = m24_deal_request_new (&m24_deck_specs[draw (random, M24_N_DECKS)]);

  request.level = draw (random, M24_LEVEL_MIXED + 1);
  request.count = 1 + draw (random, max_count);
  request.seed = g_rand_boolean (random) ? draw (random, M24_SHORT_SEEDS) : g_rand_int (random);
  request.is_sorted = g_rand_boolean (random);
  if (request.spec.flags & M24_DECK_TIMES_TABLES)
    request.tables = g_rand_int (random) & M24_ALL_TABLES;
  if (request.spec.flags & M24_DECK_FROM_PACKS)
    request.tactic = draw (random, M24_TACTIC_NONE + 1);
  if (request.spec.flags & M24_DECK_SIX_NUMBERS)
    request.n_large = draw (random, M24_ANY_LARGE + 1);
  return request;
}

static M24HandSet *
read_with (const char *text, M24Rules rules, M24SetFlags flags)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24HandList) list = m24_hand_list_read (text, M24_LIST_CHOICES (rules), &error);

  m24_hand_list_check (list, &error);
  g_assert_no_error (error);
  return m24_hand_set_from_list (list, flags, NULL, NULL);
}

static void
assert_same_set (const M24HandSet *a, const M24HandSet *b)
{
  g_assert_cmpstr (a->title, ==, b->title);
  g_assert_cmpstr (a->code, ==, b->code);
  g_assert_cmpstr (a->id, ==, b->id);
  g_assert_cmpuint (a->deals->len, ==, b->deals->len);
  for (guint i = 0; i < a->deals->len; i++)
    {
      g_assert_true (
          m24_hand_is_identical (&m24_hand_set_get (a, i)->hand, &m24_hand_set_get (b, i)->hand));
      g_assert_true (
          m24_rules_equal (m24_hand_set_get (a, i)->rules, m24_hand_set_get (b, i)->rules));
    }
}

/* Whatever the reader had chosen for lists of their own. */
static void
assert_survives_text (const M24HandSet *set)
{
  g_autofree char *text = m24_hand_set_to_text (set);
  g_autoptr (M24HandList) list =
      m24_hand_list_read (text, M24_LIST_CHOICES (M24_STANDARD_RULES), NULL);
  g_autoptr (M24HandSet) again =
      read_with (text, (M24Rules){ 7, .powers = TRUE, .spare = TRUE }, M24_SET_AS_LISTED);

  assert_same_set (set, again);
  g_assert_cmpuint (list->notes->len, ==, 0);
}

static void
test_every_set_survives_its_text (void)
{
  static const char *const titles[] = {
    "",         "Week 3",      "1 2 3 4",    "Target: 10", "Hand,Target",       "\"quoted",
    "a \"b, c", "Rules: + −",  "%s <b>",     "=1+1",       "Make 24 · Make 24", "算24点",
    "Answers",  "(1 2) (3 4)", "ACDEFHJKMN",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
      g_autoptr (M24HandSet) set = NULL;
      M24Rules rules = M24_STANDARD_RULES;

      for (guint n = 1 + draw (random, 6); n > 0; n--)
        {
          M24Deal deal = { .hand.n_cards = M24_MIN_CARDS + draw (random, round % 10 == 0 ? 5 : 3) };

          for (guint i = 0; i < deal.hand.n_cards; i++)
            deal.hand.cards[i] = m24_rational_from_int (
                draw (random, g_rand_boolean (random) ? 14 : M24_MAX_CARD_TERM + 1));
          if (round % 3 == 1)
            deal.hand =
                random_hand_of_any_cards (&(M24Random){ g_rand_int (random) }, deal.hand.n_cards,
                                          round % 2 == 0 ? 13 : M24_MAX_CARD_TERM);
          if (g_rand_boolean (random))
            rules = (M24Rules){ draw (random, M24_MAX_TARGET + 1), round % 10 == 1,
                                draw (random, M24_PLAIN_OPS), g_rand_boolean (random),
                                g_rand_boolean (random) };
          deal.rules = rules;
          deal.rules.spare &= !m24_hand_needs_no_merge (&deal.hand, rules);
          g_array_append_val (deals, deal);
        }
      set = m24_hand_set_new (titles[round % G_N_ELEMENTS (titles)], NULL, deals);
      assert_survives_text (set);
    }
}

static void
test_every_dealt_set_survives_its_code (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint round = 0; round < 60; round++)
    {
      const M24DealRequest request = draw_request (random, 4);
      g_autoptr (M24HandSet) set = m24_hand_set_deal (&request, NULL, NULL);
      g_autofree char *typed = g_ascii_strdown (set->code, -1);
      g_autofree char *halves = g_strdup_printf (" %.5s-%s\n", set->code, set->code + 5);
      g_autoptr (M24HandSet) again =
          read_with (round % 2 == 0 && strlen (typed) == 10 ? halves : typed, M24_STANDARD_RULES,
                     M24_SET_AS_LISTED);

      assert_same_set (set, again);
      assert_survives_text (set);
    }
}

static void
test_a_hand_survives_its_text (void)
{
  const M24Hand hand = hand_from_text ("9 1 4");
  const M24Rules rules = { 6, .missing_ops = M24_PRODUCT_OPS, .whole = TRUE };
  g_autofree char *text = m24_hand_to_text (&hand, rules);
  g_autoptr (M24HandSet) set = read_with (text, M24_STANDARD_RULES, M24_SET_AS_LISTED);

  g_assert_cmpstr (text, ==,
                   "Make the target with + −. Use every card once.\nRules: + − whole\n9, 1, 4 → 6");
  g_assert_cmpuint (set->deals->len, ==, 1);
  g_assert_cmpmem (&m24_hand_set_get (set, 0)->hand, sizeof hand, &hand, sizeof hand);
  g_assert_true (m24_rules_equal (m24_hand_set_get (set, 0)->rules, rules));
}

static void
test_edited_hands_count_over_the_code (void)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("classic"));
  g_autoptr (M24HandSet) dealt = NULL;
  g_autoptr (M24HandSet) edited = NULL;
  g_autofree char *text = NULL;

  request.count = 1;
  dealt = m24_hand_set_deal (&request, NULL, NULL);
  text = g_strdup_printf ("Code: %s\n10 10 4 4", dealt->code);
  edited = read_with (text, M24_STANDARD_RULES, M24_SET_AS_LISTED);
  g_assert_null (edited->code);
  g_assert_cmpuint (m24_hand_set_get (edited, 0)->hand.cards[0].numerator, ==, 10);
}

static void
assert_is_refused (const char *slip, const char *code)
{
  M24DealRequest request;

  g_assert_cmpint (m24_set_code_read (slip, &request, NULL), ==, g_str_equal (slip, code));
}

static void
test_codes_catch_slips (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint round = 0; round < 200; round++)
    {
      const M24DealRequest request = draw_request (random, M24_MAX_SET_SIZE);
      g_autofree char *code = m24_set_code_write (&request);
      const gsize length = strlen (code);
      M24DealRequest read;

      g_assert_cmpuint (length, ==, request.seed < M24_SHORT_SEEDS ? 10 : 14);
      g_assert_null (strpbrk (code, "01ILOBGSUZ"));
      g_assert_true (m24_set_code_read (code, &read, NULL));
      g_assert_true (read.spec.id == request.spec.id && read.level == request.level &&
                     read.tables == request.tables && read.n_large == request.n_large &&
                     read.tactic == request.tactic && read.seed == request.seed &&
                     read.count == request.count && read.is_sorted == request.is_sorted);

      for (gsize i = 0; i < length; i++)
        {
          g_autoptr (GString) slip = g_string_new (code);

          for (const char *other = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *other != '\0'; other++)
            assert_is_refused (g_string_overwrite_len (slip, i, other, 1)->str, code);
          for (gsize j = 0; j < i; j++)
            {
              g_string_overwrite_len (g_string_assign (slip, code), i, code + j, 1);
              assert_is_refused (g_string_overwrite_len (slip, j, code + i, 1)->str, code);
            }
          assert_is_refused (g_string_erase (g_string_assign (slip, code), (gssize) i, 1)->str,
                             code);
          assert_is_refused (
              g_string_insert_c (g_string_assign (slip, code), (gssize) i, code[i])->str, code);
        }
    }
}

/* Codes are on paper, and IDs in saves. */
static void
test_known_codes (void)
{
  g_autoptr (GString) codes = g_string_new (NULL);
  g_autoptr (M24HandSet) set = read_with ("3 3 8 8", M24_STANDARD_RULES, M24_SET_AS_LISTED);

  for (guint i = 0; i < M24_N_DECKS; i++)
    {
      M24DealRequest request = m24_deal_request_new (&m24_deck_specs[i]);
      g_autofree char *code = NULL;

      request.seed = M24_SHORT_SEEDS - 1;
      request.count = 12;
      code = m24_set_code_write (&request);
      g_string_append_printf (codes, "%s ", code);
    }
  g_assert_cmpstr (
      codes->str, ==,
      "565CH6HYDV 565CH6H6WM 565CH5FXJD 565CH6JKV6 565CH6JTCX 565CH6J2VP 565CH6J8CF 565CH6KET8 565CH6KNA2 565CH6KVTR 565CH6K4AJ 565CH6K9TA ");
  g_assert_cmpstr (set->id, ==, "f793957dcecf6bf1");
}

static void
assert_first_cards (const char *text, M24SetFlags flags, const char *expected)
{
  g_autoptr (M24HandSet) set = read_with (text, M24_STANDARD_RULES, flags);
  g_autoptr (GString) firsts = g_string_new (NULL);

  for (guint i = 0; i < set->deals->len; i++)
    g_string_append_printf (firsts, "%u%s ",
                            (guint) m24_hand_set_get (set, i)->hand.cards[0].numerator,
                            m24_hand_set_get (set, i)->effort == M24_IMPOSSIBLE ? "!" : "");
  g_assert_cmpstr (firsts->str, ==, expected);
}

static void
test_sorting_and_impossible_hands (void)
{
  assert_first_cards ("7 7 6 6\n3 3 8 8\n6 6 6 6", M24_SET_AS_LISTED, "7! 3 6 ");
  assert_first_cards ("7 7 6 6\n3 3 8 8\n6 6 6 6", M24_SET_SORTED, "6 3 7! ");
  assert_first_cards ("7 7 6 6\n3 3 8 8\n6 6 6 6", M24_SET_ONLY_POSSIBLE, "3 6 ");
  assert_first_cards ("7 7 = 3\n3 3 8 8\n2 1 = 3", M24_SET_SORTED, "2 3 7! ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hand-set/every-set-survives-its-text", test_every_set_survives_its_text);
  g_test_add_func ("/hand-set/every-dealt-set-survives-its-code",
                   test_every_dealt_set_survives_its_code);
  g_test_add_func ("/hand-set/a-hand-survives-its-text", test_a_hand_survives_its_text);
  g_test_add_func ("/hand-set/edited-hands-count-over-the-code",
                   test_edited_hands_count_over_the_code);
  g_test_add_func ("/hand-set/codes-catch-slips", test_codes_catch_slips);
  g_test_add_func ("/hand-set/sorting-and-impossible-hands", test_sorting_and_impossible_hands);
  g_test_add_func ("/hand-set/known-codes", test_known_codes);

  return g_test_run ();
}
