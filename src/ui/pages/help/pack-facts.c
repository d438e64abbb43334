/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/pack-facts.h"

#include "core/parse/typed.h"

static const M24PackFacts pack_facts[M24_N_RANGES][M24_N_TIERS] = {
  [M24_RANGE_ONE_TO_NINE] = { { 348, 0, 0 }, { 330, 1, 0 }, { 259, 3, 8 }, { 112, 32, 17 } },
  [M24_RANGE_FULL_DECK] = { { 664, 7, 0 }, { 615, 13, 2 }, { 490, 22, 23 }, { 378, 121, 74 } },
};

const char *const m24_fraction_hands[] = {
  "1 5 5 5", "5 7 7 11",  "2 5 5 10",  "2 7 7 10",  "5 5 7 11", "3 3 7 7",
  "4 4 7 7", "2 2 13 13", "2 2 11 11", "2 4 10 10", "1 4 5 6",  "1 8 12 12",
  "1 6 6 8", "1 3 4 6",   "2 3 5 12",  "3 3 8 8",   NULL,
};

const M24PackFacts *
m24_pack_get_facts (const M24Pack *pack)
{
  return &pack_facts[pack->range][pack->tier];
}

M24Hand
m24_help_read_hand (const char *cards)
{
  M24Hand hand = { 0 };

  if (!m24_typed_parse_cards (cards, FALSE, &hand, NULL))
    g_assert_not_reached ();
  return hand;
}

M24Expr *
m24_help_read_example (const M24Example *example)
{
  const M24Hand hand = m24_help_read_hand (example->cards);

  return m24_typed_check_sum (example->sum, &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, NULL);
}
