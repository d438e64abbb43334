/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/marks.h"

/* One item of a list of hands, and how the player has done with it. Its read-only properties are
 * "mark", "n-found" and "current". */

#define M24_TYPE_HAND_ENTRY (m24_hand_entry_get_type ())
G_DECLARE_FINAL_TYPE (M24HandEntry, m24_hand_entry, M24, HAND_ENTRY, GObject)

/* For a hand whose answers are to be counted, by the standard rules, when someone asks. */
#define M24_UNCOUNTED G_MAXUINT

M24HandEntry *m24_hand_entry_new (const M24Hand *hand, guint n_answers);

const M24Hand *m24_hand_entry_get_hand (M24HandEntry *self);
guint m24_hand_entry_get_n_answers (M24HandEntry *self);
M24Result m24_hand_entry_get_mark (M24HandEntry *self);
guint m24_hand_entry_get_n_found (M24HandEntry *self);
gboolean m24_hand_entry_is_current (M24HandEntry *self);

/* For the list's owner. After the first, the mark and the answers found keep up with @record. */
void m24_hand_entry_follow (M24HandEntry *self, M24Record *record);
void m24_hand_entry_set_mark (M24HandEntry *self, M24Result mark);
void m24_hand_entry_set_current (M24HandEntry *self, gboolean is_current);
