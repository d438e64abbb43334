/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/hand.h"
#include "core/math/rational.h"

/* Finds which values the cards can make, and by which last steps. */
typedef struct _M24Search M24Search;

typedef struct _M24Node M24Node;
typedef struct _M24Step M24Step;

/* A value that certain cards make. */
struct _M24Node
{
  M24Rational value;
  M24Node *next_in_bucket;
  guint32 hash;
  guint8 n_cards;
  guint8 is_scratch; /* freed by the next search; other nodes are cached */
  M24Step *steps;    /* NULL for a single card */
  M24Node *next;     /* of the same cards */
  gpointer data;     /* the caller's own; NULL at first */
};

struct _M24Step
{
  M24Node *left;
  M24Node *right;
  M24Op op;
  gboolean has_mirror; /* it stands for a + b and b + a, or for a × b and b × a */
  M24Step *next;
};

/* The nodes that make a goal: one, or where cards may be spare, one for each choice of cards, the
 * fewest first. */
typedef struct
{
  guint n_nodes;
  M24Node *nodes[1 << M24_MAX_CARDS];
} M24SearchResult;

typedef enum
{
  M24_SEARCH_WITH_NEGATIVES = 1 << 0, /* even where the rules make them needless */
  M24_SEARCH_FEWEST_CARDS = 1 << 1,   /* of spare cards, no more are used than must be */
} M24SearchFlags;

/* The target of @rules is ignored. Once @cancel is set, every result is incomplete. */
M24Search *m24_search_new (M24Rules rules, M24SearchFlags flags, const M24CancelFlag *cancel);

void m24_search_free (M24Search *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Search, m24_search_free)

void m24_search_find (M24Search *self,
                      const M24Hand *hand,
                      M24Rational goal,
                      M24SearchResult *result);

/* The value nearest to @goal that the hand can make; of two equally near, the lower. FALSE if the
 * rules let it make none. */
gboolean m24_search_find_nearest (M24Search *self,
                                  const M24Hand *hand,
                                  M24Rational goal,
                                  M24Rational *nearest);

/* The size of the cache, in bytes. */
gsize m24_search_get_size (const M24Search *self);
