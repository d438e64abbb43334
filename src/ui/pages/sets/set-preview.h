/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/set-marks.h"

/* A tile for each hand of a set, two dozen at a time. A tile activates "set.choose" with its
 * index. */
#define M24_TYPE_SET_PREVIEW (m24_set_preview_get_type ())
G_DECLARE_FINAL_TYPE (M24SetPreview, m24_set_preview, M24, SET_PREVIEW, GtkBox)

/* With a player's @marks or, if those are NULL, with the impossible hands marked. @set may be NULL.
 */
void m24_set_preview_show (M24SetPreview *self, M24HandSet *set, const M24SetMarks *marks);
