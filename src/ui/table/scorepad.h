/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round.h"

/* The ruled pad on which the merges are written out, and on which a whole sum can be typed.
 * It emits ::sum-typed (const char *text), and ::typing-cancelled. */

#define M24_TYPE_SCOREPAD (m24_scorepad_get_type ())
G_DECLARE_FINAL_TYPE (M24Scorepad, m24_scorepad, M24, SCOREPAD, GtkBox)

/* @round may be NULL. */
void m24_scorepad_show (M24Scorepad *self, M24Round *round);

void m24_scorepad_start_typing (M24Scorepad *self);

/* If the field had the focus, @next_focus takes it. */
void m24_scorepad_stop_typing (M24Scorepad *self, GtkWidget *next_focus);
