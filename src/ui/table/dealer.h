/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/speech/dealer-words.h"

/* Ada and her speech bubble, which never changes size for the rest of the table. */

#define M24_TYPE_DEALER (m24_dealer_get_type ())
G_DECLARE_FINAL_TYPE (M24Dealer, m24_dealer, M24, DEALER, GtkWidget)

/* @text may be NULL. */
void m24_dealer_say (M24Dealer *self, const char *text, M24Pose pose);

/* Adds a line to what is in the bubble. */
void m24_dealer_add (M24Dealer *self, const char *text);

/* Shows @news under the bubble and points to Undo, or takes that down if it is NULL. */
void m24_dealer_offer_undo (M24Dealer *self, const char *news);

void m24_dealer_show_hazelnut (M24Dealer *self, gboolean is_earned);
