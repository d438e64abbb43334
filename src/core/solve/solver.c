/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/solver.h"

#include <glib/gi18n.h>

#include "core/solve/answer-ranking.h"
#include "core/solve/spare-ranking.h"
#include "core/solve/tree-builder.h"

#define MAX_BYTES_BETWEEN_HANDS (24 << 20)

struct _M24Solver
{
  M24Rules rules;
  M24BuildMode mode;
  const M24CancelFlag *cancel;
  M24Search *search;
  M24TreeBuilder *builder;
};

G_DEFINE_QUARK (m24_solver_error, m24_solver_error)

static void
clear_caches (M24Solver *self)
{
  static const M24SearchFlags flags[] = { [M24_BUILD_EVERY_WAY] = M24_SEARCH_WITH_NEGATIVES,
                                          [M24_BUILD_SIMPLEST] = M24_SEARCH_FEWEST_CARDS };
  g_clear_pointer (&self->builder, m24_tree_builder_free);
  g_clear_pointer (&self->search, m24_search_free);
  self->search = m24_search_new (self->rules, flags[self->mode], self->cancel);
  self->builder = m24_tree_builder_new (self->rules, self->mode, self->cancel);
}

static M24Solver *
create_solver (M24Rules rules, M24BuildMode mode, const M24CancelFlag *cancel)
{
  M24Solver *self = g_new0 (M24Solver, 1);

  *self = (M24Solver){ rules, mode, .cancel = cancel };
  clear_caches (self);
  return self;
}

static gboolean
check_not_cancelled (const M24Solver *self, GError **error)
{
  if (!m24_cancel_flag_is_set (self->cancel))
    return TRUE;

  g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_STOPPED,
                       _ ("The search was stopped."));
  return FALSE;
}

/* The trees are valid until the next hand is solved. */
static gboolean
solve (M24Solver *self, const M24Hand *hand, M24Rational goal, M24TreeSet *set, GError **error)
{
  M24SearchResult result;

  if (m24_tree_builder_get_size (self->builder) + m24_search_get_size (self->search) >
      MAX_BYTES_BETWEEN_HANDS)
    clear_caches (self);

  m24_search_find (self->search, hand, goal, &result);
  *set = m24_tree_builder_build (self->builder, &result);
  if (m24_tree_builder_is_too_large (self->builder))
    g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_TOO_LARGE,
                         _ ("These cards make the target in too many ways to list."));
  else if (check_not_cancelled (self, error))
    return TRUE;

  clear_caches (self);
  return FALSE;
}

typedef struct
{
  gint64 rank;
  int clutter;
  M24Expr *expr;
} Rated;

static int
compare_rated (gconstpointer a, gconstpointer b)
{
  const Rated *first = a;
  const Rated *second = b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return first->clutter - second->clutter;
}

/* Where no model applies, the fewest cards are likeliest, and then the simplest sum. */
static Rated
rate (const M24Solver *self, M24TreeShape *shape, const GArray *answers)
{
  const guint64 hash = answers != NULL ? m24_answer_hash (&shape->draft) : 0;
  gint64 rank = answers != NULL ? 0 : shape->n_cards;

  for (; answers != NULL && rank < answers->len; rank++)
    if (g_array_index (answers, M24Answer, rank).hash == hash)
      break;

  if (answers != NULL && rank < answers->len && self->mode == M24_BUILD_ANSWERS)
    return (Rated){ rank, 0, m24_expr_ref (g_array_index (answers, M24Answer, rank).way) };

  if (m24_spare_ranking_applies (self->rules))
    rank = (gint64) m24_ranking_measure_penalty (&shape->draft) * G_MAXINT -
           m24_spare_ranking_measure_appeal (&shape->draft);
  return (Rated){ rank, shape->clutter, m24_tree_builder_to_expr (self->builder, shape) };
}

