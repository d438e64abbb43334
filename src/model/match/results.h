/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/match/match.h"
#include "model/save/saveable.h"

/* The games that the player has finished at the card table. */
#define M24_RESULTS_ID "games"

#define M24_TYPE_RESULTS (m24_results_get_type ())
G_DECLARE_FINAL_TYPE (M24Results, m24_results, M24, RESULTS, M24Saveable)

typedef struct
{
  guint n_played;
  guint n_won;
} M24Score;

M24Results *m24_results_new (M24Clock *clock);

/* The game must be over. */
void m24_results_add (M24Results *self, M24Match *match);

/* Of the games in which that was the strongest computer player. For M24_OCCUPANT_PERSON, those of
 * several people, where nobody knows which seat was the player's and so none counts as won. */
M24Score m24_results_count (M24Results *self, M24Occupant opponent);
