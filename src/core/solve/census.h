/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/solver.h"

/* Every hand of so many cards from 1 to @max_card. */
typedef struct
{
  guint n_cards;
  guint max_card;
  M24Rules rules;
} M24CensusScope;

typedef struct
{
  guint64 n_hands;
  guint64 n_solvable;
  guint64 n_answers;
  guint64 n_one_answer;
  guint64 n_need_fraction;
  guint64 n_need_division;
  guint64 n_go_over;
  /* From a deck with four suits of each value. */
  guint64 n_deals;
  guint64 n_impossible_deals;
} M24Census;

typedef void (*M24CensusFunc) (const M24Hand *hand, const M24Summary *summary, gpointer data);

guint64 m24_census_count_hands (M24CensusScope scope);

/* Solves each hand in ascending order, shows it to @visit, and adds it to @census. Both @visit and
 * @cancel may be NULL. Errors are the solver's. */
gboolean m24_census_run (M24CensusScope scope,
                         M24CensusFunc visit,
                         gpointer data,
                         const M24CancelFlag *cancel,
                         M24Census *census,
                         GError **error);
