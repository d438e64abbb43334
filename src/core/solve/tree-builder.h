/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/answer.h"
#include "core/solve/search.h"

/* The solver's second half: it grows the search's steps into trees. */
typedef struct _M24Forest M24Forest;

typedef enum
{
  M24_GROW_COUNT,   /* the answers, but nothing to show them by */
  M24_GROW_ANSWERS, /* the plainest way of each */
  M24_GROW_EVERY_WAY,
} M24Growth;

typedef enum
{
  M24_NEED_FRACTION = 1 << 0,
  M24_NEED_DIVISION = 1 << 1,
  M24_NEED_OVER = 1 << 2,
} M24Needs;

/* How a tree is written. */
typedef struct
{
  M24Expr draft; /* not counted by reference: its operands are the drafts of other looks */
  M24Expr *expr; /* the real thing, once it has been asked for */
  int clutter;
  guint n_cards;
} M24Look;

typedef struct _M24Tree M24Tree;

struct _M24Tree
{
  M24Tree *next;
  M24Look *look;      /* NULL where only a count is grown */
  M24Imprint imprint; /* left out where every way is grown */
};

/* The trees that make one value. */
typedef struct
{
  M24Tree *first;
  guint n_trees;
  M24Needs needs; /* what every way does */
} M24Grove;

M24Forest *m24_forest_new (M24Rules rules, M24Growth growth, const M24Stopper *stopper);
void m24_forest_free (M24Forest *self);

/* The trees of all of @finds, until the next call. They are incomplete if the stopper has said to
 * stop, or the forest is too large; it must then not be used again. */
M24Grove m24_forest_grow (M24Forest *self, const M24Finds *finds);

gboolean m24_forest_is_too_large (const M24Forest *self);

/* A new reference to the tree that has this look. */
M24Expr *m24_forest_fell (M24Forest *self, M24Look *look);

/* How many bytes of lasting trees have built up. */
gsize m24_forest_get_size (const M24Forest *self);
