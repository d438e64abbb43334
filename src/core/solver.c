/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver.h"

#include "core/answer.h"
#include "core/arena.h"
#include "core/likely.h"
#include "core/search.h"

#include <glib/gi18n.h>

/* The search says by which steps a value is made; here the steps grow into trees. Swapping a
 * subtree for another of the same answer never changes the answer of the whole, so each node keeps
 * only the plainest tree of each of its answers, and repeats are dropped before they multiply. The
 * exception, a sum worth 0 inside a longer sum, loses nothing: the longer one is also grown as its
 * added terms less its subtracted ones. */

/* These keep the largest job below 256 MiB. */
#define MAX_TREES 750000
#define MAX_BYTES_BETWEEN_HANDS (24 << 20)

typedef enum
{
  NEED_FRACTION = 1 << 0,
  NEED_DIVISION = 1 << 1,
  NEED_OVER = 1 << 2,
} Needs;

typedef struct _Tree Tree;

/* The trees of one node. */
typedef struct
{
  Tree *first;
  guint n_trees;
  Needs needs; /* what every way to the node does */
} Grove;

struct _Tree
{
  const Grove *grove;
  guint64 fingerprint;
  int clutter;
  M24Expr *expr;
  Tree *next;
};

struct _M24Solver
{
  M24Rules rules;
  const M24Stopper *stopper;
  gboolean keeps_every_way;
  M24Search *search;
  GHashTable *answers; /* the set of trees, by grove and fingerprint */
  GPtrArray *trees;
  guint max_trees;
  M24Arena arena;
};

G_DEFINE_QUARK (m24_solver_error, m24_solver_error)

static guint
hash_tree (gconstpointer key)
{
  const Tree *tree = key;

  return (guint) tree->fingerprint ^ g_direct_hash (tree->grove);
}

static gboolean
equal_trees (gconstpointer a, gconstpointer b)
{
  const Tree *tree_a = a;
  const Tree *tree_b = b;

  return tree_a->grove == tree_b->grove && tree_a->fingerprint == tree_b->fingerprint;
}

static void
clear_tree (gpointer data)
{
  Tree *tree = data;

  m24_expr_unref (tree->expr);
}

static gboolean
is_too_large (const M24Solver *self)
{
  return self->trees->len > self->max_trees;
}

static gboolean
must_give_up (const M24Solver *self)
{
  return is_too_large (self) || m24_stopper_should_stop (self->stopper);
}

static Tree *
plant (M24Solver *self, Grove *grove, Tree seedling)
{
  Tree *tree = m24_arena_alloc (&self->arena, sizeof *tree);

  *tree = seedling;
  tree->next = grove->first;
  grove->first = tree;
  grove->n_trees++;
  g_ptr_array_add (self->trees, tree);
  return tree;
}

static void
add_answer (
    M24Solver *self, Grove *grove, M24Rational value, M24Op op, const Tree *a, const Tree *b)
{
  const gboolean swapped = m24_expr_reads_better_swapped (a->expr, op, b->expr);
  const M24Expr draft = { value, op, swapped ? b->expr : a->expr, swapped ? a->expr : b->expr };
  const Tree seedling = {
    .grove = grove,
    .fingerprint = m24_answer_fingerprint (&draft),
    .clutter = a->clutter + b->clutter + m24_expr_measure_clutter (&draft),
  };
  Tree *tree = g_hash_table_lookup (self->answers, &seedling);

  if (tree == NULL)
    {
      tree = plant (self, grove, seedling);
      g_hash_table_add (self->answers, tree);
    }
  else if (seedling.clutter < tree->clutter)
    {
      tree->clutter = seedling.clutter;
      m24_expr_unref (tree->expr);
    }
  else
    return;

  tree->expr = m24_expr_new (draft.left, op, draft.right, NULL);
}

static void
add_way (M24Solver *self, Grove *grove, M24Op op, const Tree *a, const Tree *b)
{
  M24Expr *expr = m24_expr_new (a->expr, op, b->expr, NULL);

  plant (
      self, grove,
      (Tree){ .expr = expr, .clutter = a->clutter + b->clutter + m24_expr_measure_clutter (expr) });
}

static void
join (M24Solver *self, const M24Node *node, const M24Step *step, const Tree *a, const Tree *b)
{
  if (!self->keeps_every_way)
    {
      add_answer (self, node->data, node->value, step->op, a, b);
      return;
    }

  add_way (self, node->data, step->op, a, b);
  if (step->has_mirror)
    add_way (self, node->data, step->op, b, a);
}

static const Grove *
grow (M24Solver *self, M24Node *node)
{
  Grove *grove = node->data;

  if (grove != NULL)
    return grove;

  node->data = grove = m24_arena_alloc (&self->arena, sizeof *grove);
  *grove = (Grove){ 0 };
  if (node->steps == NULL)
    {
      plant (self, grove, (Tree){ .expr = m24_expr_new_card ((guint) node->value.numerator) });
      return grove;
    }

  grove->needs = NEED_FRACTION | NEED_DIVISION | NEED_OVER;
  for (const M24Step *step = node->steps; step != NULL && !must_give_up (self); step = step->next)
    {
      const Grove *left = grow (self, step->left);
      const Grove *right = grow (self, step->right);

      grove->needs &= left->needs | right->needs | (step->op == M24_OP_DIVIDE ? NEED_DIVISION : 0);
      for (const Tree *a = left->first; a != NULL && !is_too_large (self); a = a->next)
        for (const Tree *b = right->first; b != NULL && !is_too_large (self); b = b->next)
          join (self, node, step, a, b);
    }

  if (!m24_rational_is_whole (node->value))
    grove->needs |= NEED_FRACTION;
  if (m24_rational_compare (m24_rational_abs (node->value),
                            m24_rational_from_int (self->rules.target)) > 0)
    grove->needs |= NEED_OVER;
  return grove;
}

