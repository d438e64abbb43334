/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes all of @contents or, on failure, leaves a local file as it was, or absent. It may also be
 * a pipe or a device. G_IO_ERROR_NOT_MOUNTED means that the file would vanish with the sandbox. */
gboolean m24_write_whole_file (GFile *file, GBytes *contents, GError **error);

/* The same for a regular file or a link to one. It writes a temporary file called @scratch_name
 * beside it, which no other writer may use. */
gboolean m24_replace_file (const char *link,
                           const char *scratch_name,
                           GBytes *contents,
                           GError **error);
