/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Every key of the game, in groups: for How to Play and Keyboard Shortcuts alike. */
GtkWidget *m24_help_key_list_new (void);
