/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Walks every screen as assistive technology does: through its accessible tree, and with Tab. */

#include "card-table/rig.h"
#include "config.h"
#include "driver/driver.h"
#include "pupils.h"

#define MAX_TAB_STOPS 100

/* GTK 4.8 calls a part that has no name by its type. */
#define NO_NAME "^\\s*$|^(Gtk|Adw|M24)[A-Z]"
#define SYMBOLS "[+−×÷*^=]|\\d/\\d"

typedef struct
{
  const char *name;
  const char *landmark; /* shows that the screen is the right one, and ready */
  const char *keys;     /* pressed before that */
} Screen;

static const Screen screens[] = {
  { "home", "More ways to play", NULL },
  { "daily", "No days finished", NULL },
  { "pack/one-to-nine-gentle", "Hand 98, not made yet", NULL },
  { "play/lesson", "That’s the whole game", "t 6 * 8 / ( 7 - 5 ) Return" },
  { "play/daily", "Here is a way", "1 + 2 r h h" },
  { "play/one-to-nine-gentle", "Find Another", "t 1 * 1 * 3 * 8 Return" },
  { "play/own-hand", "A number is missing", "t 1 + Return" },
  { "play/practice", "finding your level", NULL },
  { "start", "Where shall we begin?", NULL },
  { "play/run", "No Answer", NULL },
  { "decks", "Six Numbers", NULL },
  { "deck/times-tables", "Make a Set", NULL },
  { "sets/0 0 5 8 7 12 0 times-tables", "No. 12", NULL },
  { "sets/list", "No. 2: no way", "3 3 8 8 Return 6 6 7 7" },
  { "set/@", "0 of 12 made", NULL },
  { "worksheet/@", "Page 1 of 2", NULL },
  { "class/@", "3 different answers", NULL },
  { "results", "No results yet", NULL },
  { "results/@", "10 pupils have results", NULL },
  { "new-deck", "New Deck", NULL },
  { "players", "Who is playing?", NULL },
  { "record", "Recent hands", NULL },
  { "preferences", "Reset Progress", NULL },
  { "shortcuts", "Keyboard Shortcuts", NULL },
  { "help", "The Fraction Hands", NULL },
  { "help-topic/rules", "I deal four cards", NULL },
  { "solver", "Show Answers", "2 4 4 8" },
  { "answers/2 4 4 8", "makes 24", NULL },
  { "census", "1, 1, 1, 1", NULL },
  { "card-table", "Silent Slap", NULL },
};

/* These are built of the same parts as each other, so they wait for a thorough run. */
static const Screen more_topics[] = {
  { "help-topic/modes", "Five minutes", NULL },
  { "help-topic/tactics", "Here is how I look", NULL },
  { "help-topic/fractions", "They are my favourites", NULL },
  { "help-topic/packs", "I have sorted all", NULL },
  { "help-topic/card-table", "Pull up a chair", NULL },
  { "help-topic/classroom", "I can deal for a whole class", NULL },
  { "help-topic/history", "older than I am", NULL },
};

static gboolean
is_control (const E2eNode *node)
{
  static const AtspiRole roles[] = {
    ATSPI_ROLE_CHECK_BOX,   ATSPI_ROLE_COMBO_BOX,   ATSPI_ROLE_ENTRY,         ATSPI_ROLE_LINK,
    ATSPI_ROLE_MENU_ITEM,   ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_RADIO_BUTTON,  ATSPI_ROLE_SLIDER,
    ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_TEXT,        ATSPI_ROLE_TOGGLE_BUTTON,
  };

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (node->role == roles[i])
      return TRUE;
  return FALSE;
}

static gboolean
has_name (const E2eNode *node)
{
  return !g_regex_match_simple (NO_NAME, node->name, 0, 0);
}

static void
check_name (E2eGame *game, const E2eNode *node)
{
  if (!has_name (node))
    e2e_fail (game, "This has no name: %s", e2e_node_describe (node));
  if (g_regex_match_simple (SYMBOLS, node->name, 0, 0))
    e2e_fail (game, "This name is not all words: %s", e2e_node_describe (node));
}

