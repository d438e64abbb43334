/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/list-tab.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/deal/set-code.h"
#include "ui/base/compat.h"
#include "ui/pages/sets/list-input.h"
#include "ui/pages/sets/set-preview.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/rules-picker.h"
#include "ui/widgets/widget-util.h"

struct _M24ListTab
{
  GtkBox parent_instance;

  GtkLabel *instruction;
  GtkTextView *text_view;
  GtkWidget *questions;
  AdwComboRow *first_column;
  AdwComboRow *last_column;
  GtkLabel *problems;
  M24SetPreview *preview;
  GtkLabel *passed_over;
  GtkWidget *options;
  GtkEntry *title;
  GtkSwitch *sorted;
  GtkSwitch *only_possible;
  GtkSwitch *has_rules;
  GtkSpinButton *target;
  M24RulesPicker *rules;

  M24ListDraft *draft; /* the profile's */
  M24SetJob *job;
  gboolean is_filled; /* the controls hold the whole draft, so a change is the player's */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24ListTab, m24_list_tab, GTK_TYPE_BOX)

static char *
dup_text (M24ListTab *self)
{
  char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->text_view), "text", &text, NULL);
  return text;
}

static AdwComboRow *
get_column_row (M24ListTab *self, M24EdgeColumn column)
{
  return column == M24_FIRST_COLUMN ? self->first_column : self->last_column;
}

static AdwComboRow *
find_open_question (M24ListTab *self)
{
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    if (gtk_widget_get_visible (GTK_WIDGET (get_column_row (self, column))) &&
        adw_combo_row_get_selected (get_column_row (self, column)) == M24_COLUMN_UNDECIDED)
      return get_column_row (self, column);
  return NULL;
}

static char *
word_problems (M24ListTab *self)
{
  const GError *error = m24_set_job_get_error (self->job);
  const M24HandList *list = m24_set_job_get_list (self->job);
  const M24HandSet *set = m24_set_job_get_set (self->job);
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
on_job_changed (M24ListTab *self)
{
  static const M24SetMarks no_marks;
  M24SetJob *job = m24_list_tab_get_job (self);
  const M24HandList *list = job != NULL ? m24_set_job_get_list (job) : NULL;
  M24HandSet *set = job != NULL ? m24_set_job_get_set (job) : NULL;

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
  gtk_widget_set_visible (self->options, job != NULL);
  m24_label_show_take (self->problems, job != NULL ? word_problems (self) : NULL);
  gtk_entry_set_placeholder_text (self->title, set != NULL ? set->title : "");
  g_signal_emit (self, changed_signal, 0);
}

static void
make_set (M24ListTab *self)
{
  const M24TypedList list = m24_list_draft_get (self->draft);
  const gboolean has_rules = *list.text != '\0' && gtk_switch_get_active (self->has_rules);

  gtk_widget_set_visible (GTK_WIDGET (self->target), has_rules);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), has_rules);
  m24_set_job_read (self->job, &list);
}

static M24ListChoices
get_choices (M24ListTab *self)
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

static void
edit_draft (M24ListTab *self)
{
  g_autofree char *text = dup_text (self);
  M24TypedList list = m24_list_draft_get (self->draft);

  list.text = text;
  list.title = gtk_editable_get_text (GTK_EDITABLE (self->title));
  list.choices = get_choices (self);
  list.flags = (gtk_switch_get_active (self->sorted) ? M24_SET_SORTED : 0) |
               (gtk_switch_get_active (self->only_possible) ? M24_SET_ONLY_POSSIBLE : 0);
  m24_list_draft_edit (self->draft, list);
}

static void
on_edited (M24ListTab *self)
{
  if (!self->is_filled)
    return;

  edit_draft (self);
  make_set (self);
}

static void
on_title_changed (M24ListTab *self)
{
  if (!self->is_filled)
    return;

  edit_draft (self);
  g_signal_emit (self, changed_signal, 0);
}

