/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/census.h"

#include "core/math/card.h"

guint64
m24_census_count_hands (M24CensusScope scope)
{
  guint64 n_hands = 1;

  for (guint i = 1; i <= scope.n_cards; i++)
    n_hands = n_hands * (scope.max_card + i - 1) / i;
  return n_hands;
}

/* The ways to give suits to an ascending hand. */
static guint
count_deals (const M24Hand *hand)
{
  guint n_deals = 1;
  guint n_alike = 0;

  for (guint i = 0; i < hand->n_cards && n_deals > 0; i++)
    {
      n_alike = i > 0 && m24_rational_equal (hand->cards[i], hand->cards[i - 1]) ? n_alike + 1 : 1;
      n_deals = n_deals * (M24_N_SUITS + 1 - n_alike) / n_alike;
    }
  return n_deals;
}

static void
add_hand (M24Census *census, const M24Hand *hand, const M24Summary *summary)
{
  const guint n_deals = count_deals (hand);

  census->n_hands++;
  census->n_solvable += summary->n_answers > 0;
  census->n_answers += summary->n_answers;
  census->n_one_answer += summary->n_answers == 1;
  census->n_need_fraction += summary->needs_fraction;
  census->n_need_division += summary->needs_division;
  census->n_go_over += summary->goes_over;
  census->n_deals += n_deals;
  census->n_impossible_deals += summary->n_answers == 0 ? n_deals : 0;
}

gboolean
m24_census_run (M24CensusScope scope,
                M24CensusFunc visit,
                gpointer data,
                const M24CancelFlag *cancel,
                M24Census *census,
                GError **error)
{
  g_autoptr (M24Solver) solver = m24_solver_new (scope.rules, cancel);
  M24Hand hand = m24_hand_first (scope.n_cards);

  *census = (M24Census){ 0 };
  do
    {
      M24Summary summary;

      if (!m24_solver_summarize (solver, &hand, &summary, error))
        return FALSE;

      add_hand (census, &hand, &summary);
      if (visit != NULL)
        visit (&hand, &summary, data);
    }
  while (m24_hand_next (&hand, scope.max_card));

  return TRUE;
}
