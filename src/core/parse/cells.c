/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/cells.h"

#include <string.h>

#define SEPARATORS "\t;|,"
#define LINE_ENDS "\r\n\v\f"

/* A quote that does not close sooner is a stray one. */
#define MAX_QUOTED_BYTES 4000

/* Past the quoted cell that begins at @at in @row, or else @at itself. */
static const char *
skip_quoted (const char *row, const char *at)
{
  if (*at != '"' || (at > row && strchr (SEPARATORS " ", at[-1]) == NULL))
    return at;

  for (const char *end = at + 1; *end != '\0' && end < at + MAX_QUOTED_BYTES; end++)
    if (*end == '"' && *++end != '"')
      return strchr (SEPARATORS LINE_ENDS " ", *end) != NULL ? end : at;
  return at;
}

/* The first of @characters from @at on that is outside quotes, or the end of @row. */
static const char *
find_unquoted (const char *row, const char *at, const char *characters)
{
  for (at = skip_quoted (row, at); strchr (characters, *at) == NULL;)
    at = skip_quoted (row, at + 1);
  return at;
}

char *
m24_cells_take_row (const char **text, guint *line)
{
  const char *start = *text;
  const char *end = find_unquoted (start, start, LINE_ENDS);

  *text = end + (g_str_has_prefix (end, "\r\n") ? 2 : *end != '\0');
  for (const char *at = start; at < *text; at++)
    *line += *at == '\n' || (*at == '\r' && at[1] != '\n');
  return g_strndup (start, (gsize) (end - start));
}

char
m24_cells_find_separator (const char *row)
{
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    if (*find_unquoted (row, row, (const char[]){ *separator, '\0' }) != '\0')
      return *separator;
  return ' ';
}

static char *
unquote (const char *start, const char *end)
{
  g_autofree char *cell = g_strstrip (g_strndup (start, (gsize) (end - start)));
  GString *text;

  if (*cell == '\0' || *skip_quoted (cell, cell) != '\0')
    return g_steal_pointer (&cell);

  text = g_string_new_len (cell + 1, (gssize) strlen (cell) - 2);
  g_string_replace (text, "\"\"", "\"", 0);
  return g_strstrip (g_string_free (text, FALSE));
}

GStrv
m24_cells_split (const char *row, char separator)
{
  const char separators[] = { separator, '\0' };
  GPtrArray *cells = g_ptr_array_new ();

  for (const char *start = row, *end = NULL; end == NULL || *end != '\0'; start = end + 1)
    {
      start += separator == ' ' ? strspn (start, " ") : 0;
      end = find_unquoted (row, start, separators);
      while (separator == ' ' && *end == ' ' && end[1] != ' ')
        end = find_unquoted (row, end + 1, separators);
      g_ptr_array_add (cells, unquote (start, end));
    }
  g_ptr_array_add (cells, NULL);
  return (GStrv) g_ptr_array_free (cells, FALSE);
}
