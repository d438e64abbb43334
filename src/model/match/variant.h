/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct _M24VariantRules M24VariantRules;

/* What the player whose turn it is picks from, in a game that asks for a choice. */
typedef enum
{
  M24_CHOICE_NONE,
  M24_CHOICE_CARD,
  M24_CHOICE_SEAT,
} M24ChoiceKind;

/* One of the games that are played at the card table. */
typedef struct
{
  const char *id;
  const char *art;
  guint min_seats;
  guint max_seats;
  gboolean has_stacks; /* otherwise there is one deck, and a score */
  gboolean has_bluffs;
  M24ChoiceKind choice_kind;
  const M24VariantRules *rulings;
} M24Variant;

extern const M24Variant m24_duel;
extern const M24Variant m24_silent_slap;
extern const M24Variant m24_points;

/* In the order in which they are offered, and NULL after the last. */
extern const M24Variant *const m24_variants[];

/* NULL if no game has that id. */
const M24Variant *m24_variant_find (const char *id);
