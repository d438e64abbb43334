/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/record-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/course-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/replay-mode.h"
#include "model/progress/statistics.h"
#include "model/progress/suggestion.h"
#include "ui/pages/record/chart.h"
#include "ui/pages/record/hazelnut-jar.h"
#include "ui/pages/record/recent-row.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/match-names.h"
#include "ui/speech/math-words.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/progress-tiles.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

#define N_RECENT 8

typedef struct
{
  const char *art;
  const char *action;
  const char *target;
} TileLink;

struct _M24RecordPage
{
  M24Page parent_instance;

  M24Artwork *ada;
  GtkDrawingArea *jar;
  GtkLabel *hazelnuts;
  GtkLabel *totals;
  GtkActionable *suggestion;
  M24Chart *weeks;
  M24Chart *level;
  M24TileGrid *decks;
  M24TileGrid *operations;
  M24TileGrid *tables;
  M24TileGrid *tactics;
  M24TileGrid *one_to_nine;
  M24TileGrid *full_deck;
  M24TileGrid *streaks;
  M24TileGrid *games;
  M24TileGrid *milestones;
  GtkWidget *no_hands;
  GtkBox *recent;
  M24RecentRow *rows[N_RECENT];

  GArray *attempts; /* those of the rows */
};

G_DEFINE_FINAL_TYPE (M24RecordPage, m24_record_page, M24_TYPE_PAGE)

static void
show_banner (M24RecordPage *self, M24Save *save, const M24Totals *totals)
{
  M24Mode *next = m24_suggest_mode (save, NULL);
  g_autofree char *hazelnuts = m24_words_for_hazelnuts (totals->n_hazelnuts);
  g_autofree char *sentence = m24_words_for_totals (totals);
  g_autofree char *invitation = m24_words_for_mode_invitation (next);

  m24_artwork_set_icon_name (self->ada,
                             totals->n_hazelnuts > 0 ? "m24-ada-pleased" : "m24-ada-waiting");
  m24_hazelnut_jar_show (self->jar, totals->n_hazelnuts, 0);
  gtk_label_set_label (self->hazelnuts, hazelnuts);
  gtk_label_set_label (self->totals, sentence);
  g_object_set (self->suggestion, "text", invitation, NULL);
  gtk_actionable_set_action_target (self->suggestion, "s",
                                    m24_saveable_get_id (M24_SAVEABLE (next)));
}

/* Makes the tile the first time, and afterwards only updates it. Frees @detail. */
static M24ChoiceTile *
show_tile (M24TileGrid *grid, guint index, TileLink link, const char *title, char *detail)
{
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (grid));

  for (guint i = 0; i < index; i++)
    tile = gtk_widget_get_next_sibling (tile);

  if (tile == NULL)
    {
      tile = g_object_new (M24_TYPE_CHOICE_TILE, NULL);
      m24_tile_grid_append (grid, tile);
    }

  g_object_set (tile, "art", link.art, "title", title, "detail", detail, "action-target",
                g_variant_new_string (link.target), "action-name", link.action, NULL);
  g_free (detail);
  return M24_CHOICE_TILE (tile);
}

static void
fill_bar (M24ChoiceTile *tile, guint part, guint whole)
{
  m24_choice_tile_set_fraction (tile, (double) part / MAX (whole, 1));
}

static void
show_tactics (M24TileGrid *grid, const M24Charts *charts)
{
  for (guint i = 0; i < M24_N_TACTICS; i++)
    {
      const M24Tactic tactic = m24_teaching_order[i];
      const M24UnaidedCount share = charts->skills[M24_SKILL_OF_TACTIC (tactic)];
      g_autofree char *art = g_strconcat ("m24-tactic-", m24_tactic_get_id (tactic), NULL);
      g_autofree char *course = m24_course_mode_id_for (tactic);

      fill_bar (show_tile (grid, i, (TileLink){ art, "win.play", course },
                           m24_tactic_get_name (tactic), m24_words_for_share (share)),
                share.n_unaided, share.n_all);
    }
}

static void
show_section_if (M24TileGrid *grid, gboolean is_shown)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (grid), ADW_TYPE_PREFERENCES_GROUP),
                          is_shown);
}

