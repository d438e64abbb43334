/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Runs the main loop until the window has painted its next frame. */
void await_frame (GtkWindow *window);
