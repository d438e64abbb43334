/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/solver.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/math/arena.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/search.h"

/* The solver builds trees from the steps that the search finds.
 *
 * Swapping a subtree for another of the same answer never changes the answer of the whole, so each
 * node keeps only the simplest tree of each of its answers, and repeats are dropped before they
 * multiply. The exception is a sum worth 0, whose sign counts once it is inside a longer sum. With
 * a token for plus that loses nothing, as the longer one is also grown as its added terms less its
 * subtracted ones. Without one, or with a negative card, the two signs are kept apart until the
 * end. */

/* This keeps the largest job below 256 MiB. */
#define MAX_TREES 750000

/* Terms out of order, or an idle merge, count for less than a bracket, unless that merge comes
 * first. */
#define DISORDER_CLUTTER 500
#define IDLE_OPENING_CLUTTER (1 << 15)

#define MAX_BYTES_BETWEEN_HANDS (24 << 20)

typedef enum
{
  BUILD_COUNT,   /* only enough to count the answers */
  BUILD_ANSWERS, /* the simplest way of each */
  BUILD_EVERY_WAY,
  BUILD_SIMPLEST, /* one way alone, and never too large a job */
} Mode;

typedef enum
{
  NEED_FRACTION = 1 << 0,
  NEED_DIVISION = 1 << 1,
  NEED_OVER = 1 << 2,
  ALL_NEEDS = NEED_FRACTION | NEED_DIVISION | NEED_OVER,
} Needs;

/* How a tree is written. */
typedef struct
{
  M24Expr draft; /* not reference-counted: its operands are the drafts of other shapes */
  M24Expr *expr; /* made from the draft when it is first asked for */
  int clutter;
  guint n_cards;
} Shape;

typedef struct _Tree Tree;

struct _Tree
{
  Tree *next;
  Shape *shape;               /* NULL with BUILD_COUNT */
  M24Fingerprint fingerprint; /* allocated only where answers are told apart */
};

/* The trees that make one value. */
typedef struct
{
  Tree *first;
  guint n_trees;
  Needs needs; /* what every way does */
} TreeSet;

struct _M24Solver
{
  M24Rules rules;
  Mode mode;
  const M24CancelFlag *cancel;
  M24Search *search;
  guint n_new_trees;
  gboolean zero_has_signs;
  M24Arena cached;
  M24Arena scratch;
  GPtrArray *exprs;

  /* A hash table, by fingerprint, of the trees of the TreeSet that is being built. */
  Tree **slots;
  guint n_slots; /* a power of two */
  guint n_slots_allocated;
  gboolean keeps_signs;
};

G_DEFINE_QUARK (m24_solver_error, m24_solver_error)

static gboolean
is_too_large (const M24Solver *self)
{
  return self->n_new_trees > MAX_TREES && self->mode != BUILD_SIMPLEST;
}

static void
clear_slots (M24Solver *self, guint64 most_trees, gboolean keeps_signs)
{
  self->n_slots = 2U << g_bit_storage (MIN (most_trees, MAX_TREES));
  self->keeps_signs = keeps_signs;
  if (self->n_slots > self->n_slots_allocated)
    {
      self->n_slots_allocated = self->n_slots;
      self->slots = g_renew (Tree *, self->slots, self->n_slots);
    }
  memset (self->slots, 0, self->n_slots * sizeof (Tree *));
}

static inline guint64
get_key (const M24Solver *self, const M24Fingerprint *fingerprint)
{
  return self->keeps_signs ? fingerprint->terms[0] : m24_fingerprint_get_hash (fingerprint);
}

/* The slot that holds the tree of this answer, or that would. */
static inline Tree **
find_slot (const M24Solver *self, const M24Fingerprint *fingerprint)
{
  const guint64 key = get_key (self, fingerprint);
  guint index = key & (self->n_slots - 1);

  while (self->slots[index] != NULL && get_key (self, &self->slots[index]->fingerprint) != key)
    index = (index + 1) & (self->n_slots - 1);
  return &self->slots[index];
}

static M24Arena *
get_arena (M24Solver *self, const M24Node *node)
{
  return node->is_scratch ? &self->scratch : &self->cached;
}

/* Either of @fingerprint and @shape may be NULL. */
static inline Tree *
add (M24Solver *self,
     M24Arena *arena,
     TreeSet *set,
     const M24Fingerprint *fingerprint,
     const Shape *shape)
{
  Tree *tree =
      m24_arena_alloc (arena, fingerprint != NULL ? sizeof *tree : offsetof (Tree, fingerprint));

  tree->next = set->first;
  tree->shape =
      shape != NULL ? memcpy (m24_arena_alloc (arena, sizeof *shape), shape, sizeof *shape) : NULL;
  if (fingerprint != NULL)
    tree->fingerprint = *fingerprint;

  set->first = tree;
  set->n_trees++;
  self->n_new_trees++;
  return tree;
}

