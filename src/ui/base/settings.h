/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The application's GSettings, shared and not to be freed. */
GSettings *m24_settings (void);
