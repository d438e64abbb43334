/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A piece of square vector art from data/art, drawn afresh for the pixels that it really covers.
 * It is decoration, hidden from screen readers. CSS gives it a least size. Property: "icon-name",
 * the file's name with "m24-" in front and no ending. */

#define M24_TYPE_ART (m24_art_get_type ())
G_DECLARE_FINAL_TYPE (M24Art, m24_art, M24, ART, GtkWidget)

GtkWidget *m24_art_new (const char *icon_name);
void m24_art_set_icon_name (M24Art *self, const char *icon_name);
