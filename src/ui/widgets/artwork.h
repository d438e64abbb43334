/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A piece of square vector art from data/art, drawn afresh for the pixels that it really covers.
 * It is decoration, hidden from screen readers. CSS gives it a least size. Property: "icon-name",
 * the file's name with "m24-" in front and no ending. */

#define M24_TYPE_ARTWORK (m24_artwork_get_type ())
G_DECLARE_FINAL_TYPE (M24Artwork, m24_artwork, M24, ARTWORK, GtkWidget)

GtkWidget *m24_artwork_new (const char *icon_name);
void m24_artwork_set_icon_name (M24Artwork *self, const char *icon_name);
