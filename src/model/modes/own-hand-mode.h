/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* Two to six cards of the player's choosing, under any rules. The rules go with those cards: Next
 * deals a hand that can make 24 in the usual way. */

#define M24_TYPE_OWN_HAND_MODE (m24_own_hand_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24OwnHandMode, m24_own_hand_mode, M24, OWN_HAND_MODE, M24Mode)

#define M24_OWN_HAND_MODE_ID "own-hand"

/* Deals the cards in the order given, unless just that is on the table and unfinished. */
void m24_own_hand_mode_play (M24OwnHandMode *self, const M24Hand *hand, M24Rules rules);

typedef enum
{
  M24_OWN_HAND_NONE,
  M24_OWN_HAND_UNFINISHED,
  M24_OWN_HAND_RANDOM,
} M24OwnHandOffer;

/* What there is to play for somebody who has chosen @rules and no cards. */
M24OwnHandOffer m24_own_hand_mode_get_offer (M24OwnHandMode *self, M24Rules rules);
