/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"

#define M24_TYPE_SYSTEM_CLOCK (m24_system_clock_get_type ())
G_DECLARE_FINAL_TYPE (M24SystemClock, m24_system_clock, M24, SYSTEM_CLOCK, M24Clock)

M24Clock *m24_system_clock_new (void);
