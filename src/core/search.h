/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/hand.h"
#include "core/rational.h"
#include "core/stopper.h"

/* The solver's first half: which values the cards can make, and by which last steps. */

typedef struct _M24Search M24Search;
typedef struct _M24Node M24Node;
typedef struct _M24Step M24Step;

/* A value that certain cards make. */
struct _M24Node
{
  M24Rational value;
  M24Step *steps; /* NULL for a single card */
  M24Node *next;  /* of the same cards */
  M24Node *next_in_bucket;
  gpointer data; /* the caller's own; NULL at first */
};

struct _M24Step
{
  M24Node *left;
  M24Node *right;
  M24Op op;
  gboolean has_mirror; /* it stands for a + b and b + a, or for a × b and b × a */
  M24Step *next;
};

/* Without @negatives, no step has a negative result. Once @stopper has said to stop, every result
 * is incomplete. */
M24Search *m24_search_new (gboolean powers, gboolean negatives, const M24Stopper *stopper);
void m24_search_free (M24Search *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Search, m24_search_free)

/* The node, which belongs to the search, or NULL if the hand cannot make @goal. */
M24Node *m24_search_find (M24Search *self, const M24Hand *hand, M24Rational goal);

/* The same for cards of any value, as merged ones are. It must be all that this search is asked. */
M24Node *m24_search_find_from (M24Search *self,
                               const M24Rational *values,
                               guint n_values,
                               M24Rational goal);

/* The value nearest to @goal that the hand can make; of two equally near, the lower. */
M24Rational m24_search_find_nearest (M24Search *self, const M24Hand *hand, M24Rational goal);

/* How many bytes of nodes and steps have built up. */
gsize m24_search_get_size (const M24Search *self);