/* Returns the tree. A picture either has a name or is decoration, which must not be there. */
static GPtrArray *
check_tree (E2eGame *game)
{
  GPtrArray *nodes = e2e_tree_list (NULL);

  for (guint i = 0; i < nodes->len; i++)
    {
      const E2eNode *node = nodes->pdata[i];

      if (is_control (node) || node->role == ATSPI_ROLE_IMAGE ||
          node->role == ATSPI_ROLE_PROGRESS_BAR)
        check_name (game, node);
    }
  return nodes;
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  return ((const E2eNode *) a)->accessible == ((const E2eNode *) b)->accessible;
}

/* Presses @key until the focus comes round to where it is, on @first if that is given, and returns
 * the stops. */
static GPtrArray *
go_round (E2eGame *game, const char *key, const char *first)
{
  GPtrArray *stops = g_ptr_array_new_with_free_func ((GDestroyNotify) e2e_node_free);

  g_ptr_array_add (stops, e2e_find (game, .name = first, .state = ATSPI_STATE_FOCUSED));
  while (stops->len < MAX_TAB_STOPS)
    {
      g_autoptr (E2eNode) stop = e2e_focus_move (game, stops->pdata[stops->len - 1], key);
      guint index = 0;

      g_test_message ("%s: %s", key, stop->name);
      check_name (game, stop);
      if (!g_ptr_array_find_with_equal_func (stops, stop, is_same, &index))
        g_ptr_array_add (stops, g_steal_pointer (&stop));
      else if (index == 0)
        return stops;
      else
        e2e_fail (game, "%s is trapped at %s", key, e2e_node_describe (stop));
    }
  e2e_fail (game, "%s has too many stops", key);
}

/* Tab stops at only one tile of a long grid, and one option of a choice; arrows reach the rest. */
static gboolean
is_reached (const E2eNode *node, const GPtrArray *stops)
{
  e2e_autounref AtspiAccessible *parent = atspi_accessible_get_parent (node->accessible, NULL);

  for (guint i = 0; i < stops->len; i++)
    {
      const E2eNode *stop = stops->pdata[i];
      e2e_autounref AtspiAccessible *other = atspi_accessible_get_parent (stop->accessible, NULL);

      if (is_same (stop, node) ||
          (other == parent && (e2e_node_is (stop, ATSPI_STATE_CHECKED) ||
                               atspi_accessible_get_child_count (parent, NULL) > 8)))
        return TRUE;
    }
  return FALSE;
}

static void
walk_back (E2eGame *game, const GPtrArray *stops)
{
  g_autoptr (GPtrArray) stops_backward = go_round (game, "shift+Tab", NULL);

  for (guint i = 1; i < MAX (stops->len, stops_backward->len); i++)
    if (stops_backward->len != stops->len ||
        !is_same (stops->pdata[i], stops_backward->pdata[stops->len - i]))
      e2e_fail (game, "Shift+Tab does not retrace the steps of Tab");
}

static void
walk (E2eGame *game)
{
  /* The window manager has its own keys for these. */
  static const char *const window_buttons[] = { "Minimize", "Maximize", "Close", NULL };
  g_autoptr (GPtrArray) nodes = check_tree (game);
  g_autoptr (GPtrArray) stops = go_round (game, "Tab", NULL);
  guint list_depth = G_MAXUINT;

  if (g_test_thorough ())
    walk_back (game, stops);

  for (guint i = 0; i < nodes->len; i++)
    {
      const E2eNode *node = nodes->pdata[i];

      /* A list is one stop, with keys of its own for what is inside. */
      if (node->depth <= list_depth)
        list_depth = node->role == ATSPI_ROLE_LIST ? node->depth : G_MAXUINT;
      if (list_depth != G_MAXUINT)
        continue;

      if (has_name (node) && e2e_node_is (node, ATSPI_STATE_FOCUSABLE) &&
          e2e_node_is (node, ATSPI_STATE_SENSITIVE) &&
          !g_strv_contains (window_buttons, node->name) && !is_reached (node, stops))
        e2e_fail (game, "Tab never reaches %s", e2e_node_describe (node));
    }
}

