/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/input.h"

#include "driver/tool.h"
#include "driver/window.h"

#include <string.h>

static gboolean has_other_layout;

void
e2e_press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autoptr (GString) command = g_string_new ("exec 2>&1 xdotool key");
  g_autofree char *remark = NULL;

  for (guint i = 0; names[i] != NULL; i++)
    {
      /* The keysym of an ASCII character is its code. */
      if (strlen (names[i]) == 1 && g_ascii_ispunct (names[i][0]))
        g_string_append_printf (command, " 0x%x", (guint) names[i][0]);
      else
        g_string_append_printf (command, " '%s'", names[i]);
    }

  /* xdotool passes over a name that it does not know, with only a remark. */
  remark = e2e_tool_read ("sh", "-c", command->str, NULL);
  g_assert_cmpstr (remark, ==, "");
}

void
e2e_press_keycode (guint keycode)
{
  /* With two digits or more, a number is not taken for a digit key. */
  g_autofree char *code = g_strdup_printf ("%02u", keycode);

  e2e_press (code);
}

void
e2e_type (const char *text)
{
  e2e_tool_run ("xdotool", "type", "--", text, NULL);
}

void
e2e_set_layout (const char *layout)
{
  e2e_tool_run ("setxkbmap", "-layout", layout, NULL);
  has_other_layout = !g_str_equal (layout, "us");
}

void
e2e_reset_keyboard (void)
{
  g_autofree char *state = e2e_tool_read ("xset", "q", NULL);

  if (has_other_layout)
    e2e_set_layout ("us");
  if (g_regex_match_simple ("Caps Lock: +on", state, 0, 0))
    e2e_press ("Caps_Lock");
  if (g_regex_match_simple ("Num Lock: +on", state, 0, 0))
    e2e_press ("Num_Lock");
}

void
e2e_click_at (AtspiPoint point)
{
  g_autofree char *x = g_strdup_printf ("%d", point.x);
  g_autofree char *y = g_strdup_printf ("%d", point.y);

  e2e_tool_run ("xdotool", "mousemove", x, y, "click", "1", NULL);
}

void
e2e_move_to (AtspiPoint point)
{
  g_autofree char *x = g_strdup_printf ("%d", point.x - 1);
  g_autofree char *y = g_strdup_printf ("%d", point.y);

  e2e_tool_run ("xdotool", "mousemove", x, y, "mousemove_relative", "1", "0", NULL);
}

void
e2e_hold_button (gboolean is_down)
{
  e2e_tool_run ("xdotool", is_down ? "mousedown" : "mouseup", "1", NULL);
}

void
e2e_click_query (E2eGame *game, const E2eQuery *query)
{
  g_autoptr (E2eNode) node = e2e_find_query (game, query);

  e2e_click_at (e2e_window_locate (game, node));
}

void
e2e_activate_query (E2eGame *game, const E2eQuery *query)
{
  g_autoptr (E2eNode) node = e2e_find_query (game, query);
  e2e_autounref AtspiAction *action = atspi_accessible_get_action_iface (node->accessible);

  if (action == NULL || !atspi_action_do_action (action, 0, NULL))
    e2e_fail (game, "Cannot activate %s", e2e_node_describe (node));
}

void
e2e_scroll_to_query (E2eGame *game, const E2eQuery *query)
{
  g_autoptr (E2eNode) node = e2e_find_query (game, query);
  g_autoptr (E2eNode) window = e2e_find (game, .state = ATSPI_STATE_ACTIVE);
  const int middle = e2e_node_get_extents (window).height / 2;
  AtspiPoint point = e2e_window_locate (game, window);
  AtspiRect now = e2e_node_await_rest (game, node);
  int before = G_MAXINT;

  /* Over the first pane, if there are two. */
  point.x -= e2e_node_get_extents (window).width / 4;
  e2e_move_to (point);
  while (ABS (now.y - middle) > middle / 2 && now.y != before)
    {
      before = now.y;
      e2e_tool_run ("xdotool", "click", now.y > middle ? "5" : "4", NULL);
      now = e2e_node_await_rest (game, node);
    }
}

void
e2e_choose_from_open_list (E2eGame *game, guint index)
{
  g_autoptr (E2eNode) item =
      e2e_find (game, .role = ATSPI_ROLE_LIST_ITEM, .state = ATSPI_STATE_FOCUSED);

  e2e_node_await_rest (game, item);
  e2e_press ("Home");
  for (guint i = 0; i < index; i++)
    e2e_press ("Down");
  e2e_press ("Return");
  e2e_wait_gone (game, .name = "Choices");
}

void
e2e_choose (E2eGame *game, const char *title, guint index, const char *choice)
{
  g_autofree char *prefix = g_strconcat (title, ". ", NULL);
  g_autofree char *name = g_strconcat (prefix, choice, NULL);

  e2e_scroll_and_click (game, .prefix = prefix);
  e2e_choose_from_open_list (game, index);
  e2e_wait (game, .name = name);
}
