/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"
#include "core/solve/all-ways.h"
#include "model/record/coach.h"
#include "player.h"

#define N_SETTLING 40
#define N_MEASURED 160
#define NONE M24_SKILL_GENERAL
#define OP(name) M24_SKILL_OF_OP (M24_OP_##name)
#define TACTIC(name) M24_SKILL_OF_TACTIC (M24_TACTIC_##name)

/* These chances are not the coach's, though the score that they start from also gives the packs'
 * ranks. A player thinks for as long as their patience lasts, and needs a time that is log-normal
 * round the hand's score, and a quarter less with three cards. Then they must work out the way that
 * suits them best: a step fails if they lack its operation, and more often the larger its numbers
 * are. They slip now and then, and are a little quicker on a hand that they have met. A weak
 * operation or table fails half the time, and a weak tactic takes 1.8 times as long. */
typedef struct
{
  const char *name;
  M24Start start;
  double seconds;
  guint n_ops;    /* of + − × ÷ */
  double largest; /* the number at which half their steps fail */
  M24Skill weakness;
} Person;

typedef struct
{
  double unaided;
  double weak;     /* of the hands, those that need the person's weakness */
  double reasons;  /* of the hands, those said to be for a weakness */
  M24Rung highest; /* dealt */
  double level;
} Tally;

static double
work_out (const Person *person, const M24Expr *way)
{
  double largest;

  if (m24_expr_is_card (way))
    return 1;

  largest = (double) MAX (way->value.numerator,
                          MAX (way->left->value.numerator, way->right->value.numerator));
  return work_out (person, way->left) * work_out (person, way->right) *
         (way->op < person->n_ops ? 1 : 0.03) / (1 + pow (largest / person->largest, 4));
}

typedef struct
{
  double score;
  GPtrArray *ways;
  guint needs;
} Facts;

static const Facts *
get_facts (const M24Deal *deal)
{
  static GHashTable *known;
  g_autofree char *cards = m24_hand_to_key (&deal->hand);
  g_autofree char *rules = m24_rules_to_key (deal->rules);
  g_autofree char *key = g_strjoin (";", cards, rules, NULL);
  Facts *facts;

  if (known == NULL)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  facts = g_hash_table_lookup (known, key);
  if (facts != NULL)
    return facts;

  facts = g_new0 (Facts, 1);
  *facts = (Facts){ m24_grade_hand (&deal->hand, deal->rules).score,
                    m24_ways_list_for_hand (&deal->hand, deal->rules), G_MAXUINT };
  for (guint i = 0; i < facts->ways->len; i++)
    facts->needs &= m24_skills_of_way (facts->ways->pdata[i]);
  if (m24_rules_are_standard (deal->rules) && m24_catalog_find (&deal->hand) != NULL)
    facts->needs |= M24_SKILL_BIT (M24_SKILL_OF_TACTIC (m24_catalog_find (&deal->hand)->tactic));
  g_hash_table_insert (known, g_steal_pointer (&key), facts);
  return facts;
}

static double
get_chance (const Person *person, const M24Deal *deal, guint n_met)
{
  const Facts *facts = get_facts (deal);
  const gboolean is_weak =
      person->weakness != NONE && (facts->needs & M24_SKILL_BIT (person->weakness)) != 0;
  const gboolean is_tactic = m24_skill_get_tactic (person->weakness) != M24_TACTIC_NONE;
  const double need = facts->score + (is_weak && is_tactic ? 0.6 : 0) - 0.05 * n_met -
                      0.3 * (4 - deal->hand.n_cards);
  double best = 0;

  for (guint i = 0; i < facts->ways->len; i++)
    best = MAX (best, work_out (person, facts->ways->pdata[i]));
  return 0.97 * best * (is_weak && !is_tactic ? 0.5 : 1) * 0.5 *
         erfc ((need - log (person->seconds)) / (0.25 * G_SQRT2));
}

static M24Deal
draw_from_rung (M24Rung rung, guint index)
{
  const M24Pack *pack = rung >= M24_RUNG_GENTLE
                            ? m24_pack_get (index % 2, (M24PackTier) (rung - M24_RUNG_GENTLE))
                            : NULL;
  M24DealRequest request = m24_deal_request_new (&m24_deck_specs[pack != NULL ? 0 : rung]);
  g_autoptr (M24HandGenerator) generator = NULL;

  if (pack != NULL)
    return (M24Deal){ m24_pack_get_hand (pack, index * 37 % pack->n_hands), M24_STANDARD_RULES, 0 };

  request.seed = index;
  generator = m24_hand_generator_new (&request);
  return m24_hand_generator_next (generator, &(M24GeneratorState){ 0 });
}

static M24Rung
get_first_rung (const Person *person)
{
  return (M24Rung) (2 * person->start);
}

