/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The ruled pad on which the merges are written out, and on which a whole sum can be typed.
 * What is half typed stays with its round while another is shown, or none.
 *
 * It emits ::sum-typed (const char *text), ::sum-edited (the same) when the player's change leaves
 * any text, and ::focus-released when the field has the focus and is about to close. */

#define M24_TYPE_SCOREPAD (m24_scorepad_get_type ())
G_DECLARE_FINAL_TYPE (M24Scorepad, m24_scorepad, M24, SCOREPAD, GtkBox)

/* For another round, which may be NULL, and after each change to this one. */
void m24_scorepad_show (M24Scorepad *self, M24Round *round);

gboolean m24_scorepad_is_typing (M24Scorepad *self);

/* Opens the field and gives it the focus. FALSE if the round takes no sum now. */
gboolean m24_scorepad_start_typing (M24Scorepad *self);

/* Closes the field, and keeps what is in it. */
void m24_scorepad_stop_typing (M24Scorepad *self);
