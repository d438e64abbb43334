/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/players/profile.h"
#include "model/sets/set-job.h"

/* The controls that deal a set, read one from a list or a code, or lead to one of the player's own.
 * It emits ::changed whenever any of its getters may have. */
#define M24_TYPE_SET_MAKER (m24_set_maker_get_type ())
G_DECLARE_FINAL_TYPE (M24SetMaker, m24_set_maker, M24, SET_MAKER, GtkBox)

/* @argument is "deal", "list", "own" or a request as text. With any other it chooses for itself. */
void m24_set_maker_open (M24SetMaker *self, M24Profile *profile, const char *argument);
char *m24_set_maker_dup_argument (M24SetMaker *self);

/* Replaces the list. @path is "" unless it came from a file. */
void m24_set_maker_open_list (M24SetMaker *self, const char *text, const char *path);

/* NULL while nothing is being made: the list is empty, or the player's own sets are on show. */
M24SetJob *m24_set_maker_get_job (M24SetMaker *self);

/* The job's set under the title that was typed, or NULL. */
M24HandSet *m24_set_maker_dup_set (M24SetMaker *self);

/* Takes a number that is still being typed. */
void m24_set_maker_commit (M24SetMaker *self);

/* A typed list is there at the next start, until its set is among the player's own. */
void m24_set_maker_note_used (M24SetMaker *self);

/* What the player is being told is wrong or unusual, or "". */
const char *m24_set_maker_get_problems (M24SetMaker *self);

void m24_set_maker_take_focus (M24SetMaker *self);
void m24_set_maker_announce (M24SetMaker *self);
