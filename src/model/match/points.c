/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/common-rules.h"

/* With every other seat sitting out, nobody could have refuted it, so the solver judges. It also
 * judges with a set, where a call would otherwise score on hands that are known to have answers. */
static gboolean
does_call_stand (M24Match *match)
{
  return !match->analysis->can_be_made ||
         (m24_setup_get_set (&match->setup) == NULL &&
          m24_match_count_seats_in (match, M24_SEAT_OUT) < match->n_seats - 1);
}

static void
end_unsolved (M24Match *match)
{
  const guint caller = does_call_stand (match) ? m24_match_get_caller (match) : M24_NO_SEAT;

  if (caller == M24_NO_SEAT)
    m24_match_add_event_for_seat (match, M24_MATCH_NOBODY_SCORED, M24_NO_SEAT);
  else
    {
      match->seats[caller]->score++;
      m24_match_add_event_for_seat (match, M24_MATCH_CALL_STOOD, caller);
    }
  m24_match_end_hand (match, caller);
}

/* The first to pass makes the call. The others have the answering time to refute it. */
static void
call_or_agree (M24Match *match, guint seat)
{
  if (m24_match_get_caller (match) == M24_NO_SEAT)
    {
      match->seats[seat]->state = M24_SEAT_CALLED;
      m24_match_add_event_for_seat (match, M24_MATCH_CALLED, seat);
      if (m24_match_awaits_a_person (match))
        m24_match_add_event_for_seat (match, M24_MATCH_CALL_IS_OPEN, M24_NO_SEAT);
      m24_match_limit_time (match);
    }
  else
    m24_match_add_event_for_seat (match, M24_MATCH_AGREED, seat);

  if (m24_match_count_seats_in (match, M24_SEAT_THINKING) == 0)
    end_unsolved (match);
}

/* Each of the others scores, so that slapping with no answer has a cost; a guess cannot be told
 * from a mistake. Taking a point away would cost nothing at 0, and a game might never end. */
static void
charge_for_miss (M24Match *match)
{
  for (guint seat = 0; seat < match->n_seats; seat++)
    match->seats[seat]->score += seat != match->turn ? 1 : 0;
  m24_match_add_event_for_seat (match, M24_MATCH_OTHERS_SCORED, match->turn);
}

static void
score_answer (M24Match *match, gboolean right)
{
  const gboolean refutes = m24_match_get_caller (match) != M24_NO_SEAT;
  M24Seat *seat = match->seats[match->turn];

  if (right)
    {
      seat->score += refutes ? 2 : 1;
      m24_match_add_event_for_seat (match, refutes ? M24_MATCH_REFUTED : M24_MATCH_SCORED,
                                    match->turn);
      m24_match_end_hand (match, match->turn);
      return;
    }

  seat->state = M24_SEAT_OUT;
  if (m24_setup_is_against_the_clock (&match->setup))
    charge_for_miss (match);

  if (m24_match_has_winner (match))
    m24_match_end_hand (match, M24_NO_SEAT);
  else if (m24_match_count_seats_in (match, M24_SEAT_THINKING) == 0)
    end_unsolved (match);
  else
    {
      m24_match_add_event_for_seat (match, M24_MATCH_SITS_OUT, match->turn);
      m24_match_enter (match, M24_PHASE_MISSED, M24_NO_SEAT);
    }
}

static void
end_call_or_look_again (M24Match *match)
{
  if (match->phase == M24_PHASE_LOOKING)
    {
      m24_match_add_event_for_seat (match, M24_MATCH_TIME_UP, M24_NO_SEAT);
      end_unsolved (match);
      return;
    }

  m24_match_restore_cards (match);
  m24_match_add_event_for_seat (match, M24_MATCH_LOOKING_AGAIN, M24_NO_SEAT);
  m24_match_enter (match, M24_PHASE_LOOKING, M24_NO_SEAT);
  if (m24_match_get_caller (match) != M24_NO_SEAT)
    m24_match_limit_time (match);
}

static gboolean
has_no_early_winner (M24Match *match)
{
  return match->phase >= M24_PHASE_SETTLED || !m24_match_has_winner (match);
}

const M24Variant m24_points = {
  .id = "points",
  .art = "m24-trophy",
  .min_seats = 2,
  .max_seats = 4,
  .slapped = m24_match_let_slapper_answer,
  .passed = call_or_agree,
  .answered = score_answer,
  .time_up = end_call_or_look_again,
  .is_valid = has_no_early_winner,
};
