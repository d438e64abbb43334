/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/table-file.h"

#include <string.h>

#define MAX_COLUMNS 4

typedef struct
{
  const char *const *names;
  char separator;
  guint indices[MAX_COLUMNS];
} Columns;

/* Spreadsheets save "Unicode text" as UTF-16, and often mark UTF-8 too. */
static char *
read_text (const char *path, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length;

  if (!g_file_get_contents (path, &bytes, &length, error))
    return NULL;

  if (g_str_has_prefix (bytes, "\xff\xfe") || g_str_has_prefix (bytes, "\xfe\xff"))
    return g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", NULL, NULL, error);
  return g_utf8_make_valid (g_str_has_prefix (bytes, "\xef\xbb\xbf") ? bytes + 3 : bytes, -1);
}

static GStrv
split_cells (const char *line, char separator)
{
  g_autoptr (GString) marked = g_string_new (NULL);
  gboolean is_quoted = FALSE;
  GStrv cells;

  for (; *line != '\0'; line++)
    if (*line == '"')
      is_quoted = !is_quoted;
    else
      g_string_append_c (marked, *line == separator && !is_quoted ? '\n' : *line);

  cells = g_strsplit (marked->str, "\n", -1);
  for (char **cell = cells; *cell != NULL; cell++)
    g_strstrip (*cell);
  return cells;
}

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
      g_auto (GStrv) cells = split_cells (line, *separator);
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
  g_auto (GStrv) cells = split_cells (line, columns->separator);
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
  g_autofree char *text = read_text (path, error);
  g_autofree char *listed = g_strjoinv (", ", (char **) names);
  g_auto (GStrv) lines = NULL;
  gboolean has_header = FALSE;
  Columns columns = { .names = names };

  if (text == NULL)
    return FALSE;

  lines = g_regex_split_simple ("\r\n|\r|\n", text, 0, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    if (!has_header)
      has_header = read_header (lines[i], &columns);
    else if (!is_empty_row (lines[i]) && !read_line (lines[i], &columns, read_row, data, error))
      {
        g_prefix_error (error, "%s:%u: ", path, i + 1);
        return FALSE;
      }

  if (!has_header)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: No line names these columns: %s.",
                 path, listed);
  return has_header;
}
