/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays its children out in centred rows, starting a new row when one is full. The gap between
 * them is their CSS margin. Add children with gtk_widget_set_parent(), or in a template. With
 * "hexpand" set, the children of a row share its spare width, and with a "halign" of start the
 * rows begin at that edge. */

#define M24_TYPE_WRAP_BOX (m24_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (M24WrapBox, m24_wrap_box, M24, WRAP_BOX, GtkWidget)
