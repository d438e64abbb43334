/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/marks.h"

/* One item of a list of hands, and how the player has done with it. Its read-only properties are
 * "mark", "n-found" and "current". */

#define M24_TYPE_HAND_ITEM (m24_hand_item_get_type ())
G_DECLARE_FINAL_TYPE (M24HandItem, m24_hand_item, M24, HAND_ITEM, GObject)

/* For a hand whose answers are to be counted, by the standard rules, when someone asks. */
#define M24_UNCOUNTED G_MAXUINT

M24HandItem *m24_hand_item_new (const M24Hand *hand, guint n_answers);

const M24Hand *m24_hand_item_get_hand (M24HandItem *self);
guint m24_hand_item_get_n_answers (M24HandItem *self);
M24Result m24_hand_item_get_mark (M24HandItem *self);
guint m24_hand_item_get_n_found (M24HandItem *self);
gboolean m24_hand_item_is_current (M24HandItem *self);

/* For the list's owner. m24_hand_item_follow() keeps the mark and the answers found up to date with
 * @record. */
void m24_hand_item_follow (M24HandItem *self, M24Record *record);
void m24_hand_item_set_mark (M24HandItem *self, M24Result mark);
void m24_hand_item_set_current (M24HandItem *self, gboolean is_current);
