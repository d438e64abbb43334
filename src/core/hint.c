/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hint.h"

#include "core/model-player.h"

#define DEAD_END G_MAXINT

/* More than the model player ever minds a merge, but less than a power or a fraction. */
#define OUT_OF_ORDER (1 << 16)

typedef struct
{
  int effort;
  M24ValueMerge merges[M24_CLASSIC_CARDS - 1]; /* the last merge first */
} Plan;

/* Does to the trees what m24_position_after() does to their values. */
static void
merge_trees (GPtrArray *trees, const M24ValueMerge *merge)
{
  M24Expr *a = g_ptr_array_index (trees, merge->left);
  M24Expr *b = g_ptr_array_index (trees, merge->right);

  if (m24_expr_reads_better_swapped (a, merge->op, b))
    g_ptr_array_add (trees, m24_expr_new (b, merge->op, a, NULL));
  else
    g_ptr_array_add (trees, m24_expr_new (a, merge->op, b, NULL));

  g_ptr_array_remove_index (trees, MAX (merge->left, merge->right));
  g_ptr_array_remove_index (trees, MIN (merge->left, merge->right));
}

static M24Expr *
build_way (const Plan *plan, GPtrArray *cards)
{
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);

  for (guint i = 0; i < cards->len; i++)
    g_ptr_array_add (trees, m24_expr_ref (g_ptr_array_index (cards, i)));
  while (trees->len > 1)
    merge_trees (trees, &plan->merges[trees->len - 2]);
  return g_ptr_array_steal_index (trees, 0);
}

/* Of two separate part-sums, the player is shown the one that is written first. */
static gboolean
is_shown_in_order (const Plan *plan, GPtrArray *cards)
{
  g_autoptr (M24Expr) way = build_way (plan, cards);
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  const M24Expr *shown = g_ptr_array_index (steps, 0);
  const M24Expr *operand = g_ptr_array_index (cards, plan->merges[cards->len - 2].left);

  return shown->left == operand || shown->right == operand;
}

static M24Rational
lesser (M24Rational a, M24Rational b)
{
  return m24_rational_compare (a, b) < 0 ? a : b;
}

/* Decides between equal efforts by the values alone, so that the hint depends neither on where the
 * cards lie nor on how the position came about. */
static gboolean
wins_tie (const M24Position *position, const M24ValueMerge *a, const M24ValueMerge *b)
{
  const M24Rational *values = position->values;
  int order = (int) a->op - (int) b->op;

  if (order == 0)
    order = m24_rational_compare (a->result, b->result);
  if (order == 0)
    order = m24_rational_compare (lesser (values[a->left], values[a->right]),
                                  lesser (values[b->left], values[b->right]));
  return order < 0;
}

/* The best plan from here is a merge and then the best plan from there, so a player who follows a
 * hint is kept on its way by the next. */
static Plan
find_plan (const M24Position *position, M24Rules rules, GPtrArray *cards)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, rules.powers, merges);
  Plan best = { .effort = DEAD_END };

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Position after = m24_position_after (position, &merges[i]);
      const guint slot = after.n_values - 1;
      Plan plan = { 0 };

      if (after.n_values > 1)
        plan = find_plan (&after, rules, cards);
      else if (!m24_position_is_made (&after, rules.target))
        continue;
      if (plan.effort == DEAD_END)
        continue;

      plan.merges[slot] = merges[i];
      plan.effort += m24_model_player_rate_merge (position, &merges[i], rules.target);
      if (position->n_values == M24_CLASSIC_CARDS && !is_shown_in_order (&plan, cards))
        plan.effort += OUT_OF_ORDER;
      if (plan.effort < best.effort ||
          (plan.effort == best.effort && wins_tie (position, &merges[i], &best.merges[slot])))
        best = plan;
    }

  if (best.effort != DEAD_END)
    best.effort += m24_model_player_rate_position (position, rules);
  return best;
}

static guint
count_cards (const M24Expr *tree)
{
  return m24_expr_is_card (tree) ? 1 : count_cards (tree->left) + count_cards (tree->right);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) count_cards (*(M24Expr *const *) a) - (int) count_cards (*(M24Expr *const *) b);
}

M24Expr *
m24_hint_find_way (M24Expr *const *cards, guint n_cards, M24Rules rules)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  M24Position position = { .n_values = n_cards };
  Plan plan;

  g_return_val_if_fail (n_cards >= 1 && n_cards <= M24_CLASSIC_CARDS, NULL);

  /* Merged cards go last, as they do in a plan. */
  for (guint i = 0; i < n_cards; i++)
    g_ptr_array_add (sorted, cards[i]);
  g_ptr_array_sort (sorted, compare_sizes);
  for (guint i = 0; i < n_cards; i++)
    position.values[i] = ((M24Expr *) g_ptr_array_index (sorted, i))->value;

  plan = find_plan (&position, rules, sorted);
  if (plan.effort == DEAD_END && !m24_position_is_made (&position, rules.target))
    return NULL;
  return build_way (&plan, sorted);
}