/* Signs move outward, so every answer without a power has a way with no negative number in it. */
static M24Search *
start_search (const M24Solver *self)
{
  return m24_search_new (self->rules.powers, self->rules.powers || self->keeps_every_way,
                         self->stopper);
}

static M24Solver *
create_solver (M24Rules rules, gboolean keeps_every_way, const M24Stopper *stopper)
{
  M24Solver *self = g_new0 (M24Solver, 1);

  self->rules = rules;
  self->stopper = stopper;
  self->keeps_every_way = keeps_every_way;
  self->search = start_search (self);
  self->answers = g_hash_table_new (hash_tree, equal_trees);
  self->trees = g_ptr_array_new_with_free_func (clear_tree);
  return self;
}

static void
forget_work (M24Solver *self)
{
  g_hash_table_remove_all (self->answers);
  g_ptr_array_set_size (self->trees, 0);
  m24_arena_clear (&self->arena);
  m24_search_free (self->search);
  self->search = start_search (self);
}

/* The grove is valid until the next hand is solved. */
static const Grove *
solve (M24Solver *self, const M24Hand *hand, M24Rational goal, GError **error)
{
  static const Grove empty = { 0 };
  const Grove *grove;
  M24Node *node;

  if (self->arena.n_used_bytes + m24_search_get_size (self->search) > MAX_BYTES_BETWEEN_HANDS)
    forget_work (self);
  self->max_trees = self->trees->len + MAX_TREES;

  node = m24_search_find (self->search, hand, goal);
  grove = node != NULL ? grow (self, node) : &empty;
  if (!must_give_up (self))
    return grove;

  if (is_too_large (self))
    g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_TOO_LARGE,
                         _ ("These cards make the target in too many ways to list."));
  else
    g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_STOPPED,
                         _ ("The search was stopped."));

  forget_work (self);
  return NULL;
}

typedef struct
{
  guint rank; /* of its answer */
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

/* With no @answers to go by, as for five or six cards, the plainest is likeliest. */
static Rated
rate (const M24Solver *self, const Tree *tree, const GArray *answers)
{
  const guint64 fingerprint = answers != NULL ? m24_answer_fingerprint (tree->expr) : 0;

  for (guint rank = 0; answers != NULL && rank < answers->len; rank++)
    if (g_array_index (answers, M24Answer, rank).fingerprint == fingerprint)
      return (Rated){ rank, tree->clutter,
                      self->keeps_every_way ? tree->expr
                                            : g_array_index (answers, M24Answer, rank).way };
  return (Rated){ G_MAXINT, tree->clutter, tree->expr };
}

static GPtrArray *
list_likeliest_first (M24Solver *self, const M24Hand *hand, M24Rational goal, GError **error)
{
  const Grove *grove = solve (self, hand, goal, error);
  g_autoptr (GArray) answers = NULL;
  g_autoptr (GArray) rated = NULL;
  GPtrArray *exprs;

  if (grove == NULL)
    return NULL;

  if (hand->n_cards <= M24_CLASSIC_CARDS && m24_rules_is_target (self->rules, goal))
    answers = m24_likely_list_answers (hand, self->rules);

  rated = g_array_sized_new (FALSE, FALSE, sizeof (Rated), grove->n_trees);
  for (const Tree *tree = grove->first; tree != NULL; tree = tree->next)
    {
      const Rated item = rate (self, tree, answers);

      g_array_append_val (rated, item);
    }
  g_array_sort (rated, compare_rated);

  exprs = g_ptr_array_new_full (rated->len, (GDestroyNotify) m24_expr_unref);
  for (guint i = 0; i < rated->len; i++)
    g_ptr_array_add (exprs, m24_expr_ref (g_array_index (rated, Rated, i).expr));
  return exprs;
}

GPtrArray *
m24_solver_find_answers (const M24Hand *hand,
                         M24Rules rules,
                         const M24Stopper *stopper,
                         GError **error)
{
  g_autoptr (M24Solver) self = m24_solver_new (rules, stopper);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

GPtrArray *
m24_solver_find_ways (const M24Hand *hand,
                      M24Rules rules,
                      const M24Stopper *stopper,
                      GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, TRUE, stopper);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

M24Expr *
m24_solver_find_nearest (const M24Hand *hand,
                         M24Rules rules,
                         const M24Stopper *stopper,
                         GError **error)
{
  g_autoptr (M24Solver) self = m24_solver_new (rules, stopper);
  const M24Rational nearest =
      m24_search_find_nearest (self->search, hand, m24_rational_from_int (rules.target));
  g_autoptr (GPtrArray) answers = list_likeliest_first (self, hand, nearest, error);

  return answers != NULL ? m24_expr_ref (g_ptr_array_index (answers, 0)) : NULL;
}

gboolean
m24_solver_summarize (M24Solver *self, const M24Hand *hand, M24Summary *summary, GError **error)
{
  const Grove *grove = solve (self, hand, m24_rational_from_int (self->rules.target), error);

  if (grove == NULL)
    return FALSE;

  *summary = (M24Summary){
    .n_answers = grove->n_trees,
    .needs_fraction = (grove->needs & NEED_FRACTION) != 0,
    .needs_division = (grove->needs & NEED_DIVISION) != 0,
    .goes_over = (grove->needs & NEED_OVER) != 0,
  };
  return TRUE;
}

M24Solver *
m24_solver_new (M24Rules rules, const M24Stopper *stopper)
{
  return create_solver (rules, FALSE, stopper);
}

void
m24_solver_free (M24Solver *self)
{
  g_hash_table_unref (self->answers);
  g_ptr_array_unref (self->trees);
  m24_arena_clear (&self->arena);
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
