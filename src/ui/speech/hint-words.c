/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/hint-words.h"

#include <glib/gi18n.h>

#include "core/grade/ideas.h"
#include "core/solve/hint-plan.h"
#include "ui/speech/math-words.h"

#define MOST_FACTORS_TO_WRITE 7

typedef struct
{
  M24Plan plan;
  guint n_cards;
  guint n_used;
  guint target;
  char *goal;
  char *other;
  char *result; /* of the next merge */
} Explanation;

static char *
write_value (const M24Expr *part)
{
  return part != NULL ? m24_rational_to_string (part->value) : g_strdup ("");
}

static Explanation
explain (M24Round *round)
{
  const M24Expr *way = m24_round_get_hints (round)->way;
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (m24_round_get_history (round), cards);
  const gboolean lacks_tokens = m24_round_get_rules (round).missing_ops != 0;
  const M24Plan plan = (lacks_tokens ? m24_plan_split : m24_plan_find) (way, cards, n_cards);

  return (Explanation){ plan,
                        n_cards,
                        m24_plan_count_cards (way, cards, n_cards),
                        m24_round_get_rules (round).target,
                        write_value (plan.goal),
                        write_value (plan.other),
                        write_value (plan.first) };
}

static void
explanation_clear (Explanation *self)
{
  g_free (self->goal);
  g_free (self->other);
  g_free (self->result);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Explanation, explanation_clear)

static guint
count_alike (M24Round *round, M24Rational value)
{
  guint count = 0;

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    count += m24_round_get_place (round, place) != NULL &&
             m24_rational_equal (m24_round_get_place (round, place)->value, value);
  return count;
}

static char *
nudge_to_keep (M24Round *round, const Explanation *explanation)
{
  GString *text = g_string_new (NULL);

  /* Translators: Ada's nudges and hints are for a child of ten. Each %s is a number. */
  g_string_printf (text,
                   count_alike (round, explanation->plan.other->value) > 1
                       ? _ ("Keep one %s for last.")
                       : _ ("Keep the %s for last."),
                   explanation->other);
  if (explanation->n_used < explanation->n_cards || explanation->n_cards > M24_CLASSIC_CARDS)
    m24_words_append_take (
        text, g_strdup_printf (_ ("Can you make %s from the rest?"), explanation->goal));
  else
    m24_words_append_take (text, g_strdup_printf (explanation->n_cards == 3
                                                      ? _ ("Can the other two make %s?")
                                                      : _ ("Can the other three make %s?"),
                                                  explanation->goal));
  return g_string_free (text, FALSE);
}

static char *
nudge_to_get_near (const M24Expr *goal)
{
  g_autofree char *product = m24_words_for_hint_merge (goal->left, goal->op, goal->right);

  /* Translators: %s is a product, such as “6 × 100”. */
  return g_strdup_printf (_ ("Get near with %s. What is left to make?"), product);
}

static char *
word_idea (M24Round *round, const Explanation *explanation)
{
  switch (explanation->plan.kind)
    {
    case M24_PLAN_KEEP:
      return nudge_to_keep (round, explanation);
    case M24_PLAN_PAIRS:
      /* “The other two 1/12” would be read as one number. */
      return g_strdup_printf (explanation->n_cards == M24_CLASSIC_CARDS &&
                                      m24_rational_is_natural (explanation->plan.other->value)
                                  ? _ ("Can two cards make %s, and the other two %s?")
                                  : _ ("Can some cards make %s, and others %s?"),
                              explanation->goal, explanation->other);
    case M24_PLAN_CANCEL:
      return g_strdup_printf (_ ("Two cards make %s by themselves. Can the other two make %s?"),
                              explanation->goal, explanation->other);
    case M24_PLAN_ADD_UP:
      return g_strdup (_ ("Plus and minus are all you need."));
    case M24_PLAN_SPARE_ONE:
      return g_strdup (_ ("Times 1 changes nothing, and the rest is plus and minus."));
    case M24_PLAN_TOP_UP:
      return g_strdup_printf (_ ("Can you make %s first? Then plus and minus do the rest."),
                              explanation->goal);
    case M24_PLAN_COME_BACK:
      return g_strdup_printf (_ ("Can you go up to %s, and then come back down?"),
                              explanation->goal);
    case M24_PLAN_GET_NEAR:
      return nudge_to_get_near (explanation->plan.goal);
    case M24_PLAN_FROM_CARD:
      return g_strdup_printf (_ ("The %s is near. What is left to make?"), explanation->goal);
    case M24_PLAN_LAST_MERGE:
    default:
      return g_strdup_printf (
          explanation->n_cards > 2
              ? _ ("Just two of these cards make %u.")
              : _ ("You are one merge from %u. Try each token, both ways round."),
          explanation->target);
    }
}

