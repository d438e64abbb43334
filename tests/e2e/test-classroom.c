/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decks, worksheets and Show the Class, in the real window. */

#include "driver/driver.h"
#include "driver/tool.h"

static gboolean
is_pdf (gpointer path)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, "%PDF");
}

static void
test_from_a_deck_to_paper (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (game), ".pdf", NULL);

  e2e_game_start_on (game, "deck/times-tables");
  e2e_wait (game, .name = "Play", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+p");
  e2e_wait (game, .name = "Deck. Times Tables");
  e2e_wait (game, .prefix = "12 hands · Code");
  e2e_press ("ctrl+p");
  e2e_wait (game, .name = "Layout. Room to work");
  e2e_wait (game, .text = "Page 1 of 2: hands 1 to 12");
  e2e_press ("shift+Tab space");
  e2e_wait (game, .text = "Page 2 of 2: answers 1 to 12");

  e2e_press ("Tab Tab space");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+a");
  e2e_type (path);
  e2e_press ("Return");
  e2e_poll (game, is_pdf, path, "the PDF");
}

static void
test_show_the_class (void)
{
  const char *worked = "8 − 7 = 1,   1 + 2 = 3,   8 × 3 = 24\n8 × (8 − 7 + 2) = 24";
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *save = NULL;

  e2e_game_start_on (game, "class/@");
  e2e_wait (game, .text = "There are 3 different answers to find.");
  e2e_type ("(7-8/2)*8");
  e2e_click (game, .name = "Check", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "A new answer! There are 2 more answers.");

  /* A clicker works wherever the focus is. */
  e2e_press ("shift+Tab shift+Tab Next");
  e2e_wait (game, .text = "8 − 7 = 1,   …");
  e2e_press ("Next Next");
  e2e_wait (game, .text = worked);
  e2e_press ("Prior");
  e2e_wait_gone (game, .text = worked);
  e2e_press ("ctrl+Next");
  e2e_wait (game, .text = "2 of 12 · Code " CLASSIC_SET_CODE);

  e2e_game_restart (game);
  e2e_wait (game, .text = "2 of 12 · Code " CLASSIC_SET_CODE);
  g_assert_true (g_file_get_contents (e2e_game_get_save_path (game), &save, NULL, NULL));
  g_assert_true (g_regex_match_simple ("\"record\"\\s*:\\s*{\\s*}", save, 0, 0));
}

#define SESSION_MANAGER "org.gnome.SessionManager"
#define INHIBIT_IDLE 8

/* Stands in for GNOME's session manager, on the connection's own thread. */
static GDBusMessage *
manage_session (GDBusConnection *bus,
                GDBusMessage *message,
                gboolean is_incoming,
                gpointer is_awake)
{
  g_autoptr (GDBusMessage) reply = NULL;
  guint flags = 0;

  if (!is_incoming || g_strcmp0 (g_dbus_message_get_interface (message), SESSION_MANAGER) != 0)
    return message;

  reply = g_dbus_message_new_method_reply (message);
  if (g_str_equal (g_dbus_message_get_member (message), "RegisterClient"))
    g_dbus_message_set_body (reply, g_variant_new ("(o)", "/org/gnome/SessionManager/Client1"));
  else if (g_str_equal (g_dbus_message_get_member (message), "Inhibit"))
    {
      g_variant_get_child (g_dbus_message_get_body (message), 3, "u", &flags);
      g_dbus_message_set_body (reply, g_variant_new ("(u)", 1));
      g_atomic_int_set ((int *) is_awake, flags == INHIBIT_IDLE);
    }
  else if (g_str_equal (g_dbus_message_get_member (message), "Uninhibit"))
    g_atomic_int_set ((int *) is_awake, FALSE);

  g_dbus_connection_send_message (bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);
  return NULL;
}

static gboolean
is_set (gpointer flag)
{
  return g_atomic_int_get ((int *) flag);
}

static gboolean
is_unset (gpointer flag)
{
  return !is_set (flag);
}

static void
test_screen_stays_awake (void)
{
  static int is_awake;
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (E2eGame) game = e2e_game_new ();
  const guint filter = g_dbus_connection_add_filter (bus, manage_session, &is_awake, NULL);

  e2e_call_bus ("RequestName", g_variant_new ("(su)", SESSION_MANAGER, 0));
  e2e_game_start_on (game, "class/@");
  e2e_poll (game, is_set, &is_awake, "the screen to be kept awake");
  e2e_press ("alt+Left");
  e2e_poll (game, is_unset, &is_awake, "the screen to be let go");

  e2e_call_bus ("ReleaseName", g_variant_new ("(s)", SESSION_MANAGER));
  g_dbus_connection_remove_filter (bus, filter);
}

static int
measure_window (E2eGame *game)
{
  g_autoptr (E2eNode) window = e2e_find (game, .role = ATSPI_ROLE_FRAME);

  return e2e_node_get_extents (window).width;
}

typedef struct
{
  E2eGame *game;
  int width;
} Window;

static gboolean
has_other_width (gpointer data)
{
  const Window *window = data;

  return measure_window (window->game) != window->width;
}

static gboolean
has_same_width (gpointer data)
{
  return !has_other_width (data);
}

static void
test_full_screen (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  Window window = { game, 0 };

  e2e_game_start (game, "--deck first-sums");
  e2e_wait (game, .prefix = "Card 3");
  window.width = measure_window (game);
  e2e_press ("F11");
  e2e_poll (game, has_other_width, &window, "a full screen");
  e2e_press ("F11");
  e2e_poll (game, has_same_width, &window, "the window as it was");
}

static void
test_a_clicker (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  Window window = { game, 0 };

  e2e_game_start_on (game, "class/@");
  e2e_wait (game, .text = "There are 3 different answers to find.");
  window.width = measure_window (game);

  /* None of these lands in the field, and the press after a blank only brings the screen back. */
  e2e_press ("Right period Right Down Left b b");
  e2e_wait (game, .text = "8 − 7 = 1,   …");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .text = "", .state = ATSPI_STATE_FOCUSED);

  /* In a sum, they do. */
  e2e_press ("8 7 Left period");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .text = "8.7");

  /* After a wrong one, the clicker is a clicker again. */
  e2e_press ("Return Right");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .text = "");
  e2e_wait (game, .contains = "1 + 2 = 3");

  e2e_press ("F5");
  e2e_poll (game, has_other_width, &window, "a full screen");
  e2e_press ("Escape");
  e2e_poll (game, has_same_width, &window, "the window as it was");

  /* On a whiteboard, with no keys. */
  e2e_click (game, .name = "Full Screen", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_poll (game, has_other_width, &window, "a full screen");
  e2e_click (game, .name = "Back", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "0 of 12 made");
  e2e_click (game, .name = "Leave Full Screen", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_poll (game, has_same_width, &window, "the window as it was");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/classroom/from-a-deck-to-paper", test_from_a_deck_to_paper);
  g_test_add_func ("/classroom/show-the-class", test_show_the_class);
  g_test_add_func ("/classroom/screen-stays-awake", test_screen_stays_awake);
  g_test_add_func ("/classroom/full-screen", test_full_screen);
  g_test_add_func ("/classroom/a-clicker", test_a_clicker);
  return g_test_run ();
}
