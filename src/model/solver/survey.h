/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/census.h"

/* A census of one deck's four-card hands, with the hands that are worth a look. */

/* Hands are counted by their number of answers, and the last bar takes all that have more. */
#define M24_N_BARS 9

#define M24_N_FRIENDLIEST 60

typedef enum
{
  M24_SHELF_IMPOSSIBLE,
  M24_SHELF_ONE_ANSWER,
  M24_SHELF_FRIENDLIEST,
} M24Shelf;

#define M24_N_SHELVES 3

typedef struct
{
  M24Hand hand;
  guint n_answers;
} M24SurveyedHand;

typedef struct
{
  M24Sweep sweep;
  M24Census census;
  guint bars[M24_N_BARS];
  /* Of M24SurveyedHand, ascending; the friendliest by their answers, the most first. */
  GArray *shelves[M24_N_SHELVES];
} M24Survey;

void m24_survey_free (M24Survey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Survey, m24_survey_free)

/* For cards 1 to @max_card and a target of 24. It fails only by being cancelled. */
void m24_survey_take_async (guint max_card,
                            gboolean powers,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
M24Survey *m24_survey_take_finish (GAsyncResult *result, GError **error);

/* "75% can be made" */
char *m24_survey_dup_headline (const M24Survey *self);
char *m24_survey_dup_detail (const M24Survey *self);
