/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

typedef struct _M24Match M24Match;

/* What the player whose turn it is picks from, in a game that asks for a choice. */
typedef enum
{
  M24_CHOICE_NONE,
  M24_CHOICE_CARD,
  M24_CHOICE_SEAT,
} M24ChoiceKind;

/* One of the games that are played at the card table, with the rules in which it differs from
 * the others. Each of those is called only when the phase allows the move. */
typedef struct
{
  const char *id;
  const char *art;
  guint min_seats;
  guint max_seats;
  gboolean has_stacks; /* otherwise there is one deck, and a score */
  gboolean has_bluffs;
  M24ChoiceKind choice_kind;

  /* Fills @owners with the seat that turns up each place's card. NULL without stacks. */
  void (*share_places) (M24Match *match, guint owners[M24_CLASSIC_CARDS]);

  /* In these two, the seat's state is set already. */
  void (*slapped) (M24Match *match, guint seat);
  void (*passed) (M24Match *match, guint seat);

  /* The seat whose turn it is has answered. */
  void (*answered) (M24Match *match, gboolean right);

  /* In a game with a choice: a bit for each that is allowed, and what follows from one. */
  guint (*list_choices) (M24Match *match);
  void (*chosen) (M24Match *match, guint index);

  /* In a game that limits the looking, or goes on after a miss: that time has run out. */
  void (*time_up) (M24Match *match);

  /* Whether play could go on from a position that was read from a file. NULL if from any. */
  gboolean (*is_valid) (M24Match *match);
} M24Variant;

extern const M24Variant m24_duel;
extern const M24Variant m24_silent_slap;
extern const M24Variant m24_points;

/* In the order in which they are offered, and NULL after the last. */
extern const M24Variant *const m24_variants[];

/* NULL if no game has that id. */
const M24Variant *m24_variant_find (const char *id);
