/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "core/deal/day.h"
#include "core/deal/hand-generator.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"

#define DEFAULT_COUNT 10

static void
print_deal (const M24Deal *deal, gboolean as_json, gboolean is_first)
{
  g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&deal->hand, deal->rules);
  g_autofree char *cards = m24_hand_to_string (&deal->hand);
  g_autofree char *sum = m24_expr_format (way);

  if (!as_json)
    {
      printf ("%s\t%u\t%s\n", cards, deal->rules.target, sum);
      return;
    }

  printf ("%s{\"hand\": ", is_first ? "" : ", ");
  m24_print_json_hand (&deal->hand);
  printf (", \"target\": %u, \"answer\": \"%s\"}", deal->rules.target, sum);
}

M24Exit
m24_cli_deal (const M24Arguments *arguments)
{
  M24DealRequest request = { .seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS) };
  g_autoptr (M24HandGenerator) generator = NULL;
  g_autoptr (GError) error = NULL;
  M24GeneratorState state = { 0 };
  M24Progress progress;

  if (!m24_deal_request_read (&request, &arguments->deal, &error))
    return m24_print_error (M24_EXIT_ERROR, "%s", error->message);

  if (arguments->json)
    printf ("{\"deck\": \"%s\", \"seed\": %u, \"hands\": [", request.spec.id, request.seed);
  else
    puts ("hand\ttarget\tanswer");

  generator = m24_hand_generator_new (&request);
  progress = m24_progress_start (request.count > 0 ? request.count : DEFAULT_COUNT, TRUE);
  for (; progress.n_done < progress.n_hands && !ferror (stdout); progress.n_done++)
    {
      const M24Deal deal = m24_hand_generator_next (generator, &state);

      print_deal (&deal, arguments->json, progress.n_done == 0);
      m24_progress_update (&progress);
    }
  m24_progress_finish (&progress);

  if (arguments->json)
    puts ("]}");
  return M24_EXIT_SUCCESS;
}

static void
print_daily_lines (M24Day day)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);
      g_autofree char *cards = m24_hand_to_string (&hand);

      puts (cards);
    }
}

static void
print_daily_json (M24Day day)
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
    return m24_print_error (M24_EXIT_ERROR,
                            _ ("“%s” is not a calendar date in the form YYYY-MM-DD."), date);

  if (arguments->json)
    print_daily_json (day);
  else
    print_daily_lines (day);
  return M24_EXIT_SUCCESS;
}
