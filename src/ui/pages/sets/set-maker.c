/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/set-maker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/deal/set-code.h"
#include "model/modes/request-text.h"
#include "model/sets/list-draft.h"
#include "model/sets/own-sets.h"
#include "ui/pages/sets/list-input.h"
#include "ui/pages/sets/set-preview.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/deal-picker.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/rules-picker.h"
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

  GtkWidget *questions;
  GtkWidget *sources;
  GtkWidget *deck_view;
  AdwComboRow *decks;
  M24DealPicker *picker;
  GtkSpinButton *count;
  GtkWidget *list_view;
  GtkLabel *instruction;
  GtkTextView *text_view;
  AdwComboRow *first_column;
  AdwComboRow *last_column;
  GtkSwitch *has_rules;
  GtkSpinButton *target;
  M24RulesPicker *rules;
  GtkLabel *problems;
  M24SetPreview *preview;
  GtkLabel *passed_over;
  GtkWidget *options;
  GtkEntry *deck_title;
  GtkSwitch *deck_sorted;
  GtkEntry *list_title;
  GtkSwitch *list_sorted;
  GtkSwitch *only_possible;
  GtkWidget *own_view;
  GtkWidget *no_sets;
  M24TileGrid *own_grid;

  M24Profile *profile;     /* the page's */
  GPtrArray *listed_decks; /* an M24DeckProgress for each choice */
  M24SetDraft *draft;

  char *path;
  guint list_time;           /* of the saved list, when it was last shown or changed here */
  GHashTable *other_lists;   /* the path of each text that has been read since */
  gboolean shows_other_list; /* one of those, unchanged or cleared away */
  gboolean is_filled;        /* the controls hold a whole choice */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24SetMaker, m24_set_maker, GTK_TYPE_BOX)

static Source
get_source (M24SetMaker *self)
{
  return m24_radios_get_choice (self->sources);
}

static GtkEntry *
get_title (M24SetMaker *self)
{
  return get_source (self) == SOURCE_LIST ? self->list_title : self->deck_title;
}

static int
count_characters (M24SetMaker *self)
{
  return gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (self->text_view));
}

static char *
dup_text (M24SetMaker *self)
{
  char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->text_view), "text", &text, NULL);
  return text;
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
  request.is_sorted = gtk_switch_get_active (self->deck_sorted);
  return request;
}

static AdwComboRow *
get_column_row (M24SetMaker *self, M24EdgeColumn column)
{
  return column == M24_FIRST_COLUMN ? self->first_column : self->last_column;
}

static AdwComboRow *
find_open_question (M24SetMaker *self)
{
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    if (gtk_widget_get_visible (GTK_WIDGET (get_column_row (self, column))) &&
        adw_combo_row_get_selected (get_column_row (self, column)) == M24_COLUMN_UNDECIDED)
      return get_column_row (self, column);
  return NULL;
}

static char *
word_problems (M24SetMaker *self)
{
  const GError *error = m24_set_draft_get_error (self->draft);
  const M24HandList *list = m24_set_draft_get_list (self->draft);
  const M24HandSet *set = m24_set_draft_get_set (self->draft);
  g_autofree char *unreadable = list != NULL ? m24_words_for_notes (list, TRUE) : NULL;
  GString *remarks;

  if (unreadable != NULL && *unreadable != '\0')
    return g_steal_pointer (&unreadable);
  if (find_open_question (self) != NULL)
    return g_strdup (find_open_question (self) == self->first_column
                         ? _ ("The first column may not be cards. Say above what it is.")
                         : _ ("The last column may not be cards. Say above what it is."));
  if (error != NULL)
    return g_strdup (error->message);
  if (set == NULL)
    return NULL;
  if (set->is_dealt || list == NULL)
    return m24_words_for_repeats (set);

  remarks = g_string_new (NULL);
  m24_words_append_take (remarks, m24_words_for_odd_sizes (set));
  if (!list->is_shared)
    m24_words_append_take (remarks, m24_words_for_impossible (set));
  else if (set->n_impossible > 0)
    m24_words_append (remarks, _ ("Some hands have no answer."));
  return g_string_free (remarks, FALSE);
}

