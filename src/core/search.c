/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/search.h"

#include "core/arena.h"

#include <string.h>

/* Every way ends in one step, a ∘ b, where a and b come from two piles that split the cards. A
 * small pile makes few values, so we tabulate them. A large pile makes far too many, so we work
 * backward instead: for each a of the smaller pile and each operation, only one b gives the goal,
 * and we ask the larger pile for just that. Piles are known by their cards, not by their places in
 * the hand, so equal cards are tried once, and the hands of a sweep share their tables. */

typedef struct _Pile Pile;

typedef struct
{
  Pile *small;
  Pile *large;
} Split;

struct _Pile
{
  gint64 key;
  M24Hand hand;
  guint n_splits;
  Split *splits;
  M24Node **buckets; /* NULL until it is tabulated */
  M24Node *nodes;
};

struct _M24Search
{
  guint n_moves;
  gboolean keeps_negatives;
  guint largest_table; /* in cards */
  const M24Stopper *stopper;
  const M24Rational *values; /* if not NULL, a card is an index into these */
  GHashTable *piles;
  M24Arena arena;
};

/* A way to combine a, from the small pile, with b, from the large one. */
typedef struct
{
  M24Op op;
  gboolean b_first;
} Move;

static const Move moves[] = {
  { M24_OP_ADD, FALSE },      { M24_OP_SUBTRACT, TRUE }, { M24_OP_SUBTRACT, FALSE },
  { M24_OP_MULTIPLY, FALSE }, { M24_OP_DIVIDE, TRUE },   { M24_OP_DIVIDE, FALSE },
  { M24_OP_POWER, TRUE },     { M24_OP_POWER, FALSE },
};

#define N_POWER_MOVES 2

static gboolean
apply_move (Move move, M24Rational a, M24Rational b, M24Rational *result)
{
  return m24_rational_apply (move.b_first ? b : a, move.op, move.b_first ? a : b, result) ==
         M24_ARITHMETIC_OK;
}

/* A product of 0 or a power may come from many values of b. */
static gboolean
can_undo_move (Move move, M24Rational goal)
{
  return m24_op_is_sum (move.op) || (m24_op_is_product (move.op) && goal.numerator != 0);
}

static gboolean
undo_move (Move move, M24Rational a, M24Rational goal, M24Rational *b)
{
  static const M24Op opposites[] = {
    [M24_OP_ADD] = M24_OP_SUBTRACT,
    [M24_OP_SUBTRACT] = M24_OP_ADD,
    [M24_OP_MULTIPLY] = M24_OP_DIVIDE,
    [M24_OP_DIVIDE] = M24_OP_MULTIPLY,
  };

  if (a.numerator == 0 && m24_op_is_product (move.op))
    return FALSE;
  if (move.b_first || m24_op_is_commutative (move.op))
    return m24_rational_apply (goal, opposites[move.op], a, b) == M24_ARITHMETIC_OK;
  return m24_rational_apply (a, move.op, goal, b) == M24_ARITHMETIC_OK;
}

static gboolean
is_kept (const M24Search *self, M24Rational value)
{
  return value.numerator >= 0 || self->keeps_negatives;
}

/* Between twin piles, every pair of values comes up in both orders anyway. */
static gboolean
is_repeat (Move move, Split split)
{
  return move.b_first && split.small == split.large;
}

static M24Node *
new_node (M24Search *self, M24Rational value)
{
  M24Node *node = m24_arena_alloc (&self->arena, sizeof *node);

  *node = (M24Node){ .value = value };
  return node;
}

static void
add_step (M24Search *self, M24Node *node, Split split, Move move, M24Node *a, M24Node *b)
{
  M24Step *step = m24_arena_alloc (&self->arena, sizeof *step);

  *step = (M24Step){
    .left = move.b_first ? b : a,
    .right = move.b_first ? a : b,
    .op = move.op,
    .has_mirror = m24_op_is_commutative (move.op) && split.small != split.large,
    .next = node->steps,
  };
  node->steps = step;
}

/* The cards of the ascending hand whose bits are set in @chosen. */
static Pile *
get_pile (M24Search *self, const M24Hand *hand, guint chosen)
{
  Pile wanted = { 0 };
  Pile *pile;

  for (guint i = 0; i < hand->n_cards; i++)
    if (chosen & (1U << i))
      {
        wanted.hand.cards[wanted.hand.n_cards++] = hand->cards[i];
        wanted.key = wanted.key * (M24_MAX_CARD_VALUE + 2) + hand->cards[i] + 1;
      }

  pile = g_hash_table_lookup (self->piles, &wanted.key);
  if (pile == NULL)
    {
      pile = m24_arena_alloc (&self->arena, sizeof *pile);
      *pile = wanted;
      g_hash_table_insert (self->piles, &pile->key, pile);
    }
  return pile;
}

