/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"
#include "ui/speech/dealer-words.h"

/* The one table, for every way to play: it shows a round, tells its events to Ada and the
 * narrator, and turns clicks and keys into its moves. It belongs on an M24Felt.
 *
 * In a template, a child of type "tool" joins the row of buttons, and one of type "outcome" can
 * take the place of the tokens.
 *
 * A typed sum is played unless a handler of ::sum (const char *text) returns TRUE for it.
 * ::sum-edited (const char *text) is emitted as the player types one. While the field for it is
 * open, that takes the table's focus. A handler of ::explain-lock returns a new sentence that says
 * why the round is locked, and one of ::asked (M24Question question) may return a new answer in
 * place of the table's.
 *
 * Properties: "round", and the write-only "shows-outcome" and "solo". A solo table has the felt to
 * itself, so it can stand its tokens beside the cards. */

#define M24_TYPE_TABLE (m24_table_get_type ())
G_DECLARE_FINAL_TYPE (M24Table, m24_table, M24, TABLE, GtkWidget)

typedef enum
{
  M24_QUESTION_CARDS,
  M24_QUESTION_SCOREPAD,
  M24_QUESTION_LAST_MOVE,
  M24_QUESTION_TIME,
  M24_QUESTION_WHAT_NOW,
} M24Question;

/* Has the narrator answer. */
void m24_table_ask (M24Table *self, M24Question question);

/* Takes @words as the last move, for one that is not the round's own. */
void m24_table_note_move (M24Table *self, const char *words);

/* Has the cards announced, but for what the screen reader is reading anyway. */
void m24_table_tell_cards (M24Table *self);

/* Silent. With no round, the cards lie face down. */
void m24_table_set_round (M24Table *self, M24Round *round);
M24Round *m24_table_get_round (M24Table *self);

GtkWidget *m24_table_get_place (M24Table *self, guint place);

/* Picks a card, unless a handler of ::pick (guint place) returns TRUE for it. */
void m24_table_pick (M24Table *self, guint place);

/* Silent. Ada shows @text in place of her own remarks on the round. */
void m24_table_set_remark (M24Table *self, const char *text, M24Pose pose);

/* Deals the cards in, and has them announced. */
void m24_table_introduce (M24Table *self);

/* Has Ada say something, to be seen and heard, in place of what she was saying or after it. */
void m24_table_say (M24Table *self, const char *text, M24Pose pose);
void m24_table_say_also (M24Table *self, const char *text);
/* The same, to be seen only. With @replaces, it takes the place of what she was saying. */
void m24_table_show_message (M24Table *self, const char *text, gboolean replaces);

void m24_table_focus_cards (M24Table *self);

/* Calls No Answer when it is asked twice running, since a call cannot be undone. */
void m24_table_ask_no_answer (M24Table *self);

/* Both go to the field for a whole sum, but the second closes it if it is open. */
void m24_table_start_typing (M24Table *self);
void m24_table_toggle_typing (M24Table *self);

/* The sign that the hand has earned one. */
void m24_table_show_hazelnut (M24Table *self, gboolean is_earned);

/* How many cards lie face down while there is no round. */
void m24_table_set_n_covered (M24Table *self, guint n_cards);

/* Whether a winning card takes the middle, as it does unless this is turned off. */
void m24_table_set_centers_winner (M24Table *self, gboolean has_stage);

/* Points at the button with that action and, if it takes one, that number. NULL for none. */
void m24_table_point_at (M24Table *self, const char *action, guint number);

void m24_table_cancel_drag (M24Table *self);
