/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "model/round/history.h"

/* The choreography of the cards. The model has always moved on already: a motion only shows where
 * each card is coming from, so input never waits for one. */

typedef enum
{
  M24_MOTION_DEAL,
  M24_MOTION_MERGE,
  M24_MOTION_WIN,
  M24_MOTION_UNDO,
  M24_MOTION_SPREAD,
  M24_MOTION_RETURN, /* of the card that was dragged, which is that of merge.from */
} M24MotionKind;

/* How a card differs from lying in its place. */
typedef struct
{
  graphene_point_t offset;
  float scale;
  float degrees;
  float opacity;
  gboolean is_leaving; /* it is shown although its place is empty */
} M24Stance;

#define M24_STANCE_AT_REST ((M24Stance){ .scale = 1, .opacity = 1 })

typedef struct
{
  M24MotionKind kind;
  M24Merge merge;
  M24Stance start; /* of the card of merge.from */
} M24Motion;

guint m24_motion_get_milliseconds (const M24Motion *self);

/* How far the winning card has got on its way to the middle, from 0 to 1. */
float m24_motion_get_staging (const M24Motion *self, float time);

/* @time runs from 0 to 1, and @centers are those of the places. */
M24Stance m24_motion_get_stance (const M24Motion *self,
                                 guint place,
                                 float time,
                                 const graphene_point_t *centers,
                                 guint n_places);
