/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/all-ways.h"

#include "core/math/random.h"

/* Four cards have only a few thousand trees, so all are tried. They are built only when they win.
 */

typedef struct
{
  M24Expr *const *cards;
  guint n_cards;
  M24Rules rules;
  M24ValueMerge path[M24_CLASSIC_CARDS - 1];
  GArray *shapes; /* guint64, for each of the ways */
  GPtrArray *ways;
} Job;

static guint64
hash_shape (const M24Expr *way)
{
  guint64 left, right;

  if (m24_expr_is_card (way))
    return m24_random_scramble (m24_rational_hash (way->value) + M24_MAX_CARD_TERM + 1);

  left = hash_shape (way->left);
  right = hash_shape (way->right);
  return m24_random_scramble (left + (m24_op_is_commutative (way->op) ? right : 3 * right) +
                              way->op);
}

/* Does to the trees what m24_position_after() does to their values. */
static void
merge_trees (GPtrArray *trees, const M24ValueMerge *merge)
{
  M24Expr *a = g_ptr_array_index (trees, merge->left);
  M24Expr *b = g_ptr_array_index (trees, merge->right);

  /* Equal values can change sides under any token, and are then ordered as in a sum or a product.
   */
  const M24Op like = !m24_rational_equal (a->value, b->value) ? merge->op
                     : m24_op_is_sum (merge->op)              ? M24_OP_ADD
                                                              : M24_OP_MULTIPLY;
  const gboolean swapped = m24_expr_reads_better_swapped (a, like, b);

  g_ptr_array_add (trees, m24_expr_new (swapped ? b : a, merge->op, swapped ? a : b, NULL));
  g_ptr_array_remove_index (trees, MAX (merge->left, merge->right));
  g_ptr_array_remove_index (trees, MIN (merge->left, merge->right));
}

static void
keep_way (Job *job)
{
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  guint64 shape;

  for (guint i = 0; i < job->n_cards; i++)
    g_ptr_array_add (trees, m24_expr_ref (job->cards[i]));
  for (guint i = 0; trees->len > 1; i++)
    merge_trees (trees, &job->path[i]);

  shape = hash_shape (g_ptr_array_index (trees, 0));
  for (guint i = 0; i < job->shapes->len; i++)
    if (g_array_index (job->shapes, guint64, i) == shape)
      return;

  g_array_append_val (job->shapes, shape);
  g_ptr_array_add (job->ways, g_ptr_array_steal_index (trees, 0));
}

static void
explore (Job *job, const M24Hand *position)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, job->rules, merges);

  if (m24_position_is_made (position, job->rules.target))
    keep_way (job);

  for (guint i = 0; i < n_merges; i++)
    if (position->n_cards > 2 || m24_rules_is_target (job->rules, merges[i].result))
      {
        const M24Hand after = m24_position_after (position, &merges[i]);

        job->path[job->n_cards - position->n_cards] = merges[i];
        explore (job, &after);
      }
}

GPtrArray *
m24_ways_list (M24Expr *const *cards, guint n_cards, M24Rules rules)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (guint64));
  Job job = { cards, n_cards, rules, .shapes = shapes };
  M24Hand position = { .n_cards = n_cards };

  g_return_val_if_fail (n_cards >= 1 && n_cards <= M24_CLASSIC_CARDS, NULL);

  for (guint i = 0; i < n_cards; i++)
    position.cards[i] = cards[i]->value;
  job.ways = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  explore (&job, &position);
  return job.ways;
}

GPtrArray *
m24_ways_list_for_hand (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) cards = m24_expr_list_cards (hand);

  return m24_ways_list ((M24Expr **) cards->pdata, cards->len, rules);
}
