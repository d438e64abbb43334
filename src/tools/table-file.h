/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Is given a row's cells, in the order of the names that were asked for. */
typedef gboolean (*M24RowFunc) (char **cells, gpointer data, GError **error);

/* Reads a table whose header has all of @names, which end in NULL. Cells are separated by tabs,
 * semicolons or commas, and may be quoted. An error names the file and the line. */
gboolean m24_table_file_read (
    const char *path, const char *const *names, M24RowFunc read_row, gpointer data, GError **error);
