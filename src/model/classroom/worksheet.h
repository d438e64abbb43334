/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "core/math/expr.h"

#define M24_MIN_HANDS_PER_PAGE 6
#define M24_MAX_HANDS_PER_PAGE 24

typedef enum
{
  M24_LAYOUT_ROOM_TO_WORK,
  M24_LAYOUT_LARGE_PRINT,
  M24_LAYOUT_CUT_OUT,
} M24SheetLayout;

typedef enum
{
  M24_ANSWER_KEY_LAST,
  M24_ANSWER_KEY_NONE,
  M24_ANSWER_KEY_ONLY,
} M24AnswerKey;

/* All that is chosen for printing a set. */
typedef struct
{
  M24SheetLayout layout;
  guint hands_per_page; /* with room to work */
  M24AnswerKey key;
  gboolean has_example; /* not with cards to cut out */
  gboolean has_levels;
} M24WorksheetPlan;

/* The hands that one group of pupils is given. */
typedef struct
{
  M24HandSet *set;
  GPtrArray *ways;    /* M24Expr: the answer to each hand, or NULL */
  M24DeckLevel level; /* of three; otherwise M24_LEVEL_MIXED */
  guint shape;        /* of three, which marks its pages */
} M24Sheet;

/* A set made ready for printing. It never changes, so threads may share it. */
typedef struct
{
  M24WorksheetPlan plan;
  GArray *sheets;       /* M24Sheet: one, or three from the easiest up */
  M24Deal example;      /* a hand of the same kind that is on none of them */
  M24Expr *example_way; /* NULL if none was found */
} M24Worksheet;

/* A dealt set is dealt again at each level. A list is cut into thirds, so it needs three hands. */
gboolean m24_worksheet_can_have_levels (const M24HandSet *set);

/* Beyond that, its cards are too small to read. */
guint m24_worksheet_get_most_per_page (const M24HandSet *set);

/* It can take seconds. NULL only if @cancel, which may be NULL, was set. */
M24Worksheet *m24_worksheet_new (M24HandSet *set,
                                 M24WorksheetPlan plan,
                                 const M24CancelFlag *cancel);

/* The same sheets under another plan, which must agree on the levels. */
M24Worksheet *m24_worksheet_new_from (const M24Worksheet *other, M24WorksheetPlan plan);

M24Worksheet *m24_worksheet_ref (M24Worksheet *self);
void m24_worksheet_unref (M24Worksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Worksheet, m24_worksheet_unref)
