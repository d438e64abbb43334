/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-animation.h"

#include <adwaita.h>
#include <math.h>

guint
m24_card_animation_get_milliseconds (const M24CardAnimation *self)
{
  static const guint milliseconds[] = {
    [M24_ANIMATION_DEAL] = 460, [M24_ANIMATION_MERGE] = 300, [M24_ANIMATION_WIN] = 1300,
    [M24_ANIMATION_UNDO] = 220, [M24_ANIMATION_RESET] = 260, [M24_ANIMATION_RETURN] = 180,
  };

  return milliseconds[self->kind];
}

/* How far @time has got through the part of the motion from @start to @end. */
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

/* From where a drag has left it. */
static M24CardTransform
set_off (const M24CardTransform *start, graphene_point_t offset, float distance)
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
      transform = set_off (&self->start, toward (centers[place], centers[self->merge.to], 1).offset,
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
                 ? set_off (&self->start, GRAPHENE_POINT_INIT (0, 0), phase (time, 0, 1))
                 : M24_CARD_AT_REST;
    case M24_ANIMATION_RESET:
    default:
      graphene_point_interpolate (&centers[0], &centers[n_places - 1], 0.5, &middle);
      return toward (centers[place], middle, 1 - phase (time, 0, 1));
    }
}
