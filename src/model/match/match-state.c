/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-state.h"

#include "model/match/match-state-private.h"

const M24Setup *
m24_match_get_setup (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), NULL);

  return &self->setup;
}

M24Phase
m24_match_get_phase (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_PHASE_OVER);

  return self->phase;
}

gboolean
m24_match_is_paused (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return self->paused;
}

M24Round *
m24_match_get_round (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), NULL);

  return self->round;
}

gboolean
m24_match_is_covered (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return self->paused || self->phase == M24_PHASE_DEALING;
}

guint
m24_match_get_owner (M24Match *self, guint place)
{
  g_return_val_if_fail (M24_IS_MATCH (self) && place < M24_MAX_CARDS, M24_NO_SEAT);

  return self->owners[place];
}

guint
m24_match_get_turn (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NO_SEAT);

  return self->turn;
}

GListModel *
m24_match_get_seats (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), NULL);

  return G_LIST_MODEL (self->seat_list);
}

guint
m24_match_count_seats (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), 0);

  return self->n_seats;
}

guint
m24_match_count_seats_in (M24Match *self, M24SeatState state)
{
  guint count = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    count += self->seats[seat]->state == state ? 1 : 0;
  return count;
}

/* When a set runs out, the highest score wins. */
static gboolean
has_won (M24Match *self, guint seat)
{
  const M24HandSet *set = m24_setup_get_set (&self->setup);
  guint highest = 0;

  if (self->setup.variant->has_stacks)
    return self->seats[seat]->stack.n_cards == 0;

  for (guint other = 0; other < self->n_seats; other++)
    highest = MAX (highest, self->seats[other]->score);
  return self->seats[seat]->score >= self->setup.goal ||
         (set != NULL && self->n_ended == set->deals->len && self->seats[seat]->score == highest);
}

gboolean
m24_match_has_winner (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (has_won (self, seat))
      return TRUE;
  return FALSE;
}

M24RoundFlags
m24_match_get_round_flags (M24Match *self)
{
  const M24HandSet *set = m24_setup_get_set (&self->setup);

  return set != NULL ? m24_deck_spec_get_round_flags (&set->request.spec) & ~M24_ROUND_WITH_HINTS
                     : M24_ROUND_PLAIN;
}

/* For another's head start. */
gboolean
m24_match_is_waiting (M24Match *self, guint seat)
{
  return self->looked < m24_setup_get_wait (&self->setup, seat);
}

gboolean
m24_match_awaits_a_person (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat]->state == M24_SEAT_THINKING && m24_setup_is_person (&self->setup, seat))
      return TRUE;
  return FALSE;
}

guint
m24_match_get_hand_index (M24Match *self)
{
  return self->n_ended - (self->phase >= M24_PHASE_SETTLED ? 1 : 0);
}

gboolean
m24_match_is_drawn (M24Match *self)
{
  guint n_leaders = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    n_leaders += has_won (self, seat) && self->seats[seat]->score < self->setup.goal;
  return !self->setup.variant->has_stacks && n_leaders > 1;
}

gboolean
m24_match_is_winner (M24Match *self, guint seat)
{
  g_return_val_if_fail (M24_IS_MATCH (self) && seat < self->n_seats, FALSE);

  return self->phase == M24_PHASE_OVER && has_won (self, seat);
}

guint
m24_match_get_caller (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NO_SEAT);

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat]->state == M24_SEAT_CALLED)
      return seat;
  return M24_NO_SEAT;
}

static gboolean
is_putting_back (M24Match *self)
{
  return self->phase == M24_PHASE_CHOOSING && self->setup.variant->choice_kind == M24_CHOICE_CARD;
}

guint
m24_match_get_put_back (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NO_PLACE);

  return is_putting_back (self) && self->turn > 0 ? self->put_back : M24_NO_PLACE;
}

gboolean
m24_match_is_unsolved (M24Match *self, const M24Expr **way)
{
  g_return_val_if_fail (M24_IS_MATCH (self) && way != NULL, FALSE);

  if ((self->phase < M24_PHASE_SETTLED && !is_putting_back (self)) ||
      m24_round_is_over (self->round))
    return FALSE;

  *way = self->analysis->can_be_made ? self->analysis->way : NULL;
  return TRUE;
}

const GArray *
m24_match_get_last_events (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), NULL);

  return self->events;
}

const GArray *
m24_match_get_hands (M24Match *self)
{
  return self->hands;
}

M24HandSet *
m24_match_dup_missed_hands (M24Match *self, const char *title)
{
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));

  for (guint i = 0; i < self->hands->len; i++)
    {
      const M24PlayedHand *played = &g_array_index (self->hands, M24PlayedHand, i);
      const M24Deal deal = { played->hand, played->rules, 0 };

      if (played->can_be_made &&
          (played->maker == M24_NO_SEAT || !m24_setup_is_person (&self->setup, played->maker)))
        g_array_append_val (deals, deal);
    }
  return deals->len > 0 ? m24_hand_set_new (title, NULL, deals) : NULL;
}

gboolean
m24_match_is_replayed_by (M24Match *self, const M24HandSet *set)
{
  g_autoptr (M24HandSet) missed = m24_match_dup_missed_hands (self, NULL);

  return missed != NULL && g_str_equal (missed->id, set->id) &&
         m24_setup_get_set (&self->setup) == NULL;
}

const char *
m24_match_get_wrong_sum (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), NULL);

  return self->wrong_sum;
}

static gboolean
is_in_play (M24Match *self, M24Phase phase, guint seat)
{
  return !self->paused && self->phase == phase && m24_setup_is_person (&self->setup, seat);
}

/* A pass binds nobody: whoever then sees a way may still slap. */
gboolean
m24_match_can_slap (M24Match *self, guint seat)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return is_in_play (self, M24_PHASE_LOOKING, seat) && !m24_match_is_waiting (self, seat) &&
         (self->seats[seat]->state == M24_SEAT_THINKING ||
          self->seats[seat]->state == M24_SEAT_PASSED);
}

static gboolean
is_looking (M24Match *self, guint seat)
{
  return is_in_play (self, M24_PHASE_LOOKING, seat) && !m24_match_is_waiting (self, seat) &&
         self->seats[seat]->state == M24_SEAT_THINKING;
}

gboolean
m24_match_can_pass (M24Match *self, guint seat)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return is_looking (self, seat) || m24_match_get_pass_meaning (self, seat) == M24_PASS_GIVE_UP;
}

M24PassMeaning
m24_match_get_pass_meaning (M24Match *self, guint seat)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_PASS_NO_ANSWER);

  if (m24_match_can_give_up (self) && self->turn == seat)
    return M24_PASS_GIVE_UP;
  if (is_looking (self, seat) && m24_match_get_caller (self) != M24_NO_SEAT)
    return M24_PASS_AGREE;
  return M24_PASS_NO_ANSWER;
}

gboolean
m24_match_can_choose (M24Match *self, guint index)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return is_in_play (self, M24_PHASE_CHOOSING, self->turn) && index < M24_MAX_CHOICES &&
         self->setup.variant->list_choices (self) & (1U << index);
}

gboolean
m24_match_can_give_up (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return is_in_play (self, M24_PHASE_ANSWERING, self->turn);
}

gboolean
m24_match_can_deal (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), FALSE);

  return !self->paused && self->phase == M24_PHASE_SETTLED;
}
