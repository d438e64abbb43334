/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/common-rules.h"

static void
turn_up_one_each (M24Match *match, guint owners[M24_CLASSIC_CARDS])
{
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    owners[place] = place;
}

/* The fourth player names who must answer. It is the one seat that has not slapped or, of several,
 * the first that passed. */
static guint
find_fourth (M24Match *match)
{
  guint fourth = M24_NO_SEAT;

  for (guint seat = 0; seat < match->n_seats; seat++)
    if (match->seats[seat]->state != M24_SEAT_SLAPPED &&
        (fourth == M24_NO_SEAT || match->seats[seat]->pass_rank < match->seats[fourth]->pass_rank))
      fourth = seat;
  return fourth;
}

static void
end_looking_if_due (M24Match *match)
{
  const guint n_slapped = m24_match_count_seats_in (match, M24_SEAT_SLAPPED);

  if (n_slapped < match->n_seats - 1 && m24_match_count_seats_in (match, M24_SEAT_THINKING) > 0)
    return;

  if (n_slapped == 0)
    {
      m24_match_add_event_for_seat (match, M24_MATCH_NOBODY_SLAPPED, M24_NO_SEAT);
      m24_match_end_hand (match, M24_NO_SEAT);
      return;
    }

  m24_match_enter (match, M24_PHASE_CHOOSING, find_fourth (match));
  m24_match_add_event_for_seat (match,
                                n_slapped == match->n_seats - 1 ? M24_MATCH_NAMES_AS_LAST
                                                                : M24_MATCH_NAMES_AS_FIRST_TO_PASS,
                                match->turn);
}

static void
note_slap (M24Match *match, guint seat)
{
  m24_match_add_event_for_seat (match, M24_MATCH_SLAPPED, seat);
  end_looking_if_due (match);
}

static void
note_pass (M24Match *match, guint seat)
{
  m24_match_add_event_for_seat (match, M24_MATCH_PASSED, seat);
  end_looking_if_due (match);
}

static guint
list_slappers (M24Match *match)
{
  guint seats = 0;

  for (guint seat = 0; seat < match->n_seats; seat++)
    if (match->seats[seat]->state == M24_SEAT_SLAPPED)
      seats |= 1U << seat;
  return seats;
}

static void
name_seat (M24Match *match, guint seat)
{
  m24_match_add_event (match, (M24MatchEvent){ M24_MATCH_NAMED, match->turn, seat });
  m24_match_enter (match, M24_PHASE_ANSWERING, seat);
}

static void
give_cards_to_loser (M24Match *match, gboolean right)
{
  m24_match_give_cards (match, find_fourth (match), right);
}

/* One seat must be left to choose who answers. */
static gboolean
has_seat_that_did_not_slap (M24Match *match)
{
  const guint n_to_come = match->phase <= M24_PHASE_LOOKING ? 1 : 0;

  return m24_match_count_seats_in (match, M24_SEAT_SLAPPED) + n_to_come < match->n_seats;
}

const M24Variant m24_silent_slap = {
  .id = "silent-slap",
  .art = "m24-face-joker",
  .min_seats = 4,
  .max_seats = 4,
  .has_stacks = TRUE,
  .has_bluffs = TRUE,
  .choice_kind = M24_CHOICE_SEAT,
  .share_places = turn_up_one_each,
  .slapped = note_slap,
  .passed = note_pass,
  .answered = give_cards_to_loser,
  .list_choices = list_slappers,
  .chosen = name_seat,
  .is_valid = has_seat_that_did_not_slap,
};