/* Returns each M24Expr of @set, the likeliest first. @answers may be NULL. */
static GPtrArray *
sort_trees (M24Solver *self, M24TreeSet set, const GArray *answers)
{
  g_autoptr (GArray) rated = g_array_sized_new (FALSE, FALSE, sizeof (Rated), set.n_trees);
  GPtrArray *exprs = g_ptr_array_new_full (set.n_trees, (GDestroyNotify) m24_expr_unref);

  for (const M24Tree *tree = set.first; tree != NULL; tree = tree->next)
    {
      const Rated item = rate (self, tree->shape, answers);

      g_array_append_val (rated, item);
    }

  g_array_sort (rated, compare_rated);
  for (guint i = 0; i < rated->len; i++)
    g_ptr_array_add (exprs, g_array_index (rated, Rated, i).expr);
  return exprs;
}

static GPtrArray *
list_likeliest_first (M24Solver *self, const M24Hand *hand, M24Rational goal, GError **error)
{
  g_autoptr (GArray) answers = NULL;
  M24TreeSet set;

  if (!solve (self, hand, goal, &set, error))
    return NULL;

  if (m24_ranking_applies (hand->n_cards, self->rules) && m24_rules_is_target (self->rules, goal))
    answers = m24_ranking_list_answers (hand, self->rules);
  return sort_trees (self, set, answers);
}

static M24Expr *
find_first (M24BuildMode mode, const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel)
{
  g_autoptr (M24Solver) self = create_solver (rules, mode, cancel);
  g_autoptr (GPtrArray) ways = NULL;
  M24SearchResult result;
  M24TreeSet set;

  m24_search_find (self->search, hand, m24_rational_from_int (rules.target), &result);
  set = m24_tree_builder_build (self->builder, &result);
  if (m24_tree_builder_is_too_large (self->builder))
    return find_first (M24_BUILD_SIMPLEST, hand, rules, cancel);

  ways = sort_trees (self, set, NULL);
  return ways->len > 0 ? m24_expr_ref (ways->pdata[0]) : NULL;
}

M24Expr *
m24_solver_find_first_way (const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel)
{
  return find_first (m24_spare_ranking_applies (rules) ? M24_BUILD_ANSWERS : M24_BUILD_SIMPLEST,
                     hand, rules, cancel);
}

GPtrArray *
m24_solver_find_answers (const M24Hand *hand,
                         M24Rules rules,
                         const M24CancelFlag *cancel,
                         GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_BUILD_ANSWERS, cancel);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

GPtrArray *
m24_solver_find_ways (const M24Hand *hand,
                      M24Rules rules,
                      const M24CancelFlag *cancel,
                      GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_BUILD_EVERY_WAY, cancel);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

M24Expr *
m24_solver_find_nearest (const M24Hand *hand,
                         M24Rules rules,
                         const M24CancelFlag *cancel,
                         GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_BUILD_ANSWERS, cancel);
  g_autoptr (GPtrArray) answers = NULL;
  M24Rational nearest;

  if (m24_search_find_nearest (self->search, hand, m24_rational_from_int (rules.target), &nearest))
    answers = list_likeliest_first (self, hand, nearest, error);
  else
    check_not_cancelled (self, error);

  return answers != NULL && answers->len > 0 ? m24_expr_ref (g_ptr_array_index (answers, 0)) : NULL;
}

gboolean
m24_solver_summarize (M24Solver *self, const M24Hand *hand, M24Summary *summary, GError **error)
{
  M24TreeSet set;

  if (!solve (self, hand, m24_rational_from_int (self->rules.target), &set, error))
    return FALSE;

  *summary = (M24Summary){
    .n_answers = set.n_trees,
    .needs_fraction = (set.needs & M24_NEED_FRACTION) != 0,
    .needs_division = (set.needs & M24_NEED_DIVISION) != 0,
    .goes_over = (set.needs & M24_NEED_OVER) != 0,
  };
  return TRUE;
}

M24Solver *
m24_solver_new (M24Rules rules, const M24CancelFlag *cancel)
{
  return create_solver (rules, M24_BUILD_COUNT, cancel);
}

void
m24_solver_free (M24Solver *self)
{
  m24_tree_builder_free (self->builder);
  m24_search_free (self->search);
  g_free (self);
}

guint
m24_solver_count_answers (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (M24Solver) solver = m24_solver_new (rules, NULL);
  M24Summary summary;

  return m24_solver_summarize (solver, hand, &summary, NULL) ? summary.n_answers : 0;
}
