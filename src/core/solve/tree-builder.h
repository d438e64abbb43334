/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/answer-equality.h"
#include "core/solve/search.h"

/* The solver's second half: it builds trees from the search's steps. */
typedef struct _M24TreeBuilder M24TreeBuilder;

typedef enum
{
  M24_BUILD_COUNT,   /* only enough to count the answers */
  M24_BUILD_ANSWERS, /* the simplest way of each */
  M24_BUILD_EVERY_WAY,
  M24_BUILD_SIMPLEST, /* one way alone, and never too large a job */
} M24BuildMode;

typedef enum
{
  M24_NEED_FRACTION = 1 << 0,
  M24_NEED_DIVISION = 1 << 1,
  M24_NEED_OVER = 1 << 2,
} M24Needs;

/* How a tree is written. */
typedef struct
{
  M24Expr draft; /* not reference-counted: its operands are the drafts of other shapes */
  M24Expr *expr; /* made from the draft when it is first asked for */
  int clutter;
  guint n_cards;
} M24TreeShape;

typedef struct _M24Tree M24Tree;

struct _M24Tree
{
  M24Tree *next;
  M24TreeShape *shape;        /* NULL with M24_BUILD_COUNT */
  M24Fingerprint fingerprint; /* allocated only where answers are told apart */
};

/* The trees that make one value. */
typedef struct
{
  M24Tree *first;
  guint n_trees;
  M24Needs needs; /* what every way does */
} M24TreeSet;

M24TreeBuilder *m24_tree_builder_new (M24Rules rules,
                                      M24BuildMode mode,
                                      const M24CancelFlag *cancel);
void m24_tree_builder_free (M24TreeBuilder *self);

/* The trees of all of @result, valid until the next call. They are incomplete if the job was
 * cancelled or is too large, and the builder must then not be used again. */
M24TreeSet m24_tree_builder_build (M24TreeBuilder *self, const M24SearchResult *result);

gboolean m24_tree_builder_is_too_large (const M24TreeBuilder *self);

/* A new reference to the expression that has this shape. */
M24Expr *m24_tree_builder_to_expr (M24TreeBuilder *self, M24TreeShape *shape);

/* The size of the cache, in bytes. */
gsize m24_tree_builder_get_size (const M24TreeBuilder *self);
