/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"

/* A match's events and refusals, in sentences that are fit both to show and to speak. */

/* What has just happened, or else how the game stands. */
char *m24_match_words_for_events (M24Match *match);
char *m24_match_words_for_refusal (M24Match *match, const M24MatchRefusal *refusal);
/* Why a move that belongs to another phase is refused. */
char *m24_match_words_for_phase (M24Match *match);

/* "12 cards", "3 points" */
char *m24_match_words_for_tally (M24Seat *seat);
/* Every seat's cards or points. */
char *m24_match_words_for_standings (M24Match *match);
