/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A scrolling column to be read from top to bottom. Down and Up go through all of it, as Tab does.
 * It keeps the reader's place, and grabbing its focus returns there. */

#define M24_TYPE_ARTICLE (m24_article_get_type ())
G_DECLARE_FINAL_TYPE (M24Article, m24_article, M24, ARTICLE, AdwBin)

/* It opens with Ada, in the pose that @ada_art names, saying @ada_says. */
M24Article *m24_article_new (const char *ada_art, const char *ada_says);

void m24_article_append (M24Article *self, GtkWidget *child);