static void
test_screen (gconstpointer data)
{
  const Screen *screen = data;
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, M24_USUAL_SET_SIZE);

  if (g_str_equal (screen->name, "results/@"))
    keep_class (set, 10, e2e_game_get_save_path (game));
  e2e_game_start_on (game, screen->name);
  if (screen->keys != NULL)
    e2e_press (screen->keys);
  e2e_wait (game, .contains = screen->landmark);
  walk (game);

  /* The key keeps the focused widget alive after its page has gone, which the action does not. */
  e2e_press ("ctrl+q");
  e2e_game_await_exit (game);
}

static void
test_match (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "card-table");
  e2e_activate (game, .name = "Deal the Cards", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .prefix = "Card 1: ");
  e2e_press ("ctrl+p");
  e2e_wait (game, .contains = "The game is paused.");
  e2e_wait (game, .name = "Card 1: face down");
  walk (game);
}

/* With only people and no time limit, nothing changes during the walk. */
static void
test_match_with_cards_up (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, (const guint[]){ 2, 2, 2, 3, 0 });
  e2e_press ("Return");
  e2e_wait (game, .name = "Card 4: 3");
  walk (game);
}

static void
test_ending (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--practice");
  for (guint hand = 1; hand <= 5; hand++)
    {
      g_autofree char *status = g_strdup_printf ("Level 13, hand %u of 5", hand);

      e2e_wait (game, .text = status);
      g_assert_true (e2e_hand_make (game));
      e2e_press ("Return");
    }

  e2e_wait (game, .text = "You have reached Steady!");
  e2e_game_restart (game);
  e2e_wait (game, .text = "Earned: A first hand");
  walk (game);
  e2e_click_button (game, "Another Round");
  e2e_wait (game, .contains = ", hand 1 of 5");
}

static void
test_played_hands (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Setup setup = rig_people (&m24_points);

  setup.seats_wanted = 2;
  setup.goal = 2;
  rig_start (game, &setup, (const guint[]){ 3, 3, 8, 8, 1, 2, 3, 4, 0 });
  e2e_press ("Return");
  e2e_wait (game, .name = "Card 4: 8");
  e2e_press ("q o");
  e2e_click_button (game, "Next Hand");
  e2e_wait (game, .name = "Card 4: 4");
  e2e_press ("a 1 * 2 * 3 * 4");
  e2e_click_button (game, "Hands");

  e2e_wait (game, .name = "3, 3, 8, 8. Nobody made it");
  e2e_game_restart (game);
  e2e_wait (game, .name = "1, 2, 3, 4. Made by Ann");
  walk (game);
  e2e_click_button (game, "Play the Missed Hands");
  e2e_wait (game, .text = "Missed at the Card Table");
  e2e_press ("t 8 / ( 3 - 8 / 3 ) Return");
  e2e_click_button (game, "Done");
  e2e_wait (game, .name = "Play Again");
}

static void
test_new_day (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_clock (game, "2026-03-14T12:00:00");
  e2e_game_start (game, "3 3 8 8");
  e2e_press ("3 / 1");
  e2e_wait (game, .text = "8 ÷ 3");
  e2e_game_quit (game);

  e2e_game_set_clock (game, "2026-03-16T08:00:00");
  e2e_game_start (game, "");
  e2e_wait (game, .text = "8 ÷ 3");
  e2e_wait (game, .text = "A new Today’s Four is waiting.");
  walk (game);
  e2e_click_button (game, "Play Today’s Four");
  e2e_wait (game, .text = "Hand 1 of 4");
  e2e_wait_gone (game, .text = "A new Today’s Four is waiting.");
}

