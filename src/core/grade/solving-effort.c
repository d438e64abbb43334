/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/solving-effort.h"

#define FOR_FRACTION 12
#define FOR_NEGATIVE 6
#define FOR_DOUBLING_WAYS 2

/* Both fit in a node's data. */
#define WORK_BITS 10
#define MAX_WORK ((1U << WORK_BITS) - 1)
#define MAX_WAYS (G_MAXUINT32 >> WORK_BITS)

typedef struct
{
  guint work;
  guint64 n_ways;
} Cost;

static guint
measure_step (const M24Step *step, M24Rational result)
{
  static const guint for_op[M24_N_OPS] = { 0, 4, 2, 7, 8 };
  const gint64 largest = MAX (ABS (result.numerator), MAX (ABS (step->left->value.numerator),
                                                           ABS (step->right->value.numerator)));

  return for_op[step->op] + 2 * g_bit_storage (MIN (largest, G_MAXINT32)) +
         (m24_rational_is_whole (result) ? 0 : FOR_FRACTION) +
         (result.numerator < 0 ? FOR_NEGATIVE : 0);
}

static Cost
measure_node (M24Node *node)
{
  const guint known = GPOINTER_TO_UINT (node->data);
  Cost cost = { MAX_WORK, 0 };

  if (node->steps == NULL)
    return (Cost){ 0, 1 };
  if (known != 0)
    return (Cost){ known & MAX_WORK, known >> WORK_BITS };

  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    {
      const Cost left = measure_node (step->left);
      const Cost right = measure_node (step->right);

      cost.work = MIN (cost.work, left.work + right.work + measure_step (step, node->value));
      cost.n_ways =
          MIN (cost.n_ways + (step->has_mirror ? 2 : 1) * left.n_ways * right.n_ways, MAX_WAYS);
    }

  node->data = GUINT_TO_POINTER ((guint) cost.n_ways << WORK_BITS | cost.work);
  return cost;
}

M24Search *
m24_effort_new_search (M24Rules rules, const M24CancelFlag *cancel)
{
  return m24_search_new (rules, M24_SEARCH_FEWEST_CARDS, cancel);
}

gboolean
m24_effort_measure (M24Search *search, const M24Hand *hand, guint target, int *effort)
{
  Cost all = { MAX_WORK, 0 };
  M24SearchResult result;

  m24_search_find (search, hand, m24_rational_from_int (target), &result);
  if (result.n_nodes == 0 || result.nodes[0]->n_cards == 1)
    return FALSE;

  for (guint i = 0; i < result.n_nodes; i++)
    {
      const Cost cost = measure_node (result.nodes[i]);

      all = (Cost){ MIN (all.work, cost.work), all.n_ways + cost.n_ways };
    }

  *effort = (int) all.work - FOR_DOUBLING_WAYS * ((int) g_bit_storage (all.n_ways) - 1);
  return TRUE;
}