static void
on_draft_changed (M24SetMaker *self)
{
  static const M24SetMarks no_marks;
  M24SetDraft *draft = m24_set_maker_get_draft (self);
  const M24HandList *list = draft != NULL ? m24_set_draft_get_list (draft) : NULL;
  M24HandSet *set = draft != NULL ? m24_set_draft_get_set (draft) : NULL;

  /* Whoever was sent a set is not to be told which of its hands are impossible. */
  m24_set_preview_show (self->preview, set, list != NULL && list->is_shared ? &no_marks : NULL);
  m24_label_show_take (self->passed_over, list != NULL ? m24_words_for_notes (list, FALSE) : NULL);

  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    gtk_widget_set_visible (GTK_WIDGET (get_column_row (self, column)),
                            list != NULL && list->doubts[column] != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->only_possible),
                          list != NULL && (gtk_switch_get_active (self->only_possible) ||
                                           (set != NULL && set->n_impossible > 0)));
  gtk_widget_set_visible (self->questions, list != NULL && (list->doubts[M24_FIRST_COLUMN] |
                                                            list->doubts[M24_LAST_COLUMN]) != 0);
  gtk_widget_set_visible (self->options, draft != NULL);
  m24_label_show_take (self->problems, draft != NULL ? word_problems (self) : NULL);
  gtk_entry_set_placeholder_text (get_title (self), set != NULL ? set->title : "");
  g_signal_emit (self, changed_signal, 0);
}

static M24ListChoices
get_choices (M24SetMaker *self)
{
  M24ListChoices choices = { M24_STANDARD_RULES,
                             { adw_combo_row_get_selected (self->first_column),
                               adw_combo_row_get_selected (self->last_column) } };

  if (gtk_switch_get_active (self->has_rules))
    {
      choices.rules = m24_rules_picker_get_rules (self->rules);
      choices.rules.target = (guint) gtk_spin_button_get_value_as_int (self->target);
    }
  return choices;
}

static M24SetFlags
get_flags (M24SetMaker *self)
{
  return (gtk_switch_get_active (self->list_sorted) ? M24_SET_SORTED : 0) |
         (gtk_switch_get_active (self->only_possible) ? M24_SET_ONLY_POSSIBLE : 0);
}

static M24ListDraft *
get_list_draft (M24SetMaker *self)
{
  return m24_profile_lookup (self->profile, M24_LIST_DRAFT_ID);
}

static guint
get_list_time (M24SetMaker *self)
{
  return m24_saveable_get_played (M24_SAVEABLE (get_list_draft (self)));
}

static void
save_list (M24SetMaker *self)
{
  g_autofree char *text = NULL;
  g_autofree char *file_name = NULL;

  if (!self->is_filled || get_source (self) != SOURCE_LIST)
    return;

  /* Clearing a paste away is no reason to lose the saved list, which the next visit shows. */
  if (self->shows_other_list && count_characters (self) == 0)
    {
      self->list_time = 0;
      return;
    }

  text = dup_text (self);
  file_name = self->path != NULL ? g_filename_display_basename (self->path) : g_strdup ("");
  m24_list_draft_set (get_list_draft (self),
                      &(M24TypedList){ text,
                                       gtk_editable_get_text (GTK_EDITABLE (self->list_title)),
                                       get_choices (self), get_flags (self), file_name });
  self->list_time = get_list_time (self);
  self->shows_other_list = FALSE;
  g_hash_table_remove_all (self->other_lists);
}

/* All but the text. Only while the controls do not count as filled. */
static void
show_choices (M24SetMaker *self, const M24TypedList *list)
{
  g_free (self->path);
  self->path = *list->file_name != '\0' ? g_strdup (list->file_name) : NULL;
  gtk_editable_set_text (GTK_EDITABLE (self->list_title), list->title);
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    adw_combo_row_set_selected (get_column_row (self, column), list->choices.columns[column]);
  gtk_switch_set_active (self->list_sorted, (list->flags & M24_SET_SORTED) != 0);
  gtk_switch_set_active (self->only_possible, (list->flags & M24_SET_ONLY_POSSIBLE) != 0);
  gtk_switch_set_active (self->has_rules, !m24_rules_are_standard (list->choices.rules));
  gtk_spin_button_set_value (self->target, list->choices.rules.target);
  m24_rules_picker_set_rules (self->rules, list->choices.rules);
}

