/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/practice-mode.h"
#include "model/progress/milestones.h"

/* What a round of Practice came to. */
typedef struct
{
  M24PracticeSession session;
  guint level;
  gboolean is_new_level; /* the player has never been so high */
  gboolean is_new_rung;
  guint n_made;
  guint n_unaided;
  guint n_reviews_made;         /* unaided */
  guint improved_skills;        /* a bit for each weak one whose hands were all made unaided */
  guint new_milestones;         /* a bit for each */
  guint n_hazelnuts;            /* in all */
  const M24DeckSpec *side_deck; /* or NULL */
} M24PracticeEnding;

/* Ends the round. FALSE while a hand is still to be played. */
gboolean m24_practice_end (M24Save *save, M24PracticeEnding *ending);
