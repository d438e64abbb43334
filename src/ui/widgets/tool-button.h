/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A button for the felt, with an icon over a word. Properties: "art", "text", "ready" (it
 * looks dimmed otherwise, but stays sensitive) and "lit". */

#define M24_TYPE_TOOL_BUTTON (m24_tool_button_get_type ())
G_DECLARE_FINAL_TYPE (M24ToolButton, m24_tool_button, M24, TOOL_BUTTON, GtkButton)