/* The highest rung of whose hands they would make half, or else the one that they chose. */
static M24Rung
find_own_rung (const Person *person)
{
  M24Rung rung = M24_RUNG_PUZZLER;

  for (; rung > get_first_rung (person); rung--)
    {
      double chance = 0;

      for (guint i = 0; i < 100; i++)
        {
          const M24Deal deal = draw_from_rung (rung, i);

          chance += get_chance (person, &deal, 0) / 100;
        }
      if (chance >= 0.5)
        break;
    }
  return rung;
}

static void
add_attempt (M24Record *record, const M24Deal *deal, M24Result result)
{
  const M24CatalogEntry *entry =
      m24_rules_are_standard (deal->rules) ? m24_catalog_find (&deal->hand) : NULL;

  m24_attempts_add (record,
                    &(M24Attempt){ .hand = deal->hand,
                                   .rules = deal->rules,
                                   .result = result,
                                   .tactic = entry != NULL ? entry->tactic : M24_TACTIC_NONE,
                                   .origin = "practice",
                                   .sum = "" });
}

/* Twenty hands a day. The tally counts the hands that need @watched. */
static void
practise (const Person *person, M24Skill watched, guint64 seed, double weight, Tally *tally)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-01T12:00:00", "UTC");
  g_autoptr (M24Record) record = m24_record_new (M24_CLOCK (clock), 1);
  g_autoptr (GHashTable) n_met = g_hash_table_new (NULL, NULL);

  M24Random random = { seed };

  m24_start_choose (record, person->start);
  for (guint i = 0; i < N_SETTLING + N_MEASURED; i++)
    {
      g_autofree char *noon = g_strdup_printf ("2026-03-%02uT12:00:00", 1 + i / 20);
      const double share = i >= N_SETTLING ? weight / N_MEASURED : 0;
      M24Result result = M24_RESULT_UNAIDED;
      M24CoachChoice choice;
      M24Deal deal;
      guint met;

      test_clock_pass_to (clock, noon);
      choice = m24_coach_choose (record, &random);
      deal = m24_ladder_get_deal (choice.hand.key);
      met = GPOINTER_TO_UINT (g_hash_table_lookup (n_met, GUINT_TO_POINTER (choice.hand.key)));
      g_hash_table_insert (n_met, GUINT_TO_POINTER (choice.hand.key), GUINT_TO_POINTER (met + 1));

      if (m24_random_fraction (&random) >= get_chance (person, &deal, met))
        result = (const M24Result[]){ M24_RESULT_NOT_MADE, M24_RESULT_HINTED, M24_RESULT_HINTED,
                                      M24_RESULT_NUDGED,
                                      M24_RESULT_NUDGED }[m24_random_below (&random, 5)];
      add_attempt (record, &deal, result);

      tally->unaided += share * (result == M24_RESULT_UNAIDED);
      tally->weak += share * (get_facts (&deal)->needs >> watched & 1);
      tally->reasons += share * (choice.reason == M24_REASON_WEAK_SKILL);
      tally->highest = MAX (tally->highest, choice.hand.rung);
    }
  tally->level += weight * m24_assess (record).level;
}

static Tally
tally_runs (const Person *person, M24Skill watched, double *least, double *most)
{
  const guint n_seeds = g_test_thorough () ? 20 : 3;
  Tally tally = { 0 };

  for (guint seed = 0; seed < n_seeds; seed++)
    {
      const double before = tally.unaided;

      practise (person, watched, seed, 1.0 / n_seeds, &tally);
      *least = MIN (*least, (tally.unaided - before) * n_seeds);
      *most = MAX (*most, (tally.unaided - before) * n_seeds);
    }
  return tally;
}

/* For a tactic, of all the packs' hands. Otherwise of a deck's, or of the packs' up to that rung.
 */
static double
get_share (M24Skill skill, M24Rung rung)
{
  guint n_hands = 0;
  guint count = 0;

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    if (rung < M24_RUNG_GENTLE || m24_catalog[i].tier <= rung - M24_RUNG_GENTLE ||
        m24_skill_get_tactic (skill) != M24_TACTIC_NONE)
      {
        const M24Deal deal =
            rung >= M24_RUNG_GENTLE
                ? (M24Deal){ m24_catalog_get_hand (&m24_catalog[i]), M24_STANDARD_RULES, 0 }
                : draw_from_rung (rung, i);

        count += get_facts (&deal)->needs >> skill & 1;
        n_hands++;
      }
  return (double) count / n_hands;
}

