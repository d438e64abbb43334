/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"
#include "ui/sound/sound-synthesis.h"

/* Tells the sound server whose sounds they are, so that it keeps the game's volume apart and can
 * mute it with other games. It sets the environment, so call it before any thread starts. */
void m24_sound_name_streams (void);

/* Plays a sound for what @widget shows, unless it is hidden, sound is off, or it would talk over a
 * screen reader. */
void m24_play_sound (gpointer widget, M24Sound sound);

void m24_play_sound_for_event (gpointer widget, M24Round *round, const M24RoundEvent *event);
