/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-types.h"
#include "model/record/attempt.h"

/* Has @venue report each attempt that the match's news ends. Only people make attempts: by an
 * answer, or by a word that there is none, which the solver judges once the hand is over. */
void m24_match_report_attempts (M24Match *match, M24Venue *venue);
