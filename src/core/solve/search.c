/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/search.h"

#include "core/math/arena.h"
#include "core/solve/search-arithmetic.h"

/* Every way ends in one step, a ∘ b, where a and b come from two subsets that split the cards. A
 * small subset makes few values, so we tabulate them. A large subset makes far too many, so we work
 * backward instead: for each a of the smaller subset and each operation, only one b gives the goal,
 * and we ask the larger subset for just that. */

#define SUBSET_BUCKET_BITS 11
#define RANK_BITS 3

G_STATIC_ASSERT (M24_MAX_CARDS < 1 << RANK_BITS);

/* Some of a hand's cards, identified by their values and not by their places. So equal cards are
 * tried once, and the hands of a census share the results for their common subsets. */
typedef struct _Subset Subset;

typedef struct
{
  Subset *small;
  Subset *large;
} Split;

struct _Subset
{
  M24Rational highest;
  Subset *rest; /* the other cards */
  guint32 hash;
  guint n_cards;
  guint n_splits;
  Split *splits;
  Subset *next_in_bucket;

  /* Its table of values. NULL until it is made. */
  M24Node **buckets;
  M24Node *nodes;
};

struct _M24Search
{
  M24Rules rules;
  guint pairings;      /* a bit for each that the rules allow */
  guint twin_pairings; /* with equal subsets, every pair of values comes up in both orders anyway */
  gboolean wants_negatives; /* of any hand */
  gint64 least_top;         /* for the hand being searched: 0 where negative numbers are left out */
  gboolean wants_fewest;
  guint largest_table; /* in cards */
  const M24CancelFlag *cancel;

  M24Arena scratch;
  M24Arena cache; /* the subsets and their tables */

  /* A hand with a negative card builds on the second, and so shares no subset with a hand that has
   * none, whose tables may leave negative numbers out. */
  Subset empty[2];
  Subset *buckets[1 << SUBSET_BUCKET_BITS];
};

/* The subset of the cards of @rest and of @card, which is no lower than they are. */
static Subset *
extend (M24Search *self, Subset *rest, M24Rational card)
{
  const guint32 hash = (rest->hash + (guint32) m24_rational_hash (card) + 1) * 0x9e3779b1U;
  Subset **link = &self->buckets[hash >> (32 - SUBSET_BUCKET_BITS)];

  while (*link != NULL && ((*link)->rest != rest || !m24_rational_equal ((*link)->highest, card)))
    link = &(*link)->next_in_bucket;

  if (*link == NULL)
    {
      *link = m24_arena_alloc (&self->cache, sizeof (Subset));
      **link = (Subset){ card, rest, hash, .n_cards = rest->n_cards + 1 };
    }
  return *link;
}

/* Each choice of cards is an earlier choice and one more card. subsets[0] must be the empty one. */
static void
choose_all (M24Search *self, const M24Hand *hand, Subset **subsets)
{
  for (guint i = 0; i < hand->n_cards; i++)
    for (guint earlier = 0; earlier < 1U << i; earlier++)
      subsets[earlier | 1U << i] = extend (self, subsets[earlier], hand->cards[i]);
}

/* A bit for each card that is the same as the one before it. */
static guint
find_repeats (const M24Hand *hand)
{
  guint repeats = 0;

  for (guint i = 1; i < hand->n_cards; i++)
    repeats |= (guint) m24_rational_equal (hand->cards[i], hand->cards[i - 1]) << i;
  return repeats;
}

/* Of the choices that differ only in which of equal cards they take, just one does. */
static gboolean
takes_earliest (guint chosen, guint repeats)
{
  return (chosen & repeats & ~(chosen << 1)) == 0;
}

/* Gives each choice a key that sorts it: fewer cards first, and then lower ones. */
static void
rank_choices (guint n_cards, guint repeats, guint *keys)
{
  guint rank = 0;

  keys[0] = 0;
  for (guint i = 0; i < n_cards; i++)
    {
      rank += (repeats & 1U << i) == 0;
      for (guint earlier = 0; earlier < 1U << i; earlier++)
        keys[earlier | 1U << i] = keys[earlier] << RANK_BITS | rank;
    }
}

