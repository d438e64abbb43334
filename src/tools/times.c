/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/times.h"

#include "core/parse/typed.h"
#include "tools/table-file.h"

#include <math.h>

static gboolean
read_row (char **cells, gpointer times, GError **error)
{
  char *rest = NULL;
  M24Time time;

  if (!m24_typed_parse_cards (cells[0], FALSE, &time.hand, error))
    return FALSE;

  time.seconds = g_ascii_strtod (g_strdelimit (cells[1], ",", '.'), &rest);
  if (*rest != '\0' || !isfinite (time.seconds) || time.seconds <= 0)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   "“%s” is not a number of seconds above zero.", cells[1]);
      return FALSE;
    }

  g_array_append_val (times, time);
  return TRUE;
}

GArray *
m24_times_read (const char *path, GError **error)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (M24Time));

  if (!m24_table_file_read (path, (const char *[]){ "hand", "seconds", NULL }, read_row, times,
                            error))
    return NULL;
  return g_steal_pointer (&times);
}
