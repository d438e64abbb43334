/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* "Can it be done?": make 24 or call No answer, until a call is wrong.
 * Property: "best". */

#define M24_TYPE_RUN_MODE (m24_run_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24RunMode, m24_run_mode, M24, RUN_MODE, M24Mode)

#define M24_RUN_MODE_ID "run"

guint m24_run_mode_get_score (M24RunMode *self);
guint m24_run_mode_get_best (M24RunMode *self);

/* Whether the player has neither scored yet nor touched this hand. */
gboolean m24_run_mode_is_untried (M24RunMode *self);
