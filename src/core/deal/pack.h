/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

typedef enum
{
  M24_RANGE_ONE_TO_NINE,
  M24_RANGE_FULL_DECK,
} M24PackRange;

typedef enum
{
  M24_TIER_GENTLE,
  M24_TIER_STEADY,
  M24_TIER_TRICKY,
  M24_TIER_PUZZLER,
} M24PackTier;

#define M24_N_RANGES 2
#define M24_N_TIERS 4

/* A row of the committed pack table. Hands are ascending, and the easiest comes first. */
typedef struct
{
  M24PackRange range;
  M24PackTier tier;
  guint n_hands;
  const guint8 (*hands)[M24_CLASSIC_CARDS];
} M24Pack;

const M24Pack *m24_pack_get (M24PackRange range, M24PackTier tier);
M24Hand m24_pack_get_hand (const M24Pack *self, guint index);

/* The pack that holds these cards, in any order, or NULL. @index may be NULL. */
const M24Pack *m24_pack_find (const M24Hand *hand, guint *index);

/* Stable and untranslated: "one-to-nine", "full-deck"; "gentle", "steady", "tricky", "puzzler". */
const char *m24_pack_range_get_id (M24PackRange range);
const char *m24_pack_tier_get_id (M24PackTier tier);

/* Translated: "Cards 1 to 9", "Full deck"; "Gentle", "Steady", "Tricky", "Puzzler". */
const char *m24_pack_range_get_name (M24PackRange range);
const char *m24_pack_tier_get_name (M24PackTier tier);
