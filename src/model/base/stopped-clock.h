/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"

/* Always tells the same time, and never rings. */

#define M24_TYPE_STOPPED_CLOCK (m24_stopped_clock_get_type ())
G_DECLARE_FINAL_TYPE (M24StoppedClock, m24_stopped_clock, M24, STOPPED_CLOCK, M24Clock)

M24Clock *m24_stopped_clock_new (GDateTime *time);
