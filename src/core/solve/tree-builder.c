/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/tree-builder.h"

#include <string.h>

#include "core/math/arena.h"
#include "core/solve/padding.h"

/* Swapping a subtree for another of the same answer never changes the answer of the whole, so each
 * node keeps only the plainest tree of each of its answers, and repeats are dropped before they
 * multiply. The exception is a sum worth 0, whose sign counts once it is inside a longer sum. With
 * a token for plus that loses nothing, as the longer one is also grown as its added terms less its
 * subtracted ones. Without one, the two signs are kept apart until the end. */

/* This keeps the largest job below 256 MiB. */
#define MAX_TREES 750000

#define ALL_NEEDS (M24_NEED_FRACTION | M24_NEED_DIVISION | M24_NEED_OVER)

struct _M24Forest
{
  M24Rules rules;
  M24Growth growth;
  const M24Stopper *stopper;
  guint n_new_trees;
  M24Arena lasting;
  M24Arena fleeting;
  GPtrArray *felled;

  /* The set of the trees of the grove that is being planted, by fingerprint. */
  M24Tree **slots;
  guint n_slots; /* a power of two */
  guint n_slots_allocated;
  gboolean keeps_signs;
};

gboolean
m24_forest_is_too_large (const M24Forest *self)
{
  return self->n_new_trees > MAX_TREES;
}

static void
clear_slots (M24Forest *self, guint64 most_trees, gboolean keeps_signs)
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
get_key (const M24Forest *self, const M24Imprint *imprint)
{
  return self->keeps_signs ? imprint->terms[0] : m24_imprint_get_fingerprint (imprint);
}

/* The slot that holds the tree of this answer, or that would. */
static inline M24Tree **
find_slot (const M24Forest *self, const M24Imprint *imprint)
{
  const guint64 key = get_key (self, imprint);
  guint index = key & (self->n_slots - 1);

  while (self->slots[index] != NULL && get_key (self, &self->slots[index]->imprint) != key)
    index = (index + 1) & (self->n_slots - 1);
  return &self->slots[index];
}

static M24Arena *
get_arena (M24Forest *self, const M24Node *node)
{
  return node->is_fleeting ? &self->fleeting : &self->lasting;
}

/* Either of @imprint and @look may be NULL. */
static inline M24Tree *
plant (M24Forest *self,
       M24Arena *arena,
       M24Grove *grove,
       const M24Imprint *imprint,
       const M24Look *look)
{
  M24Tree *tree =
      m24_arena_alloc (arena, imprint != NULL ? sizeof *tree : offsetof (M24Tree, imprint));

  tree->next = grove->first;
  tree->look =
      look != NULL ? memcpy (m24_arena_alloc (arena, sizeof *look), look, sizeof *look) : NULL;
  if (imprint != NULL)
    tree->imprint = *imprint;

  grove->first = tree;
  grove->n_trees++;
  self->n_new_trees++;
  return tree;
}

static gboolean
is_plainer (const M24Look *a, const M24Look *b)
{
  return a->n_cards != b->n_cards ? a->n_cards < b->n_cards : a->clutter < b->clutter;
}

static inline void
plant_answer (M24Forest *self,
              M24Arena *arena,
              M24Grove *grove,
              const M24Imprint *imprint,
              const M24Look *look)
{
  M24Tree **slot = find_slot (self, imprint);

  if (*slot == NULL)
    *slot = plant (self, arena, grove, imprint, look);
  else if (look != NULL && is_plainer (look, (*slot)->look))
    {
      *(*slot)->look = *look;
      (*slot)->imprint = *imprint; /* worth 0, it may have the other sign */
    }
}

static M24Look
join_looks (const M24Node *node, M24Look *left, M24Op op, M24Look *right)
{
  M24Look look = { { node->value, op, &left->draft, &right->draft }, .n_cards = node->n_cards };

  look.clutter = left->clutter + right->clutter + m24_expr_measure_clutter (&look.draft);
  return look;
}

/* Returns FALSE if the way is only another one with padding. */
static inline gboolean
join (M24Forest *self, const M24Node *node, const M24Step *step, const M24Tree *a, const M24Tree *b)
{
  M24Arena *arena = get_arena (self, node);
  M24Imprint imprint;
  M24Look look;

  if (self->growth != M24_GROW_COUNT)
    {
      look = self->growth == M24_GROW_ANSWERS &&
                     m24_expr_reads_better_swapped (&a->look->draft, step->op, &b->look->draft)
                 ? join_looks (node, b->look, step->op, a->look)
                 : join_looks (node, a->look, step->op, b->look);
      if (self->rules.spare && m24_padding_is_in (&look.draft, self->rules))
        return FALSE;
    }

  if (self->growth != M24_GROW_EVERY_WAY)
    {
      m24_imprint_step (&imprint, node->value, &a->imprint, step->op, &b->imprint);
      plant_answer (self, arena, node->data, &imprint,
                    self->growth == M24_GROW_COUNT ? NULL : &look);
      return TRUE;
    }

  plant (self, arena, node->data, NULL, &look);
  if (step->has_mirror)
    {
      look = join_looks (node, b->look, step->op, a->look);
      plant (self, arena, node->data, NULL, &look);
    }
  return TRUE;
}

