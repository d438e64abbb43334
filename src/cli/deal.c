/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/output.h"

#include <stdio.h>

#include "core/deal/hand-generator.h"
#include "core/grade/hint.h"
#include "core/math/expr-format.h"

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
  M24GeneratorState place = { 0 };
  M24Ticker ticker;

  if (!m24_deal_request_read (&request, &arguments->request, &error))
    return m24_complain (M24_EXIT_TROUBLE, "%s", error->message);

  if (arguments->json)
    printf ("{\"deck\": \"%s\", \"seed\": %u, \"hands\": [", request.spec.id, request.seed);
  else
    puts ("hand\ttarget\tanswer");

  generator = m24_hand_generator_new (&request);
  ticker = m24_ticker_start (request.count > 0 ? request.count : DEFAULT_COUNT, TRUE);
  for (; ticker.n_done < ticker.n_hands && !ferror (stdout); ticker.n_done++)
    {
      const M24Deal deal = m24_hand_generator_next (generator, &place);

      print_deal (&deal, arguments->json, ticker.n_done == 0);
      m24_ticker_update (&ticker);
    }
  m24_ticker_finish (&ticker);

  if (arguments->json)
    puts ("]}");
  return M24_EXIT_SUCCESS;
}
