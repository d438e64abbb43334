/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One file of the save folder, reached through any symbolic links. Its contents are NULL where
 * there is no such file. Errors are G_IO_ERROR, and every call blocks. */

/* Reads no more than is needed to tell that a file is too large. What is not a file at all reads
 * as empty. */
gboolean m24_save_file_read (const char *path, GBytes **contents, GError **error);

gboolean m24_save_file_contents_equal (GBytes *a, GBytes *b);

/* Atomic and durable. A file that does not hold @expected is left as it is, with the error
 * G_IO_ERROR_WRONG_ETAG. */
gboolean m24_save_file_replace (const char *path,
                                GBytes *expected,
                                GBytes *contents,
                                GError **error);

/* Where @path leads, for display, if it is a link to nothing. Otherwise NULL. */
char *m24_save_file_find_broken_link (const char *path);

/* Sets @error from errno, and returns FALSE. */
gboolean m24_fail_with_errno (GError **error);