/* One that was typed before this start, or since on another computer. */
static void
restore_list (M24SetMaker *self)
{
  M24TypedList list;

  if (get_source (self) != SOURCE_LIST || self->list_time == get_list_time (self) ||
      !m24_list_draft_get (get_list_draft (self), &list))
    return;

  self->list_time = get_list_time (self);
  self->shows_other_list = FALSE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text_view), list.text, -1);
  show_choices (self, &list);
}

static void
show_other_list (M24SetMaker *self, const char *path)
{
  show_choices (self, &(M24TypedList){ "", "", M24_LIST_CHOICES (M24_STANDARD_RULES),
                                       M24_SET_AS_LISTED, path });
  self->shows_other_list = TRUE;
}

/* GTK stops a gliding text view twice if it is hidden meanwhile, with a critical warning. */
static void
stop_scrolling (M24SetMaker *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->text_view));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
make_set (M24SetMaker *self)
{
  const Source source = get_source (self);
  const gboolean has_rules = source == SOURCE_LIST && gtk_switch_get_active (self->has_rules);
  const M24DealRequest request = get_request (self);
  g_autofree char *text = source == SOURCE_LIST ? dup_text (self) : NULL;

  if (source != SOURCE_LIST)
    stop_scrolling (self);
  gtk_widget_set_visible (self->deck_view, source == SOURCE_DECK);
  gtk_widget_set_visible (self->list_view, source == SOURCE_LIST);
  gtk_widget_set_visible (self->own_view, source == SOURCE_OWN);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_title), source == SOURCE_DECK);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_sorted), source == SOURCE_DECK);
  gtk_widget_set_visible (GTK_WIDGET (self->list_title), source == SOURCE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->list_sorted), source == SOURCE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->has_rules), source == SOURCE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->target), has_rules);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), has_rules);

  if (source == SOURCE_DECK)
    m24_set_draft_deal (self->draft, &request,
                        m24_deck_progress_is_own (get_deck (self))
                            ? m24_deck_progress_get_name (get_deck (self))
                            : NULL);
  else if (source == SOURCE_LIST)
    m24_set_draft_read (self->draft, text, self->path, get_choices (self), get_flags (self));
  else
    on_draft_changed (self);
}

static void
update (M24SetMaker *self)
{
  save_list (self);
  if (self->is_filled)
    make_set (self);
}

