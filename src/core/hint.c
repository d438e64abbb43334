/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hint.h"

#include "core/player.h"

#define DEAD_END G_MAXINT

typedef struct
{
  int effort;
  M24Merge merges[M24_N_PLACES - 1]; /* the last merge first */
} Plan;

static Plan
find_plan (const M24Position *position, M24Rules rules)
{
  M24Merge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, rules.powers, merges);
  Plan best = { .effort = m24_position_is_made (position, rules.target) ? 0 : DEAD_END };

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Position after = m24_position_after (position, &merges[i]);
      Plan plan = find_plan (&after, rules);

      if (plan.effort == DEAD_END)
        continue;

      plan.merges[after.n_values - 1] = merges[i];
      plan.effort += m24_player_rate_merge (position, &merges[i], rules.target);
      if (plan.effort < best.effort)
        best = plan;
    }
  return best;
}

/* Does to the trees what m24_position_after() does to their values. */
static void
merge_trees (GPtrArray *trees, const M24Merge *merge)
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

M24Expr *
m24_hint_find_way (M24Expr *const *cards, guint n_cards, M24Rules rules)
{
  g_autoptr (GPtrArray) trees = NULL;
  M24Position position = { .n_values = n_cards };
  Plan plan;

  g_return_val_if_fail (n_cards >= 1 && n_cards <= M24_N_PLACES, NULL);

  trees = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  for (guint i = 0; i < n_cards; i++)
    {
      g_ptr_array_add (trees, m24_expr_ref (cards[i]));
      position.values[i] = cards[i]->value;
    }

  plan = find_plan (&position, rules);
  if (plan.effort == DEAD_END)
    return NULL;

  while (trees->len > 1)
    merge_trees (trees, &plan.merges[trees->len - 2]);
  return g_ptr_array_steal_index (trees, 0);
}