/* Finds every way to cut @subset in two, unless that has been done. */
static void
split_subset (M24Search *self, Subset *subset)
{
  const guint all = (1U << subset->n_cards) - 1;
  Subset *parts[1 << M24_MAX_CARDS];
  guint keys[1 << M24_MAX_CARDS];
  M24Hand hand;
  guint repeats;

  if (subset->splits != NULL)
    return;

  hand.n_cards = subset->n_cards;
  parts[0] = subset;
  for (guint i = hand.n_cards; i > 0; i--, parts[0] = parts[0]->rest)
    hand.cards[i - 1] = parts[0]->highest;
  repeats = find_repeats (&hand);
  choose_all (self, &hand, parts);
  rank_choices (hand.n_cards, repeats, keys);

  subset->splits = m24_arena_alloc (&self->cache, all / 2 * sizeof (Split));
  for (guint chosen = 1; chosen < all; chosen++)
    if (takes_earliest (chosen, repeats) && keys[chosen] <= keys[all - chosen])
      subset->splits[subset->n_splits++] = (Split){ parts[chosen], parts[all - chosen] };
}

static inline guint
get_pairings (const M24Search *self, Split split)
{
  return split.small == split.large ? self->twin_pairings : self->pairings;
}

static inline gboolean
may_be_needed (const M24Search *self, M24Quotient value)
{
  return value.bottom != 0 && value.top >= self->least_top;
}

static inline gboolean
is_allowed (const M24Search *self, M24Quotient value)
{
  return may_be_needed (self, value) &&
         (!self->rules.whole ||
          (value.top >= 0 && (value.bottom == 1 || value.top % value.bottom == 0)));
}

static inline void
add_step (M24Arena *arena, M24Node *node, Split split, M24Pairing pairing, M24Node *a, M24Node *b)
{
  M24Step *step = m24_arena_alloc (arena, sizeof *step);
  const M24Op op = m24_pairing_get_op (pairing);

  *step = (M24Step){
    .left = m24_pairing_has_b_first (pairing) ? b : a,
    .right = m24_pairing_has_b_first (pairing) ? a : b,
    .op = op,
    .has_mirror = m24_op_is_commutative (op) && split.small != split.large,
    .next = node->steps,
  };
  node->steps = step;
}

/* We know roughly how many values a subset makes, so its hash table never has to grow, and is much
 * quicker than a GHashTable. */
static inline guint
count_bucket_bits (const Subset *subset)
{
  static const guint8 bits[M24_MAX_CARDS + 1] = { 0, 0, 4, 8, 10, 15, 20 };

  return bits[subset->n_cards];
}

/* The link that holds the value's node, or that would. */
static inline M24Node **
find_link (const Subset *subset, M24Quotient value, guint32 hash)
{
  M24Node **link = &subset->buckets[(guint64) hash << count_bucket_bits (subset) >> 32];

  while (*link != NULL && ((*link)->hash != hash || !m24_quotient_is (value, (*link)->value)))
    link = &(*link)->next_in_bucket;
  return link;
}

static inline M24Node *
get_table_node (M24Search *self, Subset *subset, M24Quotient value)
{
  const guint32 hash = m24_quotient_hash (value);
  M24Node **link = find_link (subset, value, hash);

  if (*link == NULL)
    {
      *link = m24_arena_alloc (&self->cache, sizeof (M24Node));
      **link = (M24Node){ .value = m24_quotient_reduce (value),
                          .hash = hash,
                          .n_cards = (guint8) subset->n_cards,
                          .next = subset->nodes };
      subset->nodes = *link;
    }
  return *link;
}

static void make_table (M24Search *self, Subset *subset);

/* Makes the subset's table if need be, and returns the head of its list of nodes. */
static inline M24Node *
tabulate (M24Search *self, Subset *subset)
{
  if (subset->buckets == NULL)
    make_table (self, subset);
  return subset->nodes;
}

typedef struct
{
  M24Search *search;
  Subset *subset;
  Split split;
  M24Node *a;
  M24Node *b;
  gpointer data;
} Walk;

typedef void (*Visit) (const Walk *walk, M24Pairing pairing, M24Quotient value);

static inline void
visit_pair (const Walk *walk, Visit visit)
{
  const guint pairings = get_pairings (walk->search, walk->split);
  M24Quotient results[M24_N_PAIRINGS];

  m24_quotient_pair (walk->a->value, walk->b->value, results);
  for (M24Pairing pairing = 0; pairings >> pairing != 0; pairing++)
    {
      if (pairing >= M24_N_PLAIN_PAIRINGS)
        results[pairing] = m24_pairing_apply (pairing, walk->a->value, walk->b->value);
      if ((pairings & 1U << pairing) != 0 && is_allowed (walk->search, results[pairing]))
        visit (walk, pairing, results[pairing]);
    }
}

