/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* What Ada shows a child in place of words: two small cards, the sign between them, and what they
 * make. It is hidden from screen readers. */

#define M24_TYPE_MERGE_PICTURE (m24_merge_picture_get_type ())
G_DECLARE_FINAL_TYPE (M24MergePicture, m24_merge_picture, M24, MERGE_PICTURE, GtkBox)

/* These return whether there is a picture for it. A first nudge hides the cards and the sign, and a
 * second the sign. */
gboolean m24_merge_picture_show_hint (M24MergePicture *self, M24Round *round);
gboolean m24_merge_picture_show_refusal (M24MergePicture *self,
                                         M24Round *round,
                                         const M24RoundEvent *event);
