/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/daily-mode.h"
#include "model/players/profile.h"
#include "model/progress/statistics.h"
#include "trees.h"
#include "ui/speech/mode-words.h"

/* What the model's tests share: a clock to set, and a player to play. */

#define TEST_TYPE_CLOCK (test_clock_get_type ())
G_DECLARE_FINAL_TYPE (TestClock, test_clock, TEST, CLOCK, M24Clock)

/* @time is local to @zone: "2026-03-14T23:59:00", "America/Chicago". */
TestClock *test_clock_new (const char *time, const char *zone);

/* Time passes, and the alarm rings if it is reached. */
void test_clock_pass_to (TestClock *self, const char *time);
/* The clock is set, which always rings. */
void test_clock_set (TestClock *self, const char *time, const char *zone);

/* The full save that the game wrote in that format. Every later version must load it. */
char *read_fixture (guint version);

/* A save of the first format that this version does not know, with @members after its version. */
const char *newer_save (const char *members);

/* A game at noon on 2026-03-14. */
M24Profile *new_game (void);

/* Returns whether it was whole. The text must parse. */
gboolean load_text (M24Profile *profile, const char *text, M24LoadFlags flags);

/* A new game on the same clock, loaded from the bytes that @profile would save. */
M24Profile *restart (M24Profile *profile);
char *print_game (M24Profile *profile);

void pass_to (M24Profile *profile, const char *time);
M24Totals totals_of (M24Profile *profile);

/* The JSON on one line with its keys sorted, so that equal trees give equal texts. */
char *print_sorted (JsonObject *object);

/* Enters the mode with that id, and returns it. */
gpointer enter (M24Profile *profile, const char *id);
M24Hand hand_on (gpointer mode);

M24Hand hand_of (const char *cards);
M24Result mark_of (M24Profile *profile, const char *cards);
M24Round *new_round (const char *cards, M24RoundFlags flags);

/* Plays by the table's keys: "3/1 2-1 u r a h n e", where e is Escape. */
void press (M24Round *round, const char *keys);

/* Makes the hand without a hint. FALSE if it cannot be made. */
gboolean try_to_make (M24Round *round);
void make (M24Round *round);

/* Deals @cards as the player's own hand. The second also makes it. */
M24Round *deal_own (M24Profile *profile, const char *cards);
void earn (M24Profile *profile, const char *cards);

/* Keeps a deck of three cards with that target. */
void keep_deck (M24Profile *profile, guint target, const char *name);

/* Makes a few moves in whatever was left unfinished, and deals on from it. */
void play_further (M24Profile *profile);
void play_further_in_match (M24Match *match);

/* Makes the hands of the day that is shown, @count of them. */
void make_daily_hands (M24DailyMode *daily, guint count);

/* Where the player stands: "2026-03-14 made 2 hints 1 streak 3", "score 0 best 2". */
char *result_of_day (M24DailyMode *daily);
char *result_of_run (gpointer run);

/* The scorepad's lines, joined by "; ". */
char *scorepad_of (M24Round *round);
#define assert_scorepad(round, expected) assert_text (scorepad_of (round), expected)

/* Every hand made with every answer, and @n_days finished days. */
void play_everything (M24Profile *profile, guint n_days);

/* Twenty attempts a day from now on, which the clock follows. Two of them are new deck hands. */
void attempt_for_years (M24Profile *profile, guint n_years);

/* Collects a mode's events but those about tactics, in words, in the array that it returns. */
GPtrArray *collect_messages (gpointer mode);

/* Waits for a hint or a verdict that is on its way, as press() does. */
void await_way (M24Round *round);
