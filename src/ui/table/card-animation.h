/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "model/round/history.h"

/* The choreography of the cards. The model has always moved on already: a motion only shows where
 * each card is coming from, so input never waits for one. */

typedef enum
{
  M24_ANIMATION_DEAL,
  M24_ANIMATION_MERGE,
  M24_ANIMATION_WIN,
  M24_ANIMATION_UNDO,
  M24_ANIMATION_RESET,
  M24_ANIMATION_RETURN, /* of the card that was dragged, which is that of merge.from */
} M24CardAnimationKind;

/* How a card differs from lying in its place. */
typedef struct
{
  graphene_point_t offset;
  float scale;
  float degrees;
  float opacity;
  gboolean is_leaving; /* it is shown although its place is empty */
} M24CardTransform;

#define M24_CARD_AT_REST ((M24CardTransform){ .scale = 1, .opacity = 1 })

typedef struct
{
  M24CardAnimationKind kind;
  M24Merge merge;
  M24CardTransform start; /* of the card of merge.from */
} M24CardAnimation;

guint m24_card_animation_get_milliseconds (const M24CardAnimation *self);

/* How far the winning card has got on its way to the middle, from 0 to 1. */
float m24_card_animation_get_centering (const M24CardAnimation *self, float time);

/* @time runs from 0 to 1, and @centers are those of the places. */
M24CardTransform m24_card_animation_get_transform (const M24CardAnimation *self,
                                                   guint place,
                                                   float time,
                                                   const graphene_point_t *centers,
                                                   guint n_places);