static void
join_step (M24Forest *self, const M24Node *node, const M24Step *step)
{
  const M24Grove *left = step->left->data;
  const M24Grove *right = step->right->data;
  gboolean has_way = FALSE;

  for (const M24Tree *a = left->first; a != NULL; a = a->next)
    for (const M24Tree *b = right->first; b != NULL && !m24_forest_is_too_large (self); b = b->next)
      has_way |= join (self, node, step, a, b);

  if (has_way)
    ((M24Grove *) node->data)->needs &=
        left->needs | right->needs | (step->op == M24_OP_DIVIDE ? M24_NEED_DIVISION : 0);
}

static void
plant_card (M24Forest *self, const M24Node *node)
{
  const M24Look look = { .draft.value = node->value, .n_cards = 1 };
  M24Imprint imprint;

  m24_imprint_card (&imprint, (guint) node->value.numerator);
  plant (self, &self->lasting, node->data, &imprint, self->growth == M24_GROW_COUNT ? NULL : &look);
}

static const M24Grove *
grow (M24Forest *self, M24Node *node)
{
  M24Grove *grove = node->data;
  guint64 n_pairs = 0;

  if (grove != NULL)
    return grove;

  node->data = grove = m24_arena_alloc (get_arena (self, node), sizeof *grove);
  *grove = (M24Grove){ 0 };
  if (node->steps == NULL)
    {
      plant_card (self, node);
      return grove;
    }

  /* The operands come first, since there is one set of slots for all. */
  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    {
      const guint64 n_left = grow (self, step->left)->n_trees;

      n_pairs += n_left * grow (self, step->right)->n_trees;
      if (m24_forest_is_too_large (self))
        return grove;
    }
  if (m24_stopper_should_stop (self->stopper))
    return grove;

  if (self->growth != M24_GROW_EVERY_WAY)
    clear_slots (self, n_pairs, !m24_rules_allow (self->rules, M24_OP_ADD));
  grove->needs = ALL_NEEDS;
  for (const M24Step *step = node->steps; step != NULL; step = step->next)
    join_step (self, node, step);

  if (!m24_rational_is_whole (node->value))
    grove->needs |= M24_NEED_FRACTION;
  if (m24_rational_compare (m24_rational_abs (node->value),
                            m24_rational_from_int (self->rules.target)) > 0)
    grove->needs |= M24_NEED_OVER;
  return grove;
}

/* One grove for several, with each answer once. */
static M24Grove
gather (M24Forest *self, const M24Finds *finds, guint64 n_trees)
{
  M24Grove all = { .needs = n_trees > 0 ? ALL_NEEDS : 0 };

  clear_slots (self, n_trees, FALSE);
  for (guint i = 0; i < finds->n_nodes; i++)
    {
      const M24Grove *grove = finds->nodes[i]->data;

      for (const M24Tree *tree = grove->first; tree != NULL; tree = tree->next)
        if (self->growth == M24_GROW_EVERY_WAY)
          plant (self, &self->fleeting, &all, NULL, tree->look);
        else
          plant_answer (self, &self->fleeting, &all, &tree->imprint, tree->look);
      if (grove->n_trees > 0)
        all.needs &= grove->needs;
    }
  return all;
}

M24Grove
m24_forest_grow (M24Forest *self, const M24Finds *finds)
{
  guint64 n_trees = 0;

  m24_arena_empty (&self->fleeting);
  self->n_new_trees = 0;
  for (guint i = 0; i < finds->n_nodes; i++)
    n_trees += grow (self, finds->nodes[i])->n_trees;

  if (n_trees == 0 || m24_forest_is_too_large (self))
    return (M24Grove){ 0 };
  if (finds->n_nodes == 1 && m24_rules_allow (self->rules, M24_OP_ADD))
    return *(const M24Grove *) finds->nodes[0]->data;

  self->n_new_trees = 0;
  return gather (self, finds, n_trees);
}

static M24Expr *
make_real (M24Forest *self, M24Look *look)
{
  M24Expr draft = look->draft;

  if (look->expr != NULL)
    return look->expr;

  /* A draft is the first member of its look. */
  if (!m24_expr_is_card (&draft))
    {
      draft.left = make_real (self, (M24Look *) draft.left);
      draft.right = make_real (self, (M24Look *) draft.right);
    }
  look->expr = m24_expr_new_from_draft (&draft);
  g_ptr_array_add (self->felled, look->expr);
  return look->expr;
}

M24Expr *
m24_forest_fell (M24Forest *self, M24Look *look)
{
  return m24_expr_ref (make_real (self, look));
}

M24Forest *
m24_forest_new (M24Rules rules, M24Growth growth, const M24Stopper *stopper)
{
  M24Forest *self = g_new0 (M24Forest, 1);

  self->rules = rules;
  /* Padding is told by its look. */
  self->growth = rules.spare ? MAX (growth, M24_GROW_ANSWERS) : growth;
  self->stopper = stopper;
  self->felled = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  return self;
}

void
m24_forest_free (M24Forest *self)
{
  g_ptr_array_unref (self->felled);
  m24_arena_clear (&self->lasting);
  m24_arena_clear (&self->fleeting);
  g_free (self->slots);
  g_free (self);
}

gsize
m24_forest_get_size (const M24Forest *self)
{
  return self->lasting.n_used_bytes;
}