/* As one step that can be undone. */
static void
replace_text (M24ListTab *self, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
show_draft (M24ListTab *self)
{
  const M24TypedList list = m24_list_draft_get (self->draft);
  g_autofree char *text = dup_text (self);

  self->is_filled = FALSE;
  if (!g_str_equal (text, list.text))
    replace_text (self, list.text);
  gtk_editable_set_text (GTK_EDITABLE (self->title), list.title);
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    adw_combo_row_set_selected (get_column_row (self, column), list.choices.columns[column]);
  gtk_switch_set_active (self->sorted, (list.flags & M24_SET_SORTED) != 0);
  gtk_switch_set_active (self->only_possible, (list.flags & M24_SET_ONLY_POSSIBLE) != 0);
  gtk_switch_set_active (self->has_rules, !m24_rules_are_standard (list.choices.rules));
  gtk_spin_button_set_value (self->target, list.choices.rules.target);
  m24_rules_picker_set_rules (self->rules, list.choices.rules);
  self->is_filled = TRUE;
  make_set (self);
}

/* It may pass through an empty field, which is no edit. */
static void
before_undo (M24ListTab *self)
{
  self->is_filled = FALSE;
}

static void
follow_undo (M24ListTab *self, M24DraftDirection direction)
{
  g_autofree char *text = dup_text (self);

  self->is_filled = TRUE;
  m24_list_draft_return_to (self->draft, text, direction);
  make_set (self);
}

static void
after_undo (M24ListTab *self)
{
  follow_undo (self, M24_DRAFT_UNDO);
}

static void
after_redo (M24ListTab *self)
{
  follow_undo (self, M24_DRAFT_REDO);
}

static void
watch_undo (M24ListTab *self, GtkTextBuffer *buffer, const char *signal, GCallback after)
{
  g_signal_connect_object (buffer, signal, G_CALLBACK (before_undo), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, signal, after, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
choose_file_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_list_input_choose_file (widget);
}

static void
m24_list_tab_dispose (GObject *object)
{
  M24ListTab *self = M24_LIST_TAB (object);

  self->is_filled = FALSE;
  g_clear_object (&self->job);

  G_OBJECT_CLASS (m24_list_tab_parent_class)->dispose (object);
}

static void
stop_gliding (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

/* GTK stops a gliding text view twice if it is hidden meanwhile, with a critical warning. */
static void
m24_list_tab_unmap (GtkWidget *widget)
{
  GtkScrollable *field = GTK_SCROLLABLE (M24_LIST_TAB (widget)->text_view);

  stop_gliding (gtk_scrollable_get_hadjustment (field));
  stop_gliding (gtk_scrollable_get_vadjustment (field));
  GTK_WIDGET_CLASS (m24_list_tab_parent_class)->unmap (widget);
}

static void
m24_list_tab_class_init (M24ListTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_list_tab_dispose;
  widget_class->unmap = m24_list_tab_unmap;

  changed_signal = g_signal_new ("changed", M24_TYPE_LIST_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "list.choose-file", NULL, choose_file_action);

  g_type_ensure (M24_TYPE_SET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/list-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, instruction);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, text_view);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, questions);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, first_column);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, last_column);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, problems);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, preview);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, passed_over);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, options);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, title);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, sorted);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, only_possible);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, has_rules);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, target);
  gtk_widget_class_bind_template_child (widget_class, M24ListTab, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
}

static void
m24_list_tab_init (M24ListTab *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->job = g_object_new (M24_TYPE_SET_JOB, NULL);
  g_signal_connect_swapped (self->job, "changed", G_CALLBACK (on_job_changed), self);

  m24_entry_set_limit (self->title, M24_MAX_SET_TITLE);
  gtk_spin_button_set_adjustment (
      self->target, gtk_adjustment_new (M24_STANDARD_RULES.target, 0, M24_MAX_TARGET, 1, 10, 0));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (submit_code, self, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->text_view), keys);

  buffer = gtk_text_view_get_buffer (self->text_view);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (limit_text), self, G_CONNECT_DEFAULT);
  m24_compat_fix_undo (buffer);
  watch_undo (self, buffer, "undo", G_CALLBACK (after_undo));
  watch_undo (self, buffer, "redo", G_CALLBACK (after_redo));
}

void
m24_list_tab_visit (M24ListTab *self, M24ListDraft *draft)
{
  if (self->draft == NULL)
    {
      self->draft = draft;
      m24_list_draft_begin (draft);
      gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text_view),
                                m24_list_draft_get (draft).text, -1);
      show_draft (self);
      g_signal_connect_object (draft, "replaced", G_CALLBACK (show_draft), self, G_CONNECT_SWAPPED);
    }
  m24_list_draft_revisit (draft);
}

void
m24_list_tab_open_list (M24ListTab *self, const char *text, const char *path)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  GtkTextIter start;

  m24_list_draft_open (self->draft, text, path);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  m24_list_tab_focus_text (self);
}

M24SetJob *
m24_list_tab_get_job (M24ListTab *self)
{
  return *m24_list_draft_get (self->draft).text != '\0' ? self->job : NULL;
}

void
m24_list_tab_commit (M24ListTab *self)
{
  gtk_spin_button_update (self->target);
}

const char *
m24_list_tab_get_problems (M24ListTab *self)
{
  return gtk_label_get_label (self->problems);
}

void
m24_list_tab_focus_text (M24ListTab *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text_view));
}

static void
go_to_unreadable_line (M24ListTab *self)
{
  const M24HandList *list = m24_set_job_get_list (self->job);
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
  m24_list_tab_focus_text (self);
}

void
m24_list_tab_focus_problem (M24ListTab *self)
{
  if (find_open_question (self) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (find_open_question (self)));
  else
    go_to_unreadable_line (self);
}

/* Orca may not name the field: GTK reports a new text view as an edit, which Orca follows in
 * silence. */
void
m24_list_tab_announce (M24ListTab *self)
{
  if (m24_list_tab_get_job (self) == NULL)
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->instruction));
}
