/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/set-maker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/request-text.h"
#include "model/sets/own-sets.h"
#include "ui/pages/sets/list-tab.h"
#include "ui/pages/sets/set-preview.h"
#include "ui/speech/math-words.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/deal-picker.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

typedef enum
{
  SOURCE_DECK,
  SOURCE_LIST,
  SOURCE_OWN,
  N_SOURCES,
} Source;

static const struct
{
  const char *name;
  const char *title;
} sources[N_SOURCES] = {
  { "deal", N_ ("From a Deck") },
  { "list", N_ ("List or Code") },
  { "own", N_ ("Your Sets") },
};

struct _M24SetMaker
{
  GtkBox parent_instance;

  GtkWidget *sources;
  GtkWidget *deck_view;
  AdwComboRow *decks;
  M24DealPicker *picker;
  GtkSpinButton *count;
  GtkLabel *repeats;
  M24SetPreview *preview;
  GtkEntry *title;
  GtkSwitch *sorted;
  M24ListTab *list_tab;
  GtkWidget *own_view;
  GtkWidget *no_sets;
  M24TileGrid *own_grid;

  M24Profile *profile;     /* the page's */
  GPtrArray *listed_decks; /* an M24DeckProgress for each choice */
  M24SetJob *job;          /* deals from the deck */
  gboolean is_filled;      /* the controls hold a whole choice */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24SetMaker, m24_set_maker, GTK_TYPE_BOX)

static Source
get_source (M24SetMaker *self)
{
  return m24_radios_get_choice (self->sources);
}

static M24DeckProgress *
get_deck (M24SetMaker *self)
{
  return g_ptr_array_index (self->listed_decks, adw_combo_row_get_selected (self->decks));
}

static M24DealRequest
get_request (M24SetMaker *self)
{
  M24DealRequest request = m24_deal_picker_get_request (self->picker);

  request.count = (guint) gtk_spin_button_get_value_as_int (self->count);
  request.is_sorted = gtk_switch_get_active (self->sorted);
  return request;
}

