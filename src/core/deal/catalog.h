/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/tactic.h"

/* What teaching needs to know of every hand in the packs, worked out beforehand. */

#define M24_CATALOG_SIZE 1362

typedef struct
{
  guint8 cards[M24_CLASSIC_CARDS]; /* ascending */
  guint16 rank;                    /* by difficulty, from 0 for the easiest */
  guint8 tactic;                   /* of the likeliest answer */
  guint8 tactics;                  /* a bit for that of each answer */
  guint8 tier;                     /* of its pack */
  guint32 skills;                  /* a bit for each operation and times table that it needs */
} M24CatalogEntry;

/* In the order of their cards. */
extern const M24CatalogEntry m24_catalog[M24_CATALOG_SIZE];

M24Hand m24_catalog_get_hand (const M24CatalogEntry *entry);

/* The entry for these cards, in any order, or NULL. */
const M24CatalogEntry *m24_catalog_find (const M24Hand *hand);

/* A tactic's course is a worked example, and then hands of several forms, each harder than the
 * last. */
#define M24_COURSE_LENGTH 8

/* Step 0 is the example, and the hands are 1 to M24_COURSE_LENGTH. */
M24Hand m24_catalog_get_course_hand (M24Tactic tactic, guint step);
