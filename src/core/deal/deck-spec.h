/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/skills.h"

/* The settings of a deck: which cards it deals, for which targets, and under which rules. */

typedef enum
{
  M24_LEVEL_EASY,
  M24_LEVEL_MEDIUM,
  M24_LEVEL_HARD,
  M24_LEVEL_MIXED,
} M24DeckLevel;

#define M24_N_DECK_LEVELS M24_LEVEL_MIXED

/* Stable and untranslated: "easy", "medium", "hard", "mixed". */
const char *m24_deck_level_get_id (M24DeckLevel level);
/* Past M24_LEVEL_MIXED if no level has that ID. */
M24DeckLevel m24_deck_level_from_id (const char *id);
const char *m24_deck_level_get_name (M24DeckLevel level);

/* The efforts of one level, both ends included. */
typedef struct
{
  int least;
  int most;
} M24EffortRange;

typedef enum
{
  M24_DECK_FROM_PACKS = 1 << 0,   /* the packs' hands, which have tactics and a finer grading */
  M24_DECK_TIMES_TABLES = 1 << 1, /* the likeliest answer ends in a product from a table */
  M24_DECK_BIG_CARD = 1 << 2,     /* one card at least is over 13 */
  M24_DECK_SIX_NUMBERS = 1 << 3,  /* two each of 1 to 10, and 25, 50, 75 and 100 */
  M24_DECK_FOR_CHILDREN = 1 << 4,
  M24_DECK_WITH_PIPS = 1 << 5,
  M24_DECK_NEGATIVES = 1 << 6, /* one card at least, down to minus the highest */
  M24_DECK_FRACTIONS = 1 << 7, /* one or two cards, proper ones down to eighths */
} M24DeckFlags;

#define M24_MAX_DECK_CARD 100

typedef struct
{
  guint n_cards;
  guint highest_card;
  guint least_target;
  guint most_target;
  M24Rules rules; /* but each hand has its own target */
  M24DeckFlags flags;

  /* Stored for the decks whose levels are too slow to work out at each start. */
  gboolean has_levels;
  M24EffortRange levels[M24_N_DECK_LEVELS];

  /* NULL for a player's own deck. The last three are to be translated. */
  const char *id;
  const char *name;
  const char *audience;
  const char *summary;
} M24DeckSpec;

#define M24_N_DECKS 9

/* The decks that come with the game, the simplest first. */
extern const M24DeckSpec m24_deck_specs[M24_N_DECKS];

/* NULL if no deck has that ID. */
const M24DeckSpec *m24_deck_spec_find (const char *id);

/* Whether the numbers are in range and there is a token, as they must be for dealing. */
gboolean m24_deck_spec_is_valid (const M24DeckSpec *self);

/* Widens the cards of the deck to take in those of @hand. */
void m24_deck_spec_add_cards (M24DeckSpec *self, const M24Hand *hand);

M24Rules m24_deck_spec_get_rules (const M24DeckSpec *self, guint target);

/* A built-in deck's ID, or for a player's own deck, a text that encodes its settings. */
char *m24_deck_spec_dup_id (const M24DeckSpec *self);

/* The settings that such a text stands for. */
gboolean m24_deck_spec_from_own_id (M24DeckSpec *self, const char *id);
