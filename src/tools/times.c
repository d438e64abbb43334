/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/times.h"

#include "core/typed.h"

#include <math.h>
#include <string.h>

typedef struct
{
  char separator;
  guint hand;
  guint seconds;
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

      columns->separator = *separator;
      if (find_column (cells, "hand", &columns->hand) &&
          find_column (cells, "seconds", &columns->seconds))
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
read_row (const char *line, Columns columns, M24Time *time, GError **error)
{
  g_auto (GStrv) cells = split_cells (line, columns.separator);
  char *rest = NULL;

  if (g_strv_length (cells) <= MAX (columns.hand, columns.seconds))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "A cell is missing.");
      return FALSE;
    }
  if (!m24_typed_parse_cards (cells[columns.hand], FALSE, &time->hand, error))
    return FALSE;

  time->seconds = g_ascii_strtod (g_strdelimit (cells[columns.seconds], ",", '.'), &rest);
  if (*rest != '\0' || !isfinite (time->seconds) || time->seconds <= 0)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "“%s” is not a number of seconds above zero.", cells[columns.seconds]);
      return FALSE;
    }
  return TRUE;
}

GArray *
m24_times_read (const char *path, GError **error)
{
  g_autofree char *text = read_text (path, error);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (M24Time));
  g_auto (GStrv) lines = NULL;
  gboolean has_header = FALSE;
  Columns columns;

  if (text == NULL)
    return NULL;

  lines = g_regex_split_simple ("\r\n|\r|\n", text, 0, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      M24Time time;

      if (!has_header)
        has_header = read_header (lines[i], &columns);
      else if (is_empty_row (lines[i]))
        continue;
      else if (read_row (lines[i], columns, &time, error))
        g_array_append_val (times, time);
      else
        {
          g_prefix_error (error, "%s:%u: ", path, i + 1);
          return NULL;
        }
    }

  if (!has_header)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "%s: No line names both a “hand” and a “seconds” column.", path);
      return NULL;
    }
  return g_steal_pointer (&times);
}
