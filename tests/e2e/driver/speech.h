/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/game.h"

/* Starts the real Orca, and collects what it says. Make it before the game starts. The test needs
 * `desktop --orca`. Every utterance also goes to the test's log, to be read as a transcript.
 * $MAKE24_ORCA may hold a shell command to run in place of `orca`. */
typedef struct E2eListener E2eListener;

E2eListener *e2e_listener_new (E2eGame *game);
/* The same, with a braille display. */
E2eListener *e2e_listener_new_with_braille (E2eGame *game);
void e2e_listener_free (E2eListener *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (E2eListener, e2e_listener_free)

/* Waits for an utterance that contains @words and comes after the last one waited for. */
const char *e2e_listener_wait (E2eListener *self, const char *words);

/* Presses @keys, and waits for @words. */
const char *e2e_listener_hear (E2eListener *self, const char *keys, const char *words);

/* Waits until @text is in the 40 cells that the braille display shows. */
void e2e_listener_wait_for_braille (E2eListener *self, const char *text);

/* How many utterances so far contain @words. To show that something is not said again, first wait
 * for something later. */
guint e2e_listener_count (E2eListener *self, const char *words);

/* Every utterance so far, and everything that the braille display has shown. */
const GPtrArray *e2e_listener_get_heard (E2eListener *self);
const GPtrArray *e2e_listener_get_shown (E2eListener *self);
