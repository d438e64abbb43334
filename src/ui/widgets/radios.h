/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A radio button whose text can wrap, in the group of @other, which may be NULL. */
GtkWidget *m24_radio_new (const char *text, GtkWidget *other);

/* For a widget whose children are one group of radio buttons. */
guint m24_radios_get_choice (GtkWidget *parent);
void m24_radios_set_choice (GtkWidget *parent, guint index);
