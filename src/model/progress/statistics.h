/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "core/grade/skills.h"
#include "model/match/match-store.h"
#include "model/save/save.h"

/* What a player's save adds up to. Nothing here is saved. */

typedef struct
{
  guint n_hands;   /* different ones */
  guint n_unaided; /* of those */
  guint n_hazelnuts;
  guint n_attempts;
  guint n_deck_hands;
  guint n_days; /* finished, in time or later */
  guint n_course_hands;
  guint n_games;
  guint n_own_decks;
  guint n_sets;
  guint streak;
  guint best_streak;
  guint best_run;
} M24Totals;

M24Totals m24_totals_of (M24Save *save);

#define M24_N_WEEKS 12
#define M24_MAX_LEVEL_POINTS 24

typedef struct
{
  guint n_all;
  guint n_unaided;
} M24UnaidedCount;

typedef struct
{
  M24Day today;
  M24UnaidedCount weeks[M24_N_WEEKS]; /* hands made; the last week ends today */

  guint level;
  guint n_level_points; /* 0 while no attempt has a date */
  M24Day level_days[M24_MAX_LEVEL_POINTS];
  guint levels[M24_MAX_LEVEL_POINTS];

  M24UnaidedCount skills[M24_N_SKILLS];
  gboolean has_tactics;
} M24Charts;

M24Charts m24_charts_of (M24Record *record);
/* Of the latest attempts that needed each. */
void m24_measure_skills (M24Record *record, M24UnaidedCount skills[M24_N_SKILLS]);
