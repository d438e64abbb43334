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
