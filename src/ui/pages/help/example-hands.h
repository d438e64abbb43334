/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/marks.h"
#include "ui/pages/help/topics.h"

/* A hand with a button to play it, and another that is replaced by its answers. It belongs in
 * an M24Article. */
#define M24_TYPE_EXAMPLE_HAND (m24_example_hand_get_type ())
G_DECLARE_FINAL_TYPE (M24ExampleHand, m24_example_hand, M24, EXAMPLE_HAND, GtkBox)

GtkWidget *m24_example_hand_new (const char *cards, M24Record *record);
