/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/class-advice.h"

#include <math.h>

#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"

/* A pupil's misses have several explanations: that they are as good at everything, or that they are
 * weak in one of the skills. Each is weighed by how likely it makes those very misses and the sums
 * that they did find, given how hard each hand is, and averaged over how able the pupil may be. A
 * pupil is named where a weakness is likely enough, and they missed most hands that need the skill.
 *
 * How hard a hand is comes first from the solver, and then from the pupils who are not suspected of
 * lacking what it needs. So a weakness that many share does not pass for a hard hand. */

#define USUAL_ODDS 1.3     /* in log-odds, of making a hand of middling effort */
#define EFFORT_SPAN 1.6    /* from the set's easiest hand to its hardest */
#define SOLVER_WEIGHT 3    /* of its guess, in pupils */
#define LEAST_OF_GUESS 0.7 /* to which the class can lower it */
#define WEAK_FACTOR 0.25   /* on the chance of an answer that uses the weak skill */
#define DETOUR 0.5         /* the chance of finding another answer instead, if there is one */
#define WEAK_SHARE 0.3     /* of pupils, taken to have some weakness */
#define PRIOR_PUPILS 40 /* the weight of that, against how common a weakness seems in the class */
#define CLASS_SIZE 30   /* a whole school weighs no more than this many */
#define NARROW_BONUS 5  /* how many times less likely a table or tactic may be than an operation */
#define SURE 0.4        /* the chance of some weakness at which a pupil is named */
#define N_PASSES 4

#define LEAST_NEEDING 4 /* hands that were tried and need the skill */
#define MAX_HARDEST 5

static const struct
{
  double log_odds;
  double share;
} abilities[] = { { -1.5, 0.06 }, { -0.75, 0.24 }, { 0, 0.4 }, { 0.75, 0.24 }, { 1.5, 0.06 } };

typedef struct
{
  guint needed;
  double shares[M24_N_SKILLS]; /* the chance that an answer which is found uses each */
  guint *used;                 /* for each pupil, by their sum */
  double guess;                /* the solver's, of the chance of making it */
  double chance;               /* with what the class adds */
} Hand;

typedef struct
{
  M24MissCount counts[M24_N_SKILLS];
  double suspicions[M24_N_SKILLS]; /* the chance that each is the weak one */
} Verdict;

static gboolean
needs (const Hand *hand, M24Skill skill)
{
  return (hand->needed & M24_SKILL_BIT (skill)) != 0;
}

static void
add_to_count (M24MissCount *count, M24SetMark mark)
{
  count->n_tried += mark != M24_MARK_OPEN;
  count->n_missed += mark != M24_MARK_OPEN && mark != M24_MARK_UNAIDED;
}

/* @known has the skills of the sums that have been read, since most pupils find the same few. */
static guint
find_used (const M24Deal *deal, const GArray *answers, const char *sum, GHashTable *known)
{
  guint used = GPOINTER_TO_UINT (g_hash_table_lookup (known, sum));
  g_autoptr (M24Expr) way =
      used == 0 ? m24_typed_check_sum (sum, &deal->hand, deal->rules, M24_TYPED_PLAIN, NULL) : NULL;

  if (way == NULL)
    return used;

  used = m24_skills_of_way (way);
  for (guint i = 0; i < answers->len; i++)
    if (g_array_index (answers, M24AnswerSkills, i).hash == m24_answer_hash (way))
      used = g_array_index (answers, M24AnswerSkills, i).skills;
  g_hash_table_insert (known, (gpointer) sum, GUINT_TO_POINTER (used));
  return used;
}

/* A hand's second answer is taken to be found half as often as its first, and so on. */
static void
share_out (Hand *hand, const GArray *answers)
{
  double total = 0;

  for (guint i = 0; i < answers->len; i++)
    total += 1.0 / (i + 1);
  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    for (guint i = 0; i < answers->len; i++)
      if (g_array_index (answers, M24AnswerSkills, i).skills & M24_SKILL_BIT (skill))
        hand->shares[skill] += 1.0 / (i + 1) / total;
}

static Hand
assess_hand (const M24ClassResults *results, guint index, const M24CancelFlag *cancel)
{
  const M24HandSet *set = results->set;
  const M24Deal *deal = m24_hand_set_get (set, index);
  g_autoptr (GArray) answers = m24_skills_list_answers (&deal->hand, deal->rules, cancel);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  Hand hand = { m24_skills_get_needed (answers), .used = g_new (guint, results->pupils->len) };
  double rank = 0;

  share_out (&hand, answers);
  for (guint row = 0; row < results->pupils->len; row++)
    {
      const char *sum = m24_class_results_get (results, row)->sums[index];

      hand.used[row] = sum != NULL ? find_used (deal, answers, sum, known) : hand.needed;
    }

  for (guint i = 0; i < set->deals->len; i++)
    rank += m24_deal_compare (deal, m24_hand_set_get (set, i)) / 2.0 / set->deals->len;
  hand.guess = hand.chance = 1 / (1 + exp (EFFORT_SPAN * rank - USUAL_ODDS));
  return hand;
}

