/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* An offer to undo an action that discarded a hand or a game. A window has one offer at a time.
 *
 * An offer stays in the main menu until it is taken, replaced or withdrawn, or its page is left.
 * It may also be current, which lasts until play goes on: then Ctrl+Z and the table's Undo take it
 * too. @widget is any widget in the window. */

/* For the window: where the menu item goes. It activates "win.undo". */
void m24_undo_offer_install (GtkWindow *window, GMenu *menu_section);

/* Calls @on_change with @widget whenever the offer becomes current or stops being so. */
void m24_undo_offer_watch (GtkWidget *widget, GCallback on_change);

/* Adds @label to the menu, and announces nothing. @action is one of @page, with no parameter. */
void m24_undo_offer_make (GtkWidget *page, const char *action, const char *label);

/* Makes the offer current. @message, unless it is NULL, is spoken and shown beside Ada,
 * where about twenty letters fit. A toast would cover the buttons that are needed next. */
void m24_undo_offer_present (GtkWidget *widget, const char *message);

/* Play has gone on, so Undo undoes moves again, and the offer is left only in the menu. */
void m24_undo_offer_move_to_menu (GtkWidget *widget);

gboolean m24_undo_offer_is_current (GtkWidget *widget);

/* NULL unless the offer is current and has a message. */
const char *m24_undo_offer_get_message (GtkWidget *widget);

void m24_undo_offer_take (GtkWidget *widget);
void m24_undo_offer_withdraw (GtkWidget *widget);
