/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deck-spec.h"
#include "core/deal/pack.h"
#include "core/math/expr.h"
#include "core/solve/tactic.h"

/* All that How to Play says. The texts are untranslated. A test checks every figure and example in
 * them against the solver. */

typedef enum
{
  M24_ITEM_END,
  M24_ITEM_PARAGRAPH, /* with a title, and perhaps art */
  M24_ITEM_LINK,      /* a tile that leads to a screen */
  M24_ITEM_MERGES,    /* the example, played out in cards */
  M24_ITEM_COURSES,   /* each tactic, with an example and a tile that leads to its course */
  M24_ITEM_FRACTION_HANDS,
  M24_ITEM_PACK_TABLE,
  M24_ITEM_KEYS,
} M24TopicItemKind;

typedef struct
{
  M24TopicItemKind kind;
  const char *art;
  const char *title;
  const char *text;
  const char *screen;
  M24Example example;
} M24TopicItem;

typedef struct
{
  const char *id; /* saved, as part of a screen's name */
  const char *art;
  const char *title;
  const char *summary;
  const char *ada_art;
  const char *ada_says;
  const M24TopicItem *items;
} M24Topic;

/* The text and the example of each tactic. */
extern const M24TopicItem m24_course_items[M24_N_TACTICS];

const M24Topic *m24_topic_get_first (void);

/* Each is NULL if there is none. */
const M24Topic *m24_topic_find (const char *id);
const M24Topic *m24_topic_get_next (const M24Topic *self);

/* Figures that take solving every hand to find out. A test does so, and compares. */

typedef struct
{
  guint n_answers;
  guint n_need_division;
  guint n_go_over;
} M24PackFacts;

extern const M24PackFacts m24_pack_facts[M24_N_RANGES][M24_N_TIERS];

/* The cards of each hand that needs a fraction, the easiest first, and then NULL. */
extern const char *const m24_fraction_hands[];

/* For the cards and examples that How to Play itself holds, which are known to be right. */
M24Hand m24_help_read_hand (const char *cards);