/* It goes with the picture that a child is shown. */
static char *
word_idea_for_child (const Explanation *explanation)
{
  if (explanation->plan.kind == M24_PLAN_LAST_MERGE)
    return g_strdup_printf (_ ("Just one more step to %u!"), explanation->target);

  /* Translators: for a young child. */
  return g_strdup_printf (_ ("Can two cards make %s?"), explanation->result);
}

static char *
word_distance (const Explanation *explanation)
{
  const M24Rational goal = explanation->plan.goal->value;
  const M24Rational gap = { ABS (goal.numerator - explanation->target * goal.denominator),
                            goal.denominator };
  g_autofree char *distance = m24_rational_to_string (gap);

  /* Translators: each %s is a number. The second is the distance from the target. */
  return g_strdup_printf (_ ("That makes %s, which is %s away."), explanation->goal, distance);
}

static char *
word_total (M24Round *round)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (m24_round_get_history (round), cards);
  M24Rational total = m24_rational_from_int (0);
  g_autofree char *number = NULL;

  for (guint i = 0; i < n_cards; i++)
    m24_rational_apply (total, M24_OP_ADD, cards[i]->value, &total);
  number = m24_rational_to_string (total);
  /* Translators: %s is a number. */
  return g_strdup_printf (_ ("All the cards add up to %s."), number);
}

/* The smaller card first, so as not to tell the order. NULL where there is nothing more to say. */
static char *
word_where_to_begin (M24Round *round, const Explanation *explanation)
{
  const M24Expr *first = explanation->plan.first;
  const gboolean is_falling = m24_rational_compare (first->left->value, first->right->value) > 0;
  g_autofree char *smaller = write_value (is_falling ? first->right : first->left);
  g_autofree char *larger = write_value (is_falling ? first->left : first->right);

  if (explanation->plan.kind == M24_PLAN_GET_NEAR && first == explanation->plan.goal)
    return word_distance (explanation);
  if (explanation->n_cards > 2)
    /* Translators: each %s is a card. */
    return g_strdup_printf (_ ("Start with %s and %s."), smaller, larger);
  if (m24_round_get_rules (round).missing_ops != 0 || first->op == M24_OP_POWER)
    return NULL;
  return g_strdup (m24_op_is_sum (first->op) ? _ ("Plus or minus will do it.")
                                             : _ ("Times or divide will do it."));
}

static char *
word_power (const M24Expr *merge)
{
  g_autofree char *base = write_value (merge->left);
  g_autoptr (GString) product = g_string_new (base);

  if (merge->right->value.numerator > MOST_FACTORS_TO_WRITE)
    return NULL;

  for (gint64 i = 1; i < merge->right->value.numerator; i++)
    g_string_append_printf (product, " × %s", base);
  /* Translators: it follows a power. %s is a product, such as “2 × 2 × 2”. */
  return g_strdup_printf (_ ("That means %s."), product->str);
}

static char *
word_fraction_of (M24Rational value)
{
  g_autofree char *fraction = m24_rational_to_string (value);

  if (value.numerator == 1)
    /* Translators: a fraction such as 1/4, and its denominator. */
    return g_strdup_printf (_ ("For %s of a number, divide by %lld."), fraction,
                            (long long) value.denominator);
  /* Translators: a fraction such as 3/4, its denominator and its numerator. */
  return g_strdup_printf (_ ("For %s of a number, divide by %lld and multiply by %lld."), fraction,
                          (long long) value.denominator, (long long) value.numerator);
}

