/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "player.h"

/* What the tests of the save folder share. Each test has a folder of its own. */

#define SAVE "save.json"
#define COPY "save.last-good.json"

/* One run of the game on a folder. */
typedef struct
{
  M24Profile *profile;
  GPtrArray *notices; /* as the player would read them */
} Sitting;

/* Call in place of g_test_run (). */
int run_tests_in_folders (void);
const char *folder (void);

Sitting sitting_start (void);
Sitting sitting_start_in (const char *path);
Sitting sitting_start_on (const char *date);
void sitting_end (Sitting *sitting);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sitting, sitting_end)

/* Makes a move that earns nothing, and says whether it was saved. */
gboolean sitting_move (const Sitting *sitting);

/* Names are within the test's folder, unless they are absolute. */
char *path_of (const char *name);
char *read_file (const char *name);
void write_file (const char *name, const char *text);
void remove_file (const char *name);
guint count_files (const char *prefix);

/* Makes @cards as the player's own hand. */
void earn (M24Profile *profile, const char *cards);
/* The text of a save from elsewhere, in which @cards have been made. */
char *print_game_with (const char *cards);

/* Each of these is a whole sitting. */
void save_screen (const char *screen);
void save_made_hand (const char *cards);
void assert_clean_start_on (const char *screen);
void assert_clean_start_with (const char *cards);

/* Since the last such check. */
void assert_told_once (const Sitting *sitting, const char *words);
void assert_file_has (const char *name, const char *words);
#define assert_made(profile, cards) g_assert_cmpint (mark_of (profile, cards), ==, M24_MARK_MADE)
#define assert_not_made(profile, cards)                                                            \
  g_assert_cmpint (mark_of (profile, cards), ==, M24_MARK_NOT_YET)
