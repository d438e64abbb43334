/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes the pictures in docs/screenshots. Run it with build-aux/screenshots. */

#include <math.h>

#include "core/deal/catalog.h"
#include "core/deal/day.h"
#include "core/deal/pack.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "driver/driver.h"
#include "model/base/json-util.h"
#include "pupils.h"

#define TODAY "2026-03-14"
#define DAYS_PLAYED 80
#define STREAK 6

/* The object at @path, whose keys are separated by slashes. */
static JsonObject *
make_branch (JsonObject *tree, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, "/", -1);

  for (char **key = keys; *key != NULL; key++)
    {
      if (!json_object_has_member (tree, *key))
        json_object_set_object_member (tree, *key, json_object_new ());
      tree = json_object_get_object_member (tree, *key);
    }
  return tree;
}

/* The later a hand's @number, the less often it needs a hint. */
static void
add_hand (JsonObject *record, const M24Hand *hand, guint number, guint days_ago)
{
  g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (hand, M24_STANDARD_RULES, NULL);
  g_autofree char *sum = m24_expr_format (way);
  g_autofree char *answer = g_strconcat ("by ", sum, NULL);
  g_autofree char *cards = m24_hand_to_string (hand);
  g_autofree char *mark = g_strconcat ("marks/24/", cards, NULL);
  g_autofree char *month = m24_day_format (m24_day_parse (TODAY) - days_ago, "attempts/%Y-%m");
  g_autofree char *date = m24_day_to_string (m24_day_parse (TODAY) - days_ago);
  const char *result = number % (3 + number / 60) == 0 ? "hinted" : "unaided";
  JsonObject *attempts = make_branch (record, month);
  g_autofree char *attempt = g_strdup_printf ("%05u;%x;%s;24;practice;%c%u;%s@10", number, number,
                                              cards, *result, m24_catalog_find (hand)->tactic, sum);
  g_autofree char *of_day = g_strjoin ("|", attempt, m24_json_get_string (attempts, date), NULL);

  json_object_set_string_member (attempts, date, of_day);
  json_object_set_int_member (make_branch (record, mark), result, 10);
  json_object_set_int_member (make_branch (record, mark), answer, 10);
}

/* A player some way into the game. */
static void
write_save (E2eGame *game)
{
  static const guint n_made[M24_N_RANGES][M24_N_TIERS] = { { 98, 61, 24, 9 }, { 47, 12, 5, 0 } };
  g_autoptr (JsonNode) save = json_from_string (
      "{\"version\": 3, \"application\": \"make24\", \"screen\": \"home\"}", NULL);
  JsonObject *record = make_branch (json_node_get_object (save), "record");
  g_autofree char *text = NULL;
  guint number = 0;

  for (guint days_ago = 1; days_ago <= STREAK; days_ago++)
    for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
      {
        g_autofree char *day = m24_day_format (m24_day_parse (TODAY) - days_ago, "days/%Y-%m/%F");
        g_autofree char *fact = g_strdup_printf ("%u unaided", i + 1);

        json_object_set_int_member (make_branch (record, day), fact, 10);
      }

  for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
    for (M24PackRange range = 0; range < M24_N_RANGES; range++)
      for (guint i = 0; i < n_made[range][tier]; i++, number++)
        {
          const M24Hand hand = m24_pack_get_hand (m24_pack_get (range, tier), i);

          add_hand (record, &hand, number, DAYS_PLAYED - (guint) (4.9 * sqrt (number)));
        }

  text = json_to_string (save, FALSE);
  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), text, -1, NULL));
}

static void
launch (E2eGame *game, const char *arguments)
{
  g_assert_cmpint (e2e_game_run (game, arguments, NULL, NULL), ==, 0);
}

static void
take_play (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  write_save (game);
  e2e_game_set_clock (game, TODAY "T12:00:00");
  e2e_game_start (game, "--daily");
  e2e_hand_make (game);
  e2e_click (game, .name = "Back");
  e2e_window_screenshot (game, "home");

  e2e_click (game, .prefix = "Your Record", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_window_screenshot (game, "record");

  launch (game, "--deck first-sums --level easy --seed 7");
  e2e_wait (game, .name = "Card 3: 4");
  e2e_window_screenshot (game, "first-sums");

  launch (game, "Q 6 9 5");
  e2e_wait (game, .name = "Card 1: 12");
  e2e_click (game, .name = "Hint", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_window_screenshot (game, "table");

  launch (game, "--solver 2 4 4 8");
  e2e_click (game, .name = "Show Answers", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_window_screenshot (game, "solver");

  launch (game, "--card-table");
  e2e_click (game, .prefix = "Deal", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .contains = "Slap when you see");
  e2e_window_screenshot (game, "card-table");
}

static void
take_worksheet (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets/list");
  e2e_type ("Week 3\r1. 4, 7, 8, 8\r2. 6, 6, 7, 7\r3. 2, 3, 5, 7 = 17\r4. 1, 5, 5, 5");
  e2e_wait (game, .text = "4 hands");
  e2e_window_resize (game, 900, 860);
  e2e_window_screenshot (game, "sets");
  e2e_game_quit (game);

  e2e_game_set_settings (game, "");
  e2e_game_start (game, "--deck times-tables --level easy --table 2,5,10 --seed 7 --count 12");
  e2e_wait (game, .prefix = "1 of 12");
  e2e_press ("ctrl+p");
  e2e_wait (game, .prefix = "Page 1 of 2");
  e2e_window_screenshot (game, "worksheet");
}

static void
take_class (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "class/@");
  e2e_wait (game, .contains = "answers to find");
  e2e_type ("(7-8/2)*8");
  e2e_press ("Return");
  e2e_wait (game, .prefix = "A new answer!");
  e2e_window_screenshot (game, "class");
}

static void
take_results (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (M24HandSet) set = NULL;
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("times-tables"));

  request.tables = 1U << 6 | 1U << 7 | 1U << 8;
  request.count = 24;
  request.seed = 7;
  set = m24_hand_set_deal (&request, "Week 3", NULL);
  keep_class (set, 26, e2e_game_get_save_path (game));
  e2e_game_start_on (game, "results");
  e2e_wait (game, .text = "26 pupils have results.");
  e2e_window_screenshot (game, "results");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/screenshots/play", take_play);
  g_test_add_func ("/screenshots/worksheet", take_worksheet);
  g_test_add_func ("/screenshots/class", take_class);
  g_test_add_func ("/screenshots/results", take_results);
  return g_test_run ();
}