static void
keep_tiles (M24TileGrid *grid, guint n_tiles)
{
  m24_tile_grid_truncate (grid, n_tiles);
  show_section_if (grid, n_tiles > 0);
}

/* Only those that have been played. */
static void
show_decks (M24TileGrid *grid, M24DeckMode *mode)
{
  GListModel *decks = m24_deck_mode_get_decks (mode);
  guint n_shown = 0;

  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_autoptr (M24DeckProgress) deck = g_list_model_get_item (decks, i);
      const guint n_made = m24_deck_progress_count_made (deck, M24_LEVEL_MIXED);
      g_autofree char *art = m24_deck_dup_emblem (deck);
      g_autofree char *screen = g_strconcat ("deck/", m24_deck_progress_get_id (deck), NULL);

      if (n_made > 0)
        show_tile (grid, n_shown++, (TileLink){ art, "win.show", screen },
                   m24_words_verbatim (m24_deck_progress_get_name (deck)),
                   m24_words_for_hands_made (n_made));
    }
  keep_tiles (grid, n_shown);
}

/* Those from @first to @last that have been tried. */
static void
show_skills (M24TileGrid *grid, const M24Charts *charts, M24Skill first, M24Skill last)
{
  guint n_shown = 0;

  for (M24Skill skill = first; skill <= last; skill++)
    {
      const M24UnaidedCount share = charts->skills[skill];
      const TileLink link = m24_skill_get_table (skill) != 0
                                ? (TileLink){ NULL, "win.show", "deck/times-tables" }
                                : (TileLink){ NULL, "win.play", M24_PRACTICE_MODE_ID };
      g_autofree char *name = m24_skill_dup_name (skill);

      if (share.n_all > 0)
        fill_bar (show_tile (grid, n_shown++, link, name, m24_words_for_share (share)),
                  share.n_unaided, share.n_all);
    }
  keep_tiles (grid, n_shown);
}

static void
show_streaks (M24TileGrid *grid, const M24Totals *totals)
{
  show_tile (grid, 0, (TileLink){ "m24-streak", "win.show", "daily" }, _ ("Today’s Four"),
             /* Translators: the streak now and at best, and how many days have been finished. */
             g_strdup_printf (_ ("Streak %u, best %u. Days finished: %u"), totals->streak,
                              totals->best_streak, totals->n_days));
  show_tile (grid, 1, (TileLink){ "m24-mode-run", "win.show", "play/run" }, _ ("Can It Be Done?"),
             g_strdup_printf (_ ("Best run: %u"), totals->best_run));
}

static void
show_games (M24TileGrid *grid, M24Save *save)
{
  static const char *const arts[] = { "m24-mode-card-table", "m24-face-jack", "m24-face-queen",
                                      "m24-face-king" };

  for (M24Occupant opponent = 0; opponent <= M24_OCCUPANT_EXPERT; opponent++)
    {
      const M24Score score = m24_match_totals_count (m24_save_get_record (save), opponent);
      M24ChoiceTile *tile = show_tile (
          grid, opponent, (TileLink){ arts[opponent], "win.show", "card-table" },
          opponent == M24_OCCUPANT_PERSON ? _ ("With Friends") : m24_name_occupant (opponent),
          m24_words_for_score (opponent, score));

      if (opponent != M24_OCCUPANT_PERSON)
        fill_bar (tile, score.n_won, score.n_played);
    }
}

static void
show_milestones (M24TileGrid *grid, M24Save *save, const M24Totals *totals)
{
  static const TileLink links[M24_N_MILESTONES] = {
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
          show_tile (grid, milestone, links[milestone], m24_words_for_milestone (milestone),
                     is_earned ? g_strdup (_ ("Earned"))
                               : m24_words_for_count (progress.done, progress.goal)),
          "earned", is_earned);
    }
}

static const M24Attempt *
get_recent (M24RecordPage *self, guint index)
{
  return index < self->attempts->len ? &g_array_index (self->attempts, M24Attempt, index) : NULL;
}

