/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/surveyed-hand.h"

struct _M24SurveyedHand
{
  GObject parent_instance;

  M24Hand hand;
  guint n_answers;
};

G_DEFINE_FINAL_TYPE (M24SurveyedHand, m24_surveyed_hand, G_TYPE_OBJECT)

static void
m24_surveyed_hand_class_init (M24SurveyedHandClass *klass)
{
}

static void
m24_surveyed_hand_init (M24SurveyedHand *self)
{
}

M24SurveyedHand *
m24_surveyed_hand_new (const M24Hand *hand, guint n_answers)
{
  M24SurveyedHand *self;

  g_return_val_if_fail (hand != NULL, NULL);

  self = g_object_new (M24_TYPE_SURVEYED_HAND, NULL);
  self->hand = *hand;
  self->n_answers = n_answers;
  return self;
}

const M24Hand *
m24_surveyed_hand_get_hand (M24SurveyedHand *self)
{
  g_return_val_if_fail (M24_IS_SURVEYED_HAND (self), NULL);

  return &self->hand;
}

guint
m24_surveyed_hand_get_n_answers (M24SurveyedHand *self)
{
  g_return_val_if_fail (M24_IS_SURVEYED_HAND (self), 0);

  return self->n_answers;
}
