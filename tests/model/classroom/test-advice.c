/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Simulated classes, with weaknesses planted in some of their pupils.
 *
 * A pupil here does not follow the advice's formula. They have a number of looks at a hand, by
 * their ability. Each look finds one of the hand's answers, by its appeal and the hand's effort, or
 * none. An answer that uses what they are weak in then fails 17 times in 20, and they look on for
 * another. */

#include <math.h>
#include <string.h>

#include "core/math/random.h"
#include "core/solve/answer-ranking.h"
#include "model/classroom/follow-up.h"
#include "sets.h"

#define N_PUPILS 26
#define EXERCISES 6
#define NOBODY M24_N_SKILLS

typedef struct
{
  const char *name;
  const char *deck;
  guint tables;
  M24Skill weakness;
  guint n_hands;
  guint n_pupils;
  guint n_weak;
} Trial;

#define SEVENS M24_SKILL_OF_TABLE (7)
#define MINUS M24_SKILL_OF_OP (M24_OP_SUBTRACT)
#define TACTIC(name) M24_SKILL_OF_TACTIC (M24_TACTIC_##name)
#define BIT(table) (1U << (table))

static const Trial trials[] = {
  { "7-among-tables-6-7-8", "times-tables", BIT (6) | BIT (7) | BIT (8), SEVENS, 24, N_PUPILS, 5 },
  { "7-alone", "times-tables", BIT (7), SEVENS, 12, N_PUPILS, 5 },
  { "7-in-half-the-class", "times-tables", BIT (6) | BIT (7) | BIT (8), SEVENS, 24, N_PUPILS, 13 },
  { "7-in-a-class-of-three", "times-tables", BIT (6) | BIT (7) | BIT (8), SEVENS, 24, 3, 1 },
  { "subtraction-in-first-sums", "first-sums", 0, MINUS, 24, N_PUPILS, 5 },
  { "subtraction-in-up-to-twenty", "up-to-twenty", 0, MINUS, 24, N_PUPILS, 5 },
  { "subtraction-in-classic", "classic", 0, MINUS, 24, N_PUPILS, 5 },
  { "7-in-nearly-all", "times-tables", BIT (6) | BIT (7) | BIT (8), SEVENS, 24, N_PUPILS, 23 },
  { "add-up", "full-deck", 0, TACTIC (ADD_UP), 24, N_PUPILS, 5 },
  { "cancel", "full-deck", 0, TACTIC (CANCEL), 24, N_PUPILS, 5 },
  { "partner", "full-deck", 0, TACTIC (PARTNER), 24, N_PUPILS, 5 },
  { "pairs", "full-deck", 0, TACTIC (PAIRS), 24, N_PUPILS, 5 },
  { "top-up", "full-deck", 0, TACTIC (TOP_UP), 24, N_PUPILS, 5 },
  { "come-back", "full-deck", 0, TACTIC (COME_BACK), 24, N_PUPILS, 5 },
  { "divide-down", "full-deck", 0, TACTIC (DIVIDE_DOWN), 24, N_PUPILS, 5 },
  { "fraction", "full-deck", 0, TACTIC (FRACTION), 24, N_PUPILS, 5 },
};

static double
draw (M24Random *random)
{
  return m24_random_below (random, 1 << 20) / (double) (1 << 20);
}

static gboolean
has_weak_step (const M24Expr *way, M24Skill weakness)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);

  for (guint i = 0; i < steps->len; i++)
    {
      const M24Expr *step = steps->pdata[i];
      const gboolean has_seven =
          step->left->value.numerator == 7 || step->right->value.numerator == 7;

      if (weakness == MINUS ? step->op == M24_OP_SUBTRACT
                            : weakness == SEVENS && m24_op_is_product (step->op) && has_seven &&
                                  !m24_expr_is_by_one (step))
        return TRUE;
    }
  return FALSE;
}

static gboolean
uses (const M24Answer *answer, M24Skill weakness)
{
  return weakness != NOBODY &&
         (M24_SKILL_OF_TACTIC (answer->tactic) == weakness && answer->tactic != M24_TACTIC_NONE
              ? TRUE
              : has_weak_step (answer->way, weakness));
}