static gboolean
is_simpler (const Shape *a, const Shape *b)
{
  return a->n_cards != b->n_cards ? a->n_cards < b->n_cards : a->clutter < b->clutter;
}

static inline void
add_answer (M24Solver *self,
            M24Arena *arena,
            TreeSet *set,
            const M24Fingerprint *fingerprint,
            const Shape *shape)
{
  Tree **slot = find_slot (self, fingerprint);

  if (*slot == NULL)
    *slot = add (self, arena, set, fingerprint, shape);
  else if (shape != NULL && is_simpler (shape, (*slot)->shape))
    {
      *(*slot)->shape = *shape;
      (*slot)->fingerprint = *fingerprint; /* worth 0, it may have the other sign */
    }
}

/* People write a long sum from its largest term down: 8 × 8 × 10 + 6 + 3. */
static gboolean
is_out_of_order (const M24Expr *left, M24Op op, const M24Expr *right)
{
  const M24Expr *before = m24_expr_is_sum (left) ? left->right : left;
  int order;

  if (!m24_op_is_sum (op) || m24_expr_is_sum (right))
    return m24_op_is_sum (op);

  order = m24_rational_compare (before->value, right->value);
  return order != 0 ? order < 0 : m24_expr_is_card (before) && !m24_expr_is_card (right);
}

static gboolean
reads_better_swapped (const M24Expr *a, M24Op op, const M24Expr *b)
{
  return op == M24_OP_ADD ? !m24_expr_is_sum (a) && is_out_of_order (a, op, b)
                          : m24_expr_reads_better_swapped (a, op, b);
}

static Shape
join_shapes (const M24Node *node, Shape *left, M24Op op, Shape *right)
{
  Shape shape = { { node->value, op, &left->draft, &right->draft }, .n_cards = node->n_cards };

  shape.clutter = left->clutter + right->clutter + m24_expr_measure_clutter (&shape.draft) +
                  is_out_of_order (&left->draft, op, &right->draft) * DISORDER_CLUTTER;
  if (m24_expr_is_idle (&shape.draft))
    shape.clutter += m24_expr_is_pair (&shape.draft) ? IDLE_OPENING_CLUTTER : DISORDER_CLUTTER;
  return shape;
}

static void
keep_simplest (M24Solver *self, M24Arena *arena, TreeSet *set, const Shape *shape)
{
  if (set->first == NULL)
    add (self, arena, set, NULL, shape);
  else if (is_simpler (shape, set->first->shape))
    *set->first->shape = *shape;
}

/* Returns FALSE if the way is only another one with needless cards. */
static inline gboolean
join (M24Solver *self,
      Mode mode,
      const M24Node *node,
      const M24Step *step,
      const Tree *a,
      const Tree *b)
{
  M24Arena *arena = get_arena (self, node);
  M24Fingerprint fingerprint;
  Shape shape;

  if (mode != BUILD_COUNT)
    {
      shape = mode != BUILD_EVERY_WAY &&
                      reads_better_swapped (&a->shape->draft, step->op, &b->shape->draft)
                  ? join_shapes (node, b->shape, step->op, a->shape)
                  : join_shapes (node, a->shape, step->op, b->shape);
      if (self->rules.spare && m24_answer_has_needless_parts (&shape.draft, self->rules))
        return FALSE;
    }

  if (mode == BUILD_SIMPLEST)
    {
      keep_simplest (self, arena, node->data, &shape);
      return TRUE;
    }

  if (mode != BUILD_EVERY_WAY)
    {
      m24_fingerprint_init_step (&fingerprint, node->value, &a->fingerprint, step->op,
                                 &b->fingerprint);
      add_answer (self, arena, node->data, &fingerprint, mode == BUILD_COUNT ? NULL : &shape);
      return TRUE;
    }

  add (self, arena, node->data, NULL, &shape);
  if (step->has_mirror)
    {
      shape = join_shapes (node, b->shape, step->op, a->shape);
      add (self, arena, node->data, NULL, &shape);
    }
  return TRUE;
}

static void
join_step (M24Solver *self, const M24Node *node, const M24Step *step)
{
  const TreeSet *left = step->left->data;
  const TreeSet *right = step->right->data;
  const Mode mode = self->mode;
  gboolean has_way = FALSE;

  for (const Tree *a = left->first; a != NULL; a = a->next)
    for (const Tree *b = right->first; b != NULL && !is_too_large (self); b = b->next)
      has_way |= join (self, mode, node, step, a, b);

  if (has_way)
    ((TreeSet *) node->data)->needs &=
        left->needs | right->needs | (step->op == M24_OP_DIVIDE ? NEED_DIVISION : 0);
}

