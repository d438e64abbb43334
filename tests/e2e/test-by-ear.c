/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game as the real Orca speaks it. These tests never look at the screen. */

#include <string.h>

#include "driver/driver.h"

typedef struct
{
  E2eGame *game;
  E2eListener *orca;
  GPtrArray *messages; /* those that were expected, in order */
} Player;

static void
set_up (Player *player, gconstpointer data)
{
  player->game = e2e_game_new ();
  player->orca = e2e_listener_new (player->game);
  player->messages = g_ptr_array_new ();
}

/* Presses the keys, if any, and waits for one whole message. A * in it stands for any words. */
static const char *
hear (Player *player, const char *keys, const char *message)
{
  const char *heard;

  if (keys != NULL)
    e2e_press (keys);

  do
    heard = e2e_listener_wait (player->orca, "");
  while (!g_pattern_match_simple (message, heard));

  g_ptr_array_add (player->messages, (gpointer) heard);
  return heard;
}

/* Waits for what Orca says of a control, in wording that is its own. */
static void
reach (Player *player, const char *keys, const char *control)
{
  e2e_press (keys);
  e2e_listener_wait (player->orca, control);
}

/* Coming to a page, Orca reads its title and then the control that has the focus. */
static void
arrive (Player *player, const char *keys, const char *title, const char *control)
{
  e2e_press (keys);
  e2e_listener_wait (player->orca, title);
  e2e_listener_wait (player->orca, control);
}

/* The game cannot know whether Orca 43 has missed a new window's title, as it nearly always does,
 * and tells it with the first message. So Orca's own reading of it, as a panel, is left out. */
static guint
count_title (Player *player, const char *title)
{
  const GPtrArray *heard = e2e_listener_get_heard (player->orca);
  guint n = 0;

  for (guint i = 0; i < heard->len; i++)
    n += strstr (heard->pdata[i], title) != NULL && strstr (heard->pdata[i], " panel") == NULL;
  return n;
}

static void
open_on (Player *player, const char *title, const char *control, const char *message)
{
  e2e_listener_wait (player->orca, control);
  if (message != NULL)
    hear (player, NULL, message);
  while (count_title (player, title) == 0)
    e2e_listener_wait (player->orca, title);
  g_assert_cmpuint (count_title (player, title), ==, 1);
  g_assert_cmpuint (e2e_listener_count (player->orca, control), ==, 1);
}

static guint
count (const GPtrArray *texts, const char *text)
{
  guint n = 0;

  for (guint i = 0; i < texts->len; i++)
    n += g_str_equal (texts->pdata[i], text);
  return n;
}

/* Every test ends by checking that each message came exactly once, and that all was words. */
static void
tear_down (Player *player, gconstpointer data)
{
  const GPtrArray *heard;

  reach (player, "F10", "Sound");
  e2e_press ("Escape");
  g_assert_null (strstr (e2e_listener_wait (player->orca, "Main Menu"), "expanded"));
  heard = e2e_listener_get_heard (player->orca);

  for (guint i = 0; i < player->messages->len; i++)
    if (count (heard, player->messages->pdata[i]) !=
        count (player->messages, player->messages->pdata[i]))
      e2e_fail (player->game, "Said too often: %s", (char *) player->messages->pdata[i]);

  /* Orca echoes keys, which are single words or signs. */
  for (guint i = 0; i < heard->len; i++)
    if (g_regex_match_simple ("^\\w.*[-+−*×/÷^=()] |Gtk|Adw|M24", heard->pdata[i], 0, 0))
      e2e_fail (player->game, "Not words: %s", (char *) heard->pdata[i]);

  g_ptr_array_unref (player->messages);
  e2e_listener_free (player->orca);
  e2e_game_free (player->game);
}

static void
start_with_save (Player *player, const char *save)
{
  g_assert_true (g_file_set_contents (e2e_game_get_save_path (player->game), save, -1, NULL));
  e2e_game_start (player->game, "");
}

/* Makes the hand as a listener who is stuck would: by doing what each hint says. */
static void
follow_hints (Player *player, const char *ending)
{
  guint held = 0;

  for (guint merge = 1; merge <= 3; merge++)
    {
      g_auto (GStrv) parts = g_regex_split_simple (
          "in place (\\d), (\\w)[\\w ]+, .*? in place (\\d)", hear (player, "h", "Try *"), 0, 0);
      const guint from = (guint) g_ascii_digit_value (*parts[1]);
      const char token = "+-x/"[strcspn ("pmtd", parts[2])];
      g_autofree char *keys = from == held ? g_strdup_printf ("%c %s", token, parts[3])
                                           : g_strdup_printf ("%u %c %s", from, token, parts[3]);

      hear (player, keys, merge < 3 ? "* makes *. Also *" : ending);
      held = (guint) g_ascii_digit_value (*parts[3]);
    }
}

