/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* The settings of a deck: which cards it deals, for which targets, and under which rules. */

typedef enum
{
  M24_EASY,
  M24_MEDIUM,
  M24_HARD,
  M24_MIXED,
} M24Hardness;

#define M24_N_HARDNESSES M24_MIXED

/* Stable and untranslated: "easy", "medium", "hard", "mixed". */
const char *m24_hardness_get_id (M24Hardness hardness);
/* Past M24_MIXED if no level has that ID. */
M24Hardness m24_hardness_from_id (const char *id);
const char *m24_hardness_get_name (M24Hardness hardness);

/* The efforts of one level, both ends included. */
typedef struct
{
  int least;
  int most;
} M24Band;

typedef enum
{
  M24_RECIPE_FROM_PACKS = 1 << 0,   /* the packs' hands, which have tactics and a finer grading */
  M24_RECIPE_TIMES_TABLES = 1 << 1, /* the likeliest answer ends in a product from a table */
  M24_RECIPE_BIG_CARD = 1 << 2,     /* one card at least is over 13 */
  M24_RECIPE_SIX_NUMBERS = 1 << 3,  /* two each of 1 to 10, and 25, 50, 75 and 100 */
  M24_RECIPE_FOR_CHILDREN = 1 << 4,
  M24_RECIPE_WITH_PIPS = 1 << 5,
} M24RecipeFlags;

#define M24_MAX_DECK_CARD 100
#define M24_FIRST_TABLE 2
#define M24_LAST_TABLE 12

typedef struct
{
  guint n_cards;
  guint highest_card;
  guint least_target;
  guint most_target;
  M24Rules rules; /* but for the target */
  M24RecipeFlags flags;

  /* Given where they take too long to work out at each start. */
  gboolean has_bands;
  M24Band bands[M24_N_HARDNESSES];

  /* NULL for a player's own deck. The last three are to be translated. */
  const char *id;
  const char *name;
  const char *audience;
  const char *summary;
} M24Recipe;

#define M24_N_RECIPES 9

/* The decks that come with the game, the simplest first. */
extern const M24Recipe m24_recipes[M24_N_RECIPES];

/* NULL if no deck has that ID. */
const M24Recipe *m24_recipe_find (const char *id);

/* Whether the numbers are in range and there is a token, as they must be for dealing. */
gboolean m24_recipe_is_sound (const M24Recipe *self);

M24Rules m24_recipe_get_rules (const M24Recipe *self, guint target);

/* A deck's ID, or for a player's own a like text that is the same for the same settings. */
char *m24_recipe_dup_id (const M24Recipe *self);

/* The settings that such a text stands for. */
gboolean m24_recipe_from_own_id (M24Recipe *self, const char *id);
