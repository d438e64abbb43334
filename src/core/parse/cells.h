/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The rows and cells of text, CSV and TSV. A cell in quotes may hold separators and line ends. */

/* Past the byte-order mark that a spreadsheet puts first, if there is one. */
static inline const char *
m24_cells_skip_mark (const char *text)
{
  return text + (g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0);
}

/* The row at *@text, which moves on to the next. Adds the lines that it passes to @line. */
char *m24_cells_take_row (const char **text, guint *line);

/* The first of a tab, a semicolon, a bar and a comma that @row has outside quotes, or else ' '. */
char m24_cells_find_separator (const char *row);

/* Without their quotes, or spaces at the ends. As a separator, ' ' stands for two or more. */
GStrv m24_cells_split (const char *row, char separator);
