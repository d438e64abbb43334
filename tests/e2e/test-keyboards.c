/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The same moves on many keyboards, by the key codes that their keys send. */

#include "driver/driver.h"

typedef struct
{
  const char *name;
  const char *layout;
  const char *lock;
  const char *cards[4];
  const char *plus, *minus, *times, *divide;
  const char *undo, *reset, *hint, *type, *control_z;
  const char *typed; /* by the keys 24 and 29, and those for card 1 and for undo */
} Keyboard;

#define TOP_ROW .cards = { "10", "11", "12", "13" }
#define KEYPAD                                                                                     \
  .cards = { "87", "88", "89", "83" }, .plus = "86", .minus = "82", .times = "63", .divide = "106"
#define US_SIGNS .plus = "21", .minus = "20", .times = "53", .divide = "61"
#define US_LETTERS .undo = "30", .reset = "27", .hint = "43", .type = "28"

static const Keyboard keyboards[] = {
  { "equals-for-plus", "us", TOP_ROW, US_SIGNS, US_LETTERS, .control_z = "ctrl+52",
    .typed = "qy1u" },
  { "keypad", "us", KEYPAD, US_LETTERS, .control_z = "ctrl+52", .typed = "qyu" },
  { "keypad-with-num-lock", "us", "77", KEYPAD, US_LETTERS, .control_z = "ctrl+52",
    .typed = "qy1u" },
  { "caps-lock", "us", "66", TOP_ROW, US_SIGNS, US_LETTERS, .control_z = "ctrl+52",
    .typed = "QY1U" },
  { "shift", "us", .cards = { "shift+10", "shift+11", "shift+12", "shift+13" }, .plus = "shift+21",
    .minus = "shift+20", .times = "shift+53", .divide = "shift+61", .undo = "shift+30",
    .reset = "shift+27", .hint = "shift+43", .type = "shift+28", .control_z = "ctrl+52",
    .typed = "qy!U" },
  { "azerty", "fr", TOP_ROW, .plus = "21", .minus = "15", .times = "51", .divide = "60", US_LETTERS,
    .control_z = "ctrl+25", .typed = "ay&u" },
  { "qwertz", "de", TOP_ROW, .plus = "35", .minus = "61", .times = "shift+35", .divide = "shift+16",
    US_LETTERS, .control_z = "ctrl+29", .typed = "qz1u" },
  { "dvorak", "us(dvorak)", TOP_ROW, .plus = "35", .minus = "48", .times = "56", .divide = "34",
    .undo = "41", .reset = "32", .hint = "44", .type = "45", .control_z = "ctrl+61",
    .typed = "'f1u" },
  { "russian", "ru", TOP_ROW, US_SIGNS, US_LETTERS, .control_z = "ctrl+52", .typed = "йн1г" },
  { "lithuanian", "lt", TOP_ROW, .plus = "21", .minus = "20", .times = "53", .divide = "61",
    US_LETTERS, .control_z = "ctrl+52", .typed = "qyąu" },
  { "vietnamese", "vn", TOP_ROW, .plus = "shift+21", .minus = "20", .times = "53", .divide = "61",
    US_LETTERS, .control_z = "ctrl+52", .typed = "qyău" },
  { "thai", "th", TOP_ROW, US_SIGNS, US_LETTERS, .control_z = "ctrl+52", .typed = "ๆัๅี" },
  { "czech", "cz", TOP_ROW, .plus = "20", .minus = "61", .times = "53", .divide = "shift+34",
    US_LETTERS, .control_z = "ctrl+29", .typed = "qz+u" },
};

static void
press_all (const char *const *keys)
{
  g_autofree char *all = g_strjoinv (" ", (char **) keys);

  e2e_press (all);
}

#define PRESS(...) press_all ((const char *const[]){ __VA_ARGS__, NULL })

static void
test_keyboard (gconstpointer data)
{
  const Keyboard *keys = data;
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_set_layout (keys->layout);
  e2e_game_start (game, "5 6 7 8");
  if (keys->lock != NULL)
    e2e_press (keys->lock);

  PRESS (keys->cards[0], keys->plus, keys->cards[1], keys->times, keys->cards[2], keys->divide,
         keys->cards[3]);
  e2e_wait (game, .name = "Card 4: 77 eighths");
  PRESS (keys->undo, keys->cards[2], keys->minus, keys->cards[3]);
  e2e_wait (game, .name = "Card 4: 69");
  PRESS (keys->control_z);
  e2e_wait (game, .name = "Card 3: 77");

  /* In the field the keys only type, and what they type shows that the layout is in force. */
  PRESS (keys->type, "24", "29", keys->cards[0], keys->undo);
  e2e_wait (game, .text = keys->typed);
  e2e_wait (game, .name = "Card 3: 77");

  PRESS ("Escape", keys->reset, keys->hint, keys->hint);
  e2e_wait (game, .contains = "Here is a way.");
  e2e_wait (game, .name = "Card 1: 5");
}

static void
test_keypad_enter (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--daily");
  g_assert_true (e2e_hand_make (game));
  e2e_press ("104");
  e2e_wait (game, .text = "Hand 2 of 4");
}

static void
test_keys_do_not_play_in_the_menu (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "5 6 7 8");
  e2e_press ("F10");
  e2e_wait (game, .name = "Sound", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("1 + 2 Escape");
  e2e_wait_gone (game, .name = "Sound", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("3 + 4");
  e2e_wait (game, .name = "Card 4: 15, held");
  e2e_wait (game, .name = "Card 2: 6");
}

static void
test_conventions (void)
{
  static const struct
  {
    const char *key;
    const char *title;
  } pages[] = {
    { "ctrl+comma", "Preferences" },
    { "ctrl+question", "Keyboard Shortcuts" },
    { "F1", "How to Play" },
  };
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "5 6 7 8");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      e2e_press (pages[i].key);
      e2e_wait_gone (game, .name = "Card 1: 5");
      e2e_wait (game, .text = pages[i].title);
      e2e_press ("alt+Left");
      e2e_wait (game, .name = "Card 1: 5");
    }

  e2e_press ("ctrl+w");
  e2e_game_await_exit (game);
  e2e_game_start (game, "");
  e2e_press ("ctrl+q");
  e2e_game_await_exit (game);
}

static void
test_conventions_in_russian (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_set_layout ("ru");
  e2e_game_start (game, "5 6 7 8");
  e2e_press ("ctrl+59");
  e2e_wait (game, .name = "Reset Progress");
  e2e_press ("ctrl+25");
  e2e_game_await_exit (game);

  e2e_game_start (game, "--solver");
  e2e_press ("ctrl+24");
  e2e_game_await_exit (game);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (keyboards); i += g_test_thorough () ? 1 : 5)
    {
      g_autofree char *path = g_strconcat ("/keyboards/", keyboards[i].name, NULL);

      g_test_add_data_func (path, &keyboards[i], test_keyboard);
    }
  g_test_add_func ("/keyboards/keypad-enter", test_keypad_enter);
  g_test_add_func ("/keyboards/keys-do-not-play-in-the-menu", test_keys_do_not_play_in_the_menu);
  g_test_add_func ("/keyboards/conventions", test_conventions);
  g_test_add_func ("/keyboards/conventions-in-russian", test_conventions_in_russian);
  return g_test_run ();
}
