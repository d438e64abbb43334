/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/daily-mode.h"

/* What the window says of each solo mode. All but the title are NULL where a mode has none. */

char *m24_words_for_mode_title (M24Mode *mode);
/* The progress so far. */
char *m24_words_for_mode_status (M24Mode *mode);
/* What to do now. */
char *m24_words_for_mode_advice (M24Mode *mode);
/* A line to share. */
char *m24_words_for_mode_result (M24Mode *mode);
/* To be heard on coming to the table. */
const char *m24_words_for_mode_welcome (M24Mode *mode);

char *m24_words_for_mode_event (const M24ModeEvent *event, gboolean aloud);

/* For a button that leads to a mode which has been suggested. */
char *m24_words_for_mode_invitation (M24Mode *mode);

/* The screens that Back leads to, and that follows the last hand. */
char *m24_mode_dup_parent_screen (M24Mode *mode);
char *m24_mode_dup_closing_screen (M24Mode *mode);

/* For the current day, even while a past day is being played. */
char *m24_words_for_daily_title (M24DailyMode *mode);
char *m24_words_for_daily_result (M24DailyMode *mode);
