/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/confetti.h"

#include <math.h>

#include "core/random.h"

#define N_PIECES 44

void
m24_confetti_snapshot (GtkSnapshot *snapshot, graphene_point_t origin, float reach, float time)
{
  static const GdkRGBA colors[] = {
    { 0.98F, 0.80F, 0.30F, 1 },
    { 0.99F, 0.97F, 0.90F, 1 },
    { 0.90F, 0.36F, 0.36F, 1 },
    { 0.55F, 0.78F, 0.95F, 1 },
  };
  /* The same seed in every frame, so that each piece keeps its course. */
  M24Random random = { 24 };
  const float flown = 1 - powf (1 - time, 3);

  for (guint i = 0; i < N_PIECES; i++)
    {
      const float direction = (float) (m24_random_fraction (&random) * 2 * G_PI);
      const float distance =
          reach * flown * (0.45F + 0.55F * (float) m24_random_fraction (&random));
      const float spin = 900 * ((float) m24_random_fraction (&random) - 0.5F);
      const float fall = reach * 0.35F * time * time;
      const float size = reach / 22;
      GdkRGBA color = colors[i % G_N_ELEMENTS (colors)];

      color.alpha = MIN (3 * (1 - time), 1);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (origin.x + distance * cosf (direction),
                                                    origin.y + distance * sinf (direction) + fall));
      gtk_snapshot_rotate (snapshot, spin * time);
      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (-size / 2, -size / 4, size, size / 2));
      gtk_snapshot_restore (snapshot);
    }
}
