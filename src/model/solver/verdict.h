/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/deal/pack.h"
#include "core/math/rational.h"

/* What can be said of some typed cards without giving an answer away. */

typedef enum
{
  M24_VERDICT_NO_CARDS,
  M24_VERDICT_UNREADABLE,
  M24_VERDICT_PENDING,
  M24_VERDICT_POSSIBLE,
  M24_VERDICT_TOO_MANY, /* possible, in more ways than can be listed */
  M24_VERDICT_IMPOSSIBLE,
} M24VerdictKind;

typedef enum
{
  M24_POWERS_UNTRIED,
  M24_POWERS_HELP,
  M24_POWERS_DO_NOT_HELP,
} M24PowersHelp;

typedef struct
{
  M24VerdictKind kind;
  M24Hand hand; /* of no cards, unless they could be read */
  M24Rules rules;
  char *complaint; /* why the cards are unreadable */
  guint n_answers;
  const M24Pack *pack; /* NULL unless a pack has these cards and this target */

  /* For an impossible hand. These may be learnt later than the verdict itself. */
  gboolean has_nearest;
  M24Rational nearest;
  M24PowersHelp powers;
} M24Verdict;

#define M24_TYPE_VERDICT (m24_verdict_get_type ())
GType m24_verdict_get_type (void);
