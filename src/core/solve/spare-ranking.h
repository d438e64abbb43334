/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/rules.h"
#include "core/solve/ranking-weights.h"

/* Which answer people give where cards may be spare, as in the deck Six Numbers. An answer is
 * judged by its tidiest way, and its appeal is the sum of that way's weighted traits. */

static inline gboolean
m24_spare_ranking_applies (M24Rules rules)
{
  return rules.spare && !rules.powers;
}

int m24_spare_ranking_measure_appeal (const M24Expr *way);

void m24_spare_ranking_count_traits (const M24Expr *way, int traits[M24_N_SPARE_TRAITS]);
