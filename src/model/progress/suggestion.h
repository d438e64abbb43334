/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/save/save.h"

/* Whether the event is worth celebrating. */
gboolean m24_mode_event_is_achievement (const M24ModeEvent *event);

/* One good thing to play next, after @finished. */
M24Mode *m24_suggest_mode (M24Save *save, M24Mode *finished);

/* One good thing to play that is not Today's Four. */
M24Mode *m24_suggest_other_than_daily (M24Save *save);

/* A deck off the ladder that is in reach, and in which no hand has been made. It may be NULL. */
const M24DeckSpec *m24_suggest_side_deck (M24Save *save);

/* Whether the last move was on an earlier day, and the player is ready for Today's Four. */
gboolean m24_new_day_waits (M24Save *save);

/* FALSE for a child who is not ready for Today's Four, and has never finished it. */
gboolean m24_suggests_daily (M24Save *save);
