/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/hand.h"

/* One item of a survey's list of hands. It never changes. */

#define M24_TYPE_SURVEYED_HAND (m24_surveyed_hand_get_type ())
G_DECLARE_FINAL_TYPE (M24SurveyedHand, m24_surveyed_hand, M24, SURVEYED_HAND, GObject)

M24SurveyedHand *m24_surveyed_hand_new (const M24Hand *hand, guint n_answers);

const M24Hand *m24_surveyed_hand_get_hand (M24SurveyedHand *self);
guint m24_surveyed_hand_get_n_answers (M24SurveyedHand *self);