static void
test_simulated_player (gconstpointer data)
{
  const Person *person = data;
  const M24Rung own_rung = find_own_rung (person);
  double least = 1, most = 0;
  const Tally tally = tally_runs (person, person->weakness, &least, &most);
  const double times =
      tally.weak /
      get_share (person->weakness,
                 MAX (m24_rung_of_level ((guint) lround (tally.level)), get_first_rung (person)));

  g_test_message (
      "%-16s rung %u, dealt up to %u , ends at level %4.1f: %.0f%% unaided (%.0f to %.0f); weakness %.1f times its share; a weakness named on %.0f%%",
      person->name, own_rung, tally.highest, tally.level, 100 * tally.unaided, 100 * least,
      100 * most, times, 100 * tally.reasons);
  g_assert_cmpfloat (tally.unaided, >=, 0.65);
  g_assert_cmpfloat (tally.unaided, <=, 0.85);
  g_assert_cmpint (tally.highest, <=, own_rung + 1);
  /* A few runs are too few to measure that by. */
  if (person->weakness != NONE && g_test_thorough ())
    g_assert_cmpfloat (times, >=, 2);
}

static void
test_flawless_newcomer (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (TestClock) clock = test_clock_new ("2026-03-01T12:00:00", "UTC");
      g_autoptr (M24Record) record = m24_record_new (M24_CLOCK (clock), 1);
      guint first_met[M24_N_RUNGS] = { 0 };
      M24Random random = { seed };

      m24_start_choose (record, M24_START_24);
      for (guint number = 1; number <= 30; number++)
        {
          const M24CoachChoice choice = m24_coach_choose (record, &random);
          const M24Deal deal = m24_ladder_get_deal (choice.hand.key);

          g_assert_cmpint (choice.reason, ==,
                           number == 1 ? M24_REASON_FINDING_LEVEL : M24_REASON_NONE);
          g_assert_true (number < 15 || choice.hand.height > M24_RUNG_PUZZLER);
          if (first_met[choice.hand.rung] == 0)
            first_met[choice.hand.rung] = number;
          add_attempt (record, &deal, M24_RESULT_UNAIDED);
        }

      g_test_message ("Tricky at hand %u, Puzzler at hand %u", first_met[M24_RUNG_TRICKY],
                      first_met[M24_RUNG_PUZZLER]);
      g_assert_cmpuint (first_met[M24_RUNG_GENTLE], ==, 1);
      g_assert_cmpuint (first_met[M24_RUNG_TRICKY] - 1, <, 8);
      g_assert_cmpuint (first_met[M24_RUNG_PUZZLER] - 1, <, 15);
      g_assert_cmpuint (m24_assess (record).level, ==, M24_TOP_LEVEL);
    }
}

int
main (int argc, char **argv)
{
  static const Person people[] = {
    { "only-adds", M24_START_ADDING, 6, 1, 40, NONE },
    { "counts-to-ten", M24_START_ADDING, 6, 2, 14, NONE },
    { "sums-to-twenty", M24_START_ADDING, 6, 2, 30, NONE },
    { "adds-and-takes", M24_START_ADDING, 8, 2, 100, NONE },
    { "small-tables", M24_START_TIMES_TABLES, 5.5, 3, 60, NONE },
    { "all-tables", M24_START_TIMES_TABLES, 5.5, 4, 300, NONE },
    { "slow", M24_START_24, 6, 4, 1000, NONE },
    { "usual", M24_START_24, 7.5, 4, 1000, NONE },
    { "good", M24_START_24, 10, 4, 1000, NONE },
    { "quick", M24_START_24, 14, 4, 1000, NONE },
    { "expert", M24_START_24, 20, 4, 1000, NONE },
    { "weak-7", M24_START_TIMES_TABLES, 6, 4, 150, M24_SKILL_OF_TABLE (7) },
    { "weak-4", M24_START_TIMES_TABLES, 6, 4, 150, M24_SKILL_OF_TABLE (4) },
    { "weak-8-at-24", M24_START_24, 10, 4, 1000, M24_SKILL_OF_TABLE (8) },
    { "weak-times", M24_START_24, 10, 4, 1000, OP (MULTIPLY) },
    { "weak-division", M24_START_24, 10, 4, 1000, OP (DIVIDE) },
    { "weak-cancel", M24_START_24, 7.5, 4, 1000, TACTIC (CANCEL) },
    { "weak-add-up", M24_START_24, 8, 4, 1000, TACTIC (ADD_UP) },
    { "weak-partner", M24_START_24, 10, 4, 1000, TACTIC (PARTNER) },
    { "weak-pairs", M24_START_24, 10, 4, 1000, TACTIC (PAIRS) },
    { "weak-top-up", M24_START_24, 10, 4, 1000, TACTIC (TOP_UP) },
    { "weak-come-back", M24_START_24, 14, 4, 1000, TACTIC (COME_BACK) },
    { "weak-divide-down", M24_START_24, 30, 4, 1000, TACTIC (DIVIDE_DOWN) },
    { "weak-fraction", M24_START_24, 45, 4, 1000, TACTIC (FRACTION) },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (guint i = 0; i < G_N_ELEMENTS (people); i++)
    {
      g_autofree char *path = g_strconcat ("/coach/simulated/", people[i].name, NULL);

      g_test_add_data_func (path, &people[i], test_simulated_player);
    }
  g_test_add_func ("/coach/flawless-newcomer", test_flawless_newcomer);
  return g_test_run ();
}
