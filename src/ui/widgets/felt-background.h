/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Green felt in a wooden rim, round one child given in a template. It scrolls if it must. */

#define M24_TYPE_FELT_BACKGROUND (m24_felt_background_get_type ())
G_DECLARE_FINAL_TYPE (M24FeltBackground, m24_felt_background, M24, FELT_BACKGROUND, AdwBin)