static void
test_notice (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), "{", -1, NULL));
  e2e_game_start (game, "");
  e2e_wait (game, .prefix = "Adding", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("shift+Tab");
  e2e_wait (game, .prefix = "Dismiss: “save.json” was damaged", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  e2e_wait (game, .prefix = "Adding", .state = ATSPI_STATE_FOCUSED);
}

static void
test_menu_and_about (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (GPtrArray) items = NULL;

  e2e_game_start_on (game, "play/run");
  e2e_press ("F10");
  e2e_wait (game, .name = "Sound", .state = ATSPI_STATE_FOCUSED);
  g_ptr_array_unref (check_tree (game));
  items = go_round (game, "Down", NULL);
  g_assert_cmpuint (items->len, ==, 8);

  e2e_press ("a");
  e2e_wait (game, .name = PACKAGE_VERSION, .state = ATSPI_STATE_FOCUSED);
  g_ptr_array_unref (check_tree (game));
  g_ptr_array_unref (go_round (game, "Tab", PACKAGE_VERSION));
  e2e_press ("Escape");
  e2e_wait_gone (game, .name = "Legal");
  e2e_wait (game, .name = "Main Menu", .state = ATSPI_STATE_FOCUSED);
}

static void
press_for_focus (E2eGame *game, const char *keys, const char *focus)
{
  e2e_press (keys);
  e2e_wait (game, .prefix = focus, .state = ATSPI_STATE_FOCUSED);
}

static void
test_focus_at_the_table (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "2 4 4 8");
  press_for_focus (game, "Right Right Right Right Right Left", "Card 3: 4");
  press_for_focus (game, "3 + 4", "Place 3: empty");
  press_for_focus (game, "u", "Card 3: 4");
  press_for_focus (game, "Tab Tab Right Right Left", "minus");

  press_for_focus (game, "Left Left", "plus");
  press_for_focus (game, "Right Right Right Right", "divided by");
  press_for_focus (game, "Up", "Card 3: 4");
  press_for_focus (game, "Left Down", "plus");

  /* The tokens give way to the buttons for a made hand, and those to the tokens again. */
  press_for_focus (game, "4 * 3 1 * 2 3 - 2", "24 made!");
  press_for_focus (game, "Tab Tab", "Find Another");
  press_for_focus (game, "space", "Cards: ");
  press_for_focus (game, "t", "Type the whole sum");
  press_for_focus (game, "8 * 4 - 4 * 2 Return", "24 made!");
  press_for_focus (game, "Tab", "Card 1: 24");
  press_for_focus (game, "Return", "Cards: ");
}

static void
test_focus_between_pages (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "home");
  press_for_focus (game, "Tab Tab Tab Tab", "Decks and Packs");
  press_for_focus (game, "Return", "First Sums");
  press_for_focus (game, "Tab Tab Tab Tab Right", "Steady");
  press_for_focus (game, "Return", "Play");
  e2e_wait (game, .contains = "Hand 98, not made yet");
  e2e_press ("Tab End Home Right Right Left");
  e2e_wait (game, .contains = "Hand 2, not made yet", .state = ATSPI_STATE_FOCUSED);
  press_for_focus (game, "space", "Cards: ");
  e2e_press ("alt+Left");
  e2e_wait (game, .contains = "Hand 2, not made yet", .state = ATSPI_STATE_FOCUSED);
  press_for_focus (game, "alt+Left", "Steady");
}

static void
add_screens (const Screen *list, guint n_screens)
{
  for (guint i = 0; i < n_screens; i++)
    {
      g_autofree char *path = g_strconcat ("/walk/", list[i].name, NULL);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), &list[i], test_screen);
    }
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  add_screens (screens, G_N_ELEMENTS (screens));
  if (g_test_thorough ())
    add_screens (more_topics, G_N_ELEMENTS (more_topics));
  g_test_add_func ("/walk/match", test_match);
  g_test_add_func ("/walk/match-with-cards-up", test_match_with_cards_up);
  g_test_add_func ("/walk/ending", test_ending);
  g_test_add_func ("/walk/played-hands", test_played_hands);
  g_test_add_func ("/walk/new-day", test_new_day);
  g_test_add_func ("/walk/notice", test_notice);
  g_test_add_func ("/walk/menu-and-about", test_menu_and_about);
  g_test_add_func ("/walk/focus-at-the-table", test_focus_at_the_table);
  g_test_add_func ("/walk/focus-between-pages", test_focus_between_pages);
  return g_test_run ();
}
