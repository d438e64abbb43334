/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/census-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/solver/census-job.h"
#include "ui/base/settings.h"
#include "ui/pages/solver/answer-chart.h"
#include "ui/speech/narrator.h"
#include "ui/speech/solver-words.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"

struct _M24CensusPage
{
  M24Page parent_instance;

  GtkSwitch *powers;
  AdwComboRow *decks;
  AdwComboRow *lists;
  M24AnswerChart *chart;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *hand_list_text;
  M24TileGrid *grid;
  M24CensusJob *job;

  gboolean is_playing; /* left to play one of the hands, so the tiles are kept for the return */
};

/* The settings' values, in the order of the rows' choices. */
static const char *const deck_choices[] = { "one-to-nine", "one-to-ten", "full-deck" };
static const char *const list_choices[] = { "impossible", "one-answer", "friendliest" };

G_DEFINE_FINAL_TYPE (M24CensusPage, m24_census_page, M24_TYPE_PAGE)

static char *
word_caption (M24HandItem *item, guint position, char **spoken)
{
  const guint n = m24_hand_item_get_n_answers (item);
  char *caption = n == 0 ? g_strdup (_ ("No answer"))
                         : g_strdup_printf (ngettext ("%u answer", "%u answers", n), n);

  *spoken = n > 1 ? g_strdup (caption) : NULL;
  return caption;
}

static GtkWidget *
create_tile (gpointer item, guint position)
{
  return m24_hand_tile_new (item, position, "census.play", word_caption);
}

static void
show_hands (M24CensusPage *self)
{
  m24_tile_grid_bind_model (self->grid, m24_census_job_get_hands (self->job), create_tile);
}

static char *
word_headline (M24CensusPage *self, const M24CensusResult *result)
{
  return result != NULL ? m24_words_for_census (&result->census) : g_strdup (_ ("Working it out…"));
}

static char *
word_detail (M24CensusPage *self, const M24CensusResult *result)
{
  return result != NULL ? m24_words_for_census_detail (&result->census) : NULL;
}

static char *
word_hand_list (M24CensusPage *self, GListModel *hands)
{
  if (hands == NULL)
    return NULL;
  return m24_words_for_census_list (m24_census_job_get_list (self->job),
                                    g_list_model_get_n_items (hands));
}

static void
on_result (M24CensusPage *self)
{
  if (m24_census_job_get_result (self->job) != NULL)
    m24_answer_chart_show (self->chart, m24_census_job_get_result (self->job));

  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->headline));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->detail));
}

static void
choose_hand_list (M24CensusPage *self)
{
  m24_census_job_set_list (self->job, adw_combo_row_get_selected (self->lists));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->hand_list_text));
}

static void
start_census (M24CensusPage *self)
{
  m24_census_job_start (self->job, (guint) g_settings_get_enum (m24_settings (), "census-deck"),
                        gtk_switch_get_active (self->powers),
                        m24_profile_get_record (m24_page_get_profile (M24_PAGE (self))));
}

static gboolean
find_choice (GValue *index, GVariant *setting, gpointer choices)
{
  guint i = 0;

  while (!g_str_equal (((char **) choices)[i], g_variant_get_string (setting, NULL)))
    i++;
  g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
name_choice (const GValue *index, const GVariantType *type, gpointer choices)
{
  return g_variant_new_string (((char **) choices)[g_value_get_uint (index)]);
}

static void
bind_row (AdwComboRow *row, const char *key, const char *const *choices)
{
  g_settings_bind_with_mapping (m24_settings (), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                find_choice, name_choice, (gpointer) choices, NULL);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *position)
{
  M24CensusPage *self = M24_CENSUS_PAGE (widget);
  g_autoptr (M24HandItem) item =
      g_list_model_get_item (m24_census_job_get_hands (self->job), g_variant_get_uint32 (position));
  g_autofree char *cards = m24_hand_to_string (m24_hand_item_get_hand (item));
  const M24Rules rules = m24_census_job_get_result (self->job)->scope.rules;

  self->is_playing = !m24_census_job_is_busy (self->job);
  gtk_widget_activate_action (widget, "app.play-hand", "(sub)", cards, rules.target, rules.powers);
}

static gboolean
m24_census_page_open (M24Page *page, const char *argument)
{
  M24CensusPage *self = M24_CENSUS_PAGE (page);

  if (!self->is_playing)
    start_census (self);
  self->is_playing = FALSE;
  return TRUE;
}

static void
m24_census_page_close (M24Page *page)
{
  M24CensusPage *self = M24_CENSUS_PAGE (page);

  m24_census_job_stop (self->job);
  if (!self->is_playing)
    m24_tile_grid_bind_model (self->grid, NULL, NULL);
}

static void
m24_census_page_class_init (M24CensusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_census_page_open;
  M24_PAGE_CLASS (klass)->parent_screen = "solver";
  M24_PAGE_CLASS (klass)->close = m24_census_page_close;

  g_type_ensure (M24_TYPE_ANSWER_CHART);
  g_type_ensure (M24_TYPE_CENSUS_JOB);
  gtk_widget_class_install_action (widget_class, "census.play", "u", play_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/census-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, decks);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, lists);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, chart);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, headline);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, detail);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, job);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, hand_list_text);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, grid);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, powers);
  gtk_widget_class_bind_template_callback (widget_class, show_hands);
  gtk_widget_class_bind_template_callback (widget_class, on_result);
  gtk_widget_class_bind_template_callback (widget_class, word_headline);
  gtk_widget_class_bind_template_callback (widget_class, word_detail);
  gtk_widget_class_bind_template_callback (widget_class, word_hand_list);
}

static void
m24_census_page_init (M24CensusPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  bind_row (self->decks, "census-deck", deck_choices);
  bind_row (self->lists, "census-shelf", list_choices);
  g_settings_bind (m24_settings (), "census-powers", self->powers, "active",
                   G_SETTINGS_BIND_DEFAULT);
  choose_hand_list (self);

  g_signal_connect_swapped (self->decks, "notify::selected", G_CALLBACK (start_census), self);
  g_signal_connect_swapped (self->powers, "notify::active", G_CALLBACK (start_census), self);
  g_signal_connect_swapped (self->lists, "notify::selected", G_CALLBACK (choose_hand_list), self);
}
