/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/match/match-types.h"

/* How a match stands. Nothing here changes it. */

const M24Setup *m24_match_get_setup (M24Match *self);
M24Phase m24_match_get_phase (M24Match *self);
gboolean m24_match_is_paused (M24Match *self);
/* The hand on the table, locked unless a person is answering. Each deal brings a new one. */
M24Round *m24_match_get_round (M24Match *self);
/* Whether the cards are not to be seen or read out. */
gboolean m24_match_is_covered (M24Match *self);
/* The seat that turned up a place's card, or M24_NO_SEAT. */
guint m24_match_get_owner (M24Match *self, guint place);
/* The seat that is choosing or answering, or M24_NO_SEAT. */
guint m24_match_get_turn (M24Match *self);

/* Each is an M24Seat. The list never changes. */
GListModel *m24_match_get_seats (M24Match *self);
guint m24_match_count_seats (M24Match *self);
/* Seats that run out of cards together share the win. */
gboolean m24_match_is_winner (M24Match *self, guint seat);
/* The seat whose call of No answer is open to challenge, or M24_NO_SEAT. */
guint m24_match_get_caller (M24Match *self);
/* The place of the card that one seat has chosen while the next still chooses, or M24_NO_PLACE. */
guint m24_match_get_put_back (M24Match *self);

/* Whether the hand has ended with nobody making it. If so, @way is how it could have been made,
 * or NULL where it could not. */
gboolean m24_match_is_unsolved (M24Match *self, const M24Expr **way);

/* The M24MatchEvent of the last step that had any. A new hand begins with none. */
const GArray *m24_match_get_last_events (M24Match *self);
/* The sum that the news tells of, as it was typed. */
const char *m24_match_get_wrong_sum (M24Match *self);

/* What the people at the table may do. */
gboolean m24_match_can_slap (M24Match *self, guint seat);
gboolean m24_match_can_pass (M24Match *self, guint seat);
M24PassMeaning m24_match_get_pass_meaning (M24Match *self, guint seat);
gboolean m24_match_can_choose (M24Match *self, guint index);
/* Whether a person is answering. */
gboolean m24_match_can_give_up (M24Match *self);
gboolean m24_match_can_deal (M24Match *self);
