/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The ways in which a list reaches the window. Each ends in the action "win.open-list", with the
 * text and the path of its file or "", or else in a notice of why not. @widget is any in the
 * window. */

void m24_list_input_paste (GtkWidget *widget);
void m24_list_input_choose_file (GtkWidget *widget);

/* Of a file or of text. */
void m24_list_input_accept_drops (GtkWidget *widget);

/* Shows the notice if a list of so many bytes is too long. */
gboolean m24_list_input_check_size (GtkWidget *widget, gsize n_bytes);
