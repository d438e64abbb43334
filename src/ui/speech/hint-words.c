/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/hint-words.h"

#include <glib/gi18n.h>

#include "core/solve/hint-plan.h"
#include "ui/speech/math-words.h"

typedef struct
{
  M24Plan plan;
  guint n_cards;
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
explain (M24Round *round, const M24Expr *way)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (m24_round_get_history (round), cards);
  const gboolean lacks_tokens = m24_round_get_rules (round).missing_ops != 0;
  const M24Plan plan = (lacks_tokens ? m24_plan_split : m24_plan_find) (way, cards, n_cards);

  return (Explanation){ plan,
                        n_cards,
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

/* The cards on the table that @way uses. */
static guint
count_used (M24Round *round, const M24Expr *way)
{
  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    if (m24_round_get_place (round, place) == way)
      return 1;
  return count_used (round, way->left) + count_used (round, way->right);
}

static gboolean
leaves_cards (M24Round *round, const M24Expr *way)
{
  return count_used (round, way) < m24_history_count_cards (m24_round_get_history (round));
}

static char *
nudge_to_keep (M24Round *round, const Explanation *explanation)
{
  /* Translators: Ada's nudges and hints are for a child of ten. Each %s is a number. */
  g_autofree char *keep = g_strdup_printf (count_alike (round, explanation->plan.other->value) > 1
                                               ? _ ("Keep one %s for last.")
                                               : _ ("Keep the %s for last."),
                                           explanation->other);
  g_autofree char *ask =
      g_strdup_printf (explanation->n_cards == 3 ? _ ("Can the other two make %s?")
                                                 : _ ("Can the other three make %s?"),
                       explanation->goal);

  return g_strjoin (" ", keep, ask, NULL);
}

char *
m24_words_for_hint_nudge (M24Round *round, const M24Expr *way)
{
  const gboolean is_for_children = (m24_round_get_flags (round) & M24_ROUND_FOR_CHILDREN) != 0;
  g_auto (Explanation) explanation = { 0 };

  if (way == NULL && is_for_children)
    return g_strdup (_ ("Let’s go back and try a new way. Press Undo."));
  if (way == NULL)
    return g_strdup_printf (m24_round_can_reset (round)
                                ? _ ("There is no way to %u from here. A hint will tell you why.")
                                : _ ("These cards cannot make %u at all."),
                            m24_round_get_rules (round).target);

  if (leaves_cards (round, way))
    /* Translators: %u is 2 or 3. */
    return g_strdup_printf (_ ("Just %u of these cards are enough."), count_used (round, way));

  explanation = explain (round, way);
  switch (explanation.plan.kind)
    {
    case M24_PLAN_KEEP:
      return nudge_to_keep (round, &explanation);
    case M24_PLAN_PAIRS:
      return g_strdup_printf (_ ("Can two cards make %s, and the other two %s?"), explanation.goal,
                              explanation.other);
    case M24_PLAN_CANCEL:
      return g_strdup_printf (_ ("Two cards make %s by themselves. Can the other two make %s?"),
                              explanation.goal, explanation.other);
    case M24_PLAN_ADD_UP:
      return g_strdup (_ ("Plus and minus are all you need."));
    case M24_PLAN_SPARE_ONE:
      return g_strdup (_ ("Times 1 changes nothing, and the rest is plus and minus."));
    case M24_PLAN_TOP_UP:
      return g_strdup_printf (_ ("Can you make %s first? Then plus and minus do the rest."),
                              explanation.goal);
    case M24_PLAN_COME_BACK:
      return g_strdup_printf (_ ("Can you go up to %s, and then come back down?"),
                              explanation.goal);
    case M24_PLAN_LAST_MERGE:
    default:
      if (is_for_children)
        return g_strdup_printf (_ ("Just one more step to %u!"), explanation.target);
      return g_strdup_printf (_ ("You are one merge from %u. Try each token, both ways round."),
                              explanation.target);
    }
}

char *
m24_words_for_hint_reason (M24Round *round, const M24Expr *way, gboolean aloud)
{
  g_auto (Explanation) explanation = { 0 };
  g_autofree char *finish = NULL;
  gboolean makes_goal;

  if (m24_hints_are_slow (m24_history_count_cards (m24_round_get_history (round))) ||
      leaves_cards (round, way))
    return NULL;

  explanation = explain (round, way);
  makes_goal = explanation.plan.first == explanation.plan.goal;
  switch (explanation.plan.kind)
    {
    case M24_PLAN_KEEP:
      finish = aloud ? m24_words_for_merge (way)
                     : m24_words_for_hint_merge (way->left, way->op, way->right);
      /* Translators: a number, a sum such as “8 × 3”, and the target. */
      return g_strdup_printf (makes_goal ? _ ("That makes %s, and then %s makes %u.")
                                         : _ ("That is a step towards %s, and then %s makes %u."),
                              explanation.goal, finish, explanation.target);
    case M24_PLAN_PAIRS:
    case M24_PLAN_CANCEL:
      return g_strdup_printf (_ ("That makes %s, and the other two cards can make %s."),
                              explanation.result,
                              makes_goal ? explanation.other : explanation.goal);
    case M24_PLAN_LAST_MERGE:
      return g_strdup_printf (_ ("That makes %u."), explanation.target);
    case M24_PLAN_TOP_UP:
      return g_strdup_printf (
          makes_goal ? _ ("That makes %s, and plus and minus do the rest.")
                     : _ ("That is a step towards %s, and then plus and minus do the rest."),
          explanation.goal);
    case M24_PLAN_COME_BACK:
      return g_strdup_printf (
          makes_goal ? _ ("That makes %s, and from there you can come back down.")
                     : _ ("That is a step towards %s, and from there you can come back down."),
          explanation.goal);
    default:
      return m24_words_for_hint_nudge (round, way);
    }
}

static char *
write_operand (const M24Expr *card)
{
  g_autofree char *value = write_value (card);
  const gboolean is_plain = m24_rational_is_whole (card->value) && card->value.numerator >= 0;

  return is_plain ? g_steal_pointer (&value) : g_strdup_printf ("(%s)", value);
}

char *
m24_words_for_hint_merge (const M24Expr *left, M24Op op, const M24Expr *right)
{
  g_autofree char *first = write_operand (left);
  g_autofree char *second = write_operand (right);

  return g_strjoin (" ", first, m24_op_get_symbol (op), second, NULL);
}
