/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"
#include "core/deal/day.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_lines (M24Day day)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);
      g_autofree char *cards = m24_hand_to_string (&hand);

      puts (cards);
    }
}

static void
print_json (M24Day day)
{
  g_autofree char *date = m24_day_to_string (day);

  printf ("{\"date\": \"%s\", \"hands\": ", date);
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);

      fputs (i == 0 ? "[" : ", ", stdout);
      m24_print_json_hand (&hand);
    }
  puts ("]}");
}

M24Exit
m24_cli_daily (const M24Arguments *arguments)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const char *date = arguments->operands[0];
  const M24Day day = date != NULL ? m24_day_parse (date) : m24_day_from_date_time (now);

  if (day == M24_NO_DAY)
    return m24_complain (M24_EXIT_TROUBLE,
                         _ ("“%s” is not a calendar date in the form YYYY-MM-DD."), date);

  if (arguments->json)
    print_json (day);
  else
    print_lines (day);
  return M24_EXIT_SUCCESS;
}
