/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/sound/sound-synthesis.h"

/* Tells the sound server whose sounds they are, so that it keeps the game's volume apart and can
 * mute it with other games. It sets the environment, so call it before any thread starts. */
void m24_sound_output_name_streams (void);

/* Plays a sound on a thread, through PulseAudio or PipeWire. With neither, nothing happens. */
void m24_sound_output_play (M24Sound sound);
