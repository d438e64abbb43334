/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/solve/census.h"
#include "model/record/hand-entry.h"

/* A census of one deck's four-card hands, with the hands that are worth a look. It is taken in
 * a thread, and the last one stands until then. Properties: "findings", "hands" and "busy". */

#define M24_TYPE_SURVEY (m24_survey_get_type ())
G_DECLARE_FINAL_TYPE (M24Survey, m24_survey, M24, SURVEY, GObject)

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
  M24CensusScope scope;
  M24Census census;
  guint bars[M24_N_BARS];
} M24Findings;

#define M24_TYPE_FINDINGS (m24_findings_get_type ())
GType m24_findings_get_type (void);

/* For cards 1 to @max_card and a target of 24. It stops the one that is being taken. The hands
 * show their marks from @record, which may be NULL. */
void m24_survey_take (M24Survey *self, guint max_card, gboolean powers, M24Record *record);
void m24_survey_stop (M24Survey *self);
gboolean m24_survey_is_busy (M24Survey *self);

/* NULL until one has been taken. */
const M24Findings *m24_survey_get_findings (M24Survey *self);

M24Shelf m24_survey_get_shelf (M24Survey *self);
void m24_survey_set_shelf (M24Survey *self, M24Shelf shelf);

/* That shelf's M24HandEntry, ascending; the friendliest by their answers, the most first. NULL
 * until a survey has been taken. */
GListModel *m24_survey_get_hands (M24Survey *self);
