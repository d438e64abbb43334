/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Seats the players round the table, which is the first child: the first half of them on the left
 * and the rest on the right, as their keys are. In a narrow or tall window they go below it. */

#define M24_TYPE_RING (m24_ring_get_type ())
G_DECLARE_FINAL_TYPE (M24Ring, m24_ring, M24, RING, GtkWidget)
