/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/common-rules.h"

#define SHARE (M24_CLASSIC_CARDS / 2)

/* With jokers a stack can come down to one card. The other seat then turns up three. */
static void
turn_up_two_each (M24Match *match, guint owners[M24_CLASSIC_CARDS])
{
  const guint second_share = MIN (match->seats[1]->stack.n_cards, SHARE);
  const guint first_share = MIN (match->seats[0]->stack.n_cards, M24_CLASSIC_CARDS - second_share);

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    owners[place] = place < first_share ? 0 : 1;
}

static void
give_cards_to_loser (M24Match *match, gboolean right)
{
  m24_match_give_cards (match, 1 - match->turn, right);
}

static void
ask_for_card (M24Match *match, guint seat)
{
  m24_match_enter (match, M24_PHASE_CHOOSING, seat);
  m24_match_add_event_for_seat (match, M24_MATCH_CHOOSES_CARD, seat);
}

static void
swap_cards_if_both_pass (M24Match *match, guint seat)
{
  if (m24_match_count_seats_in (match, M24_SEAT_THINKING) > 0)
    {
      m24_match_add_event_for_seat (match, M24_MATCH_SAW_NO_ANSWER, seat);
      return;
    }

  m24_match_add_event_for_seat (match, M24_MATCH_SAW_NONE_EITHER, seat);
  ask_for_card (match, 0);
}

static guint
list_own_places (M24Match *match)
{
  guint places = 0;

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    if (match->owners[place] == match->turn)
      places |= 1U << place;
  return places;
}

/* The new cards come up together, so that neither player chooses with one of them in view. */
static void
put_card_back (M24Match *match, guint place)
{
  if (match->turn == 0)
    {
      match->put_back = place;
      ask_for_card (match, 1);
    }
  else
    m24_match_replace_cards (match, (1U << match->put_back) | (1U << place));
}

const M24Variant m24_duel = {
  .id = "duel",
  .art = "m24-mode-card-table",
  .min_seats = 2,
  .max_seats = 2,
  .has_stacks = TRUE,
  .choice_kind = M24_CHOICE_CARD,
  .share_places = turn_up_two_each,
  .slapped = m24_match_let_slapper_answer,
  .passed = swap_cards_if_both_pass,
  .answered = give_cards_to_loser,
  .list_choices = list_own_places,
  .chosen = put_card_back,
};