static void
test_hand (Player *player, gconstpointer data)
{
  e2e_game_start (player->game, "3 3 8 8");
  open_on (player, "Your Own Hand", "Cards: 3, 3, 8, 8", NULL);
  hear (player, "/", "Pick a card first, then a token.");
  hear (player, "1", "Holding 3.");
  hear (player, "-", "3 minus.");
  hear (player, "3",
        "3 minus 8 makes negative 5. Held in place 3. Also 3 in place 2, 8 in place 4.");
  hear (player, "h",
        "There is no way to 24 from here. The wrong turn was 3 minus 8, so undo that, or reset.");
  hear (player, "u", "Undone. Cards: 3, 3, 8, 8.");
  hear (player, "a", "Keep one 8 for last. Can the other three make 1 third?");
  hear (player, "a", "Keep one 8 for last. Can the other three make 1 third? Start with 3 and 8.");
  hear (
      player, "h",
      "Try 8 in place ?, divided by, 3 in place ?. That is a step towards 1 third, to go with the 8.");
  hear (player, "3 / 1", "8 divided by 3 makes 8 thirds. Held in place 1. Also *");
  hear (player, "Escape", "8 thirds put down.");
  hear (player, "c", "Cards: 8 thirds in place 1, 3 in place 2, 8 in place 4.");
  hear (player, "s", "8 divided by 3 makes 8 thirds.");
  hear (player, "l", "8 divided by 3 makes 8 thirds.");
  hear (player, "2", "Holding 3.");
  hear (player, "-", "3 minus.");
  hear (
      player, "1 4 / 1",
      "24 made! 8 divided by 3 makes 8 thirds. 3 minus 8 thirds makes 1 third. "
      "8 divided by 1 third makes 24. A new tactic: Fraction! * You found the only answer. Enter deals the next hand.");
}

static void
test_brief (Player *player, gconstpointer data)
{
  e2e_game_set_settings (player->game, "brief-speech=true");
  e2e_game_start (player->game, "3 3 8 8");
  open_on (player, "Your Own Hand", "Cards: 3, 3, 8, 8", NULL);

  /* One key alone, since a new window joins all that it has to say in its first moments. */
  reach (player, "3", "8");
  hear (player, "/ 1", "8 thirds. 3, 8");
  hear (player, "2 - 1", "1 third. 8");
  hear (player, "4 / 1", "24 made! A new tactic: Fraction! 1 of 1");
}

static void
test_questions (Player *player, gconstpointer data)
{
  e2e_game_start (player->game, "3 3 8 8");
  open_on (player, "Your Own Hand", "Cards: 3, 3, 8, 8", NULL);
  hear (player, "b", "There has been no move yet.");
  hear (player, "i", "Pick a card with keys 1 to 4, * call No Answer.");
  hear (player, "3 / 1", "8 divided by 3 makes 8 thirds. Held *");
  hear (player, "d", "There is no clock running.");
  hear (player, "i", "Choose a token *");
  hear (player, "b", "8 divided by 3 makes 8 thirds. Held *");

  reach (player, "t 8 /", "Type the whole sum");
  hear (player, "alt+c", "Cards: 8 thirds in place 1, *");
  hear (player, "alt+i", "Type the whole sum, and press Enter. *");
  hear (player, "alt+b", "8 divided by 3 makes 8 thirds. Held *");
  hear (player, "( 3 - 8 / 3 ) Return", "24 made! *");
  hear (player, "i", "Enter deals the next hand.");
}

static void
test_five_cards (Player *player, gconstpointer data)
{
  e2e_game_start (player->game, "--target 100 1 2 3 4 5");
  open_on (player, "Your Own Hand", "1, 2, 3, 4, 5. Target 100", NULL);

  /* A quick thought shares its message with “Let me think”. */
  hear (
      player, "h",
      "*Try 4 in place 4, times, 5 in place 5. That makes 20. What do you need from the other cards?");
  hear (player, "5 * 4", "5 times 4 makes 20. Held in place 4. Also 1 in place 1, *");
  hear (player, "u", "Undone. Cards: 1, 2, 3, 4, 5. *");
  hear (player, "y", "Redone. Cards: 1 in place 1, 2 in place 2, 3 in place 3, 20 in place 4. *");
  hear (player, "6",
        "Keys 1 to 5 pick a card by its place, not by its value. To type a sum, press T.");
}