static void
show_set (M24SetMaker *self)
{
  M24HandSet *set = m24_set_job_get_set (self->job);

  m24_set_preview_show (self->preview, set, NULL);
  m24_label_show_take (self->repeats, set != NULL ? m24_words_for_repeats (set) : NULL);
  gtk_entry_set_placeholder_text (self->title, set != NULL ? set->title : "");
  if (get_source (self) == SOURCE_DECK)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_list_changed (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    g_signal_emit (self, changed_signal, 0);
}

static M24ListDraft *
get_list_draft (M24SetMaker *self)
{
  return m24_profile_lookup (self->profile, M24_LIST_DRAFT_ID);
}

static void
deal (M24SetMaker *self)
{
  M24DealRequest request;

  if (!self->is_filled)
    return;

  request = get_request (self);
  m24_set_job_deal (self->job, &request,
                    m24_deck_progress_is_own (get_deck (self))
                        ? m24_deck_progress_get_name (get_deck (self))
                        : NULL);
}

static void
show_source (M24SetMaker *self)
{
  const Source source = get_source (self);

  gtk_widget_set_visible (self->deck_view, source == SOURCE_DECK);
  gtk_widget_set_visible (GTK_WIDGET (self->list_tab), source == SOURCE_LIST);
  gtk_widget_set_visible (self->own_view, source == SOURCE_OWN);

  self->is_filled = TRUE;
  if (source == SOURCE_DECK)
    deal (self);
  else if (source == SOURCE_LIST)
    m24_list_tab_visit (self->list_tab, get_list_draft (self));
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
create_own_tile (M24SetMaker *self, const M24HandSet *set)
{
  g_autofree char *made = NULL;
  g_autofree char *detail = NULL;
  M24SetMarks marks;

  m24_set_marks_get (m24_profile_get_record (self->profile), set, &marks);
  made = m24_words_for_count_made (marks.n_made, set->deals->len);
  detail = g_strjoin (" · ", made, set->code, NULL);
  return g_object_new (M24_TYPE_CHOICE_TILE, "art",
                       marks.n_made == set->deals->len ? "m24-trophy" : "m24-mode-worksheet",
                       "title", m24_words_verbatim (set->title), "detail", detail, "action-target",
                       g_variant_new_printf ("set/%s", set->id), "action-name", "win.show", NULL);
}

/* Returns whether there are any. */
static gboolean
fill_own_sets (M24SetMaker *self)
{
  g_autoptr (GPtrArray) sets =
      m24_own_sets_list (m24_profile_lookup (self->profile, M24_OWN_SETS_ID));

  m24_tile_grid_bind_model (self->own_grid, NULL, NULL);
  for (guint i = 0; i < sets->len; i++)
    m24_tile_grid_append (self->own_grid, create_own_tile (self, sets->pdata[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->own_grid), sets->len > 0);
  gtk_widget_set_visible (self->no_sets, sets->len == 0);
  return sets->len > 0;
}

static void
on_source_toggled (M24SetMaker *self, GtkCheckButton *tab)
{
  if (!gtk_check_button_get_active (tab) || !self->is_filled)
    return;

  fill_own_sets (self);
  show_source (self);

  /* After a click. The arrow keys must be able to go on to the next tab. */
  if (get_source (self) == SOURCE_LIST &&
      !gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    m24_list_tab_focus_text (self->list_tab);
}

static void
on_deck_chosen (M24SetMaker *self)
{
  M24DealRequest request;

  if (!self->is_filled)
    return;

  request = m24_deck_progress_make_request (get_deck (self), g_random_int ());
  m24_deal_picker_set_request (self->picker, &request);
  deal (self);
}

static void
shuffle_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SetMaker *self = M24_SET_MAKER (widget);
  M24DealRequest request = get_request (self);

  request.seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS);
  m24_deal_picker_set_request (self->picker, &request);
  deal (self);
}

static void
m24_set_maker_dispose (GObject *object)
{
  M24SetMaker *self = M24_SET_MAKER (object);

  self->is_filled = FALSE;
  g_clear_object (&self->job);
  g_clear_pointer (&self->listed_decks, g_ptr_array_unref);

  G_OBJECT_CLASS (m24_set_maker_parent_class)->dispose (object);
}

static void
m24_set_maker_class_init (M24SetMakerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_set_maker_dispose;

  changed_signal = g_signal_new ("changed", M24_TYPE_SET_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "maker.shuffle", NULL, shuffle_action);

  g_type_ensure (M24_TYPE_LIST_TAB);
  g_type_ensure (M24_TYPE_SET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/set-maker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, sources);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, deck_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, decks);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, picker);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, count);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, repeats);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, preview);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, title);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, sorted);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, list_tab);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, own_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, no_sets);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, own_grid);
  gtk_widget_class_bind_template_callback (widget_class, on_deck_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_set);
  gtk_widget_class_bind_template_callback (widget_class, on_list_changed);
  gtk_widget_class_bind_template_callback (widget_class, deal);
}

static void
m24_set_maker_init (M24SetMaker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->listed_decks = g_ptr_array_new_with_free_func (g_object_unref);
  self->job = g_object_new (M24_TYPE_SET_JOB, NULL);
  g_signal_connect_swapped (self->job, "changed", G_CALLBACK (show_set), self);

  for (Source source = 0; source < N_SOURCES; source++)
    {
      GtkWidget *tab =
          m24_radio_new (_ (sources[source].title), gtk_widget_get_last_child (self->sources));

      g_signal_connect_swapped (tab, "toggled", G_CALLBACK (on_source_toggled), self);
      gtk_box_append (GTK_BOX (self->sources), tab);
    }

  m24_entry_set_limit (self->title, M24_MAX_SET_TITLE);
  gtk_spin_button_set_adjustment (
      self->count,
      gtk_adjustment_new (M24_USUAL_SET_SIZE, 1, M24_MAX_SET_SIZE, 1, M24_USUAL_SET_SIZE, 0));
}

