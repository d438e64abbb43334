/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/pack.h"
#include "core/math/expr.h"
#include "ui/pages/help/topics.h"

/* What takes a sweep of every hand to find out. A test makes that sweep and compares. */

typedef struct
{
  guint n_answers;
  guint n_need_division;
  guint n_go_over;
} M24PackFacts;

const M24PackFacts *m24_pack_get_facts (const M24Pack *pack);

/* The cards of each hand that needs a fraction, the easiest first, and then NULL. */
extern const char *const m24_fraction_hands[];

/* For the cards and examples that How to Play itself holds, which are known to be right. */
M24Hand m24_help_read_hand (const char *cards);
M24Expr *m24_help_read_example (const M24Example *example);
