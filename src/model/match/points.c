/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-private.h"
#include "model/match/match.h"

#include <glib/gi18n.h>

static void
slapped (M24Match *match, guint seat)
{
  m24_match_say (match,
                 m24_match_get_caller (match) == M24_NO_SEAT
                     /* Translators: %s is a player's name. */
                     ? _ ("%s slaps first, and answers.")
                     /* Translators: %s is a player's name. The call is that there is no answer. */
                     : _ ("%s slaps to refute the call."),
                 match->seats[seat].name);
  m24_match_enter (match, M24_PHASE_ANSWERING, seat);
}

/* With every other seat sitting out, nobody could have refuted it, so the solver judges. */
static gboolean
does_call_stand (M24Match *match)
{
  return m24_match_count_seats_in (match, M24_SEAT_OUT) < match->n_seats - 1 ||
         !match->study->can_be_made;
}

static void
end_unsolved (M24Match *match)
{
  const guint caller = does_call_stand (match) ? m24_match_get_caller (match) : M24_NO_SEAT;

  if (caller == M24_NO_SEAT)
    m24_match_say (match, _ ("Nobody scores."));
  else
    {
      match->seats[caller].score++;
      /* Translators: %s is the player who called that there is no answer. */
      m24_match_say (match, _ ("The call stands: 1 point to %s."), match->seats[caller].name);
    }
  m24_match_settle (match, caller);
}

/* The first to pass makes the call. The others have the answering time to refute it. */
static void
passed (M24Match *match, guint seat)
{
  if (m24_match_get_caller (match) == M24_NO_SEAT)
    {
      match->seats[seat].state = M24_SEAT_CALLED;
      /* Translators: %s is a player's name. */
      m24_match_say (match, _ ("%s calls no answer."), match->seats[seat].name);
      if (m24_match_awaits_a_person (match))
        m24_match_say (match, _ ("Agree, or slap to refute it."));
      m24_match_limit_time (match);
    }
  else
    /* Translators: %s is a player's name. */
    m24_match_say (match, _ ("%s agrees."), match->seats[seat].name);

  if (m24_match_count_seats_in (match, M24_SEAT_THINKING) == 0)
    end_unsolved (match);
}

static void
answered (M24Match *match, gboolean right)
{
  const gboolean refutes = m24_match_get_caller (match) != M24_NO_SEAT;
  M24Seat *seat = &match->seats[match->turn];

  if (right)
    {
      seat->score += refutes ? 2 : 1;
      m24_match_say (match, "%s",
                     refutes ? _ ("That refutes the call, for 2 points.") : _ ("That is 1 point."));
      m24_match_settle (match, match->turn);
      return;
    }

  seat->state = M24_SEAT_OUT;
  if (m24_match_count_seats_in (match, M24_SEAT_THINKING) == 0)
    end_unsolved (match);
  else
    {
      /* Translators: %s is a player's name. */
      m24_match_say (match, _ ("%s sits this hand out."), seat->name);
      m24_match_enter (match, M24_PHASE_MISSED, M24_NO_SEAT);
    }
}

static void
time_up (M24Match *match)
{
  if (match->phase == M24_PHASE_LOOKING)
    {
      m24_match_say (match, _ ("Time is up."));
      end_unsolved (match);
      return;
    }

  m24_match_restore_cards (match);
  m24_match_say (match, _ ("The others may still slap."));
  m24_match_enter (match, M24_PHASE_LOOKING, M24_NO_SEAT);
  if (m24_match_get_caller (match) != M24_NO_SEAT)
    m24_match_limit_time (match);
}

static gboolean
is_sound (M24Match *match)
{
  return match->phase >= M24_PHASE_SETTLED || !m24_match_has_winner (match);
}

static const M24Referee referee = {
  .slapped = slapped,
  .passed = passed,
  .answered = answered,
  .time_up = time_up,
  .is_sound = is_sound,
};

const M24Variant m24_points = {
  .id = "points",
  .art = "m24-trophy",
  .title = N_ ("Points"),
  .summary = N_ (
      "Two to four players. Score for the first right answer, or for calling that there is none."),
  .prompt = N_ ("Slap when you see a way to 24."),
  .pass_label = N_ ("No Answer"),
  .min_seats = 2,
  .max_seats = 4,
  .referee = &referee,
};
