/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "model/record/record.h"

/* The record's branch for the games that the player has finished at the card table. */

typedef struct
{
  guint n_played;
  guint n_won;
} M24Score;

/* The game must be over. */
void m24_match_totals_add (M24Record *record, M24Match *match);

/* Of the games in which that was the strongest computer player. For M24_OCCUPANT_PERSON, those of
 * several people, where nobody knows which seat was the player's and so none counts as won. */
M24Score m24_match_totals_count (M24Record *record, M24Occupant opponent);
