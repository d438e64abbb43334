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

  GtkWidget *decks;
  GtkWidget *lists;
  M24AnswerChart *chart;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *hand_list_text;
  M24TileGrid *grid;
  M24CensusJob *job;

  gboolean is_playing; /* left to play one of the hands, so the tiles are kept for the return */
};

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
  m24_census_job_set_list (self->job,
                           (M24CensusList) g_settings_get_enum (m24_settings (), "census-shelf"));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->hand_list_text));
}

static void
start_census (M24CensusPage *self)
{
  m24_census_job_start (self->job, (guint) g_settings_get_enum (m24_settings (), "census-deck"),
                        g_settings_get_boolean (m24_settings (), "census-powers"),
                        m24_profile_get_record (m24_page_get_profile (M24_PAGE (self))));
}

/* @group is a chip of the same group of radio buttons, or NULL. */
static GtkWidget *
add_chip (GtkWidget *box, GtkWidget *group, const char *text, const char *detailed_action)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_RADIO, "child", label, "group", group, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (chip), detailed_action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_parent (chip, box);
  return chip;
}

static void
add_chips (M24CensusPage *self)
{
  GtkWidget *deck = add_chip (self->decks, NULL, _ ("1 to 9"), "settings.census-deck::one-to-nine");
  GtkWidget *list =
      add_chip (self->lists, NULL, _ ("Impossible"), "settings.census-shelf::impossible");

  add_chip (self->decks, deck, _ ("1 to 10"), "settings.census-deck::one-to-ten");
  add_chip (self->decks, deck, _ ("Full deck"), "settings.census-deck::full-deck");
  add_chip (self->decks, NULL, _ ("With powers"), "settings.census-powers");
  add_chip (self->lists, list, _ ("One answer"), "settings.census-shelf::one-answer");
  add_chip (self->lists, list, _ ("Friendliest"), "settings.census-shelf::friendliest");
}

static void
add_setting_action (M24CensusPage *self, GActionMap *actions, const char *key, GCallback on_chosen)
{
  g_autoptr (GAction) action = g_settings_create_action (m24_settings (), key);

  g_signal_connect_object (action, "notify::state", on_chosen, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, action);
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
m24_census_page_take_focus (M24Page *page)
{
  /* This lands on the deck that is chosen. */
  gtk_widget_child_focus (M24_CENSUS_PAGE (page)->decks, GTK_DIR_TAB_FORWARD);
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
  M24_PAGE_CLASS (klass)->take_focus = m24_census_page_take_focus;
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
  gtk_widget_class_bind_template_callback (widget_class, show_hands);
  gtk_widget_class_bind_template_callback (widget_class, on_result);
  gtk_widget_class_bind_template_callback (widget_class, word_headline);
  gtk_widget_class_bind_template_callback (widget_class, word_detail);
  gtk_widget_class_bind_template_callback (widget_class, word_hand_list);
}

static void
m24_census_page_init (M24CensusPage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  add_setting_action (self, G_ACTION_MAP (actions), "census-deck", G_CALLBACK (start_census));
  add_setting_action (self, G_ACTION_MAP (actions), "census-powers", G_CALLBACK (start_census));
  add_setting_action (self, G_ACTION_MAP (actions), "census-shelf", G_CALLBACK (choose_hand_list));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  add_chips (self);
  choose_hand_list (self);
}