/* Of equal cards, a pile takes the earliest, so that no pile is chosen twice. */
static gboolean
takes_earliest (const M24Hand *hand, guint chosen)
{
  for (guint i = 1; i < hand->n_cards; i++)
    if (hand->cards[i] == hand->cards[i - 1] && (chosen >> (i - 1) & 3) == 2)
      return FALSE;
  return TRUE;
}

static void
find_splits (M24Search *self, Pile *pile)
{
  const guint all = (1U << pile->hand.n_cards) - 1;

  if (pile->splits != NULL)
    return;

  pile->splits = m24_arena_alloc (&self->arena, all / 2 * sizeof (Split));
  for (guint chosen = 1; chosen < all; chosen++)
    if (2 * (guint) __builtin_popcount (chosen) <= pile->hand.n_cards &&
        takes_earliest (&pile->hand, chosen))
      {
        const Split split = { get_pile (self, &pile->hand, chosen),
                              get_pile (self, &pile->hand, all - chosen) };

        /* A pile of fewer cards has the lower key. */
        if (split.small->key <= split.large->key)
          pile->splits[pile->n_splits++] = split;
      }
}

/* A pile makes up to about sixteen times as many values for each further card, so its table need
 * never grow, and is much quicker than a GHashTable. */
static guint
count_bucket_bits (const Pile *pile)
{
  return 4 * pile->hand.n_cards - 4;
}

/* The link that holds the value's node, or that would. */
static inline M24Node **
find_link (const Pile *pile, M24Rational value)
{
  const guint32 hash =
      ((guint32) value.numerator + (guint32) value.denominator * 40503U) * 0x9e3779b1U;
  M24Node **link = &pile->buckets[(guint64) hash << count_bucket_bits (pile) >> 32];

  while (*link != NULL && !m24_rational_equal ((*link)->value, value))
    link = &(*link)->next_in_bucket;
  return link;
}

static M24Node *
get_table_node (M24Search *self, Pile *pile, M24Rational value)
{
  M24Node **link = find_link (pile, value);

  if (*link == NULL)
    {
      *link = new_node (self, value);
      (*link)->next = pile->nodes;
      pile->nodes = *link;
    }
  return *link;
}

static M24Node *tabulate (M24Search *self, Pile *pile);

typedef void (*Visit) (
    Split split, Move move, M24Node *a, M24Node *b, M24Rational value, gpointer data);

/* Works forward through every last step that the pile has. */
static inline void
visit_steps (M24Search *self, Pile *pile, Visit visit, gpointer data)
{
  find_splits (self, pile);
  for (guint i = 0; i < pile->n_splits && !m24_stopper_should_stop (self->stopper); i++)
    {
      const Split split = pile->splits[i];
      M24Rational value;

      for (M24Node *a = tabulate (self, split.small); a != NULL; a = a->next)
        for (M24Node *b = tabulate (self, split.large); b != NULL; b = b->next)
          for (guint m = 0; m < self->n_moves; m++)
            if (!is_repeat (moves[m], split) && apply_move (moves[m], a->value, b->value, &value) &&
                is_kept (self, value))
              visit (split, moves[m], a, b, value, data);
    }
}

typedef struct
{
  M24Search *search;
  Pile *pile;
} Tabulation;

static void
record_step (Split split, Move move, M24Node *a, M24Node *b, M24Rational value, gpointer data)
{
  const Tabulation *job = data;

  add_step (job->search, get_table_node (job->search, job->pile, value), split, move, a, b);
}

/* The first of all the pile's nodes. */
static M24Node *
tabulate (M24Search *self, Pile *pile)
{
  const gsize table_size = sizeof (M24Node *) << count_bucket_bits (pile);

  if (pile->buckets != NULL)
    return pile->nodes;

  pile->buckets = memset (m24_arena_alloc (&self->arena, table_size), 0, table_size);
  if (pile->hand.n_cards == 1)
    get_table_node (self, pile,
                    self->values != NULL ? self->values[pile->hand.cards[0]]
                                         : m24_rational_from_int (pile->hand.cards[0]));
  else
    visit_steps (self, pile, record_step, &(Tabulation){ self, pile });
  return pile->nodes;
}

static M24Node *find (M24Search *self, Pile *pile, M24Rational goal);