/* Visits every possible last step of the subset. */
static inline void
visit_steps (M24Search *self, Subset *subset, Visit visit, gpointer data)
{
  split_subset (self, subset);
  for (guint i = 0; i < subset->n_splits && !m24_cancel_flag_is_set (self->cancel); i++)
    {
      Walk walk = { self, subset, subset->splits[i], .data = data };

      for (walk.a = tabulate (self, walk.split.small); walk.a != NULL; walk.a = walk.a->next)
        for (walk.b = tabulate (self, walk.split.large); walk.b != NULL; walk.b = walk.b->next)
          visit_pair (&walk, visit);
    }
}

static inline void
record_step (const Walk *walk, M24Pairing pairing, M24Quotient value)
{
  add_step (&walk->search->cache, get_table_node (walk->search, walk->subset, value), walk->split,
            pairing, walk->a, walk->b);
}

static void
make_table (M24Search *self, Subset *subset)
{
  const gsize size = sizeof (M24Node *) << count_bucket_bits (subset);

  subset->buckets = memset (m24_arena_alloc (&self->cache, size), 0, size);
  if (subset->n_cards == 1)
    get_table_node (self, subset, m24_quotient_from_rational (subset->highest));
  else
    visit_steps (self, subset, record_step, NULL);
}

static M24Node *work_backward (M24Search *self, Subset *subset, M24Quotient goal);

static inline M24Node *
find (M24Search *self, Subset *subset, M24Quotient goal)
{
  if (subset->buckets == NULL && subset->n_cards > self->largest_table)
    return work_backward (self, subset, goal);

  tabulate (self, subset);
  return *find_link (subset, goal, m24_quotient_hash (goal));
}

/* For a power, or for a product of 0 where a is 0: many values of b may do. */
static void
try_every_b (M24Search *self, M24Node *goal, Split split, guint pairings, M24Node *a)
{
  for (M24Pairing pairing = 0; pairings >> pairing != 0; pairing++)
    if ((pairings & 1U << pairing) != 0)
      for (M24Node *b = tabulate (self, split.large); b != NULL; b = b->next)
        {
          const M24Quotient value = m24_pairing_apply (pairing, a->value, b->value);

          if (value.bottom == goal->value.denominator && value.top == goal->value.numerator)
            add_step (&self->scratch, goal, split, pairing, a, b);
        }
}

static void
find_steps (M24Search *self, M24Node *goal, Split split)
{
  /* If a + b is the goal, b is the goal less a, and so on. */
  static const M24Pairing inverses[] = { M24_B_MINUS_A, M24_A_MINUS_B, M24_A_PLUS_B,
                                         M24_B_OVER_A,  M24_A_OVER_B,  M24_A_TIMES_B };
  const guint sums = (1U << M24_A_TIMES_B) - 1;
  const guint plain = (1U << M24_N_PLAIN_PAIRINGS) - 1;
  const guint pairings = get_pairings (self, split);

  for (M24Node *a = tabulate (self, split.small); a != NULL; a = a->next)
    {
      const guint undone = pairings & (a->value.numerator == 0 ? sums : plain);
      const guint tried = pairings & ~(goal->value.numerator == 0 ? undone : plain);
      M24Quotient wanted[M24_N_PLAIN_PAIRINGS];

      m24_quotient_pair (a->value, goal->value, wanted);
      for (M24Pairing pairing = 0; pairing < M24_N_PLAIN_PAIRINGS; pairing++)
        if ((undone & 1U << pairing) != 0 && may_be_needed (self, wanted[inverses[pairing]]))
          {
            M24Node *b = find (self, split.large, wanted[inverses[pairing]]);

            if (b != NULL)
              add_step (&self->scratch, goal, split, pairing, a, b);
          }
      if (tried != 0)
        try_every_b (self, goal, split, tried, a);
    }
}

static M24Node *
work_backward (M24Search *self, Subset *subset, M24Quotient goal)
{
  M24Node found = { .n_cards = (guint8) subset->n_cards, .is_scratch = TRUE };

  if (!is_allowed (self, goal) || m24_cancel_flag_is_set (self->cancel))
    return NULL;

  found.value = m24_quotient_reduce (goal);
  split_subset (self, subset);
  for (guint i = 0; i < subset->n_splits; i++)
    find_steps (self, &found, subset->splits[i]);

  return found.steps != NULL
             ? memcpy (m24_arena_alloc (&self->scratch, sizeof found), &found, sizeof found)
             : NULL;
}

/* Begins on a hand: lists the subsets that a way may use, the fewest cards first, and returns how
 * many. */
