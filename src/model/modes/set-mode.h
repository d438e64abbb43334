/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/record/set-marks.h"
#include "model/sets/own-sets.h"

/* Plays any of the player's sets, and keeps their place in each. */
#define M24_TYPE_SET_MODE (m24_set_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24SetMode, m24_set_mode, M24, SET_MODE, M24Mode)

#define M24_SET_MODE_ID "set"

M24SetMode *m24_set_mode_new (M24Record *record, M24OwnSets *own);

/* NULL until one is played. The other two need one. */
const M24HandSet *m24_set_mode_get_set (M24SetMode *self);
guint m24_set_mode_get_index (M24SetMode *self);
const M24SetMarks *m24_set_mode_get_marks (M24SetMode *self);

/* These keep @set, and put it on the table: where it was left, or at that hand. */
void m24_set_mode_play (M24SetMode *self, M24HandSet *set);
void m24_set_mode_choose (M24SetMode *self, M24HandSet *set, guint index);

/* Adds the part-sums that lie on the table to what was tried. */
void m24_set_mode_note_tries (M24SetMode *self);
