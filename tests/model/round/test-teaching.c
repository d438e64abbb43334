/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads each nudge and hint as a player would, and holds what it says against the cards, with
 * arithmetic of its own. With --verbose they are printed, to be read. */

#include <math.h>
#include <string.h>

#include "core/deal/catalog.h"
#include "core/deal/hand-generator.h"
#include "core/solve/answer-equality.h"
#include "core/solve/solver.h"
#include "model/round/guide.h"
#include "player.h"
#include "ui/speech/dealer-words.h"
#include "ui/speech/hint-words.h"
#include "ui/speech/narration.h"

#define NUMBER "(−?\\d+(?:/\\d+)?)"

typedef struct
{
  guint n;
  double values[M24_CLASSIC_CARDS];
} Pile;

static gboolean
is_near (double a, double b)
{
  return fabs (a - b) < 1e-7;
}

static Pile
pile_without (const Pile *pile, guint mask)
{
  Pile rest = { 0 };

  for (guint i = 0; i < pile->n; i++)
    if ((mask & 1U << i) == 0)
      rest.values[rest.n++] = pile->values[i];
  return rest;
}

static Pile
pile_with (Pile pile, double value)
{
  pile.values[pile.n++] = value;
  return pile;
}

/* With the first @n_ops of + − × ÷. */
static gboolean
can_make (Pile pile, double goal, guint n_ops)
{
  for (guint i = 0; i < pile.n; i++)
    for (guint j = 0; j < pile.n; j++)
      {
        const double a = pile.values[i], b = pile.values[j];
        const double results[] = { a + b, a - b, a * b, is_near (b, 0) ? NAN : a / b };

        for (guint op = 0; i != j && op < n_ops; op++)
          if (can_make (pile_with (pile_without (&pile, 1U << i | 1U << j), results[op]), goal,
                        n_ops))
            return TRUE;
      }
  return pile.n == 1 && is_near (pile.values[0], goal);
}

static gboolean
joins_to_24 (double a, double b)
{
  return can_make ((Pile){ 2, { a, b } }, 24, 4);
}

/* Whether @size of the cards can make @first, and the others @second. */
static gboolean
splits (const Pile *pile, guint size, double first, double second)
{
  for (guint mask = 1; mask < (1U << pile->n) - 1; mask++)
    if ((guint) __builtin_popcount (mask) == size &&
        can_make (pile_without (pile, ~mask), first, 4) &&
        can_make (pile_without (pile, mask), second, 4))
      return joins_to_24 (first, second);
  return FALSE;
}

/* Whether some cards can make @part, after which plus and minus will do. */
static gboolean
tops_up (const Pile *pile, double part)
{
  for (guint mask = 1; mask < (1U << pile->n) - 1; mask++)
    if (__builtin_popcount (mask) > 1 && can_make (pile_without (pile, ~mask), part, 4) &&
        can_make (pile_with (pile_without (pile, mask), part), 24, 2))
      return TRUE;
  return FALSE;
}

static gboolean
has_spare_one (const Pile *pile)
{
  for (guint mask = 1; mask < (1U << pile->n) - 1; mask++)
    if (can_make (pile_without (pile, ~mask), 1, 2) && can_make (pile_without (pile, mask), 24, 2))
      return TRUE;

  /* Two 1s may both be spare. */
  for (guint i = 0; i < pile->n; i++)
    if (pile->values[i] == 1 && pile->n > 2)
      {
        const Pile rest = pile_without (pile, 1U << i);

        if (has_spare_one (&rest))
          return TRUE;
      }
  return FALSE;
}

static double
read_number (const char *text)
{
  const gboolean is_negative = g_str_has_prefix (text, "−");
  char *end = NULL;
  const double top = g_ascii_strtod (text + (is_negative ? strlen ("−") : 0), &end);

  return (is_negative ? -top : top) / (*end == '/' ? g_ascii_strtod (end + 1, NULL) : 1);
}

/* @form has a # for each number. */
static gboolean
says (const char *text, const char *form, double *numbers)
{
  static GHashTable *regexes;
  g_autoptr (GMatchInfo) match = NULL;

  if (regexes == NULL)
    regexes = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (regexes, form))
    {
      g_autoptr (GString) pattern = g_string_new (form);

      g_string_replace (pattern, "#", NUMBER, 0);
      g_hash_table_insert (regexes, (gpointer) form,
                           g_regex_new (pattern->str, G_REGEX_ANCHORED, 0, NULL));
    }

  if (!g_regex_match (g_hash_table_lookup (regexes, form), text, 0, &match))
    return FALSE;

  for (int i = 1; i < g_match_info_get_match_count (match); i++)
    {
      g_autofree char *number = g_match_info_fetch (match, i);

      numbers[i - 1] = read_number (number);
    }
  return TRUE;
}

