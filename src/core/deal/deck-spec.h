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
  M24_DECK_TEACHES = 1 << 8, /* its hands need those or powers, and each level is a stage in that */
} M24DeckFlags;

#define M24_MAX_DECK_CARD 100
#define M24_MAX_DECK_DENOMINATOR 8
#define M24_MAX_CARDS_WITH_POWERS M24_CLASSIC_CARDS /* more take too long to deal */

/* In a deck that teaches, a hand's effort has this added for each stage. */
#define M24_EFFORT_PER_STAGE 100

/* As they would be typed. */
typedef struct
{
  const char *cards;
  const char *sum;
} M24Example;

/* The example's sum, which makes 24. */
M24Expr *m24_example_to_expr (const M24Example *self);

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

  /* Only for a deck that teaches. The idea is to be translated. */
  const char *idea;
  M24Example example;
} M24DeckSpec;

#define M24_N_DECKS 12

/* The decks that come with the game, in the order in which sets' codes number them. */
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
