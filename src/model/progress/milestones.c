/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/progress/milestones.h"

#include "core/deal/catalog.h"
#include "model/record/marks.h"

static M24MilestoneProgress
toward (guint goal, guint done)
{
  return (M24MilestoneProgress){ MIN (done, goal), goal };
}

static M24MilestoneProgress
measure_tactics (M24Record *record)
{
  M24MilestoneProgress progress = { 0, M24_N_TACTICS };

  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    progress.done += m24_marks_has_used (record, tactic) ? 1 : 0;
  return progress;
}

static M24MilestoneProgress
measure_fractions (M24Record *record)
{
  M24MilestoneProgress progress = { 0 };

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    if (m24_catalog[i].tactics == 1U << M24_TACTIC_FRACTION)
      {
        const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);

        progress.done += m24_marks_get_result (record, &hand) != M24_RESULT_NOT_MADE;
        progress.goal++;
      }
  return progress;
}

/* The pack that is nearest to finished. */
static M24MilestoneProgress
measure_packs (M24Record *record)
{
  M24MilestoneProgress best = { 0 };

  for (guint i = 0; i < M24_N_RANGES * M24_N_TIERS; i++)
    {
      const M24Pack *pack = m24_pack_get (i / M24_N_TIERS, i % M24_N_TIERS);
      const M24MilestoneProgress progress = { m24_marks_count_in_pack (record, pack),
                                              pack->n_hands };

      if (i == 0 || progress.done * best.goal > best.done * progress.goal)
        best = progress;
    }
  return best;
}

M24MilestoneProgress
m24_milestone_measure (M24Milestone milestone, M24Save *save, const M24Totals *totals)
{
  M24Record *record = m24_save_get_record (save);

  switch (milestone)
    {
    case M24_MILESTONE_FIRST_HAND:
      return toward (1, totals->n_hands);
    case M24_MILESTONE_HUNDRED_NUTS:
      return toward (100, totals->n_hazelnuts);
    case M24_MILESTONE_THOUSAND_NUTS:
      return toward (1000, totals->n_hazelnuts);
    case M24_MILESTONE_EVERY_TACTIC:
      return measure_tactics (record);
    case M24_MILESTONE_EVERY_COURSE:
      return toward (M24_N_TACTICS * M24_COURSE_LENGTH, totals->n_course_hands);
    case M24_MILESTONE_FRACTIONS:
      return measure_fractions (record);
    case M24_MILESTONE_PACK:
      return measure_packs (record);
    case M24_MILESTONE_WEEK_STREAK:
      return toward (7, totals->best_streak);
    case M24_MILESTONE_MONTH_STREAK:
      return toward (30, totals->best_streak);
    case M24_MILESTONE_RUN:
      return toward (10, totals->best_run);
    case M24_MILESTONE_DECK_HANDS:
      return toward (50, totals->n_deck_hands);
    case M24_MILESTONE_EXPERT:
    default:
      return toward (1, m24_match_totals_count (record, M24_OCCUPANT_EXPERT).n_won);
    }
}
