/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/motion.h"

#include <adwaita.h>
#include <math.h>

guint
m24_motion_get_milliseconds (const M24Motion *self)
{
  static const guint milliseconds[] = {
    [M24_MOTION_DEAL] = 460, [M24_MOTION_MERGE] = 300,  [M24_MOTION_WIN] = 1300,
    [M24_MOTION_UNDO] = 220, [M24_MOTION_SPREAD] = 260, [M24_MOTION_RETURN] = 180,
  };

  return milliseconds[self->kind];
}

/* How far @time has got through the part of the motion from @start to @end. */
static float
phase (float time, float start, float end)
{
  return (float) adw_easing_ease (ADW_EASE_OUT_CUBIC, CLAMP ((time - start) / (end - start), 0, 1));
}

static M24Stance
toward (graphene_point_t home, graphene_point_t away, float distance)
{
  M24Stance stance = M24_STANCE_AT_REST;

  stance.offset = GRAPHENE_POINT_INIT ((away.x - home.x) * distance, (away.y - home.y) * distance);
  return stance;
}

/* From where a drag has left it. */
static M24Stance
set_off (const M24Stance *start, graphene_point_t offset, float distance)
{
  M24Stance stance = M24_STANCE_AT_REST;

  graphene_point_interpolate (&start->offset, &offset, distance, &stance.offset);
  stance.scale = start->scale + (1 - start->scale) * distance;
  stance.degrees = start->degrees * (1 - distance);
  return stance;
}

static M24Stance
deal (guint place, guint n_places, float time, graphene_point_t home)
{
  const graphene_point_t dealer = GRAPHENE_POINT_INIT (50, -50);
  const float start = 0.39F * (float) place / (float) (n_places - 1);
  const float landed = phase (time, start, start + 0.61F);
  M24Stance stance = toward (home, dealer, 1 - landed);

  stance.scale = 0.25F + 0.75F * landed;
  stance.degrees = -40 * (1 - landed);
  stance.opacity = MIN (landed * 3, 1);
  return stance;
}

static M24Stance
merge (const M24Motion *self, guint place, float time, const graphene_point_t *centers)
{
  const gboolean wins = self->kind == M24_MOTION_WIN;
  const float arrival = wins ? 0.16F : 0.7F;
  M24Stance stance = M24_STANCE_AT_REST;

  if (place == self->merge.from)
    {
      stance = set_off (&self->start, toward (centers[place], centers[self->merge.to], 1).offset,
                        phase (time, 0, arrival));
      stance.opacity = 1 - phase (time, arrival * 0.45F, arrival);
      stance.is_leaving = TRUE;
    }
  else if (place == self->merge.to)
    {
      const float bounce = phase (time, arrival * 0.5F, 1);

      stance.scale = 1 + (wins ? 0.2F : 0.08F) * sinf (bounce * (float) G_PI);
      stance.degrees = wins ? 5 * sinf (bounce * 2 * (float) G_PI) : 0;
    }
  return stance;
}

float
m24_motion_get_staging (const M24Motion *self, float time)
{
  return self->kind == M24_MOTION_WIN ? phase (time, 0.16F, 0.55F) : 1;
}

M24Stance
m24_motion_get_stance (
    const M24Motion *self, guint place, float time, const graphene_point_t *centers, guint n_places)
{
  graphene_point_t middle;

  if (time >= 1)
    return M24_STANCE_AT_REST;

  switch (self->kind)
    {
    case M24_MOTION_DEAL:
      return deal (place, n_places, time, centers[place]);
    case M24_MOTION_MERGE:
    case M24_MOTION_WIN:
      return merge (self, place, time, centers);
    case M24_MOTION_UNDO:
      return toward (centers[place], centers[self->merge.to],
                     place == self->merge.from ? 1 - phase (time, 0, 1) : 0);
    case M24_MOTION_RETURN:
      return place == self->merge.from
                 ? set_off (&self->start, GRAPHENE_POINT_INIT (0, 0), phase (time, 0, 1))
                 : M24_STANCE_AT_REST;
    case M24_MOTION_SPREAD:
    default:
      graphene_point_interpolate (&centers[0], &centers[n_places - 1], 0.5, &middle);
      return toward (centers[place], middle, 1 - phase (time, 0, 1));
    }
}
