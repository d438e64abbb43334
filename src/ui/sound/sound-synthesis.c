/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/sound-synthesis.h"

#include <math.h>

#include "core/math/random.h"

#define MAX_NOTES 4
#define ATTACK_SECONDS 0.003

typedef enum
{
  WOOD,  /* a struck bar */
  PAPER, /* noise, muffled above its pitch */
} Voice;

typedef struct
{
  Voice voice;
  double hertz;
  double loudness; /* 1 would be as loud as can be */
  guint start;     /* milliseconds */
  guint length;
} Note;

/* clang-format off */
static const Note notes[M24_N_SOUNDS][MAX_NOTES] = {
  [M24_SOUND_DEAL] =    { { PAPER, 2600, 0.16, 0, 70 }, { PAPER, 2300, 0.15, 65, 70 },
                          { PAPER, 2500, 0.14, 130, 70 }, { PAPER, 2000, 0.14, 195, 90 } },
  [M24_SOUND_PICK] =    { { WOOD, 784, 0.10, 0, 70 }, { PAPER, 3000, 0.07, 0, 20 } },
  [M24_SOUND_MERGE] =   { { WOOD, 523, 0.14, 0, 140 }, { WOOD, 784, 0.14, 60, 200 } },
  [M24_SOUND_REFUSAL] = { { WOOD, 311, 0.15, 0, 110 }, { WOOD, 262, 0.15, 90, 150 } },
  [M24_SOUND_EDGE] =    { { WOOD, 220, 0.16, 0, 60 } },
  [M24_SOUND_SLAP] =    { { PAPER, 1200, 0.40, 0, 80 }, { WOOD, 131, 0.18, 0, 130 } },
  [M24_SOUND_WIN] =     { { WOOD, 523, 0.13, 0, 300 }, { WOOD, 659, 0.13, 90, 300 },
                          { WOOD, 784, 0.13, 180, 350 }, { WOOD, 1047, 0.14, 270, 550 } },
};
/* clang-format on */

static guint
count_samples (guint milliseconds)
{
  return milliseconds * (M24_SAMPLE_RATE / 1000);
}

static void
add_note (gint16 *samples, const Note *note)
{
  const guint n_samples = count_samples (note->length);
  const double step = 2 * G_PI * note->hertz / M24_SAMPLE_RATE;
  M24Random random = { note->start };
  double noise = 0;

  for (guint i = 0; i < n_samples; i++)
    {
      /* It starts and ends at nothing, or it would click. */
      const double rise = MIN (i / (ATTACK_SECONDS * M24_SAMPLE_RATE), 1);
      const double fall = pow (1 - (double) i / n_samples, 3);
      double wave;

      noise += step * (2 * m24_random_fraction (&random) - 1 - noise);
      wave = note->voice == PAPER ? noise : sin (step * i) + 0.2 * fall * sin (4 * step * i);
      samples[i] = (gint16) (samples[i] + G_MAXINT16 * note->loudness * rise * fall * wave);
    }
}

GArray *
m24_sound_render (M24Sound sound)
{
  GArray *samples = g_array_new (FALSE, TRUE, sizeof (gint16));

  for (guint i = 0; i < MAX_NOTES && notes[sound][i].length > 0; i++)
    {
      const Note *note = &notes[sound][i];

      g_array_set_size (samples, MAX (samples->len, count_samples (note->start + note->length)));
      add_note (&g_array_index (samples, gint16, count_samples (note->start)), note);
    }
  return samples;
}