static const M24Expr *
find_answer (
    const GArray *answers, double ease, guint n_looks, M24Skill weakness, M24Random *random)
{
  const gboolean copes = draw (random) < 0.15;

  for (guint look = 0; look < n_looks; look++)
    {
      guint found = 0;

      while (found + 1 < answers->len && draw (random) < 0.4)
        found++;
      if (draw (random) < ease &&
          (copes || !uses (&g_array_index (answers, M24Answer, found), weakness)))
        return g_array_index (answers, M24Answer, found).way;
    }
  return NULL;
}

static guint
find_needed (const M24Deal *deal)
{
  g_autoptr (GArray) answers = m24_skills_list_answers (&deal->hand, deal->rules, NULL);

  return m24_skills_get_needed (answers);
}

/* A teacher who wants to see a tactic takes every third hand from those that need it. */
static M24HandSet *
deal_for (const Trial *trial, guint32 seed)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (trial->deck));
  g_autoptr (M24HandSet) mixed = NULL;
  g_autoptr (M24HandGenerator) generator = NULL;
  M24GeneratorState state = { 0 };

  request.tables = trial->tables;
  request.count = trial->n_hands;
  request.seed = seed;
  mixed = m24_hand_set_deal (&request, NULL, NULL);
  request.tactic = m24_skill_get_tactic (trial->weakness);
  generator = m24_hand_generator_new (&request);
  for (guint i = 0; i < trial->n_hands && request.tactic != M24_TACTIC_NONE; i += 3)
    do
      g_array_index (mixed->deals, M24Deal, i) = m24_hand_generator_next (generator, &state);
    while (!(find_needed (m24_hand_set_get (mixed, i)) & BIT (trial->weakness)));
  return m24_hand_set_new (NULL, NULL, mixed->deals);
}

static void
pupil_free (gpointer data)
{
  g_free (((M24Pupil *) data)->sums);
  g_free (data);
}

static M24ClassResults *
new_class (M24HandSet *set, guint n_pupils)
{
  M24ClassResults *results = g_atomic_rc_box_new0 (M24ClassResults);

  *results = (M24ClassResults){ m24_hand_set_ref (set), g_ptr_array_new_with_free_func (pupil_free),
                                0, FALSE };
  for (guint i = 0; i < n_pupils; i++)
    g_ptr_array_add (results->pupils,
                     g_memdup2 (&(M24Pupil){ .sums = g_new0 (const char *, set->deals->len) },
                                sizeof (M24Pupil)));
  return results;
}

static guint8 *
marks_of (M24ClassResults *results, guint row)
{
  return ((M24Pupil *) results->pupils->pdata[row])->marks.marks;
}

/* The first pupils are the weak ones. Returns how many hands cannot be made without that skill. */
static guint
play (M24ClassResults *results, const Trial *trial, GStringChunk *sums, M24Random *random)
{
  g_autofree guint *n_looks = g_new (guint, trial->n_pupils);
  const double class_ease = 0.35 + 0.15 * draw (random);
  guint n_exercising = 0;

  for (guint row = 0; row < trial->n_pupils; row++)
    n_looks[row] = 2 + m24_random_below (random, 2) + m24_random_below (random, 3);

  for (guint i = 0; i < trial->n_hands; i++)
    {
      const M24Deal *deal = m24_hand_set_get (results->set, i);
      g_autoptr (GArray) answers = m24_ranking_list_answers (&deal->hand, deal->rules);
      gboolean is_unavoidable = TRUE;
      double ease = class_ease + 0.25 * draw (random);

      for (guint j = 0; j < trial->n_hands; j++)
        ease -= 0.3 * (m24_hand_set_get (results->set, j)->effort < deal->effort) / trial->n_hands;
      for (guint j = 0; j < answers->len; j++)
        is_unavoidable &= uses (&g_array_index (answers, M24Answer, j), trial->weakness);
      n_exercising += is_unavoidable != FALSE;

      for (guint row = 0; row < trial->n_pupils; row++)
        {
          const M24Expr *way = find_answer (answers, ease, n_looks[row],
                                            row < trial->n_weak ? trial->weakness : NOBODY, random);
          /* Whoever is stuck skips, or takes help and is led to the likeliest answer. */
          const M24SetMark mark =
              way != NULL ? M24_MARK_UNAIDED : M24_MARK_SKIPPED + m24_random_below (random, 3);
          g_autofree char *sum =
              m24_expr_format (way != NULL ? way : g_array_index (answers, M24Answer, 0).way);

          marks_of (results, row)[i] = (guint8) mark;
          m24_class_results_get (results, row)->sums[i] =
              mark > M24_MARK_SKIPPED ? g_string_chunk_insert_const (sums, sum) : NULL;
        }
    }
  return n_exercising;
}

