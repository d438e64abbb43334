/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/catalog.h"
#include "core/deal/hand-generator.h"

/* One scale of difficulty, from a child's first sum to the hardest hand. Its rungs are four decks
 * and then the four tiers of the packs. A height is measured in rungs: 2.5 is the middle of Times
 * Tables. */

typedef enum
{
  M24_RUNG_FIRST_SUMS,
  M24_RUNG_UP_TO_TWENTY,
  M24_RUNG_TIMES_TABLES,
  M24_RUNG_THREE_CARDS,
  M24_RUNG_GENTLE,
  M24_RUNG_STEADY,
  M24_RUNG_TRICKY,
  M24_RUNG_PUZZLER,
} M24Rung;

#define M24_N_RUNGS (M24_RUNG_PUZZLER + 1)

#define M24_LEVELS_PER_RUNG 3
#define M24_TOP_LEVEL (M24_N_RUNGS * M24_LEVELS_PER_RUNG)

/* From 1 to M24_TOP_LEVEL. */
guint m24_level_at_height (double height);
M24Rung m24_rung_of_level (guint level);

/* NULL for a tier of the packs. */
const M24DeckSpec *m24_rung_get_deck (M24Rung rung);
const char *m24_rung_get_name (M24Rung rung);

/* The rung's deck whose cards, target and rules these are, or NULL. */
const M24DeckSpec *m24_ladder_find_deck (const M24Hand *hand, M24Rules rules);

/* What the solver has to say of a hand that is in no pack. It is all 0 for a hand that is in one,
 * that is impossible, or that would take long: one of more than four cards with powers. */
typedef struct
{
  int effort;
  guint skills; /* a bit for each that it needs, but for tactics */
} M24Measure;

M24Measure m24_ladder_measure (const M24Hand *hand, M24Rules rules);

/* Where a hand stands. */
typedef struct
{
  float height;
  guint32 skills;
  guint32 key;  /* names a hand that the ladder deals; 0 for any other */
  M24Rung rung; /* a pack hand's tier may differ from its height */
} M24Grading;

/* Any hand can be graded. Without its @measure it counts as a middling one of its kind. */
M24Grading m24_ladder_grade (const M24Hand *hand, M24Rules rules, M24Measure measure);
M24Grading m24_ladder_grade_pack_hand (const M24CatalogEntry *entry);

/* The hand that a key names, with its cards in ascending order. */
M24Deal m24_ladder_get_deal (guint32 key);