/* The rule for negative numbers, fractions or powers that @merge calls for, or NULL. */
static char *
word_rule (const M24Expr *merge)
{
  const M24Rational right = merge->right->value;
  const M24Rational special = m24_rational_is_natural (right) ? merge->left->value : right;
  const M24Rational negative = right.numerator < 0 ? right : merge->left->value;
  g_autofree char *number = m24_rational_to_string (m24_expr_is_sum (merge) ? negative : right);
  g_autofree char *opposite = m24_rational_to_string (
      m24_expr_is_sum (merge) ? m24_rational_negate (negative)
                              : (M24Rational){ right.denominator, MAX (right.numerator, 1) });

  switch (m24_idea_of_merge (merge))
    {
    case M24_IDEA_ADD_NEGATIVE:
      /* Translators: in these three, a number and its opposite or its reciprocal. */
      return g_strdup_printf (_ ("Adding %s is the same as taking away %s."), number, opposite);
    case M24_IDEA_SUBTRACT_NEGATIVE:
      return g_strdup_printf (_ ("Taking away %s is the same as adding %s."), number, opposite);
    case M24_IDEA_DIVIDE_BY_FRACTION:
      return g_strdup_printf (_ ("Dividing by %s is the same as multiplying by %s."), number,
                              opposite);
    case M24_IDEA_FRACTION_OF:
      return word_fraction_of (special);
    case M24_IDEA_UNLIKE_FRACTIONS:
      return g_strdup (_ ("To add or subtract fractions, give them the same denominator."));
    case M24_IDEA_ONE_NEGATIVE:
      return g_strdup (_ ("When you multiply or divide, one negative makes a negative."));
    case M24_IDEA_TWO_NEGATIVES:
      return g_strdup (_ ("When you multiply or divide, two negatives make a positive."));
    case M24_IDEA_POWER:
      return word_power (merge);
    case M24_IDEA_NONE:
    default:
      return NULL;
    }
}

/* An ordinary hand's help stays short. */
static gboolean
teaches_rules (M24Round *round)
{
  return m24_round_get_rules (round).powers || !m24_hand_is_natural (m24_round_get_hand (round));
}

/* That of the most advanced merge that is still to come. A power's would give the merge away. */
static char *
word_rule_to_come (M24Round *round)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (m24_round_get_hints (round)->way);
  M24Expr *made[M24_MAX_CARDS];
  const guint n_made = m24_history_list_merges (m24_round_get_history (round), made);
  const M24Expr *chosen = NULL;

  for (guint i = 0; i < n_made; i++)
    g_ptr_array_remove (steps, made[i]);
  for (guint i = 0; i < steps->len; i++)
    if (chosen == NULL || m24_idea_of_merge (steps->pdata[i]) > m24_idea_of_merge (chosen))
      chosen = steps->pdata[i];

  if (chosen == NULL)
    return NULL;
  return m24_idea_of_merge (chosen) == M24_IDEA_POWER ? g_strdup (_ ("Look for a power."))
                                                      : word_rule (chosen);
}

char *
m24_words_add_nearest (M24Round *round, char *sentence)
{
  const M24Expr *nearest = m24_round_get_hints (round)->nearest;
  g_autofree char *value = write_value (nearest);

  if (nearest == NULL)
    return sentence;
  /* Translators: %s is a whole number or a fraction. */
  return m24_words_join_take (sentence, g_strdup_printf (_ ("The nearest value is %s."), value));
}

static char *
word_no_way (M24Round *round)
{
  const guint target = m24_round_get_rules (round).target;

  if (m24_round_get_hints (round)->losing_merge == NULL)
    return m24_words_add_nearest (
        round, g_strdup_printf (_ ("These cards cannot make %u at all."), target));
  if (m24_round_is_for_children (round))
    return g_strdup (_ ("Let’s go back and try a new way. Press Reset."));
  return g_strdup_printf (
      _ ("There is no way to %u from here. Reset, or ask for a hint to see why."), target);
}