static void
clear_hand (gpointer hand)
{
  g_free (((Hand *) hand)->used);
}

/* How many times likelier a weakness in @skill makes what the pupil did. */
static double
weigh_weakness (const Hand *hand, M24Skill skill, double chance, gboolean is_made, guint used)
{
  const double share = needs (hand, skill) ? 1 : hand->shares[skill];
  const double stuck = share * (1 - WEAK_FACTOR);
  const double detour = needs (hand, skill) ? 0 : DETOUR;

  if (!is_made)
    return 1 + chance * stuck * (1 - detour) / (1 - chance);
  if (used & M24_SKILL_BIT (skill))
    return WEAK_FACTOR;
  return needs (hand, skill) ? 1 : 1 + stuck * detour / (1 - share);
}

/* The logarithm of the chance of these marks at that ability, which it returns, and what each
 * weakness would add to that. */
static double
weigh_marks (const GArray *hands,
             const M24SetMarks *marks,
             guint row,
             double ability,
             double gains[M24_N_SKILLS])
{
  double total = 0;

  for (guint i = 0; i < hands->len; i++)
    if (marks->marks[i] != M24_MARK_OPEN)
      {
        const Hand *hand = &g_array_index (hands, Hand, i);
        const double chance = 1 / (1 + (1 / hand->chance - 1) * exp (-ability));
        const gboolean is_made = marks->marks[i] == M24_MARK_UNAIDED;

        total += log (is_made ? chance : 1 - chance);
        for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
          gains[skill] += log (weigh_weakness (hand, skill, chance, is_made, hand->used[row]));
      }
  return total;
}

static Verdict
judge (const GArray *hands,
       const M24SetMarks *marks,
       guint row,
       const double n_others_weak[M24_N_SKILLS])
{
  double gains[G_N_ELEMENTS (abilities)][M24_N_SKILLS] = { { 0 } };
  double totals[G_N_ELEMENTS (abilities)];
  Verdict verdict = { { { 0 } }, { 0 } };
  double top = -G_MAXDOUBLE;
  double all = 0;
  guint n_open_to_doubt = 0;

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    {
      for (guint i = 0; i < hands->len; i++)
        if (needs (&g_array_index (hands, Hand, i), skill))
          add_to_count (&verdict.counts[skill], marks->marks[i]);
      n_open_to_doubt += verdict.counts[skill].n_tried >= LEAST_NEEDING;
    }

  /* The logarithms are taken from the largest, or a long set's chances would underflow. */
  for (guint i = 0; i < G_N_ELEMENTS (abilities); i++)
    {
      totals[i] = weigh_marks (hands, marks, row, abilities[i].log_odds, gains[i]) +
                  log (abilities[i].share);
      for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
        top = MAX (top, totals[i] + MAX (gains[i][skill], 0));
    }

  for (guint i = 0; i < G_N_ELEMENTS (abilities); i++)
    {
      all += exp (totals[i] - top) * (1 - WEAK_SHARE);
      for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
        if (verdict.counts[skill].n_tried >= LEAST_NEEDING)
          {
            const double weight =
                exp (totals[i] + gains[i][skill] - top) *
                (WEAK_SHARE / n_open_to_doubt + n_others_weak[skill] / PRIOR_PUPILS);

            verdict.suspicions[skill] += weight;
            all += weight;
          }
    }

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    verdict.suspicions[skill] /= all;
  return verdict;
}

/* Replaces @verdicts, which tell how common each weakness is. */
static void
judge_all (const GArray *hands, const M24ClassResults *results, Verdict *verdicts)
{
  double n_weak[M24_N_SKILLS] = { 0 };
  double n_others_weak[M24_N_SKILLS];

  for (guint row = 0; row < results->pupils->len; row++)
    for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
      n_weak[skill] += verdicts[row].suspicions[skill];

  for (guint row = 0; row < results->pupils->len; row++)
    {
      for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
        n_others_weak[skill] = MAX (n_weak[skill] - verdicts[row].suspicions[skill], 0) *
                               CLASS_SIZE / MAX (results->pupils->len, CLASS_SIZE);
      verdicts[row] =
          judge (hands, &m24_class_results_get (results, row)->marks, row, n_others_weak);
    }
}

/* The chance that the pupil is weak in any of @skills. */
static double
suspect (const Verdict *verdict, guint skills)
{
  double chance = 0;

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    chance += skills & M24_SKILL_BIT (skill) ? verdict->suspicions[skill] : 0;
  return chance;
}

static void
learn_from_class (GArray *hands, const M24ClassResults *results, const Verdict *verdicts)
{
  for (guint i = 0; i < hands->len; i++)
    {
      Hand *hand = &g_array_index (hands, Hand, i);
      double made = SOLVER_WEIGHT * hand->guess;
      double tried = SOLVER_WEIGHT;

      for (guint row = 0; row < results->pupils->len; row++)
        {
          const M24SetMark mark = m24_class_results_get (results, row)->marks.marks[i];
          const double weight = 1 - suspect (&verdicts[row], hand->needed);

          tried += mark != M24_MARK_OPEN ? weight : 0;
          made += mark == M24_MARK_UNAIDED ? weight : 0;
        }
      hand->chance = MAX (made / tried, hand->guess * LEAST_OF_GUESS);
    }
}

