/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-animation.h"

#include <adwaita.h>
#include <math.h>

#include "core/math/random.h"

#define N_PIECES 44
#define N_RAYS 18

guint
m24_card_animation_get_milliseconds (const M24CardAnimation *self)
{
  static const guint milliseconds[] = {
    [M24_ANIMATION_DEAL] = 460, [M24_ANIMATION_MERGE] = 300, [M24_ANIMATION_WIN] = 1300,
    [M24_ANIMATION_UNDO] = 220, [M24_ANIMATION_RESET] = 260, [M24_ANIMATION_RETURN] = 180,
  };

  return milliseconds[self->kind];
}

/* How far @time has got through the part of the animation from @start to @end. */
static float
phase (float time, float start, float end)
{
  return (float) adw_easing_ease (ADW_EASE_OUT_CUBIC, CLAMP ((time - start) / (end - start), 0, 1));
}

static M24CardTransform
toward (graphene_point_t home, graphene_point_t away, float distance)
{
  M24CardTransform transform = M24_CARD_AT_REST;

  transform.offset =
      GRAPHENE_POINT_INIT ((away.x - home.x) * distance, (away.y - home.y) * distance);
  return transform;
}

/* Moves a card toward @offset from @start, which is where a drag has left it. */
static M24CardTransform
move_from (const M24CardTransform *start, graphene_point_t offset, float distance)
{
  M24CardTransform transform = M24_CARD_AT_REST;

  graphene_point_interpolate (&start->offset, &offset, distance, &transform.offset);
  transform.scale = start->scale + (1 - start->scale) * distance;
  transform.degrees = start->degrees * (1 - distance);
  return transform;
}

static M24CardTransform
deal (guint place, guint n_places, float time, graphene_point_t home)
{
  const graphene_point_t dealer = GRAPHENE_POINT_INIT (50, -50);
  const float start = 0.39F * (float) place / (float) (n_places - 1);
  const float landed = phase (time, start, start + 0.61F);
  M24CardTransform transform = toward (home, dealer, 1 - landed);

  transform.scale = 0.25F + 0.75F * landed;
  transform.degrees = -40 * (1 - landed);
  transform.opacity = MIN (landed * 3, 1);
  return transform;
}

static M24CardTransform
merge (const M24CardAnimation *self, guint place, float time, const graphene_point_t *centers)
{
  const gboolean wins = self->kind == M24_ANIMATION_WIN;
  const float arrival = wins ? 0.16F : 0.7F;
  M24CardTransform transform = M24_CARD_AT_REST;

  if (place == self->merge.from)
    {
      transform =
          move_from (&self->start, toward (centers[place], centers[self->merge.to], 1).offset,
                     phase (time, 0, arrival));
      transform.opacity = 1 - phase (time, arrival * 0.45F, arrival);
      transform.is_leaving = TRUE;
    }
  else if (place == self->merge.to)
    {
      const float bounce = phase (time, arrival * 0.5F, 1);

      transform.scale = 1 + (wins ? 0.2F : 0.08F) * sinf (bounce * (float) G_PI);
      transform.degrees = wins ? 5 * sinf (bounce * 2 * (float) G_PI) : 0;
    }
  return transform;
}

float
m24_card_animation_get_centering (const M24CardAnimation *self, float time)
{
  return self->kind == M24_ANIMATION_WIN ? phase (time, 0.16F, 0.55F) : 1;
}

M24CardTransform
m24_card_animation_get_transform (const M24CardAnimation *self,
                                  guint place,
                                  float time,
                                  const graphene_point_t *centers,
                                  guint n_places)
{
  graphene_point_t middle;

  if (time >= 1)
    return M24_CARD_AT_REST;

  switch (self->kind)
    {
    case M24_ANIMATION_DEAL:
      return deal (place, n_places, time, centers[place]);
    case M24_ANIMATION_MERGE:
    case M24_ANIMATION_WIN:
      return merge (self, place, time, centers);
    case M24_ANIMATION_UNDO:
      return toward (centers[place], centers[self->merge.to],
                     place == self->merge.from ? 1 - phase (time, 0, 1) : 0);
    case M24_ANIMATION_RETURN:
      return place == self->merge.from
                 ? move_from (&self->start, GRAPHENE_POINT_INIT (0, 0), phase (time, 0, 1))
                 : M24_CARD_AT_REST;
    case M24_ANIMATION_RESET:
    default:
      graphene_point_interpolate (&centers[0], &centers[n_places - 1], 0.5, &middle);
      return toward (centers[place], middle, 1 - phase (time, 0, 1));
    }
}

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
