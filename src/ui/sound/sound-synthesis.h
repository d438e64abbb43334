/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The game's sounds, which are worked out from a few notes each. */

typedef enum
{
  M24_SOUND_DEAL,
  M24_SOUND_PICK,
  M24_SOUND_MERGE,
  M24_SOUND_REFUSAL,
  M24_SOUND_EDGE,
  M24_SOUND_SLAP,
  M24_SOUND_WIN,
  M24_N_SOUNDS
} M24Sound;

#define M24_SAMPLE_RATE 48000

/* One channel of gint16 samples. */
GArray *m24_sound_render (M24Sound sound);