static gboolean
is_true_nudge (const char *text, const Pile *pile)
{
  double n[2] = { 0 };

  if (says (text, "Keep (?:the|one) # for last. Can the other two make #", n))
    return pile->n == 3 && splits (pile, 1, n[0], n[1]);
  if (says (text, "Keep (?:the|one) # for last. Can the other three make #", n))
    return pile->n == 4 && splits (pile, 1, n[0], n[1]);
  if (says (text, "Can two cards make #, and the other two #", n) ||
      says (text, "Two cards make # by themselves. Can the other two make #", n))
    return pile->n == 4 && splits (pile, 2, n[0], n[1]);
  if (says (text, "Plus and minus are all", n))
    return can_make (*pile, 24, 2);
  if (says (text, "Times 1 changes nothing", n))
    return has_spare_one (pile);
  if (says (text, "Can you make # first", n))
    return tops_up (pile, n[0]);
  if (says (text, "Can you go up to #", n))
    return n[0] > 24 && tops_up (pile, n[0]);
  if (says (text, "You are one merge from 24", n))
    return pile->n == 2 && can_make (*pile, 24, 4);
  return says (text, "There is no way to 24", n) && !can_make (*pile, 24, 4);
}

#define GOAL "That (?:makes|is a step towards) #, and "

static gboolean
reaches_then_adds (const Pile *pile, double part)
{
  return (is_near (pile->values[pile->n - 1], part) && can_make (*pile, 24, 2)) ||
         tops_up (pile, part);
}

/* @after is the table once the hinted merge is made, with its result last. */
static gboolean
is_true_reason (const char *text, const Pile *pile, const Pile *after)
{
  const double result = after->values[after->n - 1];
  double n[3] = { 0 };

  if (!can_make (*after, 24, 4))
    return FALSE;
  if (says (text, "That makes #,", n) && !is_near (result, n[0]))
    return FALSE;
  if (says (text, "That (?:makes|is a step towards) #, to go with the #\\.$", n))
    return splits (after, 1, n[1], n[0]);
  if (says (text, GOAL "(?:then )?plus and minus do the rest", n))
    return reaches_then_adds (after, n[0]);
  if (says (text, GOAL "from there you can come back down", n))
    return n[0] > 24 && reaches_then_adds (after, n[0]);
  if (says (text, "That makes #. What do you need from the other cards", n))
    return is_near (result, n[0]) && after->n == 3;
  if (says (text, "That makes #\\.$", n))
    return after->n == 1 && is_near (result, n[0]);
  if (says (text, "Plus and minus are all", n))
    return can_make (*after, 24, 2);
  return is_true_nudge (text, pile) && (can_make (*after, 24, 2) || has_spare_one (after));
}

static Pile
read_table (M24Round *round, guint last_place)
{
  Pile pile = { 0 };

  for (guint i = 1; i <= M24_CLASSIC_CARDS; i++)
    {
      const M24Expr *card = m24_round_get_place (round, (last_place + i) % M24_CLASSIC_CARDS);

      if (card != NULL)
        pile = pile_with (pile, (double) card->value.numerator / (double) card->value.denominator);
    }
  return pile;
}

typedef struct
{
  char *nudge;
  char *spoken;
} Heard;

static void
hear (Heard *heard, const M24RoundEvent *event, M24Round *round)
{
  if (event->kind != M24_EVENT_NUDGED && event->kind != M24_EVENT_HINTED)
    return;

  g_free (heard->spoken);
  heard->spoken = m24_narrate_event (round, event);
  for (const char *c = heard->spoken; *c != '\0'; c++)
    if (!g_ascii_isalnum (*c) && strchr (" .,?", *c) == NULL)
      g_error ("Not all words: %s", heard->spoken);

  if (event->kind == M24_EVENT_NUDGED)
    {
      g_free (heard->nudge);
      heard->nudge = m24_words_for_hint_nudge (round);
    }
}