static void
add_card (M24Solver *self, const M24Node *node)
{
  const Shape shape = { .draft.value = node->value, .n_cards = 1 };
  M24Fingerprint fingerprint;

  m24_fingerprint_init_card (&fingerprint, node->value);
  add (self, &self->cached, node->data, &fingerprint, self->mode == BUILD_COUNT ? NULL : &shape);
}

static const TreeSet *
build (M24Solver *self, M24Node *node)
{
  TreeSet *set = node->data;
  guint64 n_pairs = 0;

  if (set != NULL)
    return set;

  node->data = set = m24_arena_alloc (get_arena (self, node), sizeof *set);
  *set = (TreeSet){ 0 };
  if (node->steps == NULL)
    {
      add_card (self, node);
      return set;
    }

  /* The operands come first, since there is one set of slots for all. */
  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    {
      const guint64 n_left = build (self, step->left)->n_trees;

      n_pairs += n_left * build (self, step->right)->n_trees;
      if (is_too_large (self))
        return set;
    }
  if (m24_cancel_flag_is_set (self->cancel))
    return set;

  if (self->mode <= BUILD_ANSWERS)
    clear_slots (self, n_pairs, self->zero_has_signs);
  set->needs = ALL_NEEDS;
  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    join_step (self, node, step);

  if (!m24_rational_is_whole (node->value))
    set->needs |= NEED_FRACTION;
  if (m24_rational_is_over (m24_rational_abs (node->value), self->rules.target))
    set->needs |= NEED_OVER;
  return set;
}

/* Joins the sets of several nodes, keeping each answer once. */
static TreeSet
combine_sets (M24Solver *self, const M24SearchResult *result, guint64 n_trees)
{
  TreeSet all = { .needs = n_trees > 0 ? ALL_NEEDS : 0 };

  clear_slots (self, n_trees, FALSE);
  for (guint i = 0; i < result->n_nodes; i++)
    {
      const TreeSet *set = result->nodes[i]->data;

      for (const Tree *tree = set->first; tree != NULL; tree = tree->next)
        if (self->mode > BUILD_ANSWERS)
          add (self, &self->scratch, &all, NULL, tree->shape);
        else
          add_answer (self, &self->scratch, &all, &tree->fingerprint, tree->shape);
      if (set->n_trees > 0)
        all.needs &= set->needs;
    }
  return all;
}

static TreeSet
build_all (M24Solver *self, const M24Hand *hand, M24Rational goal)
{
  M24SearchResult result;
  guint64 n_trees = 0;

  m24_search_find (self->search, hand, goal, &result);
  m24_arena_empty (&self->scratch);
  self->zero_has_signs =
      !m24_rules_allow (self->rules, M24_OP_ADD) || m24_hand_count_negatives (hand) > 0;
  self->n_new_trees = 0;
  for (guint i = 0; i < result.n_nodes; i++)
    n_trees += build (self, result.nodes[i])->n_trees;

  if (n_trees == 0 || is_too_large (self))
    return (TreeSet){ 0 };
  if (result.n_nodes == 1 && !self->zero_has_signs)
    return *(const TreeSet *) result.nodes[0]->data;

  self->n_new_trees = 0;
  return combine_sets (self, &result, n_trees);
}

static void
clear_caches (M24Solver *self)
{
  static const M24SearchFlags flags[] = {
    [BUILD_EVERY_WAY] = M24_SEARCH_WITH_NEGATIVES, [BUILD_SIMPLEST] = M24_SEARCH_FEWEST_CARDS
  };

  m24_arena_clear (&self->cached);
  g_ptr_array_set_size (self->exprs, 0);
  g_clear_pointer (&self->search, m24_search_free);
  self->search = m24_search_new (self->rules, flags[self->mode], self->cancel);
}

