/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"
#include "ui/table/motion.h"

/* One place, as a button. It stays when its card goes, so the focus is never lost. */

#define M24_TYPE_PLACE (m24_place_get_type ())
G_DECLARE_FINAL_TYPE (M24Place, m24_place, M24, PLACE, GtkButton)

M24Place *m24_place_new (guint index);
guint m24_place_get_index (M24Place *self);

/* With no round, the card lies face down. An @understudy, if there is one, is drawn instead of the
 * round, but screen readers are not told of it. */
void m24_place_show (M24Place *self, M24Round *round, M24Round *understudy);
void m24_place_set_stance (M24Place *self, M24Stance stance);
