/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "core/deal/day.h"
#include "core/deal/hand-set.h"
#include "core/deal/set-code.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"

#define DEFAULT_COUNT 10

static void
print_deal (const M24Deal *deal, gboolean as_json, gboolean is_first)
{
  g_autoptr (M24Expr) way = deal->effort != M24_IMPOSSIBLE
                                ? m24_hint_find_way_for_hand (&deal->hand, deal->rules, NULL)
                                : NULL;
  g_autofree char *cards = m24_hand_to_string (&deal->hand);
  g_autofree char *sum = way != NULL ? m24_expr_format (way) : g_strdup ("");

  if (!as_json)
    {
      printf ("%s\t%u\t%s\n", cards, deal->rules.target, sum);
      return;
    }

  printf ("%s{\"hand\": ", is_first ? "" : ", ");
  m24_print_json_hand (&deal->hand);
  printf (", \"target\": %u, \"answer\": \"%s\"}", deal->rules.target, sum);
}

/* @set is NULL for a deal that is printed as it goes. */
static void
print_json_heading (const M24DealRequest *request, const M24HandSet *set)
{
  g_autofree char *code = m24_set_code_write (request);
  g_autoptr (GString) title = g_string_new (set != NULL ? set->title : NULL);

  putchar ('{');
  if (request->spec.id != NULL)
    printf ("\"deck\": \"%s\", \"seed\": %u, ", request->spec.id, request->seed);
  else
    {
      /* A title has no control characters. */
      g_string_replace (title, "\\", "\\\\", 0);
      g_string_replace (title, "\"", "\\\"", 0);
      printf ("\"title\": \"%s\", ", title->str);
    }

  if (code != NULL)
    printf ("\"code\": \"%s\", ", code);
  fputs ("\"hands\": [", stdout);
}

M24Exit
m24_cli_deal (const M24Arguments *arguments)
{
  M24DealRequest request = { .seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS) };
  g_autoptr (M24HandGenerator) generator = NULL;
  g_autoptr (M24HandSet) set = NULL;
  g_autoptr (GError) error = NULL;
  M24GeneratorState state = { 0 };
  M24Progress progress;

  if (arguments->deal.set == NULL && arguments->has_rules)
    return m24_print_error (
        M24_EXIT_ERROR, _ ("A deck has its own target and rules. Those options go with --set."));

  if (arguments->deal.set != NULL || arguments->deal.sort)
    set = m24_hand_set_from_options (&arguments->deal, arguments->rules, DEFAULT_COUNT,
                                     request.seed, &error);
  else if (m24_deal_request_read (&request, &arguments->deal, &error))
    generator = m24_hand_generator_new (&request);
  if (error != NULL)
    return m24_print_error (M24_EXIT_ERROR, "%s", error->message);

  if (request.count == 0)
    request.count = DEFAULT_COUNT;
  if (arguments->json)
    print_json_heading (set != NULL ? &set->request : &request, set);
  else
    puts ("hand\ttarget\tanswer");

  progress = m24_progress_start (set != NULL ? set->deals->len : request.count, TRUE);
  for (; progress.n_done < progress.n_hands && !ferror (stdout); progress.n_done++)
    {
      const M24Deal deal = set != NULL ? *m24_hand_set_get (set, (guint) progress.n_done)
                                       : m24_hand_generator_next (generator, &state);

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
