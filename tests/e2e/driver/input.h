/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/tree.h"

/* Presses keys in turn: "3 / 1 ctrl+z Return KP_Add". A key is a character or the name of an X
 * keysym, with any modifiers; Shift is added where the layout needs it. */
void e2e_press (const char *keys);

/* Presses the key in one place on the keyboard, whatever the layout puts there; 10 is under F1. */
void e2e_press_keycode (guint keycode);

void e2e_type (const char *text);

/* Switches to an XKB layout: "fr", or with a variant "us(dvorak)". */
void e2e_set_layout (const char *layout);

/* Back to the US layout with Caps Lock and Num Lock off, as after every game. */
void e2e_reset_keyboard (void);

void e2e_click_at (AtspiPoint point);

/* For a drag with the left button. */
void e2e_move_to (AtspiPoint point);
void e2e_hold_button (gboolean is_down);

/* Waits for a match to come to rest in the active window, and clicks its middle with the pointer.
 * GTK does not say where a popover is: use keys or e2e_activate () there. */
void e2e_click_query (E2eGame *game, const E2eQuery *query);
#define e2e_click(game, ...) e2e_click_query (game, E2E_QUERY (__VA_ARGS__))

/* Waits for a match and performs its first action, as assistive technology does. */
void e2e_activate_query (E2eGame *game, const E2eQuery *query);
#define e2e_activate(game, ...) e2e_activate_query (game, E2E_QUERY (__VA_ARGS__))

#define e2e_click_button(game, label)                                                              \
  e2e_click (game, .name = (label), .role = ATSPI_ROLE_PUSH_BUTTON)

/* Turns the wheel until a match is near the middle of the window, or the page ends. */
void e2e_scroll_to_query (E2eGame *game, const E2eQuery *query);
#define e2e_scroll_and_click(game, ...)                                                            \
  (e2e_scroll_to_query (game, E2E_QUERY (__VA_ARGS__)), e2e_click (game, __VA_ARGS__))

/* Opens the combo row with that @title, and takes @choice, which is at @index in its list. */
void e2e_choose (E2eGame *game, const char *title, guint index, const char *choice);
void e2e_choose_from_open_list (E2eGame *game, guint index);