static gboolean
m24_record_page_open (M24Page *page, const char *argument)
{
  M24RecordPage *self = M24_RECORD_PAGE (page);
  M24Save *save = m24_profile_get_save (m24_page_get_profile (page));
  const M24Totals totals = m24_totals_of (save);
  const M24Charts charts = m24_charts_of (m24_save_get_record (save));
  const gboolean plays_24 =
      charts.has_tactics || m24_rung_of_level (charts.level) >= M24_RUNG_GENTLE;

  m24_page_set_titles (page, _ ("Your Record"), m24_page_get_player_name (page));
  g_clear_pointer (&self->attempts, g_array_unref);
  self->attempts = m24_attempts_list_recent (m24_save_get_record (save), N_RECENT);
  show_banner (self, save, &totals);
  m24_chart_show_weeks (self->weeks, &charts, m24_suggests_daily (save));
  m24_chart_show_level (self->level, &charts);
  show_decks (self->decks, m24_page_lookup (page, M24_DECK_MODE_ID));
  show_skills (self->operations, &charts, M24_SKILL_FIRST_OP, M24_SKILL_OF_OP (M24_OP_POWER));
  show_skills (self->tables, &charts, M24_SKILL_FIRST_TABLE, M24_SKILL_OF_TABLE (M24_LAST_TABLE));
  show_tactics (self->tactics, &charts);
  show_section_if (self->tactics, plays_24);
  show_section_if (self->one_to_nine, plays_24);
  show_section_if (self->full_deck, plays_24);
  show_streaks (self->streaks, &totals);
  show_games (self->games, save);
  show_milestones (self->milestones, save, &totals);

  gtk_widget_set_visible (self->no_hands, self->attempts->len == 0);
  for (guint i = 0; i < N_RECENT; i++)
    m24_recent_row_show (self->rows[i], get_recent (self, i));
  return TRUE;
}

static void
m24_record_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_RECORD_PAGE (page)->hazelnuts));
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_RECORD_PAGE (page)->totals));
}

static void
replay_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24RecordPage *self = M24_RECORD_PAGE (widget);
  const M24Attempt *attempt = get_recent (self, g_variant_get_uint32 (index));

  if (attempt != NULL &&
      m24_replay_mode_begin (m24_page_lookup (M24_PAGE (self), M24_REPLAY_MODE_ID), attempt))
    gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_REPLAY_MODE_ID);
}

static void
try_again_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24RecordPage *self = M24_RECORD_PAGE (widget);
  const M24Attempt *attempt = get_recent (self, g_variant_get_uint32 (index));

  if (attempt == NULL)
    return;

  m24_own_hand_mode_play (m24_page_lookup (M24_PAGE (self), M24_OWN_HAND_MODE_ID), &attempt->hand,
                          attempt->rules);
  gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_OWN_HAND_MODE_ID);
}

static void
m24_record_page_constructed (GObject *object)
{
  M24RecordPage *self = M24_RECORD_PAGE (object);
  M24Profile *profile = m24_page_get_profile (M24_PAGE (self));

  G_OBJECT_CLASS (m24_record_page_parent_class)->constructed (object);

  m24_pack_tiles_fill (self->one_to_nine, profile, M24_RANGE_ONE_TO_NINE);
  m24_pack_tiles_fill (self->full_deck, profile, M24_RANGE_FULL_DECK);
}

static void
m24_record_page_finalize (GObject *object)
{
  g_clear_pointer (&M24_RECORD_PAGE (object)->attempts, g_array_unref);

  G_OBJECT_CLASS (m24_record_page_parent_class)->finalize (object);
}

static void
m24_record_page_class_init (M24RecordPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_record_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = m24_record_page_finalize;
  M24_PAGE_CLASS (klass)->open = m24_record_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_record_page_announce;

  g_type_ensure (M24_TYPE_CHART);
  gtk_widget_class_install_action (widget_class, "record.replay", "u", replay_action);
  gtk_widget_class_install_action (widget_class, "record.try-again", "u", try_again_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/record/record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, ada);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, jar);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, hazelnuts);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, totals);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, suggestion);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, weeks);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, level);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, tactics);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, one_to_nine);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, full_deck);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, streaks);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, games);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, milestones);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, no_hands);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, recent);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, decks);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, operations);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, tables);
}

static void
m24_record_page_init (M24RecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < N_RECENT; i++)
    {
      self->rows[i] = m24_recent_row_new (i);
      gtk_box_append (self->recent, GTK_WIDGET (self->rows[i]));
    }
}