static void
test_trial (gconstpointer data)
{
  const Trial *trial = data;
  const guint n_classes = (g_test_thorough () ? 2000 : 150) / trial->n_weak;
  g_autoptr (GStringChunk) sums = g_string_chunk_new (1024);
  M24Random random = { 24 };
  guint n_right = 0;
  guint n_misnamed = 0;
  guint n_false = 0;
  guint n_unaided = 0;
  guint32 seed = 0;
  double right;
  double falsely;

  for (guint done = 0; done < n_classes; seed++)
    {
      g_autoptr (M24HandSet) set = deal_for (trial, seed);
      g_autoptr (M24ClassResults) results = new_class (set, trial->n_pupils);
      g_autoptr (M24ClassAdvice) advice = NULL;

      /* A set exercises a skill if this many of its hands need it. */
      if (play (results, trial, sums, &random) < EXERCISES)
        continue;

      done++;
      advice = m24_class_advice_new (results, NULL);
      for (guint i = 0; i < advice->needs->len; i++)
        {
          const M24Need *need = &g_array_index (advice->needs, M24Need, i);

          (*(need->row >= trial->n_weak       ? &n_false
             : need->skill == trial->weakness ? &n_right
                                              : &n_misnamed))++;
        }
      for (guint i = 0; i < trial->n_hands; i++)
        n_unaided += marks_of (results, trial->n_pupils - 1)[i] == M24_MARK_UNAIDED;
    }

  right = 100.0 * n_right / (n_classes * trial->n_weak);
  falsely = 100.0 * n_false / (n_classes * (trial->n_pupils - trial->n_weak));
  g_test_message (
      "%s: %u of %u sets; others make %.0f%%; named rightly %.1f%%, for another skill %.1f%%, with no weakness %.1f%%",
      trial->name, n_classes, seed, 100.0 * n_unaided / (n_classes * trial->n_hands), right,
      100.0 * n_misnamed / (n_classes * trial->n_weak), falsely);
  g_assert_cmpfloat (right, >=, 80);
  g_assert_cmpfloat (falsely, <, 10);
}

static void
test_too_few_hands (void)
{
  g_autoptr (M24HandSet) set = deal_set ("first-sums", 7, 12);

  for (guint n_tried = 0; n_tried <= M24_LEAST_TRIED; n_tried++)
    {
      g_autoptr (M24ClassResults) results = new_class (set, 1);
      g_autoptr (M24ClassAdvice) advice = NULL;

      memset (marks_of (results, 0), M24_MARK_SKIPPED, n_tried);
      advice = m24_class_advice_new (results, NULL);
      g_assert_cmpuint (advice->n_judged, ==, n_tried / M24_LEAST_TRIED);
      g_assert_cmpuint (advice->needs->len, ==, n_tried / M24_LEAST_TRIED);
    }
}

static void
test_missing_everything_is_no_one_operation (void)
{
  for (guint32 seed = 0; seed < 16; seed++)
    {
      g_autoptr (M24HandSet) set =
          deal_set (seed % 2 == 0 ? "first-sums" : "times-tables", seed, 24);
      g_autoptr (M24ClassResults) results = new_class (set, 1);
      g_autoptr (M24ClassAdvice) advice = NULL;

      memset (marks_of (results, 0), M24_MARK_SKIPPED, set->deals->len);
      advice = m24_class_advice_new (results, NULL);
      g_assert_cmpuint (g_array_index (advice->needs, M24Need, 0).skill, ==, M24_SKILL_GENERAL);
    }
}