static void
check_position (M24Round *round, const Heard *heard)
{
  const M24Hints *hints = m24_round_get_hints (round);
  const guint n_taken = hints->taken->len;
  const Pile pile = read_table (round, 0);
  g_autofree char *cards = m24_narrate_table (round);
  g_autofree char *first_nudge = NULL;
  g_autofree char *reason = NULL;
  M24Merge merge;
  double total = 0;
  Pile after;

  m24_round_ask_nudge (round);
  g_assert_cmpuint (hints->taken->len, ==, n_taken);
  if (!is_true_nudge (heard->nudge, &pile))
    g_error ("%s “%s” is false", cards, heard->nudge);

  /* A merge would be two numbers with a token between. */
  g_assert_cmpint (hints->kind, ==, M24_HINT_IDEA);
  g_assert_true (strstr (heard->spoken, "times") == NULL &&
                 strstr (heard->spoken, "divided") == NULL &&
                 strstr (heard->spoken, "place") == NULL);
  g_assert_false (g_regex_match_simple ("\\d (plus|minus) \\d", heard->spoken, 0, 0));

  first_nudge = g_strdup (heard->nudge);
  m24_round_ask_nudge (round);
  g_assert_cmpuint (hints->taken->len, ==, n_taken);
  g_assert_true (g_str_has_prefix (heard->nudge, first_nudge));
  g_assert_true (hints->way == NULL || strlen (heard->nudge) > strlen (first_nudge));
  if (says (heard->nudge, ".*add up to #", &total))
    g_assert_true (
        is_near (total, pile.values[0] + pile.values[1] + pile.values[2] + pile.values[3]));

  m24_round_ask_hint (round);
  if (hints->kind == M24_HINT_DEAD_END)
    {
      g_assert_false (can_make (pile, 24, 4));
      g_assert_true (hints->losing_merge ==
                     m24_round_get_place (round, m24_round_get_held (round)));
      return;
    }

  merge = hints->next;
  reason = m24_words_for_hint_reason (round);
  g_assert_false (g_regex_match_simple ("[+−×÷] ", reason, 0, 0));
  if (g_test_verbose ())
    g_test_message ("%s | %s | %s", cards, heard->nudge, heard->spoken);

  m24_round_merge (round, merge);
  after = read_table (round, merge.to);
  if (!is_true_reason (reason, &pile, &after))
    g_error ("%s “%s” is false", cards, reason);
  m24_round_undo (round);
}

static void
test_every_position (void)
{
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      g_autoptr (M24Round) round =
          m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
      Heard heard = { 0 };

      g_signal_connect_swapped (round, "event", G_CALLBACK (hear), &heard);
      check_position (round, &heard);

      for (guint k = 0; k < 4 * 4 * 4 && (g_test_thorough () || i % 20 == 0); k++)
        if (k / 16 != k % 4 && m24_round_merge (round, (M24Merge){ k / 16, k / 4 % 4, k % 4 }))
          {
            check_position (round, &heard);
            m24_round_undo (round);
          }
      g_free (heard.nudge);
      g_free (heard.spoken);
    }
}

static void
test_wrong_turn (void)
{
  g_autoptr (M24Round) round = new_round ("1 2 3 4", M24_ROUND_WITH_HINTS);
  g_autoptr (M24Round) longer = new_round ("1 1 1 2 12", M24_ROUND_WITH_HINTS);

  press (round, "1*2 +3 +4 h");
  assert_text (m24_remark_on_round (round, 0, FALSE).text,
               "The last card is not 24. The wrong turn was 2 + 3, so undo that, or reset.");

  press (longer, "5-4 *1 h");
  assert_text (
      m24_remark_on_dead_end (longer, TRUE),
      "There is no way to 24 from here. The wrong turn was 12 minus 2, so undo that, or reset.");
}

static char *
say_after (const char *cards, M24Rules rules, const char *keys)
{
  const M24Hand hand = hand_of (cards);
  g_autoptr (M24Round) round = m24_round_new_for_hand (
      &hand, rules, M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS | M24_ROUND_LIKE_ITS_DECK);

  press (round, keys);
  return m24_remark_on_round (round, 0, FALSE).text;
}

static void
test_many_cards (void)
{
  const M24Rules six = { 637, .whole = TRUE, .spare = TRUE };

  assert_text (say_after ("6 100 25 10 2 9", six, "a"),
               "Get near with 6 × 100. What is left to make?");
  assert_text (say_after ("6 100 25 10 2 9", six, "aa"),
               "Get near with 6 × 100. What is left to make? That makes 600, which is 37 away.");
  assert_text (say_after ("6 100 25 10 2 9", six, "h"),
               "Try 6 × 100. That makes 600, which is near 637.");
  assert_text (say_after ("6 100 25 10 2 9", six, "hh"),
               "Here is a way.\n6 × 100 + 25 + 10 + 2 = 637");
  assert_text (say_after ("6 100 25 10 2 9", six, "1*2 a"),
               "The 600 is near. What is left to make?");
  assert_text (say_after ("1 5 5 6 9", (M24Rules){ .target = 44 }, "a"),
               "Keep one 5 for last. Can you make 39 from the rest?");
  assert_text (say_after ("1 2 2 7 7", (M24Rules){ .target = 53 }, "a"),
               "Get near with 7 × 7. What is left to make?");
  assert_text (say_after ("3 3 10 12 12", (M24Rules){ .target = 81 }, "a"),
               "Keep one 3 for last. Can you make 84 from the rest?");
  assert_text (say_after ("1 1 2 2 3 4", six, "h"),
               "These cards cannot make 637 at all. The nearest value is 108.");
  assert_text (say_after ("1 1 1 1", M24_STANDARD_RULES, "n"),
               "Right! These cards cannot make 24. The nearest value is 4.");
}

