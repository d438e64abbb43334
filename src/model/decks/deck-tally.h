/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/day.h"
#include "core/recipe.h"
#include "model/base/clock.h"
#include "model/round/round.h"
#include "model/save/saveable.h"

/* The different hands that the player has made in each deck. */
#define M24_DECK_TALLY_ID "deck-hands"

#define M24_TYPE_DECK_TALLY (m24_deck_tally_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckTally, m24_deck_tally, M24, DECK_TALLY, M24Saveable)

typedef struct
{
  M24Hardness hardness; /* the level at which it was dealt */
  gboolean is_unaided;
  M24Day day; /* on which it was first made */
} M24DeckMark;

M24DeckTally *m24_deck_tally_new (M24Clock *clock);

/* @round must lie made. Returns whether the hand is new to this deck. */
gboolean m24_deck_tally_add (M24DeckTally *self,
                             const char *deck,
                             M24Hardness hardness,
                             M24Round *round);

/* For M24_MIXED, the hands of every level. */
guint m24_deck_tally_count (M24DeckTally *self, const char *deck, M24Hardness hardness);

/* The M24DeckMark of each hand that is in no pack, and so is on record only here. */
GArray *m24_deck_tally_list_own_marks (M24DeckTally *self);
