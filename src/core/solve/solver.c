/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/solver.h"

#include <glib/gi18n.h>

#include "core/solve/answer-ranking.h"
#include "core/solve/tree-builder.h"

#define MAX_BYTES_BETWEEN_HANDS (24 << 20)

struct _M24Solver
{
  M24Rules rules;
  M24Growth growth;
  const M24Stopper *stopper;
  M24Search *search;
  M24Forest *forest;
};

G_DEFINE_QUARK (m24_solver_error, m24_solver_error)

static void
start_afresh (M24Solver *self)
{
  g_clear_pointer (&self->forest, m24_forest_free);
  g_clear_pointer (&self->search, m24_search_free);
  self->search = m24_search_new (self->rules,
                                 self->growth == M24_GROW_EVERY_WAY ? M24_SEARCH_WITH_NEGATIVES : 0,
                                 self->stopper);
  self->forest = m24_forest_new (self->rules, self->growth, self->stopper);
}

static M24Solver *
create_solver (M24Rules rules, M24Growth growth, const M24Stopper *stopper)
{
  M24Solver *self = g_new0 (M24Solver, 1);

  *self = (M24Solver){ rules, growth, .stopper = stopper };
  start_afresh (self);
  return self;
}

static gboolean
check_not_stopped (const M24Solver *self, GError **error)
{
  if (!m24_stopper_should_stop (self->stopper))
    return TRUE;

  g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_STOPPED,
                       _ ("The search was stopped."));
  return FALSE;
}

/* The grove is valid until the next hand is solved. */
static gboolean
solve (M24Solver *self, const M24Hand *hand, M24Rational goal, M24Grove *grove, GError **error)
{
  M24Finds finds;

  if (m24_forest_get_size (self->forest) + m24_search_get_size (self->search) >
      MAX_BYTES_BETWEEN_HANDS)
    start_afresh (self);

  m24_search_find (self->search, hand, goal, &finds);
  *grove = m24_forest_grow (self->forest, &finds);
  if (m24_forest_is_too_large (self->forest))
    g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_TOO_LARGE,
                         _ ("These cards make the target in too many ways to list."));
  else if (check_not_stopped (self, error))
    return TRUE;

  start_afresh (self);
  return FALSE;
}

typedef struct
{
  guint rank;
  int clutter;
  M24Expr *expr;
} Rated;

static int
compare_rated (gconstpointer a, gconstpointer b)
{
  const Rated *first = a;
  const Rated *second = b;

  return first->rank != second->rank ? (int) first->rank - (int) second->rank
                                     : first->clutter - second->clutter;
}

/* With no @answers to go by, the fewest cards are likeliest, and then the plainest sum. */
static Rated
rate (const M24Solver *self, M24Look *look, const GArray *answers)
{
  const guint64 fingerprint = answers != NULL ? m24_answer_fingerprint (&look->draft) : 0;
  guint rank = answers != NULL ? 0 : look->n_cards;

  for (; answers != NULL && rank < answers->len; rank++)
    if (g_array_index (answers, M24Answer, rank).fingerprint == fingerprint)
      break;

  if (answers != NULL && rank < answers->len && self->growth == M24_GROW_ANSWERS)
    return (Rated){ rank, 0, m24_expr_ref (g_array_index (answers, M24Answer, rank).way) };
  return (Rated){ rank, look->clutter, m24_forest_fell (self->forest, look) };
}

static GPtrArray *
list_likeliest_first (M24Solver *self, const M24Hand *hand, M24Rational goal, GError **error)
{
  g_autoptr (GArray) answers = NULL;
  g_autoptr (GArray) rated = NULL;
  GPtrArray *exprs;
  M24Grove grove;

  if (!solve (self, hand, goal, &grove, error))
    return NULL;

  if (m24_likely_can_rank (hand->n_cards, self->rules) && m24_rules_is_target (self->rules, goal))
    answers = m24_likely_list_answers (hand, self->rules);

  rated = g_array_sized_new (FALSE, FALSE, sizeof (Rated), grove.n_trees);
  for (const M24Tree *tree = grove.first; tree != NULL; tree = tree->next)
    {
      const Rated item = rate (self, tree->look, answers);

      g_array_append_val (rated, item);
    }
  g_array_sort (rated, compare_rated);

  exprs = g_ptr_array_new_full (rated->len, (GDestroyNotify) m24_expr_unref);
  for (guint i = 0; i < rated->len; i++)
    g_ptr_array_add (exprs, g_array_index (rated, Rated, i).expr);
  return exprs;
}

GPtrArray *
m24_solver_find_answers (const M24Hand *hand,
                         M24Rules rules,
                         const M24Stopper *stopper,
                         GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_GROW_ANSWERS, stopper);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

GPtrArray *
m24_solver_find_ways (const M24Hand *hand,
                      M24Rules rules,
                      const M24Stopper *stopper,
                      GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_GROW_EVERY_WAY, stopper);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

M24Expr *
m24_solver_find_nearest (const M24Hand *hand,
                         M24Rules rules,
                         const M24Stopper *stopper,
                         GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, M24_GROW_ANSWERS, stopper);
  g_autoptr (GPtrArray) answers = NULL;
  M24Rational nearest;

  if (m24_search_find_nearest (self->search, hand, m24_rational_from_int (rules.target), &nearest))
    answers = list_likeliest_first (self, hand, nearest, error);
  else
    check_not_stopped (self, error);

  return answers != NULL && answers->len > 0 ? m24_expr_ref (g_ptr_array_index (answers, 0)) : NULL;
}

gboolean
m24_solver_summarize (M24Solver *self, const M24Hand *hand, M24Summary *summary, GError **error)
{
  M24Grove grove;

  if (!solve (self, hand, m24_rational_from_int (self->rules.target), &grove, error))
    return FALSE;

  *summary = (M24Summary){
    .n_answers = grove.n_trees,
    .needs_fraction = (grove.needs & M24_NEED_FRACTION) != 0,
    .needs_division = (grove.needs & M24_NEED_DIVISION) != 0,
    .goes_over = (grove.needs & M24_NEED_OVER) != 0,
  };
  return TRUE;
}

M24Solver *
m24_solver_new (M24Rules rules, const M24Stopper *stopper)
{
  return create_solver (rules, M24_GROW_COUNT, stopper);
}

void
m24_solver_free (M24Solver *self)
{
  m24_forest_free (self->forest);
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