static void
show_source (M24SetMaker *self)
{
  self->is_filled = FALSE;
  restore_list (self);
  self->is_filled = TRUE;
  make_set (self);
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
    gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

static void
on_deck_chosen (M24SetMaker *self)
{
  M24DealRequest request;

  if (!self->is_filled)
    return;

  request = m24_deck_progress_make_request (get_deck (self), g_random_int ());
  m24_deal_picker_set_request (self->picker, &request);
  update (self);
}

/* What was said of one list does not hold for the next. */
static void
on_text_changed (M24SetMaker *self, GtkTextBuffer *buffer)
{
  if (gtk_text_buffer_get_char_count (buffer) == 0)
    {
      g_clear_pointer (&self->path, g_free);
      for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
        adw_combo_row_set_selected (get_column_row (self, column), M24_COLUMN_UNDECIDED);
    }
  update (self);
}

/* It may pass through an empty field, which is not to be saved. */
static void
before_undo (M24SetMaker *self)
{
  self->is_filled = FALSE;
}

/* GTK brings back only the text of a list. */
static void
after_undo (M24SetMaker *self)
{
  g_autofree char *text = dup_text (self);
  const char *path = g_hash_table_lookup (self->other_lists, text);
  M24TypedList list;
  const gboolean is_saved =
      m24_list_draft_get (get_list_draft (self), &list) && g_str_equal (text, list.text);

  if (is_saved)
    {
      show_choices (self, &list);
      self->shows_other_list = FALSE;
    }
  else if (path != NULL)
    show_other_list (self, path);

  self->is_filled = TRUE;
  if (!is_saved && path == NULL)
    save_list (self);
  make_set (self);
}

static void
limit_text (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int n_bytes, GtkWidget *self)
{
  if (!m24_list_input_check_size (self, (gsize) gtk_text_buffer_get_char_count (buffer) +
                                            (gsize) n_bytes))
    g_signal_stop_emission_by_name (buffer, "insert-text");
}

/* In a list, Enter begins a new line. */
static gboolean
submit_code (GtkWidget *text_view, GVariant *arguments, gpointer self)
{
  g_autofree char *text = dup_text (self);
  M24DealRequest request;

  return m24_set_code_read (g_strstrip (text), &request, NULL) &&
         gtk_widget_activate_action (text_view, "page.submit", NULL);
}

static void
shuffle_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SetMaker *self = M24_SET_MAKER (widget);
  M24DealRequest request = get_request (self);

  request.seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS);
  m24_deal_picker_set_request (self->picker, &request);
  update (self);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_list_input_choose_file (widget);
}

static void
m24_set_maker_dispose (GObject *object)
{
  M24SetMaker *self = M24_SET_MAKER (object);

  self->is_filled = FALSE;
  g_clear_object (&self->draft);
  g_clear_pointer (&self->listed_decks, g_ptr_array_unref);
  g_clear_pointer (&self->other_lists, g_hash_table_unref);
  g_clear_pointer (&self->path, g_free);

  G_OBJECT_CLASS (m24_set_maker_parent_class)->dispose (object);
}

static void
m24_set_maker_unmap (GtkWidget *widget)
{
  stop_scrolling (M24_SET_MAKER (widget));
  GTK_WIDGET_CLASS (m24_set_maker_parent_class)->unmap (widget);
}

static void
m24_set_maker_class_init (M24SetMakerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_set_maker_dispose;
  widget_class->unmap = m24_set_maker_unmap;

  changed_signal = g_signal_new ("changed", M24_TYPE_SET_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "maker.shuffle", NULL, shuffle_action);
  gtk_widget_class_install_action (widget_class, "maker.open", NULL, open_action);

  g_type_ensure (M24_TYPE_SET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/set-maker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, sources);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, deck_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, decks);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, picker);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, count);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, list_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, instruction);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, text_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, first_column);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, last_column);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, has_rules);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, target);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, rules);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, options);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, deck_title);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, deck_sorted);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, list_title);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, list_sorted);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, only_possible);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, problems);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, preview);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, passed_over);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, own_view);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, no_sets);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, own_grid);
  gtk_widget_class_bind_template_child (widget_class, M24SetMaker, questions);
  gtk_widget_class_bind_template_callback (widget_class, on_deck_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_draft_changed);
  gtk_widget_class_bind_template_callback (widget_class, save_list);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
