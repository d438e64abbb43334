/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/rational.h"

/* A solver that shares no code with the real one: every order of four small cards, every three
 * operations and all five shapes of tree. */

typedef enum
{
  USES_FRACTION = 1 << 0,
  USES_DIVISION = 1 << 1,
  USES_OVER_24 = 1 << 2,
  USES_NEGATIVE = 1 << 3,
} Uses;

typedef struct
{
  guint n_ways; /* counting equal cards as different ones */
  Uses always;  /* what every way uses */
} BruteForce;

BruteForce brute_force (const M24Rational cards[4]);

typedef struct
{
  guint target;
  const char *ops; /* as a keyboard types them */
  gboolean whole;
  gboolean spare;
} BruteRules;

/* Plays every order of merges of up to six small cards. */
gboolean brute_force_can_make (const M24Rational *cards, guint n_cards, BruteRules rules);
