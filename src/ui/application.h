/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define M24_TYPE_APPLICATION (m24_application_get_type ())
G_DECLARE_FINAL_TYPE (M24Application, m24_application, M24, APPLICATION, AdwApplication)

M24Application *m24_application_new (void);
