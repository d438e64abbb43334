/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/tree-builder.h"

#include <string.h>

#include "core/math/arena.h"
#include "core/solve/answer-equality.h"

/* Swapping a subtree for another of the same answer never changes the answer of the whole, so each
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

#define ALL_NEEDS (M24_NEED_FRACTION | M24_NEED_DIVISION | M24_NEED_OVER)

struct _M24TreeBuilder
{
  M24Rules rules;
  M24BuildMode mode;
  const M24CancelFlag *cancel;
  guint n_new_trees;
  gboolean zero_has_signs;
  M24Arena cached;
  M24Arena scratch;
  GPtrArray *exprs;

  /* A hash table, by fingerprint, of the trees of the M24TreeSet that is being built. */
  M24Tree **slots;
  guint n_slots; /* a power of two */
  guint n_slots_allocated;
  gboolean keeps_signs;
};

gboolean
m24_tree_builder_is_too_large (const M24TreeBuilder *self)
{
  return self->n_new_trees > MAX_TREES && self->mode != M24_BUILD_SIMPLEST;
}

static void
clear_slots (M24TreeBuilder *self, guint64 most_trees, gboolean keeps_signs)
{
  self->n_slots = 2U << g_bit_storage (MIN (most_trees, MAX_TREES));
  self->keeps_signs = keeps_signs;
  if (self->n_slots > self->n_slots_allocated)
    {
      self->n_slots_allocated = self->n_slots;
      self->slots = g_renew (M24Tree *, self->slots, self->n_slots);
    }
  memset (self->slots, 0, self->n_slots * sizeof (M24Tree *));
}

static inline guint64
get_key (const M24TreeBuilder *self, const M24Fingerprint *fingerprint)
{
  return self->keeps_signs ? fingerprint->terms[0] : m24_fingerprint_get_hash (fingerprint);
}

/* The slot that holds the tree of this answer, or that would. */
static inline M24Tree **
find_slot (const M24TreeBuilder *self, const M24Fingerprint *fingerprint)
{
  const guint64 key = get_key (self, fingerprint);
  guint index = key & (self->n_slots - 1);

  while (self->slots[index] != NULL && get_key (self, &self->slots[index]->fingerprint) != key)
    index = (index + 1) & (self->n_slots - 1);
  return &self->slots[index];
}

static M24Arena *
get_arena (M24TreeBuilder *self, const M24Node *node)
{
  return node->is_scratch ? &self->scratch : &self->cached;
}

