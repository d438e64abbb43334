/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A button whose words wrap, so that it fits a phone in any language and at any size of text.
 * Templates set its write-only property "text". */

#define M24_TYPE_WRAPPING_BUTTON (m24_wrapping_button_get_type ())
G_DECLARE_FINAL_TYPE (M24WrappingButton, m24_wrapping_button, M24, WRAPPING_BUTTON, GtkButton)
