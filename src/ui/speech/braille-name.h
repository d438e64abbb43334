/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Names a widget that changes while it has the focus. The braille line follows the name, but
 * nothing is spoken, so that a move has its message and no more. @widget must be a button, or have
 * the role that m24_compat_get_quiet_role() gives, and be inside a container. */
void m24_braille_name_set (gpointer widget, const char *text);

/* For a name that was set while the focus was away, too briefly for the screen reader to notice. */
void m24_braille_name_redraw (gpointer widget);

/* Marks such a container. It must have no name, and the role of m24_compat_get_layout_role(). */
void m24_braille_name_add_container (gpointer group);

/* For the code of G_DEFINE_FINAL_TYPE_WITH_CODE(), in each type of widget that is named so. */
void m24_braille_name_add_caret (GType type);
