/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* One frame of a burst of paper, thrown from @origin as far as @reach. @time runs from 0 to 1. */
void m24_confetti_snapshot (GtkSnapshot *snapshot,
                            graphene_point_t origin,
                            float reach,
                            float time);

/* The light behind the winning card, in an ellipse of that height and shape. */
void m24_confetti_snapshot_rays (GtkSnapshot *snapshot,
                                 graphene_point_t origin,
                                 float height,
                                 float aspect);
