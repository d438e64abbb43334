/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Single-key commands that work on any layout, with Shift or Caps Lock, and on the keypad. */

#define M24_KEY_ENTER '\r'
#define M24_KEY_ESCAPE '\033'

typedef struct
{
  /* What the key means: a lower-case letter, a digit, one of + - * / ^, M24_KEY_ENTER or
   * M24_KEY_ESCAPE, or else whatever it types. */
  gunichar character;
  gboolean with_control;
  guint keycode;
  gboolean is_repeat; /* the key is being held down */
} M24Key;

/* Returns whether it has used the key. */
typedef gboolean (*M24KeyFunc) (GtkWidget *widget, const M24Key *key);

/* While @widget is mapped, offers it each key pressed anywhere in its window, except while text
 * is being typed or a menu or dialog is open. */
void m24_keys_listen (GtkWidget *widget, M24KeyFunc func);

/* Makes the application's Ctrl accelerators work on a layout that has no Latin letters. */
void m24_keys_extend_accelerators (GtkWindow *window);
