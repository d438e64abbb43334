/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"
#include "ui/table/dealer.h"

/* The table that every mode plays on: it shows a round, passes its events to Ada and the
 * narrator, and turns clicks and keys into its moves. It belongs on an M24FeltBackground.
 *
 * In a template, a child of type "tool" joins the row of buttons, and one of type "outcome" can
 * take the place of the tokens.
 *
 * A card is picked unless a handler of ::pick (guint place) returns TRUE for it, and a typed sum
 * is played unless a handler of ::sum (const char *text) does.
 * ::sum-edited (const char *text) is emitted as the player types one. Focusing the table
 * focuses the sum's field, if it is open. A handler of ::explain-lock returns a new sentence that
 * says why the round is locked, and one of ::asked (M24Question question) may return a new answer
 * in place of the table's.
 *
 * Write-only properties: "round", "shows-outcome" and "solo". A solo table has no seats around
 * it, so it can put its tokens in a column beside the cards. */

#define M24_TYPE_TABLE (m24_table_get_type ())
G_DECLARE_FINAL_TYPE (M24Table, m24_table, M24, TABLE, GtkWidget)

/* Sets what table.read-last-move says, for a move that is not the round's own. */
void m24_table_set_last_move (M24Table *self, const char *words);

/* Announces the cards, leaving out what the screen reader is about to read anyway. */
void m24_table_announce_cards (M24Table *self);

/* Announces nothing. With no round, the cards lie face down. */
void m24_table_set_round (M24Table *self, M24Round *round);
M24Round *m24_table_get_round (M24Table *self);

M24Dealer *m24_table_get_dealer (M24Table *self);
GtkWidget *m24_table_get_place (M24Table *self, guint place);

/* Ada shows @text in place of her own remarks on the round. It is not spoken. */
void m24_table_set_remark (M24Table *self, const char *text, M24Pose pose);

/* Deals the cards in, and has them announced. */
void m24_table_deal_in (M24Table *self);

/* Has Ada say something, to be seen and heard, in place of what she was saying. */
void m24_table_say (M24Table *self, const char *text, M24Pose pose);

void m24_table_focus_cards (M24Table *self);

/* For a player with a switch: focuses what is to be pressed next. Each move does this by itself. */
void m24_table_start_step (M24Table *self);

/* How many cards lie face down while there is no round. */
void m24_table_set_n_covered (M24Table *self, guint n_cards);

/* Whether a winning card takes the middle, as it does unless this is turned off. */
void m24_table_set_centers_winner (M24Table *self, gboolean centers_winner);

/* Points at the button with that action and, if it takes one, that number. NULL for none. */
void m24_table_point_at (M24Table *self, const char *action, guint number);