static M24Solver *
create_solver (M24Rules rules, Mode mode, const M24CancelFlag *cancel)
{
  M24Solver *self = g_new0 (M24Solver, 1);

  *self = (M24Solver){ rules, mode, .cancel = cancel };
  self->exprs = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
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
solve (M24Solver *self, const M24Hand *hand, M24Rational goal, TreeSet *set, GError **error)
{
  if (self->cached.n_used_bytes + m24_search_get_size (self->search) > MAX_BYTES_BETWEEN_HANDS)
    clear_caches (self);

  *set = build_all (self, hand, goal);
  if (is_too_large (self))
    g_set_error_literal (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_TOO_LARGE,
                         _ ("These cards make the target in too many ways to list."));
  else if (check_not_cancelled (self, error))
    return TRUE;

  clear_caches (self);
  return FALSE;
}

static M24Expr *
get_expr (M24Solver *self, Shape *shape)
{
  M24Expr draft = shape->draft;

  if (shape->expr != NULL)
    return shape->expr;

  /* A draft is the first member of its Shape. */
  if (!m24_expr_is_card (&draft))
    {
      draft.left = get_expr (self, (Shape *) draft.left);
      draft.right = get_expr (self, (Shape *) draft.right);
    }
  shape->expr = m24_expr_new_unchecked (&draft);
  g_ptr_array_add (self->exprs, shape->expr);
  return shape->expr;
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
rate (M24Solver *self, Shape *shape, const GArray *answers)
{
  gint64 rank = answers != NULL ? m24_ranking_find_rank (answers, &shape->draft) : shape->n_cards;

  if (answers != NULL && rank < answers->len && self->mode == BUILD_ANSWERS)
    return (Rated){ rank, 0, m24_expr_ref (g_array_index (answers, M24Answer, rank).way) };

  if (m24_spare_ranking_applies (self->rules))
    rank = (gint64) m24_ranking_measure_penalty (&shape->draft) * G_MAXINT -
           m24_spare_ranking_measure_appeal (&shape->draft);
  return (Rated){ rank, shape->clutter, m24_expr_ref (get_expr (self, shape)) };
}

/* Returns each M24Expr of @set, the likeliest first. @answers may be NULL. */
static GPtrArray *
sort_trees (M24Solver *self, TreeSet set, const GArray *answers)
{
  g_autoptr (GArray) rated = g_array_sized_new (FALSE, FALSE, sizeof (Rated), set.n_trees);
  GPtrArray *exprs = g_ptr_array_new_full (set.n_trees, (GDestroyNotify) m24_expr_unref);

  for (const Tree *tree = set.first; tree != NULL; tree = tree->next)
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
  TreeSet set;

  if (!solve (self, hand, goal, &set, error))
    return NULL;

  /* The simplest way is asked of merged cards too, which the ranking does not know. */
  if (self->mode != BUILD_SIMPLEST && m24_ranking_applies (hand->n_cards, self->rules) &&
      m24_rules_is_target (self->rules, goal))
    answers = m24_ranking_list_answers (hand, self->rules);
  return sort_trees (self, set, answers);
}

static GPtrArray *
find_all (
    Mode mode, const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel, GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, mode, cancel);

  return list_likeliest_first (self, hand, m24_rational_from_int (rules.target), error);
}

M24Expr *
m24_solver_find_first_way (const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel)
{
  g_autoptr (GPtrArray) ways = NULL;

  if (m24_spare_ranking_applies (rules))
    ways = find_all (BUILD_ANSWERS, hand, rules, cancel, NULL);
  /* Also where there were too many to rank. */
  if (ways == NULL)
    ways = find_all (BUILD_SIMPLEST, hand, rules, cancel, NULL);
  return ways != NULL && ways->len > 0 ? m24_expr_ref (ways->pdata[0]) : NULL;
}

GPtrArray *
m24_solver_find_answers (const M24Hand *hand,
                         M24Rules rules,
                         const M24CancelFlag *cancel,
                         GError **error)
{
  return find_all (BUILD_ANSWERS, hand, rules, cancel, error);
}

GPtrArray *
m24_solver_find_ways (const M24Hand *hand,
                      M24Rules rules,
                      const M24CancelFlag *cancel,
                      GError **error)
{
  return find_all (BUILD_EVERY_WAY, hand, rules, cancel, error);
}

M24Expr *
m24_solver_find_nearest (const M24Hand *hand,
                         M24Rules rules,
                         const M24CancelFlag *cancel,
                         GError **error)
{
  g_autoptr (M24Solver) self = create_solver (rules, BUILD_ANSWERS, cancel);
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
  TreeSet set;

  if (!solve (self, hand, m24_rational_from_int (self->rules.target), &set, error))
    return FALSE;

  *summary = (M24Summary){
    .n_answers = set.n_trees,
    .needs_fraction = (set.needs & NEED_FRACTION) != 0,
    .needs_division = (set.needs & NEED_DIVISION) != 0,
    .goes_over = (set.needs & NEED_OVER) != 0,
  };
  return TRUE;
}

M24Solver *
m24_solver_new (M24Rules rules, const M24CancelFlag *cancel)
{
  /* Spotting needless cards takes the trees' shapes, which counting alone does not build. */
  return create_solver (rules, rules.spare ? BUILD_ANSWERS : BUILD_COUNT, cancel);
}

void
m24_solver_free (M24Solver *self)
{
  g_ptr_array_unref (self->exprs);
  m24_arena_clear (&self->cached);
  m24_arena_clear (&self->scratch);
  m24_search_free (self->search);
  g_free (self->slots);
  g_free (self);
}

guint
m24_solver_count_answers (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (M24Solver) solver = m24_solver_new (rules, NULL);
  M24Summary summary;

  return m24_solver_summarize (solver, hand, &summary, NULL) ? summary.n_answers : 0;
}
