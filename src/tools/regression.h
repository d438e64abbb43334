/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tools/timed-hand.h"

/* Fits the weights of the score to the logarithm of the seconds that people spend thinking. */

/* From an array of M24TimedHand. */
M24Weights m24_regression_fit (const GPtrArray *samples);
