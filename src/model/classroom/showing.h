/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/deal/hand-generator.h"
#include "core/math/expr.h"

/* The hands of an order, one at a time before a room, with a board of the answers that have been
 * found or revealed. It records nothing. It emits ::dealt when a hand is ready, and ::changed then
 * and whenever the board changes. */
#define M24_TYPE_SHOWING (m24_showing_get_type ())
G_DECLARE_FINAL_TYPE (M24Showing, m24_showing, M24, SHOWING, GObject)

#define M24_MAX_SHOWN_HANDS 1000

/* Enough for any four cards that make 24. Six numbers can have hundreds of answers, which nobody
 * would click through. */
#define M24_MAX_REVEALED 12

typedef struct
{
  M24Expr *way;
  guint n_steps_hidden;
  gboolean was_found; /* by the room */
} M24BoardLine;

/* The order's count is the number of the first hand to show. */
M24Showing *m24_showing_new (const M24DealRequest *request);

/* Its count is the number of the hand. */
const M24DealRequest *m24_showing_get_request (M24Showing *self);

/* NULL while it is being dealt. */
const M24Deal *m24_showing_get_deal (M24Showing *self);

/* Each M24BoardLine, the earliest first. */
const GArray *m24_showing_get_board (M24Showing *self);

/* The answers that are not on the board. G_MAXUINT where there are too many to count. */
guint m24_showing_count_left (M24Showing *self);

/* Takes a sum that the room has found, and gives its line. @is_new is FALSE if that line had the
 * same answer already. */
gboolean m24_showing_offer (
    M24Showing *self, const char *sum, guint *line, gboolean *is_new, GError **error);

/* Whether going forward would show a step, and not the next hand. */
gboolean m24_showing_can_reveal (M24Showing *self);

/* Reveals a step and returns it or, with none left, turns to the next hand and returns NULL. */
const M24Expr *m24_showing_go_forward (M24Showing *self);

/* Hides a step again or, with none revealed, turns to the hand before. */
void m24_showing_go_back (M24Showing *self);

void m24_showing_turn (M24Showing *self, int n_hands);
