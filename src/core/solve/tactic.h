/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* The kinds of answer that a four-card hand has. An answer's tactic is the first that fits. */
typedef enum
{
  M24_TACTIC_FRACTION,
  M24_TACTIC_CANCEL,
  M24_TACTIC_ADD_UP,
  M24_TACTIC_COME_BACK,
  M24_TACTIC_TOP_UP,
  M24_TACTIC_PARTNER,
  M24_TACTIC_PAIRS,
  M24_TACTIC_DIVIDE_DOWN,
  M24_TACTIC_NONE, /* with powers, fraction cards or another number of cards */
} M24Tactic;

#define M24_N_TACTICS M24_TACTIC_NONE

/* The order in which the tactics are taught and listed. */
extern const M24Tactic m24_teaching_order[M24_N_TACTICS];

/* The tactic that one way shows. Another way of the same answer may show an earlier one, or do
 * without a fraction: see m24_ranking_get_tactic(). */
M24Tactic m24_tactic_of_way (const M24Expr *way);

/* Stable and untranslated: "add-up". It is "" for none. */
const char *m24_tactic_get_id (M24Tactic tactic);
/* Translated: "Add Up", and "Plus and minus are all it takes." */
const char *m24_tactic_get_name (M24Tactic tactic);
const char *m24_tactic_get_summary (M24Tactic tactic);
