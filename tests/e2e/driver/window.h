/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/tree.h"

/* Where a node is now, measured from the corner of its window. */
AtspiRect e2e_node_get_extents (const E2eNode *node);

/* The same, once it has stopped moving. */
AtspiRect e2e_node_await_rest (E2eGame *game, const E2eNode *node);

/* Waits for a node of the active window to come to rest; returns its middle on the screen. */
AtspiPoint e2e_window_locate (E2eGame *game, const E2eNode *node);

/* Gives the content of the active window this size. Fails if the window cannot be that small. */
void e2e_window_resize (E2eGame *game, int width, int height);

/* Waits until nothing moves, then saves the active window as @name.png in $MAKE24_SCREENSHOTS. */
void e2e_window_screenshot (E2eGame *game, const char *name);

/* Waits for the clipboard to contain @part, and returns all that it holds. */
char *e2e_clipboard_wait (E2eGame *game, const char *part);

/* Has another program put text on the clipboard. */
void e2e_clipboard_set (const char *text);
