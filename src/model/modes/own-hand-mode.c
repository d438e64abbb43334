/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/own-hand-mode.h"

#include "core/solve/solver.h"

#define FLAGS                                                                                      \
  (M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS | M24_ROUND_OF_ANY_SIZE | M24_ROUND_LIKE_ITS_DECK)

struct _M24OwnHandMode
{
  M24Mode parent_instance;
};

G_DEFINE_FINAL_TYPE (M24OwnHandMode, m24_own_hand_mode, M24_TYPE_MODE)

static void
m24_own_hand_mode_advance (M24Mode *mode)
{
  M24CardStack deck;
  M24Hand hand;

  do
    {
      deck = m24_card_stack_shuffled (M24_PICTURES_11_12_13, FALSE, m24_mode_get_random (mode));
      hand = m24_cards_to_hand (deck.cards, M24_CLASSIC_CARDS);
    }
  while (m24_solver_count_answers (&hand, M24_STANDARD_RULES) == 0);

  m24_mode_deal (mode, m24_round_new (deck.cards, M24_CLASSIC_CARDS, M24_STANDARD_RULES, FLAGS), 0);
}

static void
m24_own_hand_mode_class_init (M24OwnHandModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  mode_class->round_flags = FLAGS;
  mode_class->advance = m24_own_hand_mode_advance;
}

static void
m24_own_hand_mode_init (M24OwnHandMode *self)
{
}

void
m24_own_hand_mode_play (M24OwnHandMode *self, const M24Hand *hand, M24Rules rules)
{
  M24Round *shown = m24_mode_get_round (M24_MODE (self));

  if (shown == NULL || m24_round_is_over (shown) ||
      !m24_hand_is_identical (m24_round_get_hand (shown), hand) ||
      !m24_rules_equal (m24_round_get_rules (shown), rules))
    m24_mode_deal (M24_MODE (self), m24_round_new_for_hand (hand, rules, FLAGS), 0);
}

M24OwnHandOffer
m24_own_hand_mode_get_offer (M24OwnHandMode *self, M24Rules rules)
{
  if (m24_mode_get_next (M24_MODE (self)) == M24_NEXT_SKIP)
    return M24_OWN_HAND_UNFINISHED;
  return m24_rules_equal (rules, M24_STANDARD_RULES) ? M24_OWN_HAND_RANDOM : M24_OWN_HAND_NONE;
}
