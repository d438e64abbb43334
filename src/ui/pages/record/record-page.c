/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/record-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/replay-mode.h"
#include "model/progress/suggestion.h"
#include "ui/pages/record/chart.h"
#include "ui/pages/record/hazelnut-jar.h"
#include "ui/pages/record/recent-row.h"
#include "ui/pages/record/record-tiles.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/progress-tiles.h"

#define N_RECENT 8

struct _M24RecordPage
{
  M24Page parent_instance;

  M24Art *ada;
  M24HazelnutJar *store;
  GtkLabel *hazelnuts;
  GtkLabel *totals;
  GtkActionable *suggestion;
  GtkLabel *invitation;
  M24Chart *weeks;
  M24Chart *level;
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
  guint n_frames;   /* while it unfolds */
};

G_DEFINE_FINAL_TYPE (M24RecordPage, m24_record_page, M24_TYPE_PAGE)

static gpointer
look_up (M24RecordPage *self, const char *id)
{
  return m24_profile_lookup (m24_page_get_profile (M24_PAGE (self)), id);
}

static const M24Attempt *
get_recent (M24RecordPage *self, guint index)
{
  return index < self->attempts->len ? &g_array_index (self->attempts, M24Attempt, index) : NULL;
}

static void
show_banner (M24RecordPage *self, M24Save *save, const M24Totals *totals)
{
  M24Mode *next = m24_suggest_mode (save, NULL);
  g_autofree char *hazelnuts = m24_words_for_hazelnuts (totals->n_hazelnuts);
  g_autofree char *sentence = m24_words_for_totals (totals);
  g_autofree char *invitation = m24_mode_word_invitation (next);

  m24_art_set_icon_name (self->ada,
                         totals->n_hazelnuts > 0 ? "m24-ada-pleased" : "m24-ada-waiting");
  m24_hazelnut_jar_set_count (self->store, totals->n_hazelnuts);
  gtk_label_set_label (self->hazelnuts, hazelnuts);
  gtk_label_set_label (self->totals, sentence);
  gtk_label_set_label (self->invitation, invitation);
  m24_narrator_name (self->suggestion, invitation);
  gtk_actionable_set_action_target (self->suggestion, "s",
                                    m24_saveable_get_id (M24_SAVEABLE (next)));
}

static void
show_recent (M24RecordPage *self)
{
  gtk_widget_set_visible (self->no_hands, get_recent (self, 0) == NULL);
  for (guint i = 0; i < N_RECENT; i++)
    {
      if (self->rows[i] == NULL)
        {
          self->rows[i] = m24_recent_row_new (i);
          gtk_box_append (self->recent, GTK_WIDGET (self->rows[i]));
        }
      m24_recent_row_show (self->rows[i], get_recent (self, i));
    }
}

static void
bind_packs (M24RecordPage *self, M24TileGrid *grid, M24PackRange range)
{
  g_autoptr (GListModel) packs =
      m24_profile_list_packs (m24_page_get_profile (M24_PAGE (self)), range);

  m24_tile_grid_bind_model (grid, packs, m24_pack_tile_new);
}

static void
show_sections (M24RecordPage *self, M24Save *save, const M24Charts *charts, const M24Totals *totals)
{
  m24_record_show_tactics (self->tactics, charts);
  m24_record_show_streaks (self->streaks, totals);
  m24_record_show_games (self->games, save);
  m24_record_show_milestones (self->milestones, save, totals);
  show_recent (self);
}

static void
build_sections (M24RecordPage *self)
{
  M24Save *save = m24_profile_get_save (m24_page_get_profile (M24_PAGE (self)));
  const M24Totals totals = m24_totals_of (save);
  const M24Charts charts = m24_charts_of (m24_save_get_record (save));

  bind_packs (self, self->one_to_nine, M24_RANGE_ONE_TO_NINE);
  bind_packs (self, self->full_deck, M24_RANGE_FULL_DECK);
  show_sections (self, save, &charts, &totals);
}

/* The first heading below the charts. */
static GtkWidget *
get_fold (M24RecordPage *self)
{
  return gtk_widget_get_prev_sibling (GTK_WIDGET (self->tactics));
}

/* All that is below the charts would take longer to lay out than the page may take to open. So the
 * first frame goes without it, and each of the next adds a heading and its section. */
static gboolean
unfold (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  M24RecordPage *self = M24_RECORD_PAGE (widget);
  GtkWidget *heading = get_fold (self);

  if (self->n_frames++ == 0)
    return G_SOURCE_CONTINUE;
  if (self->rows[0] == NULL)
    build_sections (self);

  while (heading != NULL && gtk_widget_get_visible (heading))
    heading = gtk_widget_get_next_sibling (heading);
  if (heading == NULL)
    return G_SOURCE_REMOVE;

  gtk_widget_set_visible (heading, TRUE);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (heading), TRUE);
  return G_SOURCE_CONTINUE;
}

static gboolean
m24_record_page_open (M24Page *page, const char *argument)
{
  M24RecordPage *self = M24_RECORD_PAGE (page);
  M24Save *save = m24_profile_get_save (m24_page_get_profile (page));
  const M24Totals totals = m24_totals_of (save);
  const M24Charts charts = m24_charts_of (m24_save_get_record (save));

  g_clear_pointer (&self->attempts, g_array_unref);
  self->attempts = m24_attempts_list_recent (m24_save_get_record (save), N_RECENT);
  show_banner (self, save, &totals);
  m24_chart_show_weeks (self->weeks, &charts);
  m24_chart_show_level (self->level, &charts);
  if (self->rows[0] != NULL)
    show_sections (self, save, &charts, &totals);
  return TRUE;
}

static void
m24_record_page_greet (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_RECORD_PAGE (page)->hazelnuts));
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_RECORD_PAGE (page)->totals));
}

static void
replay_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24RecordPage *self = M24_RECORD_PAGE (widget);
  const M24Attempt *hand = get_recent (self, g_variant_get_uint32 (index));

  if (hand != NULL && m24_replay_mode_begin (look_up (self, M24_REPLAY_MODE_ID), hand))
    gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_REPLAY_MODE_ID);
}

static void
try_again_action (GtkWidget *widget, const char *action, GVariant *index)
{
  M24RecordPage *self = M24_RECORD_PAGE (widget);
  const M24Attempt *hand = get_recent (self, g_variant_get_uint32 (index));

  if (hand == NULL)
    return;

  m24_own_hand_mode_play (look_up (self, M24_OWN_HAND_MODE_ID), &hand->hand, hand->rules);
  gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_OWN_HAND_MODE_ID);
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

  G_OBJECT_CLASS (klass)->finalize = m24_record_page_finalize;
  M24_PAGE_CLASS (klass)->open = m24_record_page_open;
  M24_PAGE_CLASS (klass)->greet = m24_record_page_greet;

  g_type_ensure (M24_TYPE_CHART);
  g_type_ensure (M24_TYPE_HAZELNUT_JAR);
  gtk_widget_class_install_action (widget_class, "record.replay", "u", replay_action);
  gtk_widget_class_install_action (widget_class, "record.try-again", "u", try_again_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/record/record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, ada);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, store);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, hazelnuts);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, totals);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, suggestion);
  gtk_widget_class_bind_template_child (widget_class, M24RecordPage, invitation);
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
}

static void
m24_record_page_init (M24RecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (GtkWidget *part = get_fold (self); part != NULL; part = gtk_widget_get_next_sibling (part))
    gtk_widget_set_visible (part, FALSE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), unfold, NULL, NULL);
}