/* Each has a nudge and a reason at every step, and its hints make it. */
static void
test_dealt_hands_of_many_cards (void)
{
  static const char *const decks[] = { "five-cards", "six-numbers" };

  for (guint i = 0; i < 2 * (g_test_thorough () ? 200U : 15U); i++)
    {
      const M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (decks[i % 2]));
      g_autoptr (M24HandGenerator) generator = m24_hand_generator_new (&request);
      const M24Deal deal = m24_hand_generator_next (generator, &(M24GeneratorState){ 0, 5 * i });
      g_autoptr (M24Round) round =
          m24_round_new_for_hand (&deal.hand, deal.rules, M24_ROUND_WITH_HINTS);
      g_autoptr (GPtrArray) answers = m24_solver_find_answers (&deal.hand, deal.rules, NULL, NULL);

      while (!m24_round_is_over (round))
        {
          g_autofree char *nudge = NULL;
          g_autofree char *reason = NULL;

          press (round, "a");
          nudge = m24_words_for_hint_nudge (round);
          press (round, "h");
          reason = m24_words_for_hint_reason (round);
          if (g_test_verbose ())
            g_test_message ("%u: %s | %s", deal.rules.target, nudge, reason);
          g_assert_true (g_regex_match_simple ("\\d|^Plus and minus", nudge, 0, 0));
          g_assert_true (g_regex_match_simple ("^That .*\\d|^Plus and minus", reason, 0, 0));
          if (deal.rules.spare && m24_history_count_merges (m24_round_get_history (round)) == 0)
            g_assert_true (m24_answer_equal (m24_round_get_hints (round)->way, answers->pdata[0]));
          g_assert_true (m24_round_merge (round, m24_round_get_hints (round)->next));
        }
    }
}

static void
test_words_and_arrow_agree_for_a_child (void)
{
  const M24Hand hand = hand_of ("2 4 1");
  g_autoptr (M24Round) round =
      m24_round_new_for_hand (&hand, m24_deck_spec_get_rules (m24_deck_spec_find ("first-sums"), 5),
                              M24_ROUND_LIKE_ITS_DECK);
  static const char *const dead_ends[] = { "1+2 +3", "r 1+3 a", "r 1+3 h" };

  g_assert_cmpint (m24_guide_child (round).kind, ==, M24_PRESS_NOTHING);
  for (guint i = 0; i < G_N_ELEMENTS (dead_ends); i++)
    {
      g_autofree char *words = NULL;

      press (round, dead_ends[i]);
      words = m24_remark_on_round (round, 0, FALSE).text;
      g_assert_nonnull (strstr (words, "Press Reset"));
      g_assert_true (m24_round_is_at_dead_end (round));
      g_assert_cmpint (m24_guide_child (round).kind, ==, M24_PRESS_RESET);
    }

  press (round, "r");
  g_assert_cmpint (m24_guide_child (round).kind, ==, M24_PRESS_NUDGE);

  /* The small card is put down, so that the big one can be picked. */
  press (round, "1-2");
  g_assert_cmpuint (m24_round_get_held (round), ==, M24_NO_PLACE);

  for (guint n_presses = 0; !m24_round_is_over (round); n_presses++)
    {
      M24Press next;

      if (m24_guide_child (round).kind == M24_PRESS_NOTHING || n_presses == 0)
        press (round, "h");
      next = m24_guide_child (round);
      g_assert_cmpuint (n_presses, <, 6);
      if (next.kind == M24_PRESS_TOKEN)
        m24_round_choose_token (round, next.number);
      else
        m24_round_pick (round, next.number);
    }
  g_assert_cmpint (m24_guide_child (round).kind, ==, M24_PRESS_NEXT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/teaching/every-position", test_every_position);
  g_test_add_func ("/teaching/wrong-turn", test_wrong_turn);
  g_test_add_func ("/teaching/many-cards", test_many_cards);
  g_test_add_func ("/teaching/dealt-hands-of-many-cards", test_dealt_hands_of_many_cards);
  g_test_add_func ("/teaching/words-and-arrow-agree-for-a-child",
                   test_words_and_arrow_agree_for_a_child);
  return g_test_run ();
}
