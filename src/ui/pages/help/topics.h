/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/tactic.h"

/* All that How to Play says. The texts are untranslated. A test holds every figure and example in
 * them against the solver. */

typedef enum
{
  M24_ITEM_END,
  M24_ITEM_PARAGRAPH, /* with a title, and perhaps art */
  M24_ITEM_LINK,      /* a tile that leads to a screen */
  M24_ITEM_MERGES,    /* the example, played out in cards */
  M24_ITEM_COURSE,    /* a tactic, an example, and a tile that leads to its course */
  M24_ITEM_FRACTION_HANDS,
  M24_ITEM_PACK_TABLE,
  M24_ITEM_KEYS,
} M24TopicItemKind;

typedef struct
{
  const char *cards;
  const char *sum;
} M24Example;

typedef struct
{
  M24TopicItemKind kind;
  const char *art;
  const char *title;
  const char *text;
  const char *screen;
  M24Example example;
  M24Tactic tactic;
} M24TopicItem;

typedef struct
{
  const char *id; /* saved, as part of a screen's name */
  const char *art;
  const char *title;
  const char *summary;
  const char *ada_art;
  const char *ada_says;
  const M24TopicItem *entries;
} M24Topic;

/* In reading order. NULL past the end. */
const M24Topic *m24_topic_get (guint index);

/* Each is NULL if there is none. */
const M24Topic *m24_topic_find (const char *id);
const M24Topic *m24_topic_get_next (const M24Topic *self);
