/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A field of cards, with buttons that add a rank, take one back, or deal at random. It emits
 * ::changed when the text changes. Enter in the field activates "page.submit". */

#define M24_TYPE_CARD_PICKER (m24_card_picker_get_type ())
G_DECLARE_FINAL_TYPE (M24CardPicker, m24_card_picker, M24, CARD_PICKER, GtkBox)

const char *m24_card_picker_get_text (M24CardPicker *self);
void m24_card_picker_set_text (M24CardPicker *self, const char *text);

/* The value that the picture cards are drawn with. */
void m24_card_picker_set_faces_ten (M24CardPicker *self, gboolean faces_ten);

/* For the random deals. */
void m24_card_picker_seed (M24CardPicker *self, guint64 seed);
