/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/deal/hand-generator.h"

/* The settings of a deck that a player is making, tried out on a thread as they change. Its
 * read-only property is "state". */
#define M24_TYPE_DECK_DRAFT (m24_deck_draft_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckDraft, m24_deck_draft, M24, DECK_DRAFT, GObject)

typedef enum
{
  M24_DRAFT_TRYING,
  M24_DRAFT_GOOD,
  M24_DRAFT_NO_HAND,
  M24_DRAFT_NONE_FOUND,
  M24_DRAFT_TOO_MANY_CARDS, /* for powers */
} M24DraftState;

/* The targets may come in either order, and there may be too many cards for powers. All else must
 * be valid. */
void m24_deck_draft_set_spec (M24DeckDraft *self, const M24DeckSpec *spec);

M24DraftState m24_deck_draft_get_state (M24DeckDraft *self);

/* These two are for a good draft. Its spec then has the range of effort of each level. */
const M24DeckSpec *m24_deck_draft_get_spec (M24DeckDraft *self);
const M24Deal *m24_deck_draft_get_example (M24DeckDraft *self);
