/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/hand.h"

typedef struct
{
  guint n_answers;
  gboolean needs_fraction;
  gboolean needs_division;
  gboolean goes_over;
  /* Higher is harder: the natural logarithm of the seconds that people are expected to take.
   * Meaningless where there is no answer. */
  double score;
} M24Grade;

/* For a hand of up to four cards. */
M24Grade m24_grade_hand (const M24Hand *hand, M24Rules rules);
