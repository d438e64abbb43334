/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes all of @contents or, on failure, leaves a local file as it was, or absent. */
gboolean m24_write_whole_file (GFile *file, GBytes *contents, GError **error);