static guint
list_subsets (M24Search *self, const M24Hand *hand, Subset *subsets[1 << M24_MAX_CARDS])
{
  Subset *choices[1 << M24_MAX_CARDS];
  M24Hand sorted = *hand;
  guint n_subsets = 0;
  guint repeats;

  m24_hand_sort (&sorted);
  self->least_top = self->wants_negatives || sorted.cards[0].numerator < 0 ? G_MININT64 : 0;
  subsets[0] = choices[0] = &self->empty[sorted.cards[0].numerator < 0];
  if (!self->rules.spare)
    {
      for (guint i = 0; i < sorted.n_cards; i++)
        subsets[0] = extend (self, subsets[0], sorted.cards[i]);
      return 1;
    }

  repeats = find_repeats (&sorted);
  choose_all (self, &sorted, choices);
  for (guint n_cards = 1; n_cards <= sorted.n_cards; n_cards++)
    for (guint chosen = 1; chosen < 1U << sorted.n_cards; chosen++)
      if (choices[chosen]->n_cards == n_cards && takes_earliest (chosen, repeats))
        subsets[n_subsets++] = choices[chosen];
  return n_subsets;
}

void
m24_search_find (M24Search *self, const M24Hand *hand, M24Rational goal, M24SearchResult *result)
{
  Subset *subsets[1 << M24_MAX_CARDS];
  const guint n_subsets = list_subsets (self, hand, subsets);

  /* A table pays for itself where it is asked often: two cards below the top, or in a census. */
  self->largest_table = MAX (hand->n_cards, 5) - 2;
  m24_arena_empty (&self->scratch);

  result->n_nodes = 0;
  for (guint i = 0; i < n_subsets; i++)
    {
      if (self->wants_fewest && result->n_nodes > 0 &&
          subsets[i]->n_cards > result->nodes[0]->n_cards)
        break;

      result->nodes[result->n_nodes] = find (self, subsets[i], m24_quotient_from_rational (goal));
      result->n_nodes += result->nodes[result->n_nodes] != NULL;
    }
}

typedef struct
{
  M24Rational goal;
  M24Rational value;
  M24Rational distance;
} Nearest;

static void
keep_nearer (Nearest *nearest, M24Rational value)
{
  M24Rational distance;
  int order;

  if (m24_rational_apply (value, M24_OP_SUBTRACT, nearest->goal, &distance) != M24_ARITHMETIC_OK)
    return;

  distance = m24_rational_abs (distance);
  order = m24_rational_compare (distance, nearest->distance);
  if (order < 0 || (order == 0 && m24_rational_compare (value, nearest->value) < 0))
    *nearest = (Nearest){ nearest->goal, value, distance };
}

static void
weigh_step (const Walk *walk, M24Pairing pairing, M24Quotient value)
{
  keep_nearer (walk->data, m24_quotient_reduce (value));
}

gboolean
m24_search_find_nearest (M24Search *self,
                         const M24Hand *hand,
                         M24Rational goal,
                         M24Rational *nearest)
{
  Nearest best = { goal, goal, m24_rational_from_int (G_MAXINT64) };
  Subset *subsets[1 << M24_MAX_CARDS];
  const guint n_subsets = list_subsets (self, hand, subsets);

  for (guint i = 0; i < n_subsets; i++)
    if (subsets[i]->n_cards == 1)
      keep_nearer (&best, subsets[i]->highest);
    else
      visit_steps (self, subsets[i], weigh_step, &best);

  *nearest = best.value;
  return best.distance.numerator != G_MAXINT64;
}

M24Search *
m24_search_new (M24Rules rules, M24SearchFlags flags, const M24CancelFlag *cancel)
{
  M24Search *self = g_new0 (M24Search, 1);

  self->rules = rules;
  self->cancel = cancel;
  self->wants_fewest = (flags & M24_SEARCH_FEWEST_CARDS) != 0;

  /* Otherwise signs can move outward, and unless a card is negative, every answer has a way with no
   * negative number in it. */
  self->wants_negatives = !rules.whole && (rules.powers || !m24_rules_allow (rules, M24_OP_ADD) ||
                                           (flags & M24_SEARCH_WITH_NEGATIVES));

  for (M24Pairing pairing = 0; pairing < M24_N_PAIRINGS; pairing++)
    if (m24_rules_allow (rules, m24_pairing_get_op (pairing)))
      {
        self->pairings |= 1U << pairing;
        self->twin_pairings |= m24_pairing_has_b_first (pairing) ? 0 : 1U << pairing;
      }
  return self;
}

void
m24_search_free (M24Search *self)
{
  m24_arena_clear (&self->cache);
  m24_arena_clear (&self->scratch);
  g_free (self);
}

gsize
m24_search_get_size (const M24Search *self)
{
  return self->cache.n_used_bytes;
}