/* Either of @fingerprint and @shape may be NULL. */
static inline M24Tree *
add (M24TreeBuilder *self,
     M24Arena *arena,
     M24TreeSet *set,
     const M24Fingerprint *fingerprint,
     const M24TreeShape *shape)
{
  M24Tree *tree =
      m24_arena_alloc (arena, fingerprint != NULL ? sizeof *tree : offsetof (M24Tree, fingerprint));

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
is_simpler (const M24TreeShape *a, const M24TreeShape *b)
{
  return a->n_cards != b->n_cards ? a->n_cards < b->n_cards : a->clutter < b->clutter;
}

static inline void
add_answer (M24TreeBuilder *self,
            M24Arena *arena,
            M24TreeSet *set,
            const M24Fingerprint *fingerprint,
            const M24TreeShape *shape)
{
  M24Tree **slot = find_slot (self, fingerprint);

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

static M24TreeShape
join_shapes (const M24Node *node, M24TreeShape *left, M24Op op, M24TreeShape *right)
{
  M24TreeShape shape = { { node->value, op, &left->draft, &right->draft },
                         .n_cards = node->n_cards };

  shape.clutter = left->clutter + right->clutter + m24_expr_measure_clutter (&shape.draft) +
                  is_out_of_order (&left->draft, op, &right->draft) * DISORDER_CLUTTER;
  if (m24_expr_is_idle (&shape.draft))
    shape.clutter += m24_expr_is_pair (&shape.draft) ? IDLE_OPENING_CLUTTER : DISORDER_CLUTTER;
  return shape;
}

static void
keep_simplest (M24TreeBuilder *self, M24Arena *arena, M24TreeSet *set, const M24TreeShape *shape)
{
  if (set->first == NULL)
    add (self, arena, set, NULL, shape);
  else if (is_simpler (shape, set->first->shape))
    *set->first->shape = *shape;
}

/* Returns FALSE if the way is only another one with needless cards. */
static inline gboolean
join (M24TreeBuilder *self,
      const M24Node *node,
      const M24Step *step,
      const M24Tree *a,
      const M24Tree *b)
{
  M24Arena *arena = get_arena (self, node);
  M24Fingerprint fingerprint;
  M24TreeShape shape;

  if (self->mode != M24_BUILD_COUNT)
    {
      shape = self->mode != M24_BUILD_EVERY_WAY &&
                      reads_better_swapped (&a->shape->draft, step->op, &b->shape->draft)
                  ? join_shapes (node, b->shape, step->op, a->shape)
                  : join_shapes (node, a->shape, step->op, b->shape);
      if (self->rules.spare && m24_answer_has_needless_parts (&shape.draft, self->rules))
        return FALSE;
    }

  if (self->mode == M24_BUILD_SIMPLEST)
    {
      keep_simplest (self, arena, node->data, &shape);
      return TRUE;
    }

  if (self->mode != M24_BUILD_EVERY_WAY)
    {
      m24_fingerprint_init_step (&fingerprint, node->value, &a->fingerprint, step->op,
                                 &b->fingerprint);
      add_answer (self, arena, node->data, &fingerprint,
                  self->mode == M24_BUILD_COUNT ? NULL : &shape);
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
join_step (M24TreeBuilder *self, const M24Node *node, const M24Step *step)
{
  const M24TreeSet *left = step->left->data;
  const M24TreeSet *right = step->right->data;
  gboolean has_way = FALSE;

  for (const M24Tree *a = left->first; a != NULL; a = a->next)
    for (const M24Tree *b = right->first; b != NULL && !m24_tree_builder_is_too_large (self);
         b = b->next)
      has_way |= join (self, node, step, a, b);

  if (has_way)
    ((M24TreeSet *) node->data)->needs &=
        left->needs | right->needs | (step->op == M24_OP_DIVIDE ? M24_NEED_DIVISION : 0);
}

static void
add_card (M24TreeBuilder *self, const M24Node *node)
{
  const M24TreeShape shape = { .draft.value = node->value, .n_cards = 1 };
  M24Fingerprint fingerprint;

  m24_fingerprint_init_card (&fingerprint, node->value);
  add (self, &self->cached, node->data, &fingerprint,
       self->mode == M24_BUILD_COUNT ? NULL : &shape);
}

static const M24TreeSet *
build (M24TreeBuilder *self, M24Node *node)
{
  M24TreeSet *set = node->data;
  guint64 n_pairs = 0;

  if (set != NULL)
    return set;

  node->data = set = m24_arena_alloc (get_arena (self, node), sizeof *set);
  *set = (M24TreeSet){ 0 };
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
      if (m24_tree_builder_is_too_large (self))
        return set;
    }
  if (m24_cancel_flag_is_set (self->cancel))
    return set;

  if (self->mode <= M24_BUILD_ANSWERS)
    clear_slots (self, n_pairs, self->zero_has_signs);
  set->needs = ALL_NEEDS;
  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    join_step (self, node, step);

  if (!m24_rational_is_whole (node->value))
    set->needs |= M24_NEED_FRACTION;
  if (m24_rational_compare (m24_rational_abs (node->value),
                            m24_rational_from_int (self->rules.target)) > 0)
    set->needs |= M24_NEED_OVER;
  return set;
}

/* Joins the sets of several nodes, keeping each answer once. */
static M24TreeSet
combine_sets (M24TreeBuilder *self, const M24SearchResult *result, guint64 n_trees)
{
  M24TreeSet all = { .needs = n_trees > 0 ? ALL_NEEDS : 0 };

  clear_slots (self, n_trees, FALSE);
  for (guint i = 0; i < result->n_nodes; i++)
    {
      const M24TreeSet *set = result->nodes[i]->data;

      for (const M24Tree *tree = set->first; tree != NULL; tree = tree->next)
        if (self->mode > M24_BUILD_ANSWERS)
          add (self, &self->scratch, &all, NULL, tree->shape);
        else
          add_answer (self, &self->scratch, &all, &tree->fingerprint, tree->shape);
      if (set->n_trees > 0)
        all.needs &= set->needs;
    }
  return all;
}

M24TreeSet
m24_tree_builder_build (M24TreeBuilder *self, const M24SearchResult *result)
{
  guint64 n_trees = 0;

  m24_arena_empty (&self->scratch);
  self->zero_has_signs = !m24_rules_allow (self->rules, M24_OP_ADD) || result->has_negative_card;
  self->n_new_trees = 0;
  for (guint i = 0; i < result->n_nodes; i++)
    n_trees += build (self, result->nodes[i])->n_trees;

  if (n_trees == 0 || m24_tree_builder_is_too_large (self))
    return (M24TreeSet){ 0 };
  if (result->n_nodes == 1 && !self->zero_has_signs)
    return *(const M24TreeSet *) result->nodes[0]->data;

  self->n_new_trees = 0;
  return combine_sets (self, result, n_trees);
}

static M24Expr *
get_expr (M24TreeBuilder *self, M24TreeShape *shape)
{
  M24Expr draft = shape->draft;

  if (shape->expr != NULL)
    return shape->expr;

  /* A draft is the first member of its M24TreeShape. */
  if (!m24_expr_is_card (&draft))
    {
      draft.left = get_expr (self, (M24TreeShape *) draft.left);
      draft.right = get_expr (self, (M24TreeShape *) draft.right);
    }
  shape->expr = m24_expr_new_unchecked (&draft);
  g_ptr_array_add (self->exprs, shape->expr);
  return shape->expr;
}

M24Expr *
m24_tree_builder_to_expr (M24TreeBuilder *self, M24TreeShape *shape)
{
  return m24_expr_ref (get_expr (self, shape));
}

M24TreeBuilder *
m24_tree_builder_new (M24Rules rules, M24BuildMode mode, const M24CancelFlag *cancel)
{
  M24TreeBuilder *self = g_new0 (M24TreeBuilder, 1);

  self->rules = rules;
  /* Spotting needless cards takes the trees' shapes, which counting alone does not build. */
  self->mode = rules.spare ? MAX (mode, M24_BUILD_ANSWERS) : mode;
  self->cancel = cancel;
  self->exprs = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  return self;
}

void
m24_tree_builder_free (M24TreeBuilder *self)
{
  g_ptr_array_unref (self->exprs);
  m24_arena_clear (&self->cached);
  m24_arena_clear (&self->scratch);
  g_free (self->slots);
  g_free (self);
}

gsize
m24_tree_builder_get_size (const M24TreeBuilder *self)
{
  return self->cached.n_used_bytes;
}
