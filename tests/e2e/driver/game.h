/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "sets.h"

/* One player's copy of the game: the program named by $MAKE24_PROGRAM, with a home folder of its
 * own that lasts from one start to the next. One game runs at a time. */
typedef struct E2eGame E2eGame;

/* Call in place of g_test_init (). */
void e2e_init (int *argc, char ***argv);

E2eGame *e2e_game_new (void);

/* Quits the game first if it is running, so every test ends with the checks of e2e_game_quit (). */
void e2e_game_free (E2eGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (E2eGame, e2e_game_free)

/* This holds from the next start. */
void e2e_game_setenv (E2eGame *self, const char *variable, const char *value);

/* Replaces the game's GSettings with lines such as "small-talk=false". */
void e2e_game_set_settings (E2eGame *self, const char *lines);

/* Sets the game's clock, which runs on from there, to "2026-03-14T23:59:50" in the game's $TZ.
 * Once it has been set before a start, it can also be moved while the game runs. */
void e2e_game_set_clock (E2eGame *self, const char *local_time);

/* The save file; its folder exists, so a test can put a file there before the first start. */
const char *e2e_game_get_save_path (E2eGame *self);

/* Starts the game with @arguments, such as "3 3 8 8" or "", and waits for its window. */
void e2e_game_start (E2eGame *self, const char *arguments);

/* Starts it with a save that has nothing but the screen that was left. For a screen with an “@”,
 * it also has the set of CLASSIC_SET_ID. */
void e2e_game_start_on (E2eGame *self, const char *screen);

/* The same, with @set among the player's sets. An “@” in @screen stands for its ID. */
void e2e_game_start_with_set (E2eGame *self, const char *screen, const M24HandSet *set);

/* Runs the program to its end, beside the running game if there is one; returns its exit status. */
int e2e_game_run (E2eGame *self, const char *arguments, char **output, char **errors);

/* Asks the game to quit. It must exit with status 0, having printed no warning and leaked nothing.
 */
void e2e_game_quit (E2eGame *self);

/* The same checks, after the test has itself closed the game. */
void e2e_game_await_exit (E2eGame *self);

/* Quits and starts again with no arguments. */
void e2e_game_restart (E2eGame *self);

/* Sends a signal and waits until the game is gone. It must have printed no warning. */
void e2e_game_kill (E2eGame *self, int signal_number);

/* Fails the test, showing the accessible tree and what the game has printed. */
G_NORETURN void e2e_fail (E2eGame *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Asks @is_done until it agrees. Fails, naming @what, if the game ends or time runs out first. */
void e2e_poll (E2eGame *self, gboolean (*is_done) (gpointer data), gpointer data, const char *what);
