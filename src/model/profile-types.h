/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#define M24_TYPE_PROFILE (m24_profile_get_type ())
G_DECLARE_FINAL_TYPE (M24Profile, m24_profile, M24, PROFILE, GObject)