/* Whether a table or tactic explains nearly all that a broader skill does. */
static gboolean
explains_as_much (const Verdict *verdict, M24Skill narrow, M24Skill broad)
{
  return verdict->suspicions[narrow] * NARROW_BONUS >= verdict->suspicions[broad] &&
         verdict->counts[narrow].n_missed + 1 >= verdict->counts[broad].n_missed;
}

/* An operation is named only if the pupil made some hand that does not need it. */
static M24Skill
choose_skill (const Verdict *verdict)
{
  const M24MissCount all = verdict->counts[M24_SKILL_GENERAL];
  M24Skill likeliest = 0;
  M24MissCount needing;

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    if (verdict->suspicions[skill] > verdict->suspicions[likeliest])
      likeliest = skill;
  if (likeliest < M24_SKILL_FIRST_OP)
    return likeliest;

  for (M24Skill narrow = 0; narrow < M24_SKILL_FIRST_OP; narrow++)
    if (explains_as_much (verdict, narrow, likeliest))
      return narrow;

  needing = verdict->counts[likeliest];
  return all.n_tried - all.n_missed > needing.n_tried - needing.n_missed ? likeliest
                                                                         : M24_SKILL_GENERAL;
}

static void
add_need (M24ClassAdvice *self, guint row, const Verdict *verdict)
{
  const M24Skill skill = choose_skill (verdict);
  const M24Need need = { row, skill, verdict->counts[skill] };

  if (verdict->counts[M24_SKILL_GENERAL].n_tried < M24_LEAST_TRIED)
    return;

  self->n_judged++;
  if (suspect (verdict, G_MAXUINT) >= SURE && need.count.n_missed * 2 > need.count.n_tried)
    g_array_append_val (self->needs, need);
}

static int
compare_needs (gconstpointer a, gconstpointer b)
{
  return (int) ((const M24Need *) a)->skill - (int) ((const M24Need *) b)->skill;
}

static int
compare_misses (gconstpointer a, gconstpointer b, gpointer data)
{
  const M24MissCount *counts = data;

  return (int) counts[*(const guint *) b].n_missed - (int) counts[*(const guint *) a].n_missed;
}

/* It leaves out any that fewer than half as many missed as the hardest. */
static void
find_hardest (M24ClassAdvice *self)
{
  guint most = 1;

  for (guint i = 0; i < self->results->set->deals->len; i++)
    most = MAX (most, self->counts[i].n_missed);
  for (guint i = 0; i < self->results->set->deals->len; i++)
    if (self->counts[i].n_missed * 2 >= most)
      g_array_append_val (self->hardest, i);
  g_array_sort_with_data (self->hardest, compare_misses, self->counts);
  g_array_set_size (self->hardest, MIN (self->hardest->len, MAX_HARDEST));
}

M24ClassAdvice *
m24_class_advice_new (M24ClassResults *results, const M24CancelFlag *cancel)
{
  const guint n_hands = results->set->deals->len;
  const guint n_pupils = results->pupils->len;
  g_autoptr (GArray) hands = g_array_new (FALSE, FALSE, sizeof (Hand));
  g_autofree Verdict *verdicts = g_new0 (Verdict, n_pupils);
  M24ClassAdvice *self = g_new0 (M24ClassAdvice, 1);

  *self = (M24ClassAdvice){ m24_class_results_ref (results), g_new0 (M24MissCount, n_hands),
                            g_array_new (FALSE, FALSE, sizeof (guint)),
                            g_array_new (FALSE, FALSE, sizeof (M24Need)), 0 };
  g_array_set_clear_func (hands, clear_hand);
  for (guint i = 0; i < n_hands && !m24_cancel_flag_is_set (cancel); i++)
    {
      Hand hand = { .needed = 0 };

      for (guint row = 0; row < n_pupils; row++)
        add_to_count (&self->counts[i], m24_class_results_get (results, row)->marks.marks[i]);
      if (self->counts[i].n_tried > 0)
        hand = assess_hand (results, i, cancel);
      g_array_append_val (hands, hand);
    }

  for (guint pass = 0; pass < N_PASSES; pass++)
    {
      if (pass > 0)
        learn_from_class (hands, results, verdicts);
      judge_all (hands, results, verdicts);
    }

  for (guint row = 0; row < n_pupils; row++)
    add_need (self, row, &verdicts[row]);
  g_array_sort (self->needs, compare_needs);
  find_hardest (self);
  return self;
}

void
m24_class_advice_free (M24ClassAdvice *self)
{
  m24_class_results_unref (self->results);
  g_array_unref (self->hardest);
  g_array_unref (self->needs);
  g_free (self->counts);
  g_free (self);
}
