/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"
#include "core/pack.h"
#include "core/tactic.h"
#include "model/record/attempt.h"
#include "model/save/saveable.h"

/* What the player has done with each hand of the packs, keyed by its cards. */

#define M24_PROGRESS_ID "hands"

#define M24_TYPE_PROGRESS (m24_progress_get_type ())
G_DECLARE_FINAL_TYPE (M24Progress, m24_progress, M24, PROGRESS, M24Saveable)

/* In rising order: a hand's mark never goes down. */
typedef enum
{
  M24_MARK_NOT_YET,
  M24_MARK_MADE_WITH_HINTS,
  M24_MARK_MADE,
} M24Mark;

M24Progress *m24_progress_new (void);

M24Mark m24_progress_get_mark (M24Progress *self, const M24Hand *hand);
guint m24_progress_count_made (M24Progress *self, const M24Pack *pack);

/* Marks a pack's hand that was made, and uncovers one whose answer a wrong call has shown. */
void m24_progress_take_attempt (M24Progress *self, const M24Attempt *attempt);

/* Marks the hand as made by @way, and returns whether that is an answer not found before. */
gboolean m24_progress_record (M24Progress *self,
                              const M24Hand *hand,
                              const M24Expr *way,
                              gboolean with_hints);

/* The next time that this hand is made counts as with hints, even if it is dealt afresh first. */
void m24_progress_note_hint (M24Progress *self, const M24Hand *hand);
gboolean m24_progress_is_hinted (M24Progress *self, const M24Hand *hand);

/* The player has seen this hand's answers, so making it now counts as with hints. */
void m24_progress_uncover (M24Progress *self, const M24Hand *hand);

/* One M24Expr for each distinct answer that the player has found. */
GPtrArray *m24_progress_list_found (M24Progress *self, const M24Hand *hand);
guint m24_progress_count_found (M24Progress *self, const M24Hand *hand);
gboolean m24_progress_has_found (M24Progress *self, const M24Hand *hand, const M24Expr *way);

/* Whether any answer that the player has found has this tactic. */
gboolean m24_progress_has_used (M24Progress *self, M24Tactic tactic);