static void
test_hardest (void)
{
  g_autoptr (M24HandSet) set = read_set ("1 2 3 4\n3 3 8 8\n4 7 8 8\n1 5 5 5");
  g_autoptr (M24ClassResults) results = new_class (set, 4);
  g_autoptr (M24ClassAdvice) advice = NULL;
  g_autoptr (M24HandSet) hardest = NULL;
  g_autoptr (M24HandSet) expected = read_set ("1 5 5 5\n3 3 8 8");

  for (guint row = 0; row < 4; row++)
    {
      marks_of (results, row)[0] = row < 1 ? M24_MARK_SKIPPED : M24_MARK_UNAIDED;
      marks_of (results, row)[1] = row < 2 ? M24_MARK_NUDGED : M24_MARK_UNAIDED;
      marks_of (results, row)[3] = row < 3 ? M24_MARK_HINTED : M24_MARK_OPEN;
    }
  advice = m24_class_advice_new (results, NULL);
  hardest = m24_follow_up_with_hardest (advice);
  g_assert_cmpstr (hardest->id, ==, expected->id);
  g_assert_cmpuint (advice->counts[3].n_tried, ==, 3);
}

static void
test_needed_skills (void)
{
  g_autoptr (M24HandSet) set = read_set ("7 5 3 = 56\n2 2 6\n1 1 5 5\n6 6 7 7");
  const guint any = BIT (M24_SKILL_GENERAL);
  const guint times = BIT (M24_SKILL_OF_OP (M24_OP_MULTIPLY));

  g_assert_cmphex (find_needed (m24_hand_set_get (set, 0)), ==,
                   any | times | BIT (SEVENS) | BIT (M24_SKILL_OF_TABLE (8)) |
                       BIT (M24_SKILL_OF_OP (M24_OP_ADD)));
  g_assert_cmphex (find_needed (m24_hand_set_get (set, 1)) & BIT (M24_SKILL_OF_OP (M24_OP_ADD)), ==,
                   0);
  g_assert_cmphex (find_needed (m24_hand_set_get (set, 2)), ==, any | times | BIT (MINUS));
  g_assert_cmphex (find_needed (m24_hand_set_get (set, 3)), ==, any);
}

/* For every skill that a class could be told it lacks, after every kind of set. */
static void
assert_has_follow_ups (M24HandSet *set)
{
  guint skills = 0;

  for (guint i = 0; i < set->deals->len; i++)
    skills |= find_needed (m24_hand_set_get (set, i));

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    {
      g_autoptr (M24HandSet) next =
          skills & BIT (skill) ? m24_follow_up_with_skill (set, skill, NULL) : NULL;

      g_assert_true ((next != NULL) == ((skills & BIT (skill)) != 0));
      if (next == NULL)
        continue;

      g_assert_cmpuint (m24_hand_set_count_different (next), ==, next->deals->len);
      g_assert_cmpstr (next->id, !=, set->is_dealt ? set->id : "");
      for (guint i = 0; i < next->deals->len; i++)
        {
          const M24Deal *deal = m24_hand_set_get (next, i);
          g_autoptr (GArray) answers = m24_skills_list_answers (&deal->hand, deal->rules, NULL);

          g_assert_cmphex (g_array_index (answers, M24AnswerSkills, 0).skills & BIT (skill), !=, 0);
        }
    }
  m24_hand_set_unref (set);
}

static void
test_follow_ups (void)
{
  for (guint i = 0; i < (g_test_thorough () ? M24_N_DECKS : 5); i++)
    assert_has_follow_ups (deal_set (m24_deck_specs[i].id, 7, 12));
  assert_has_follow_ups (read_set ("200 4 2 = 48\n500 5 4 = 96"));
  assert_has_follow_ups (read_set ("Rules: + − × ÷ ^\n2 5 8 1\n1 1 2 5"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    {
      g_autofree char *path = g_strconcat ("/advice/simulated/", trials[i].name, NULL);

      g_test_add_data_func (path, &trials[i], test_trial);
    }
  g_test_add_func ("/advice/too-few-hands", test_too_few_hands);
  g_test_add_func ("/advice/missing-everything", test_missing_everything_is_no_one_operation);
  g_test_add_func ("/advice/hardest", test_hardest);
  g_test_add_func ("/advice/needed-skills", test_needed_skills);
  g_test_add_func ("/advice/follow-ups", test_follow_ups);

  return g_test_run ();
}
