/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps the keyboard focus visible, in three ways.
 *
 * GTK hides the focus ring a few seconds after the last key, and a hand takes longer than that to
 * think about. So the ring is kept from the first Tab or arrow key until the next click.
 *
 * GTK would open a context menu off the screen if the focus is scrolled out of view. So the Menu
 * key scrolls to it first, the page stays still under any popover, and a resize closes it.
 *
 * When a key reaches a control in a row, the whole row is scrolled into view. */
void m24_visible_focus_install (GtkWindow *window);

typedef void (*M24OpenFunc) (GtkWidget *widget);

/* If @widget is out of view, scrolls to it, and then has @open show the popover that points at it.
 * FALSE if it is in view, and the caller can open that at once. */
gboolean m24_widget_scroll_to_open (GtkWidget *widget, M24OpenFunc open);

/* Shows @widget, and scrolls to it. GTK cannot scroll to a focus that has no place yet. */
void m24_widget_reveal (GtkWidget *widget);
