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

  GtkWidget *first_choice;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *hand_list_text;
  M24TileGrid *grid;
  M24CensusJob *census_job;

  gboolean is_playing; /* so the tiles stay, to be come back to */
};

G_DEFINE_FINAL_TYPE (M24CensusPage, m24_census_page, M24_TYPE_PAGE)

static M24Rules
get_rules (M24CensusPage *self)
{
  return m24_census_job_get_result (self->census_job)->scope.rules;
}

static char *
word_caption (M24HandEntry *entry, guint position, char **spoken)
{
  const guint n = m24_hand_entry_get_n_answers (entry);
  char *caption = n == 0 ? g_strdup (_ ("No answer"))
                         : g_strdup_printf (ngettext ("%u answer", "%u answers", n), n);

  *spoken = n > 1 ? g_strdup (caption) : NULL;
  return caption;
}

static GtkWidget *
create_tile (gpointer entry, guint position)
{
  return m24_hand_tile_new (entry, position, "census.play", word_caption);
}

static void
show_hands (M24CensusPage *self)
{
  m24_tile_grid_bind_model (self->grid, m24_census_job_get_hands (self->census_job), create_tile);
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
  return m24_words_for_census_list (m24_census_job_get_list (self->census_job),
                                    g_list_model_get_n_items (hands));
}

static void
speak_result (M24CensusPage *self)
{
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->headline));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->detail));
}

static void
choose_hand_list (M24CensusPage *self)
{
  m24_census_job_set_list (self->census_job,
                           (M24CensusList) g_settings_get_enum (m24_settings (), "census-shelf"));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->hand_list_text));
}

static void
start_census (M24CensusPage *self)
{
  m24_census_job_start (self->census_job,
                        (guint) g_settings_get_enum (m24_settings (), "census-deck"),
                        g_settings_get_boolean (m24_settings (), "census-powers"),
                        m24_profile_get_record (m24_page_get_profile (M24_PAGE (self))));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *position)
{
  M24CensusPage *self = M24_CENSUS_PAGE (widget);
  g_autoptr (M24HandEntry) item = g_list_model_get_item (
      m24_census_job_get_hands (self->census_job), g_variant_get_uint32 (position));
  g_autofree char *cards = m24_hand_to_string (m24_hand_entry_get_hand (item));
  const M24Rules rules = get_rules (self);

  self->is_playing = !m24_census_job_is_busy (self->census_job);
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
  gtk_widget_child_focus (gtk_widget_get_parent (M24_CENSUS_PAGE (page)->first_choice),
                          GTK_DIR_TAB_FORWARD);
}

static void
m24_census_page_close (M24Page *page)
{
  M24CensusPage *self = M24_CENSUS_PAGE (page);

  m24_census_job_stop (self->census_job);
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
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, first_choice);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, headline);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, detail);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, census_job);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, hand_list_text);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, show_hands);
  gtk_widget_class_bind_template_callback (widget_class, speak_result);
  gtk_widget_class_bind_template_callback (widget_class, word_headline);
  gtk_widget_class_bind_template_callback (widget_class, word_detail);
  gtk_widget_class_bind_template_callback (widget_class, word_hand_list);
}

static void
add_choice (M24CensusPage *self, GActionMap *actions, const char *key, GCallback on_chosen)
{
  g_autoptr (GAction) action = g_settings_create_action (m24_settings (), key);

  g_signal_connect_object (action, "notify::state", on_chosen, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, action);
}

static void
m24_census_page_init (M24CensusPage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  add_choice (self, G_ACTION_MAP (actions), "census-deck", G_CALLBACK (start_census));
  add_choice (self, G_ACTION_MAP (actions), "census-powers", G_CALLBACK (start_census));
  add_choice (self, G_ACTION_MAP (actions), "census-shelf", G_CALLBACK (choose_hand_list));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  choose_hand_list (self);
}
