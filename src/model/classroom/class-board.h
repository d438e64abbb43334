/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/deal/hand-set.h"
#include "core/math/expr.h"

/* Shows a class the hands of a set, one at a time, with a board of the answers that have
 * been found or revealed. It records nothing. It emits ::solved when a hand's answers are known,
 * and ::changed then and whenever the hand or the board changes. */
#define M24_TYPE_CLASS_BOARD (m24_class_board_get_type ())
G_DECLARE_FINAL_TYPE (M24ClassBoard, m24_class_board, M24, CLASS_BOARD, GObject)

/* Enough for any four cards that make 24. Six numbers can have hundreds of answers, which nobody
 * would click through. */
#define M24_MAX_REVEALED 12

typedef struct
{
  M24Expr *way; /* NULL where the line says that there is no answer */
  guint n_steps_hidden;
  gboolean was_found; /* by the class */
} M24BoardLine;

M24ClassBoard *m24_class_board_new (M24HandSet *set, guint index);

M24HandSet *m24_class_board_get_set (M24ClassBoard *self);
guint m24_class_board_get_index (M24ClassBoard *self);
const M24Deal *m24_class_board_get_deal (M24ClassBoard *self);
gboolean m24_class_board_is_solved (M24ClassBoard *self);

/* Each M24BoardLine, the earliest first. */
const GArray *m24_class_board_get_lines (M24ClassBoard *self);

/* The answers that are not on the board. G_MAXUINT where there are too many to count. */
guint m24_class_board_count_left (M24ClassBoard *self);

/* Takes a sum that the class has found, and gives its line. @is_new is FALSE if that line had the
 * same answer already. */
gboolean m24_class_board_add_sum (
    M24ClassBoard *self, const char *sum, guint *line, gboolean *is_new, GError **error);

/* Whether going forward would show a step, and not the next hand. */
gboolean m24_class_board_can_reveal (M24ClassBoard *self);

/* Reveals a step and returns it or, with none left, turns to any next hand and returns NULL. Of an
 * impossible hand, it reveals that, and returns NULL. */
const M24Expr *m24_class_board_go_forward (M24ClassBoard *self);

/* Hides a step again or, with none revealed, turns to the hand before. */
void m24_class_board_go_back (M24ClassBoard *self);

void m24_class_board_turn (M24ClassBoard *self, int n_hands);
