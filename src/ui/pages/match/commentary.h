/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "ui/pages/match/seat-keys.h"
#include "ui/speech/dealer-words.h"

/* What Ada's bubble and the screen reader say about a match, put together from match-words.h. */

/* For Ada's bubble. */
M24Remark m24_commentary_remark (M24Match *match);

/* Spoken. The last events, then whatever follows from them: how a hand could have been made, the
 * standings, or the keys for a choice. */
char *m24_commentary_on_events (M24Match *match);

/* What the game is waiting for, with the keys that do it. */
char *m24_commentary_on_wait (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS]);

/* The standings, the time left and everybody's keys. */
char *m24_commentary_on_seats (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS]);
char *m24_commentary_on_keys (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS]);

/* NULL while no clock is running. */
char *m24_commentary_on_time (M24Match *match);
