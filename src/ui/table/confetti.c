/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/confetti.h"

#include <math.h>

#include "core/math/random.h"

#define N_PIECES 44
#define N_RAYS 18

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

void
m24_confetti_snapshot_rays (GtkSnapshot *snapshot,
                            graphene_point_t origin,
                            float height,
                            float aspect)
{
  const float reach = height * 0.62F;
  const float stretch = CLAMP (aspect * 0.85F, 0.8F, 2.2F);
  cairo_pattern_t *light;
  cairo_t *cr;

  if (reach < 1)
    return;

  light = cairo_pattern_create_radial (0, 0, 0.3, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (light, 0, 1, 0.85, 0.4, 0.42);
  cairo_pattern_add_color_stop_rgba (light, 1, 1, 0.85, 0.4, 0);

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (origin.x - reach * stretch, origin.y - reach,
                                                       2 * reach * stretch, 2 * reach));
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, reach * stretch, reach);
  for (int i = 0; i < N_RAYS; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, 1, (i - 0.25) * 2 * G_PI / N_RAYS, (i + 0.25) * 2 * G_PI / N_RAYS);
    }
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_pattern_destroy (light);
}