static void
fill_decks (M24SetMaker *self,
            M24DeckMode *mode,
            M24DeckProgress *deck,
            const M24DealRequest *request)
{
  GListModel *decks = m24_deck_mode_get_decks (mode);
  g_autoptr (GListModel) names = G_LIST_MODEL (gtk_string_list_new (NULL));

  g_ptr_array_set_size (self->listed_decks, 0);
  adw_combo_row_set_model (self->decks, names);
  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_ptr_array_add (self->listed_decks, g_list_model_get_item (decks, i));
      m24_combo_row_append (self->decks, m24_words_verbatim (m24_deck_progress_get_name (
                                             self->listed_decks->pdata[i])));
      if (self->listed_decks->pdata[i] == deck)
        adw_combo_row_set_selected (self->decks, i);
    }

  m24_deal_picker_set_request (self->picker, request);
  gtk_spin_button_set_value (self->count, request->count);
}

/* The deck that @text asks for, or else the one that was chosen here or played last. */
static M24DeckProgress *
choose_request (M24SetMaker *self, M24DeckMode *mode, const char *text, M24DealRequest *request)
{
  M24DeckProgress *deck = m24_deal_request_from_text (request, text, mode);

  if (deck != NULL)
    {
      m24_radios_set_choice (self->sources, SOURCE_DECK);
      gtk_switch_set_active (self->sorted, request->is_sorted);
      return deck;
    }

  deck = self->listed_decks->len > 0
             ? m24_deck_mode_find (mode, m24_deck_progress_get_id (get_deck (self)))
             : NULL;
  *request = deck != NULL
                 ? get_request (self)
                 : m24_deck_progress_make_request (m24_deck_mode_get_deck (mode), g_random_int ());
  return deck != NULL ? deck : m24_deck_mode_get_deck (mode);
}

void
m24_set_maker_open (M24SetMaker *self, M24Profile *profile, const char *argument)
{
  M24DeckMode *mode = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  M24DealRequest request;

  self->profile = profile;
  self->is_filled = FALSE;
  m24_radios_set_choice (self->sources, fill_own_sets (self) ? SOURCE_OWN : SOURCE_LIST);
  for (Source source = 0; source < N_SOURCES; source++)
    if (g_str_equal (argument, sources[source].name))
      m24_radios_set_choice (self->sources, source);
  fill_decks (self, mode, choose_request (self, mode, argument, &request), &request);
  show_source (self);
}

char *
m24_set_maker_dup_argument (M24SetMaker *self)
{
  const M24DealRequest request = get_request (self);

  return get_source (self) == SOURCE_DECK ? m24_deal_request_to_text (&request)
                                          : g_strdup (sources[get_source (self)].name);
}

void
m24_set_maker_open_list (M24SetMaker *self, const char *text, const char *path)
{
  m24_radios_set_choice (self->sources, SOURCE_LIST);
  m24_list_tab_open_list (self->list_tab, text, path);
}

M24SetJob *
m24_set_maker_get_job (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    return m24_list_tab_get_job (self->list_tab);
  return get_source (self) == SOURCE_DECK ? self->job : NULL;
}

M24HandSet *
m24_set_maker_dup_set (M24SetMaker *self)
{
  M24SetJob *job = m24_set_maker_get_job (self);
  M24HandSet *set = job != NULL ? m24_set_job_get_set (job) : NULL;
  const char *title = get_source (self) == SOURCE_LIST
                          ? m24_list_draft_get (get_list_draft (self)).title
                          : gtk_editable_get_text (GTK_EDITABLE (self->title));

  if (set == NULL)
    return NULL;
  return *title != '\0' ? m24_hand_set_new_renamed (set, title) : m24_hand_set_ref (set);
}

void
m24_set_maker_commit (M24SetMaker *self)
{
  gtk_spin_button_update (self->count);
  m24_list_tab_commit (self->list_tab);
}

void
m24_set_maker_note_used (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    m24_list_draft_note_used (get_list_draft (self));
}

const char *
m24_set_maker_get_problems (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    return m24_list_tab_get_problems (self->list_tab);
  return get_source (self) == SOURCE_DECK ? gtk_label_get_label (self->repeats) : "";
}

void
m24_set_maker_take_focus (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    m24_list_tab_focus_problem (self->list_tab);
  else if (get_source (self) == SOURCE_DECK || !gtk_widget_grab_focus (GTK_WIDGET (self->own_grid)))
    gtk_widget_child_focus (self->sources, GTK_DIR_TAB_FORWARD);
}

void
m24_set_maker_announce (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST)
    m24_list_tab_announce (self->list_tab);
}