m24_set_maker_init (M24SetMaker *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->listed_decks = g_ptr_array_new_with_free_func (g_object_unref);
  self->other_lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->draft = g_object_new (M24_TYPE_SET_DRAFT, NULL);
  g_signal_connect_swapped (self->draft, "changed", G_CALLBACK (on_draft_changed), self);

  for (Source source = 0; source < N_SOURCES; source++)
    {
      GtkWidget *tab =
          m24_radio_new (_ (sources[source].title), gtk_widget_get_last_child (self->sources));

      g_signal_connect_swapped (tab, "toggled", G_CALLBACK (on_source_toggled), self);
      gtk_box_append (GTK_BOX (self->sources), tab);
    }

  m24_entry_set_limit (self->deck_title, M24_MAX_SET_TITLE);
  m24_entry_set_limit (self->list_title, M24_MAX_SET_TITLE);
  gtk_spin_button_set_adjustment (
      self->count,
      gtk_adjustment_new (M24_USUAL_SET_SIZE, 1, M24_MAX_SET_SIZE, 1, M24_USUAL_SET_SIZE, 0));
  gtk_spin_button_set_adjustment (
      self->target, gtk_adjustment_new (M24_STANDARD_RULES.target, 0, M24_MAX_TARGET, 1, 10, 0));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (submit_code, self, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->text_view), keys);

  buffer = gtk_text_view_get_buffer (self->text_view);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (limit_text), self, G_CONNECT_DEFAULT);
  for (const char *const *signal = M24_PATH ("undo", "redo"); *signal != NULL; signal++)
    {
      g_signal_connect_object (buffer, *signal, G_CALLBACK (before_undo), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (buffer, *signal, G_CALLBACK (after_undo), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  on_text_changed (self, buffer);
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
      gtk_switch_set_active (self->deck_sorted, request->is_sorted);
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

/* As one step that can be undone. It replaces the saved list only once the player changes it. */
void
m24_set_maker_read (M24SetMaker *self, const char *text, const char *path)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  GtkTextIter start;
  GtkTextIter end;

  m24_radios_set_choice (self->sources, SOURCE_LIST);
  self->is_filled = FALSE;
  g_hash_table_insert (self->other_lists, g_strdup (text), g_strdup (path));

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  show_other_list (self, path);

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  self->is_filled = TRUE;
  make_set (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

M24SetDraft *
m24_set_maker_get_draft (M24SetMaker *self)
{
  return get_source (self) == SOURCE_OWN ||
                 (get_source (self) == SOURCE_LIST && count_characters (self) == 0)
             ? NULL
             : self->draft;
}

M24HandSet *
m24_set_maker_dup_set (M24SetMaker *self)
{
  M24HandSet *set =
      m24_set_maker_get_draft (self) != NULL ? m24_set_draft_get_set (self->draft) : NULL;
  const char *title = gtk_editable_get_text (GTK_EDITABLE (get_title (self)));

  if (set == NULL)
    return NULL;
  return *title != '\0' ? m24_hand_set_new_renamed (set, title) : m24_hand_set_ref (set);
}

void
m24_set_maker_commit (M24SetMaker *self)
{
  gtk_spin_button_update (self->count);
  gtk_spin_button_update (self->target);
}

void
m24_set_maker_note_kept (M24SetMaker *self)
{
  g_autofree char *text = dup_text (self);

  if (get_source (self) == SOURCE_LIST)
    m24_list_draft_forget (get_list_draft (self), text);
}

const char *
m24_set_maker_get_problems (M24SetMaker *self)
{
  return gtk_label_get_label (self->problems);
}

static void
go_to_unreadable_line (M24SetMaker *self)
{
  const M24HandList *list = m24_set_draft_get_list (self->draft);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  GtkTextIter place;

  for (guint i = list != NULL ? list->notes->len : 0; i-- > 0;)
    if (g_array_index (list->notes, M24ListNote, i).cause != NULL)
      {
        gtk_text_buffer_get_iter_at_line (
            buffer, &place, (int) g_array_index (list->notes, M24ListNote, i).line - 1);
        gtk_text_buffer_place_cursor (buffer, &place);
      }
  gtk_text_view_scroll_mark_onscreen (self->text_view, gtk_text_buffer_get_insert (buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

void
m24_set_maker_take_focus (M24SetMaker *self)
{
  if (find_open_question (self) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (find_open_question (self)));
  else if (get_source (self) == SOURCE_LIST)
    go_to_unreadable_line (self);
  else if (get_source (self) == SOURCE_DECK || !gtk_widget_grab_focus (GTK_WIDGET (self->own_grid)))
    gtk_widget_child_focus (self->sources, GTK_DIR_TAB_FORWARD);
}

/* Orca may not name the field: GTK reports a new text view as an edit, which Orca follows in
 * silence. */
void
m24_set_maker_announce (M24SetMaker *self)
{
  if (get_source (self) == SOURCE_LIST && m24_set_maker_get_draft (self) == NULL)
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->instruction));
}
