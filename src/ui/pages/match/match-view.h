/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/match.h"
#include "ui/pages/match/seat-keys.h"

/* Shows a match and speaks its events: the table, the seats round it, and the cards that fly
 * between them. Its buttons use the actions named "match.…". */

#define M24_TYPE_MATCH_VIEW (m24_match_view_get_type ())
G_DECLARE_FINAL_TYPE (M24MatchView, m24_match_view, M24, MATCH_VIEW, AdwBin)

/* Shows @match, but says nothing to the screen reader until m24_match_view_announce(). */
void m24_match_view_set_match (M24MatchView *self, M24Match *match);

/* Says how the game stands, and animates the deal if the hand is being dealt. */
void m24_match_view_announce (M24MatchView *self);

/* The keys that are shown at the seats. */
const M24SeatKeys *m24_match_view_get_keys (M24MatchView *self);
