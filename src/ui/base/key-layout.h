/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

/* What each key of a keyboard layout means to the game. A meaning is a lower-case letter, a digit,
 * one of + - * / ^, M24_KEY_ENTER or M24_KEY_ESCAPE, or else whatever the key types. */

#define M24_KEY_ENTER '\r'
#define M24_KEY_ESCAPE '\033'

/* One more than the last key code of the rows of letters and digits. */
#define M24_N_KEYCODES 62

typedef struct
{
  guint keyvals[M24_N_KEYCODES][2];     /* alone, and with Shift */
  gunichar meanings[M24_N_KEYCODES][2]; /* the same; 0 for none */
} M24KeyLayout;

/* The key value that a key sends. */
typedef guint (*M24KeyvalFunc) (guint keycode, gboolean with_shift, gpointer data);

/* For a table of @n_places cards, each of which needs a key. */
void m24_key_layout_init (M24KeyLayout *self,
                          guint n_places,
                          M24KeyvalFunc get_keyval,
                          gpointer data);

/* @group says which of the user's layouts. */
void m24_key_layout_init_for_display (M24KeyLayout *self,
                                      GdkDisplay *display,
                                      guint group,
                                      guint n_places);

/* The meaning of a key that was pressed and sent @keyval, or 0. */
gunichar m24_key_layout_read_key (const M24KeyLayout *self, guint keycode, guint keyval);

/* Whether the table needs the key, alone or with Shift, for one of its commands. */
gboolean m24_key_layout_is_table_key (const M24KeyLayout *self, guint keycode);
