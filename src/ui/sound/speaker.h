/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/sound/sound.h"

/* Plays a sound on a thread, through PulseAudio or PipeWire. With neither, nothing happens. */
void m24_speaker_play (M24Sound sound);
