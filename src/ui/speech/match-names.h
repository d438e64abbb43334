/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-setup.h"

/* What the card table's games and players are called. */

/* The texts are still to be translated. */
typedef struct
{
  const M24Variant *variant;
  const char *title;
  const char *summary;
  const char *prompt; /* what to do while the cards are up */
  const char *pass_label;
} M24GameTexts;

const M24GameTexts *m24_game_get_texts (const M24Variant *variant);

/* What a seat is called at the table. It is never empty. */
char *m24_name_seat (const M24Setup *setup, guint seat);
const char *m24_name_occupant (M24Occupant occupant);

/* Which of the four computer players has a seat that no person has: 0 for Bramble. */
guint m24_character_at (const M24Setup *setup, guint seat);
