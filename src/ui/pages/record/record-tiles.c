/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/record-tiles.h"

#include <glib/gi18n.h>

#include "model/modes/course-mode.h"
#include "ui/speech/match-names.h"
#include "ui/speech/math-words.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/widget-util.h"

typedef struct
{
  const char *art;
  const char *action;
  const char *target;
} Lead;

/* Takes @detail. */
static M24ChoiceTile *
show_tile (M24TileGrid *grid, guint index, Lead lead, const char *title, char *detail)
{
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (grid));

  for (guint i = 0; i < index; i++)
    tile = gtk_widget_get_next_sibling (tile);

  if (tile == NULL)
    {
      tile = g_object_new (M24_TYPE_CHOICE_TILE, "art", lead.art, "title", title, "action-target",
                           g_variant_new_string (lead.target), "action-name", lead.action, NULL);
      m24_tile_grid_append (grid, tile);
    }

  g_object_set (tile, "detail", detail, NULL);
  g_free (detail);
  return M24_CHOICE_TILE (tile);
}

static void
fill_bar (M24ChoiceTile *tile, guint part, guint whole)
{
  m24_choice_tile_set_fraction (tile, (double) part / MAX (whole, 1));
}

void
m24_record_show_tactics (M24TileGrid *grid, const M24Charts *charts)
{
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const M24Share share = charts->tactics[tactic];
      g_autofree char *art = g_strconcat ("m24-tactic-", m24_tactic_get_id (tactic), NULL);
      g_autofree char *course = m24_course_mode_id_for (tactic);

      fill_bar (show_tile (grid, tactic, (Lead){ art, "win.play", course },
                           m24_tactic_get_name (tactic), m24_words_for_share (share)),
                share.n_unaided, share.n_all);
    }
}

void
m24_record_show_streaks (M24TileGrid *grid, const M24Totals *totals)
{
  show_tile (grid, 0, (Lead){ "m24-streak", "win.show", "daily" }, _ ("Today’s Four"),
             /* Translators: the streak now and at best, and how many days have been finished. */
             g_strdup_printf (_ ("Streak %u, best %u. Days finished: %u"), totals->streak,
                              totals->best_streak, totals->n_days));
  show_tile (grid, 1, (Lead){ "m24-mode-run", "win.show", "play/run" }, _ ("Can It Be Done?"),
             g_strdup_printf (_ ("Best run: %u"), totals->best_run));
}

void
m24_record_show_games (M24TileGrid *grid, M24Save *save)
{
  static const char *const arts[] = { "m24-mode-card-table", "m24-face-jack", "m24-face-queen",
                                      "m24-face-king" };

  for (M24Occupant opponent = 0; opponent <= M24_OCCUPANT_EXPERT; opponent++)
    {
      const M24Score score = m24_results_count (m24_save_get_record (save), opponent);
      M24ChoiceTile *tile = show_tile (
          grid, opponent, (Lead){ arts[opponent], "win.show", "card-table" },
          opponent == M24_OCCUPANT_PERSON ? _ ("With Friends") : m24_name_occupant (opponent),
          m24_words_for_score (opponent, score));

      if (opponent != M24_OCCUPANT_PERSON)
        fill_bar (tile, score.n_won, score.n_played);
    }
}

void
m24_record_show_milestones (M24TileGrid *grid, M24Save *save, const M24Totals *totals)
{
  static const Lead leads[M24_N_MILESTONES] = {
    [M24_MILESTONE_FIRST_HAND] = { "m24-level-gentle", "win.play", "one-to-nine-gentle" },
    [M24_MILESTONE_HUNDRED_NUTS] = { "m24-hazelnut", "win.play", "practice" },
    [M24_MILESTONE_THOUSAND_NUTS] = { "m24-ada-pleased", "win.play", "practice" },
    [M24_MILESTONE_EVERY_TACTIC] = { "m24-mode-practice", "win.show", "help-topic/tactics" },
    [M24_MILESTONE_EVERY_COURSE] = { "m24-mode-lesson", "win.show", "help-topic/tactics" },
    [M24_MILESTONE_FRACTIONS] = { "m24-tactic-fraction", "win.show", "help-topic/fractions" },
    [M24_MILESTONE_PACK] = { "m24-trophy", "win.show", "pack/one-to-nine-gentle" },
    [M24_MILESTONE_WEEK_STREAK] = { "m24-mode-daily", "win.show", "daily" },
    [M24_MILESTONE_MONTH_STREAK] = { "m24-streak", "win.show", "daily" },
    [M24_MILESTONE_RUN] = { "m24-mode-run", "win.show", "play/run" },
    [M24_MILESTONE_DECK_HANDS] = { "m24-deck-five-cards", "win.show", "decks" },
    [M24_MILESTONE_EXPERT] = { "m24-face-king", "win.show", "card-table" },
  };

  for (M24Milestone milestone = 0; milestone < M24_N_MILESTONES; milestone++)
    {
      const M24MilestoneProgress progress = m24_milestone_measure (milestone, save, totals);
      const gboolean is_earned = progress.done == progress.goal;

      m24_widget_set_css_class (
          show_tile (grid, milestone, leads[milestone], m24_words_for_milestone (milestone),
                     is_earned ? g_strdup (_ ("Earned"))
                               : m24_words_for_count (progress.done, progress.goal)),
          "earned", is_earned);
    }
}
