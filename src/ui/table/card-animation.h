/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/history.h"

/* The cards' animations, and the confetti for a win. The model has always changed already: an
 * animation only shows where each card came from, so input never waits for one. */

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

/* One frame of a burst of paper, thrown from @origin as far as @reach. @time runs from 0 to 1. */
void m24_confetti_snapshot (GtkSnapshot *snapshot,
                            graphene_point_t origin,
                            float reach,
                            float time);

/* The light behind the winning card, in an ellipse of that height and shape. */
void m24_confetti_snapshot_rays (GtkSnapshot *snapshot,
                                 graphene_point_t origin,
                                 float height,
                                 float aspect);
