/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/progress/practice-ending.h"

#include "model/progress/suggestion.h"

static guint
list_earned (M24Save *save, const M24Totals *totals)
{
  guint earned = 0;

  for (M24Milestone milestone = 0; milestone < M24_N_MILESTONES; milestone++)
    {
      const M24MilestoneProgress progress = m24_milestone_measure (milestone, save, totals);

      earned |= (guint) (progress.done == progress.goal) << milestone;
    }
  return earned;
}

static void
count_hands (M24PracticeEnding *self)
{
  guint missed_skills = 0;

  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    {
      const gboolean is_unaided = self->session.marks[i] == M24_MARK_UNAIDED;

      self->n_made += self->session.marks[i] > M24_MARK_SKIPPED;
      self->n_unaided += is_unaided ? 1 : 0;
      self->n_reviews_made += is_unaided && self->session.reasons[i] == M24_REASON_REVIEW;
      if (self->session.reasons[i] == M24_REASON_WEAK_SKILL)
        *(is_unaided ? &self->improved_skills : &missed_skills) |=
            M24_SKILL_BIT (self->session.skills[i]);
    }
  self->improved_skills &= ~missed_skills;
}

gboolean
m24_practice_end (M24Save *save, M24PracticeEnding *ending)
{
  M24PracticeMode *mode = m24_save_lookup (save, M24_PRACTICE_MODE_ID);
  const M24PracticeSession *session = m24_practice_mode_get_session (mode);
  const M24Assessment player = m24_assess (m24_save_get_record (save));
  const M24Totals totals = m24_totals_of (save);

  if (!m24_practice_mode_end_session (mode, list_earned (save, &totals)))
    return FALSE;

  *ending = (M24PracticeEnding){
    *session,
    player.level,
    .is_new_level = player.level > session->best_level,
    .is_new_rung = player.rung > m24_rung_of_level (session->best_level),
    .new_milestones = session->milestones & ~session->old_milestones,
    .n_hazelnuts = totals.n_hazelnuts,
    .side_deck = player.level >= session->level ? m24_suggest_side_deck (save) : NULL
  };
  count_hands (ending);
  return TRUE;
}
