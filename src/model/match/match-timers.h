/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-state.h"

/* A match's countdowns. Each phase sets its own, and they run down together. */

void m24_match_enter (M24Match *self, M24Phase phase, guint turn);
/* Starts the agreed answering time. */
void m24_match_limit_time (M24Match *self);
/* A person has made a step of their answer, and has as long again for the next. */
void m24_match_take_step (M24Match *self);
/* Holds the computer players back for long enough that people can follow. */
void m24_match_delay_computers (M24Match *self);

void m24_match_read_clock (M24Match *self);
/* Milliseconds of play since then. */
gint64 m24_match_get_time_since_reading (M24Match *self);
void m24_match_advance_timers (M24Match *self, gint64 time);
