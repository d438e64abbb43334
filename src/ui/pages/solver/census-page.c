/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/census-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/solver/cancellable.h"
#include "model/solver/survey.h"
#include "ui/base/settings.h"
#include "ui/pages/solver/answer-chart.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"

/* A shelf has too many tiles to build between two frames. */
#define TILES_AT_A_TIME 64

struct _M24CensusPage
{
  M24Page parent_instance;

  GtkWidget *first_choice;
  GtkLabel *headline;
  GtkLabel *detail;
  M24AnswerChart *chart;
  GtkLabel *shelf_text;
  M24TileGrid *grid;

  M24Survey *survey;
  GCancellable *cancellable; /* of the survey being taken */
  guint n_tiles;
  guint fill_id;
  gboolean is_playing; /* so the tiles stay, to be come back to */
};

G_DEFINE_FINAL_TYPE (M24CensusPage, m24_census_page, M24_TYPE_PAGE)

static M24Shelf
chosen_shelf (void)
{
  return (M24Shelf) g_settings_get_enum (m24_settings (), "census-shelf");
}

static const GArray *
get_hands (M24CensusPage *self)
{
  return self->survey->shelves[chosen_shelf ()];
}

static void
show_tile (M24CensusPage *self, GtkWidget *tile, const M24SurveyedHand *surveyed)
{
  M24Progress *progress = m24_profile_get_progress (m24_page_get_profile (M24_PAGE (self)));
  const guint n = surveyed->n_answers;
  g_autofree char *caption = n == 0 ? g_strdup (_ ("No answer"))
                                    : g_strdup_printf (ngettext ("%u answer", "%u answers", n), n);

  /* Progress is kept for the packs, which have no powers. */
  m24_hand_tile_show (M24_HAND_TILE (tile), &surveyed->hand,
                      self->survey->sweep.rules.powers
                          ? M24_MARK_NOT_YET
                          : m24_progress_get_mark (progress, &surveyed->hand),
                      caption, n > 1 ? caption : NULL);
}

static gboolean
add_tiles (gpointer data)
{
  M24CensusPage *self = data;
  const GArray *hands = get_hands (self);
  const guint end = MIN (self->n_tiles + TILES_AT_A_TIME, hands->len);

  for (; self->n_tiles < end; self->n_tiles++)
    {
      GtkWidget *tile = m24_hand_tile_new ();

      show_tile (self, tile, &g_array_index (hands, M24SurveyedHand, self->n_tiles));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", self->n_tiles);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "census.play");
      m24_tile_grid_append (self->grid, tile);
    }

  if (end < hands->len)
    return G_SOURCE_CONTINUE;

  self->fill_id = 0;
  return G_SOURCE_REMOVE;
}

static void
remove_tiles (M24CensusPage *self)
{
  g_clear_handle_id (&self->fill_id, g_source_remove);
  m24_tile_grid_remove_all (self->grid);
  m24_tile_grid_set_cursor (self->grid, 0);
  self->n_tiles = 0;
}

static char *
describe_shelf (M24Shelf shelf, guint n)
{
  if (shelf == M24_SHELF_IMPOSSIBLE)
    return g_strdup_printf (ngettext ("%u hand cannot be done.", "%u hands cannot be done.", n), n);
  if (shelf == M24_SHELF_ONE_ANSWER)
    return g_strdup_printf (
        ngettext ("%u hand has only one answer.", "%u hands have only one answer.", n), n);
  return g_strdup_printf (
      ngettext ("The %u hand with the most answers.", "The %u hands with the most answers.", n), n);
}

static void
show_shelf (M24CensusPage *self)
{
  g_autofree char *text = describe_shelf (chosen_shelf (), get_hands (self)->len);

  gtk_label_set_label (self->shelf_text, text);
  remove_tiles (self);
  if (add_tiles (self))
    self->fill_id = g_idle_add (add_tiles, self);
}

static void
on_shelf_chosen (M24CensusPage *self)
{
  if (self->survey == NULL)
    return;

  show_shelf (self);
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->shelf_text));
}

static void
on_survey_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  M24CensusPage *self = data;
  M24Survey *survey = m24_survey_take_finish (result, NULL);
  g_autofree char *headline = NULL;
  g_autofree char *detail = NULL;

  /* The page may be gone, but then it has cancelled the survey. */
  if (survey == NULL)
    return;

  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->survey, m24_survey_free);
  self->survey = survey;

  headline = m24_survey_dup_headline (survey);
  detail = m24_survey_dup_detail (survey);
  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->detail, detail);
  m24_answer_chart_show (self->chart, survey);
  show_shelf (self);
  m24_narrator_say (GTK_WIDGET (self), headline);
  m24_narrator_say (GTK_WIDGET (self), detail);
}

static void
take_survey (M24CensusPage *self)
{
  m24_cancellable_abandon (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  m24_survey_take_async ((guint) g_settings_get_enum (m24_settings (), "census-deck"),
                         g_settings_get_boolean (m24_settings (), "census-powers"),
                         self->cancellable, on_survey_taken, self);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24CensusPage *self = M24_CENSUS_PAGE (widget);
  const guint index = g_variant_get_uint32 (parameter);
  const M24Rules rules = self->survey->sweep.rules;
  g_autofree char *cards =
      m24_hand_to_string (&g_array_index (get_hands (self), M24SurveyedHand, index).hand);

  self->is_playing = self->cancellable == NULL;
  gtk_widget_activate_action (widget, "app.play-hand", "(sub)", cards, rules.target, rules.powers);
}

static gboolean
m24_census_page_open (M24Page *page, const char *argument)
{
  M24CensusPage *self = M24_CENSUS_PAGE (page);

  if (!self->is_playing)
    take_survey (self);
  self->is_playing = FALSE;

  for (guint i = 0; i < self->n_tiles; i++)
    show_tile (self, m24_tile_grid_get_tile (self->grid, i),
               &g_array_index (get_hands (self), M24SurveyedHand, i));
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

  m24_cancellable_abandon (&self->cancellable);
  if (!self->is_playing)
    remove_tiles (self);
}

static void
m24_census_page_dispose (GObject *object)
{
  M24CensusPage *self = M24_CENSUS_PAGE (object);

  m24_cancellable_abandon (&self->cancellable);
  g_clear_handle_id (&self->fill_id, g_source_remove);
  g_clear_pointer (&self->survey, m24_survey_free);

  G_OBJECT_CLASS (m24_census_page_parent_class)->dispose (object);
}

static void
m24_census_page_class_init (M24CensusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_census_page_dispose;
  M24_PAGE_CLASS (klass)->open = m24_census_page_open;
  M24_PAGE_CLASS (klass)->take_focus = m24_census_page_take_focus;
  M24_PAGE_CLASS (klass)->close = m24_census_page_close;

  g_type_ensure (M24_TYPE_ANSWER_CHART);
  gtk_widget_class_install_action (widget_class, "census.play", "u", play_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/census-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, first_choice);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, headline);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, detail);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, chart);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, shelf_text);
  gtk_widget_class_bind_template_child (widget_class, M24CensusPage, grid);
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

  add_choice (self, G_ACTION_MAP (actions), "census-deck", G_CALLBACK (take_survey));
  add_choice (self, G_ACTION_MAP (actions), "census-powers", G_CALLBACK (take_survey));
  add_choice (self, G_ACTION_MAP (actions), "census-shelf", G_CALLBACK (on_shelf_chosen));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
}
