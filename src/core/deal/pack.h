/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

typedef enum
{
  M24_SET_ONE_TO_NINE,
  M24_SET_FULL_DECK,
} M24Set;

typedef enum
{
  M24_LEVEL_GENTLE,
  M24_LEVEL_STEADY,
  M24_LEVEL_TRICKY,
  M24_LEVEL_PUZZLER,
} M24Level;

#define M24_N_SETS 2
#define M24_N_LEVELS 4

/* A row of the committed pack table. Hands are ascending, and the easiest comes first. */
typedef struct
{
  M24Set set;
  M24Level level;
  guint n_hands;
  const guint8 (*hands)[M24_CLASSIC_CARDS];
} M24Pack;

const M24Pack *m24_pack_get (M24Set set, M24Level level);
M24Hand m24_pack_get_hand (const M24Pack *self, guint index);

/* The pack that holds these cards, in any order, or NULL. @index may be NULL. */
const M24Pack *m24_pack_find (const M24Hand *hand, guint *index);

/* Stable and untranslated: "one-to-nine", "full-deck"; "gentle", "steady", "tricky", "puzzler". */
const char *m24_set_get_id (M24Set set);
const char *m24_level_get_id (M24Level level);

/* Translated: "Cards 1 to 9", "Full deck"; "Gentle", "Steady", "Tricky", "Puzzler". */
const char *m24_set_get_name (M24Set set);
const char *m24_level_get_name (M24Level level);
