/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/hand.h"
#include "core/rational.h"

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

  /* For an impossible hand. These may be learnt later than the verdict itself. */
  gboolean has_nearest;
  M24Rational nearest;
  M24PowersHelp powers;
} M24Verdict;

/* "Yes, 24 can be made" */
char *m24_verdict_dup_headline (const M24Verdict *self);

/* The rest, in sentences. It may be empty. */
char *m24_verdict_dup_detail (const M24Verdict *self);
