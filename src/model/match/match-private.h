/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-types.h"

/* For the loader, which fills the one in and then has the other tell of it. */
M24Match *m24_match_new_empty (const M24Setup *setup, M24MatchClock clock);
void m24_match_publish (M24Match *self);
