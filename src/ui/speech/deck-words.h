/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/decks/deck-progress.h"

/* "Target 10, only + −, whole numbers". NULL for the standard rules. */
char *m24_words_for_rules (M24Rules rules);

/* Who a deck is for, or "A deck of your own". */
const char *m24_words_for_age_group (const M24DeckSpec *spec);

/* A sentence on what a deck deals. */
char *m24_words_for_deck (const M24DeckSpec *spec);

/* The level, and the table or tactic if there is one: "Easy, 7 times table". */
char *m24_words_for_request (const M24DealRequest *request);

/* "3 hands made" */
char *m24_words_for_hands_made (guint n_made);

/* The name of its picture. */
char *m24_deck_dup_emblem (M24DeckProgress *deck);
