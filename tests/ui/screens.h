/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/players/profile.h"

/* Every kind of screen, and then NULL. Some need a match and a set to have been started. */
extern const char *const screens[];

/* The widgets of that type that are on show, depth first. */
GPtrArray *find_all (gpointer within, GType type);

/* The first of them that is or holds a label with @text, or NULL. With no @text, any will do. */
gpointer find_with_text (gpointer widget, GType type, const char *text);

/* In its window. */
graphene_rect_t bounds_of (GtkWidget *widget);

/* What it draws, or NULL if that is nothing, as when it has faded out. */
GskRenderNode *drawing_of (GtkWidget *widget);

/* Starts the game, and returns its window once that is drawn. */
GtkWindow *open_game_without_animations (GtkApplication *application);

/* That of CLASSIC_SET_ID. */
void start_classic_set (M24Profile *profile);

/* Until a page that loads on a thread has done so. */
void await_results (GtkWindow *window);

/* Starts the game on a save with much play in it, a match, that set, and a class's results in it.
 */
GtkWindow *open_played_game (GtkApplication **application);

/* For the ending, it first plays a round of Practice. */
void show_screen (GtkWindow *window, const char *screen);
