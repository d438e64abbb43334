/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/speech/dealer-words.h"

/* Ada, who comments on the round: in her speech bubble, and through the narrator. The bubble's text
 * never resizes the rest of the table. */

#define M24_TYPE_DEALER (m24_dealer_get_type ())
G_DECLARE_FINAL_TYPE (M24Dealer, m24_dealer, M24, DEALER, GtkWidget)

typedef enum
{
  M24_QUESTION_CARDS,
  M24_QUESTION_SCOREPAD,
  M24_QUESTION_LAST_MOVE,
  M24_QUESTION_TIME,
  M24_QUESTION_WHAT_NOW,
} M24Question;

/* @round may be NULL. */
void m24_dealer_set_round (M24Dealer *self, M24Round *round);

/* Show, and announce, an event of the round other than a refusal. */
void m24_dealer_comment (M24Dealer *self, const M24RoundEvent *event);
void m24_dealer_narrate (M24Dealer *self, const M24RoundEvent *event);

/* Puts a picture in place of the words for a refusal, if a child needs one. */
void m24_dealer_illustrate_refusal (M24Dealer *self, const M24RoundEvent *event);

/* @is_typing says whether the focus is in the field for a whole sum. */
char *m24_dealer_answer (M24Dealer *self, M24Question question, gboolean is_typing);

/* Sets the answer to M24_QUESTION_LAST_MOVE. With NULL, the round's history gives it. */
void m24_dealer_set_last_move (M24Dealer *self, const char *words);

/* Shows her remark on the round, or the text that has been set in its place. */
void m24_dealer_show_remark (M24Dealer *self);
void m24_dealer_set_remark (M24Dealer *self, const char *text, M24Pose pose);

/* Replace the bubble's text, or add a line to it, until the next remark. */
void m24_dealer_show_text (M24Dealer *self, const char *text, M24Pose pose);
void m24_dealer_add_text (M24Dealer *self, const char *text);

/* Shows @message under the bubble, with a reminder of Undo. NULL hides both. */
void m24_dealer_offer_undo (M24Dealer *self, const char *message);

/* Shows or hides the “+1” for a hand that has earned a hazelnut. */
void m24_dealer_show_hazelnut (M24Dealer *self, gboolean is_earned);
