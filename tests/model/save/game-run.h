/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/players.h"
#include "player.h"

/* What the tests of the save folder share. Each test has a folder of its own. */

#define SAVE "save.json"
#define COPY "save.computer-0000000a.json"

/* One run of the game on a folder. */
typedef struct
{
  M24Players *players;
  M24Profile *profile; /* of whoever was playing at the start */
} GameRun;

/* Call in place of g_test_run (). */
int run_tests_in_folders (void);
const char *folder (void);

GameRun game_run_start (void);
GameRun game_run_start_on (const char *date);

/* As on a computer of its own, whose state folder is @path with ".state". */
GameRun game_run_start_in (const char *path);
GameRun game_run_start_with (const char *path, TestClock *clock, guint64 seed);

/* The second saves nothing more. */
void game_run_end (GameRun *game);
void game_run_kill (GameRun *game);

/* Switches to the player, who is added if need be. */
M24Profile *become (const GameRun *game, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameRun, game_run_end)

/* Makes a move that earns nothing, and says whether it was saved. */
gboolean game_run_move (const GameRun *game);

/* Names are within the test's folder, unless they are absolute. */
char *path_of (const char *name);
char *read_file (const char *name);
void write_file (const char *name, const char *text);
void remove_file (const char *name);
void remove_tree (const char *path);
guint count_files (const char *prefix);

/* For this computer, as if it had never had the folder before. */
void forget_spares (void);
void fill_disk (gboolean full);

/* The text of a save from elsewhere, in which @cards have been made. */
char *print_game_with (const char *cards);

/* Each of these starts the game, plays and quits. */
void save_screen (const char *screen);
void save_made_hand (const char *cards);
void assert_clean_start_on (const char *screen);
void assert_clean_start_with (const char *cards);

/* These write first, and are of the notices since the last such check. */
void assert_told (const GameRun *game, const char *words);
void assert_not_told (const GameRun *game);

/* NULL for @words means that all is saved. */
void assert_failure (const GameRun *game, const char *words);
void assert_file_has (const char *name, const char *words);
#define assert_made(profile, cards)                                                                \
  g_assert_cmpint (mark_of (profile, cards), ==, M24_RESULT_UNAIDED)
#define assert_not_made(profile, cards)                                                            \
  g_assert_cmpint (mark_of (profile, cards), ==, M24_RESULT_NOT_MADE)