char *
m24_words_for_hint_nudge (M24Round *round)
{
  g_auto (Explanation) explanation = { 0 };
  char *idea;

  if (m24_round_get_hints (round)->way == NULL)
    return word_no_way (round);

  explanation = explain (round);
  idea = m24_round_is_for_children (round) ? word_idea_for_child (&explanation)
                                           : word_idea (round, &explanation);
  if (m24_round_get_hints (round)->kind != M24_HINT_CARDS)
    return m24_words_join_take (idea, teaches_rules (round) ? word_rule_to_come (round) : NULL);

  if (explanation.plan.kind == M24_PLAN_ADD_UP && explanation.n_used == explanation.n_cards &&
      !m24_round_is_for_children (round) && !teaches_rules (round))
    idea = m24_words_join_take (idea, word_total (round));
  return m24_words_join_take (idea, word_where_to_begin (round, &explanation));
}

static char *
word_purpose (M24Round *round, const Explanation *explanation)
{
  const M24Plan plan = explanation->plan;
  const gboolean makes_goal = plan.first == plan.goal;
  const gboolean is_toward_goal = plan.goal != NULL && m24_expr_contains (plan.goal, plan.first);

  switch (plan.kind)
    {
    case M24_PLAN_KEEP:
      return g_strdup_printf (makes_goal ? _ ("That makes %s, to go with the %s.")
                                         : _ ("That is a step towards %s, to go with the %s."),
                              explanation->goal, explanation->other);
    case M24_PLAN_PAIRS:
    case M24_PLAN_CANCEL:
      if (makes_goal || plan.first == plan.other)
        return g_strdup_printf (_ ("That makes %s. What do you need from the other cards?"),
                                explanation->result);
      return g_strdup_printf (_ ("That is a step towards %s."),
                              is_toward_goal ? explanation->goal : explanation->other);
    case M24_PLAN_LAST_MERGE:
      return g_strdup_printf (_ ("That makes %u."), explanation->target);
    case M24_PLAN_TOP_UP:
      return g_strdup_printf (
          makes_goal ? _ ("That makes %s, and plus and minus do the rest.")
                     : _ ("That is a step towards %s, and then plus and minus do the rest."),
          explanation->goal);
    case M24_PLAN_COME_BACK:
      return g_strdup_printf (
          makes_goal ? _ ("That makes %s, and from there you can come back down.")
                     : _ ("That is a step towards %s, and from there you can come back down."),
          explanation->goal);
    case M24_PLAN_GET_NEAR:
    case M24_PLAN_FROM_CARD:
      if (!is_toward_goal)
        return g_strdup_printf (_ ("That helps you get from %s to %u."), explanation->goal,
                                explanation->target);
      return g_strdup_printf (makes_goal ? _ ("That makes %s, which is near %u.")
                                         : _ ("That is a step towards %s, which is near %u."),
                              explanation->goal, explanation->target);
    default:
      if (plan.kind == M24_PLAN_ADD_UP && explanation->n_cards > 3)
        return g_strdup_printf (_ ("That makes %s. What do you need from the other cards?"),
                                explanation->result);
      return word_idea (round, explanation);
    }
}

char *
m24_words_for_hint_reason (M24Round *round)
{
  g_auto (Explanation) explanation = explain (round);

  return m24_words_join_take (teaches_rules (round) ? word_rule (explanation.plan.first) : NULL,
                              word_purpose (round, &explanation));
}

char *
m24_words_for_hint_merge (const M24Expr *left, M24Op op, const M24Expr *right)
{
  g_autofree char *first = m24_rational_to_operand (left->value);
  g_autofree char *second = m24_rational_to_operand (right->value);

  return g_strjoin (" ", first, m24_op_get_symbol (op), second, NULL);
}