static void
test_lesson_without_shortcuts (Player *player, gconstpointer data)
{
  start_with_save (player, "{\"version\": 1, \"scr");
  open_on (player, "Where to Begin", "Adding",
           "*save.json* was damaged, and is kept as *. Hello, I’m Ada. Where shall we begin?");
  reach (player, "Down Down", "Make 24. The whole game");
  arrive (player, "Return", "A First Lesson", "Cards: 5, 7, 8, 6");
  hear (player, NULL,
        "Hello, I’m Ada! * First pick the 8, key 3. * C reads the cards, and L repeats.");
  reach (player, "Tab Right Right", "Card 3: 8");
  hear (player, "space", "Holding 8. Now choose the minus token.");
  reach (player, "Tab Tab Right", "minus");
  hear (player, "space", "8 minus. Now pick the 6, key 4, and the two cards merge.");
  reach (player, "Up Right Right", "Card 4: 6");
  hear (player, "space", "8 minus 6 makes 2. Held in place 4. Also 5 in place 1, 7 in place 2. *");
  reach (player, "Left", "Place 3: empty");
  reach (player, "Tab Tab Tab Tab Tab Tab", "Scorepad. 8 minus 6 makes 2.");
  reach (player, "Tab space", "Type the whole sum");
  hear (player, "6 ) Return", "The bracket right parenthesis at position 2 was never opened.");
  hear (player, "BackSpace x 8 / ( 7 - 5 ) Return", "24 made! * Enter goes on.");
  arrive (player, "Return", "Make 24", "Play");
  hear (player, NULL, "Today’s Four. 0 of 4 made. Streak 0, best 0");
}

static void
test_todays_four (Player *player, gconstpointer data)
{
  e2e_game_set_clock (player->game, "2026-03-14T12:00:00");
  e2e_game_start (player->game, "--daily");
  open_on (player, "Today’s Four. Hand 1 of 4", "Cards: ", NULL);
  for (guint hand = 2; hand <= 4; hand++)
    {
      g_autofree char *deal = g_strdup_printf ("Cards: *. Hand %u of 4", hand);

      follow_hints (player, "24 made! * makes 24. *");
      hear (player, "Return", deal);
    }
  follow_hints (player, "24 made! * makes 24. *All four made! Your streak is 1 day. *");
  arrive (player, "Return", "Today’s Four", "Revisit");
  hear (player, NULL, "4 of 4 made. Streak 1, best 1");
  reach (player, "Tab", "Copy Result");
  hear (player, "space", "*Result copied");
  reach (player, "shift+Tab", "button");
  g_assert_cmpuint (e2e_listener_count (player->orca, "Result copied"), ==, 1);
}

static void
test_pack_hand (Player *player, gconstpointer data)
{
  start_with_save (player, "{\"version\": 1, \"screen\": \"home\"}");
  hear (player, NULL, "*Today’s Four. *");
  reach (player, "Tab Tab", "Take the First Lesson");
  reach (player, "Tab Tab", "Decks and Packs");
  arrive (player, "Return", "Decks and Packs", "First Sums");
  reach (player, "Tab Tab Tab Tab", "Gentle. 0 of 98");
  arrive (player, "Return", "Gentle. Cards 1 to 9", "Play");
  hear (player, NULL, "0 of 98 made. *");
  arrive (player, "Return", "Gentle. Hand 1 of 98", "Cards: ");
  follow_hints (player, "24 made! * 1 of * answers found. Enter deals the next hand.");
  hear (player, "alt+Left", "1 of 98 made. *");
  g_assert_cmpuint (e2e_listener_count (player->orca, "Play Continue"), ==, 0);
  g_assert_cmpuint (e2e_listener_count (player->orca, "Continue"), ==, 1);
  reach (player, "Tab", "made with hints");
}

static void
test_run (Player *player, gconstpointer data)
{
  /* The hand that follows from this shuffle can be made. */
  start_with_save (player,
                   "{\"version\": 1, \"screen\": \"play/run\", \"run\": {\"score\": 0, \"best\": 0,"
                   "\"random\": \"1\", \"round\": {\"cards\": [\"1As\", \"1Ah\", \"1Ac\", \"1Ad\"],"
                   "\"target\": 24, \"moves\": []}}}");
  open_on (player, "Can It Be Done? Score 0, best 0", "Cards: 1, 1, 1, 1",
           "*Some hands cannot be done. *");
  hear (
      player, "n",
      "Right! These cards cannot make 24. The nearest value is 4. Score 1. Enter deals the next hand.");
  hear (player, "Return", "Cards: *. Score 1, best 1");
  hear (
      player, "n",
      "Wrong call, it can be done. * makes 24. The run ends with 1 point. Enter starts a new run.");
  hear (player, "Return", "Cards: *. Score 0, best 1");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add ("/by-ear/hand", Player, NULL, set_up, test_hand, tear_down);
  g_test_add ("/by-ear/brief", Player, NULL, set_up, test_brief, tear_down);
  g_test_add ("/by-ear/questions", Player, NULL, set_up, test_questions, tear_down);
  g_test_add ("/by-ear/five-cards", Player, NULL, set_up, test_five_cards, tear_down);
  if (g_test_thorough ())
    {
      g_test_add ("/by-ear/lesson-without-shortcuts", Player, NULL, set_up,
                  test_lesson_without_shortcuts, tear_down);
      g_test_add ("/by-ear/todays-four", Player, NULL, set_up, test_todays_four, tear_down);
      g_test_add ("/by-ear/pack-hand", Player, NULL, set_up, test_pack_hand, tear_down);
      g_test_add ("/by-ear/run", Player, NULL, set_up, test_run, tear_down);
    }
  return g_test_run ();
}