static void
find_steps (M24Search *self, M24Node *goal, Split split, Move move)
{
  M24Rational value;

  for (M24Node *a = tabulate (self, split.small); a != NULL; a = a->next)
    if (!can_undo_move (move, goal->value))
      {
        for (M24Node *b = tabulate (self, split.large); b != NULL; b = b->next)
          if (apply_move (move, a->value, b->value, &value) &&
              m24_rational_equal (value, goal->value))
            add_step (self, goal, split, move, a, b);
      }
    else if (undo_move (move, a->value, goal->value, &value) && is_kept (self, value))
      {
        M24Node *b = find (self, split.large, value);

        if (b != NULL)
          add_step (self, goal, split, move, a, b);
      }
}

static M24Node *
work_backward (M24Search *self, Pile *pile, M24Rational goal)
{
  M24Node found = { .value = goal };
  M24Node *node;

  find_splits (self, pile);
  for (guint i = 0; i < pile->n_splits && !m24_stopper_should_stop (self->stopper); i++)
    for (guint m = 0; m < self->n_moves; m++)
      if (!is_repeat (moves[m], pile->splits[i]))
        find_steps (self, &found, pile->splits[i], moves[m]);

  if (found.steps == NULL)
    return NULL;

  node = new_node (self, goal);
  node->steps = found.steps;
  return node;
}

static M24Node *
find (M24Search *self, Pile *pile, M24Rational goal)
{
  if (pile->buckets == NULL)
    {
      if (pile->hand.n_cards > self->largest_table)
        return work_backward (self, pile, goal);
      tabulate (self, pile);
    }
  return *find_link (pile, goal);
}

static Pile *
get_whole_pile (M24Search *self, const M24Hand *hand)
{
  M24Hand sorted = *hand;

  m24_hand_sort (&sorted);
  return get_pile (self, &sorted, G_MAXUINT);
}

M24Node *
m24_search_find (M24Search *self, const M24Hand *hand, M24Rational goal)
{
  /* A table pays for itself where it is asked often: two cards below the top, or in a sweep. */
  self->largest_table = MAX (hand->n_cards, 5) - 2;
  return find (self, get_whole_pile (self, hand), goal);
}

M24Node *
m24_search_find_from (M24Search *self, const M24Rational *values, guint n_values, M24Rational goal)
{
  M24Hand indices = { .n_cards = n_values };

  g_return_val_if_fail (g_hash_table_size (self->piles) == 0, NULL);

  /* Equal values share an index, so that they are tried once. */
  for (guint i = 0; i < n_values; i++)
    while (!m24_rational_equal (values[indices.cards[i]], values[i]))
      indices.cards[i]++;

  self->values = values;
  return m24_search_find (self, &indices, goal);
}

typedef struct
{
  M24Rational goal;
  M24Rational value;
  M24Rational distance;
} Nearest;

static void
keep_nearer (Split split, Move move, M24Node *a, M24Node *b, M24Rational value, gpointer data)
{
  Nearest *nearest = data;
  M24Rational distance;
  int order;

  if (m24_rational_apply (value, M24_OP_SUBTRACT, nearest->goal, &distance) != M24_ARITHMETIC_OK)
    return;

  distance = m24_rational_abs (distance);
  order = m24_rational_compare (distance, nearest->distance);
  if (order < 0 || (order == 0 && m24_rational_compare (value, nearest->value) < 0))
    *nearest = (Nearest){ nearest->goal, value, distance };
}

M24Rational
m24_search_find_nearest (M24Search *self, const M24Hand *hand, M24Rational goal)
{
  Nearest nearest = { goal, goal, m24_rational_from_int (G_MAXINT64) };

  visit_steps (self, get_whole_pile (self, hand), keep_nearer, &nearest);
  return nearest.value;
}

M24Search *
m24_search_new (gboolean powers, gboolean negatives, const M24Stopper *stopper)
{
  M24Search *self = g_new0 (M24Search, 1);

  self->n_moves = G_N_ELEMENTS (moves) - (powers ? 0 : N_POWER_MOVES);
  self->keeps_negatives = negatives;
  self->stopper = stopper;
  self->piles = g_hash_table_new (g_int64_hash, g_int64_equal);
  return self;
}

void
m24_search_free (M24Search *self)
{
  g_hash_table_unref (self->piles);
  m24_arena_clear (&self->arena);
  g_free (self);
}

gsize
m24_search_get_size (const M24Search *self)
{
  return self->arena.n_used_bytes;
}
