/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/solve/census.h"
#include "model/record/hand-item.h"

/* A census of one deck's four-card hands, with the hands that are worth a look. It is taken in a
 * thread, and the last result stays until then. Properties: "result" and "hands". */

#define M24_TYPE_CENSUS_JOB (m24_census_job_get_type ())
G_DECLARE_FINAL_TYPE (M24CensusJob, m24_census_job, M24, CENSUS_JOB, GObject)

/* Hands are counted by their number of answers, and the last bar takes all that have more. */
#define M24_N_BARS 9

#define M24_N_MOST_ANSWERS 60

typedef enum
{
  M24_CENSUS_IMPOSSIBLE,
  M24_CENSUS_ONE_ANSWER,
  M24_CENSUS_MOST_ANSWERS,
} M24CensusList;

#define M24_N_CENSUS_LISTS 3

typedef struct
{
  M24CensusScope scope;
  M24Census census;
  guint bars[M24_N_BARS];
} M24CensusResult;

#define M24_TYPE_CENSUS_RESULT (m24_census_result_get_type ())
GType m24_census_result_get_type (void);

/* For cards 1 to @max_card and a target of 24. It stops the one that is being taken. The hands
 * show their marks from @record, which may be NULL. */
void m24_census_job_start (M24CensusJob *self, guint max_card, gboolean powers, M24Record *record);
void m24_census_job_stop (M24CensusJob *self);
gboolean m24_census_job_is_busy (M24CensusJob *self);

/* NULL until one has been taken. */
const M24CensusResult *m24_census_job_get_result (M24CensusJob *self);

M24CensusList m24_census_job_get_list (M24CensusJob *self);
void m24_census_job_set_list (M24CensusJob *self, M24CensusList list);

/* An M24HandItem for each hand of that list, ascending, or in M24_CENSUS_MOST_ANSWERS by the number
 * of answers, the most first. NULL until a census has been taken. */
GListModel *m24_census_job_get_hands (M24CensusJob *self);
