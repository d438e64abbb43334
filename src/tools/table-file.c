/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/table-file.h"

#include <string.h>

#include "core/parse/cells.h"

#define MAX_COLUMNS 4

typedef struct
{
  const char *const *names;
  char separator;
  guint indices[MAX_COLUMNS];
} Columns;

static gboolean
find_column (char **cells, const char *name, guint *column)
{
  for (*column = 0; cells[*column] != NULL; ++*column)
    if (g_ascii_strcasecmp (cells[*column], name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_header (const char *line, Columns *columns)
{
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    {
      g_auto (GStrv) cells = m24_cells_split (line, *separator);
      guint i = 0;

      columns->separator = *separator;
      while (columns->names[i] != NULL &&
             find_column (cells, columns->names[i], &columns->indices[i]))
        i++;
      if (columns->names[i] == NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_empty_row (const char *line)
{
  return line[strspn (line, " \t;,\"")] == '\0';
}

static gboolean
read_line (
    const char *line, const Columns *columns, M24RowFunc read_row, gpointer data, GError **error)
{
  g_auto (GStrv) cells = m24_cells_split (line, columns->separator);
  char *wanted[MAX_COLUMNS] = { NULL };

  for (guint i = 0; columns->names[i] != NULL; i++)
    {
      if (columns->indices[i] >= g_strv_length (cells))
        {
          g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "A cell is missing.");
          return FALSE;
        }
      wanted[i] = cells[columns->indices[i]];
    }
  return read_row (wanted, data, error);
}

gboolean
m24_table_file_read (
    const char *path, const char *const *names, M24RowFunc read_row, gpointer data, GError **error)
{
  g_autofree char *bytes = NULL;
  g_autofree char *text = NULL;
  g_autofree char *listed = g_strjoinv (", ", (char **) names);
  const char *rest;
  gboolean has_header = FALSE;
  Columns columns = { .names = names };

  if (!g_file_get_contents (path, &bytes, NULL, error))
    return FALSE;

  text = g_utf8_make_valid (bytes, -1);
  rest = m24_cells_skip_mark (text);
  for (guint next = 1; *rest != '\0';)
    {
      const guint line = next;
      g_autofree char *row = m24_cells_take_row (&rest, &next);

      if (!has_header)
        has_header = read_header (row, &columns);
      else if (!is_empty_row (row) && !read_line (row, &columns, read_row, data, error))
        {
          g_prefix_error (error, "%s:%u: ", path, line);
          return FALSE;
        }
    }

  if (!has_header)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: No line names these columns: %s.",
                 path, listed);
  return has_header;
}
