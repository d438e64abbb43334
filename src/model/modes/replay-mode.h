/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/record/attempts.h"

/* A hand that was made, played again on a locked round: each m24_mode_next() makes one merge. */
#define M24_TYPE_REPLAY_MODE (m24_replay_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24ReplayMode, m24_replay_mode, M24, REPLAY_MODE, M24Mode)

#define M24_REPLAY_MODE_ID "replay"

/* FALSE if the attempt has no sum to replay. */
gboolean m24_replay_mode_begin (M24ReplayMode *self, const M24Attempt *attempt);
