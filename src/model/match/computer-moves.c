/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/computer-moves.h"

#include "model/match/common-rules.h"
#include "model/match/match-state-private.h"
#include "model/match/match-timers.h"

/* The computer players take a slap that comes sooner than this for a bluff. */
#define GLANCE 2000

/* Once no person is left thinking, the computer players reach the same ends this much sooner. */
#define HURRY 6

/* Where a bluffer can be named, the computer players pass at once and do so, before there has been
 * time to think. */
void
m24_computers_watch_slap (M24Match *match, guint seat)
{
  if (match->setup.variant->has_bluffs && m24_setup_is_against_the_clock (&match->setup) &&
      match->looked < GLANCE)
    match->suspects |= 1U << seat;
}

static gint64
get_thinking_speed (M24Match *match)
{
  return m24_match_awaits_a_person (match) ? 1 : HURRY;
}

/* The computer player that moves next, or M24_NO_SEAT. */
static guint
find_next_computer (M24Match *match)
{
  guint next = M24_NO_SEAT;

  if (match->phase != M24_PHASE_LOOKING)
    return m24_setup_is_person (&match->setup, match->turn) ? M24_NO_SEAT : match->turn;

  for (guint seat = 0; seat < match->n_seats; seat++)
    if (match->seats[seat]->state == M24_SEAT_THINKING &&
        !m24_setup_is_person (&match->setup, seat) &&
        (next == M24_NO_SEAT || match->seats[seat]->plan.delay < match->seats[next]->plan.delay))
      next = seat;
  return next;
}

gint64
m24_computers_get_due (M24Match *match)
{
  const guint seat = find_next_computer (match);

  if (seat == M24_NO_SEAT)
    return M24_NEVER;
  if (match->phase != M24_PHASE_LOOKING || match->suspects != 0)
    return match->move_delay;
  return MAX (match->move_delay,
              (match->seats[seat]->plan.delay - match->looked) / get_thinking_speed (match));
}

void
m24_computers_look (M24Match *match, gint64 time)
{
  if (match->phase == M24_PHASE_LOOKING)
    match->looked += time * get_thinking_speed (match);
}

static void
show_next_merge (M24Match *match, M24Intent intent)
{
  M24Merge merge;

  if (!m24_computer_find_merge (intent, match->analysis, m24_round_get_history (match->round),
                                &merge) ||
      !m24_round_merge (match->round, merge))
    m24_match_take_surrender (match);
  else if (m24_round_get_last_card (match->round) != NULL)
    m24_match_judge_last_card (match);
}

static guint
list_best_choices (M24Match *match)
{
  const guint choices = m24_match_get_variant_rules (match)->list_choices (match);

  return (choices & match->suspects) != 0 ? choices & match->suspects : choices;
}

void
m24_computers_move (M24Match *match)
{
  const guint seat = find_next_computer (match);
  const M24VariantRules *rulings = m24_match_get_variant_rules (match);
  const M24Intent intent = match->seats[seat]->plan.intent;

  m24_match_delay_computers (match);
  if (match->phase == M24_PHASE_CHOOSING)
    rulings->chosen (match, m24_computer_choose (list_best_choices (match), &match->random));
  else if (match->phase == M24_PHASE_ANSWERING)
    show_next_merge (match, intent);
  else if (intent == M24_INTENT_PASS || match->suspects != 0)
    m24_match_take_pass (match, seat);
  else
    m24_match_take_slap (match, seat);
}
