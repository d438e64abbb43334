/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/base/key-commands.h"
#include "ui/base/key-layout.h"

/* Single-key commands that work on any layout, with Shift or Caps Lock, and on the keypad. */

typedef struct
{
  gunichar character; /* what the key means in its layout */
  gboolean with_control;
  gboolean with_shift;
  guint keycode;
  gboolean is_repeat; /* the key is being held down */
} M24Key;

/* Returns whether it has used the key. */
typedef gboolean (*M24KeyFunc) (GtkWidget *widget, const M24Key *key);

/* While @widget is mapped, offers it each key pressed anywhere in its window, except while a
 * menu or dialog is open. From a text field, it gets only Ctrl with a letter that does not edit,
 * and Alt with a key of M24_COMMANDS_LISTENING. */
void m24_keys_listen (GtkWidget *widget, M24KeyFunc func);

/* The command for @key, among those whose action starts with @prefix, or NULL. */
const M24Command *m24_key_find_command (const M24Key *key, const char *prefix);

/* Whether @key is one of those for @action. */
gboolean m24_key_is_for (const M24Key *key, const char *action);

/* How many cards need a key while @widget listens, if not four. A fifth or sixth card can take
 * a sign's key, as 6 takes that of minus on AZERTY. */
void m24_keys_set_n_places (GtkWidget *widget, guint n_places);

/* Makes the application's Ctrl accelerators work on a layout that has no Latin letters. */
void m24_keys_extend_accelerators (GtkWindow *window);
