/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/worksheet-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/cancellable.h"
#include "model/classroom/request-text.h"
#include "ui/base/file-chooser.h"
#include "ui/paper/sheet-output.h"
#include "ui/paper/sheet.h"
#include "ui/speech/class-words.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/chip-group.h"
#include "ui/widgets/choice-row.h"
#include "ui/widgets/deal-picker.h"
#include "ui/widgets/widget-util.h"

/* A title is never part of a path. */
#define FILE_NAME "make24-worksheet.pdf"

struct _M24WorksheetPage
{
  M24Page parent_instance;

  GtkDrawingArea *paper;
  GtkLabel *caption;
  GtkLabel *repeats;
  M24ChipGroup *decks;
  M24DealPicker *picker;
  GtkEntry *title;
  M24ChoiceRow *layout;
  GtkSpinButton *count;
  GtkSpinButton *per_page;
  GtkWidget *per_page_row;

  GPtrArray *chip_decks; /* the M24DeckProgress of each chip, while the page is open */
  GCancellable *cancellable;
  M24WorksheetPlan plan;
  M24Worksheet *worksheet; /* NULL while it is being dealt */
  M24Worksheet *previewed; /* the last that was ready */
  guint preview_page;
  gboolean prints_when_dealt;
};

G_DEFINE_FINAL_TYPE (M24WorksheetPage, m24_worksheet_page, M24_TYPE_PAGE)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  M24WorksheetPage *self = data;
  const M24Paper paper = m24_paper_get_usual ();
  const double scale = MIN (width / paper.width, height / paper.height);

  cairo_translate (cr, (width - paper.width * scale) / 2, (height - paper.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, paper.width, paper.height);
  cairo_fill (cr);
  if (self->previewed != NULL)
    m24_sheet_paint (cr, self->previewed, paper, self->preview_page);
}

static void
show_preview_page (M24WorksheetPage *self, guint page)
{
  const M24Paper paper = m24_paper_get_usual ();
  g_autofree char *caption = NULL;

  self->preview_page = page % m24_sheet_count_pages (self->previewed, paper);
  caption = m24_sheet_describe (self->previewed, paper, self->preview_page);
  gtk_label_set_label (self->caption, caption);
  gtk_widget_queue_draw (GTK_WIDGET (self->paper));
}

/* The pages wrap round, so that the answer key of a long worksheet is one press back. */
static void
turn_page_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (widget);

  if (self->previewed == NULL)
    return;

  show_preview_page (self,
                     g_str_equal (action, "preview.next")
                         ? self->preview_page + 1
                         : self->preview_page +
                               m24_sheet_count_pages (self->previewed, m24_paper_get_usual ()) - 1);
  m24_narrator_say (widget, gtk_label_get_label (self->caption));
}

/* With NULL, the last preview is dimmed until the next worksheet is ready. */
static void
show_preview (M24WorksheetPage *self, M24Worksheet *worksheet)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->paper), worksheet != NULL ? 1 : 0.8);
  if (worksheet == NULL)
    {
      gtk_label_set_label (self->caption, _ ("Dealing…"));
      return;
    }

  if (self->previewed != NULL && self->previewed->deals != worksheet->deals)
    self->preview_page = 0;
  g_clear_pointer (&self->previewed, m24_worksheet_unref);
  self->previewed = m24_worksheet_ref (worksheet);
  show_preview_page (self, MIN (self->preview_page,
                                m24_sheet_count_pages (worksheet, m24_paper_get_usual ()) - 1));
}

static M24DeckProgress *
get_deck (M24WorksheetPage *self)
{
  return g_ptr_array_index (self->chip_decks, m24_chip_group_get_choice (self->decks));
}

static void
clear_worksheet (M24WorksheetPage *self)
{
  self->prints_when_dealt = FALSE;
  m24_cancellable_cancel_and_clear (&self->cancellable);
  g_clear_pointer (&self->worksheet, m24_worksheet_unref);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer data)
{
  M24Worksheet *worksheet = m24_worksheet_new_finish (result);
  M24WorksheetPage *self = data;
  g_autofree char *repeats = NULL;

  /* The page may be gone, but then it has cancelled the task. */
  if (worksheet == NULL)
    return;

  self->worksheet = worksheet;
  show_preview (self, worksheet);

  repeats = m24_words_for_repeats (worksheet);
  if (repeats != NULL && !g_str_equal (repeats, gtk_label_get_label (self->repeats)))
    m24_narrator_say (GTK_WIDGET (self), repeats);
  gtk_label_set_label (self->repeats, repeats != NULL ? repeats : "");
  gtk_widget_set_visible (GTK_WIDGET (self->repeats), repeats != NULL);

  if (self->prints_when_dealt)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.print", NULL);
}

static void
update_plan (M24WorksheetPage *self)
{
  M24WorksheetPlan plan = {
    .request = m24_deal_picker_get_request (self->picker),
    .hands_per_page = (guint) gtk_spin_button_get_value_as_int (self->per_page),
    .is_for_cutting = m24_choice_row_get_choice (self->layout) == 1,
  };
  g_autofree char *argument = NULL;
  gboolean has_same_hands;

  if (self->chip_decks == NULL)
    return;

  plan.request.count = (guint) gtk_spin_button_get_value_as_int (self->count);
  m24_worksheet_plan_set_names (&plan, m24_deck_progress_get_name (get_deck (self)),
                                gtk_editable_get_text (GTK_EDITABLE (self->title)));
  self->plan = plan;
  argument = m24_deal_request_to_text (&plan.request);
  has_same_hands =
      self->worksheet != NULL && g_str_equal (argument, m24_page_get_argument (M24_PAGE (self)));
  m24_page_set_argument (M24_PAGE (self), argument);
  gtk_entry_set_placeholder_text (self->title, plan.deck_name);
  gtk_widget_set_visible (self->per_page_row, !plan.is_for_cutting);

  if (has_same_hands)
    {
      g_autoptr (M24Worksheet) before = self->worksheet;

      self->worksheet = m24_worksheet_new_from (before, &plan);
      show_preview (self, self->worksheet);
      return;
    }

  clear_worksheet (self);
  show_preview (self, NULL);
  self->cancellable = g_cancellable_new ();
  m24_worksheet_new_async (&plan, self->cancellable, on_dealt, self);
}

static void
on_deck_chosen (M24WorksheetPage *self)
{
  M24DealRequest request;

  if (self->chip_decks == NULL)
    return;

  request = m24_deck_progress_make_request (get_deck (self), g_random_int ());
  m24_deal_picker_set_request (self->picker, &request, TRUE);
  update_plan (self);
}

static void
m24_worksheet_page_close (M24Page *page)
{
  clear_worksheet (M24_WORKSHEET_PAGE (page));
  g_clear_pointer (&M24_WORKSHEET_PAGE (page)->chip_decks, g_ptr_array_unref);
}

static gboolean
m24_worksheet_page_open (M24Page *page, const char *argument)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (page);
  M24DeckMode *mode = m24_page_lookup (page, M24_DECK_MODE_ID);
  GListModel *decks = m24_deck_mode_get_decks (mode);
  GPtrArray *chip_decks = g_ptr_array_new_with_free_func (g_object_unref);
  M24DealRequest request;
  M24DeckProgress *deck = m24_deal_request_from_text (&request, argument, mode);

  if (deck == NULL)
    {
      deck = m24_deck_mode_get_deck (mode);
      request = m24_deck_progress_make_request (deck, g_random_int ());
    }

  m24_worksheet_page_close (page);
  m24_chip_group_remove_all (self->decks);
  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_ptr_array_add (chip_decks, g_list_model_get_item (decks, i));
      m24_chip_group_append (self->decks, m24_deck_progress_get_name (chip_decks->pdata[i]));
      if (chip_decks->pdata[i] == deck)
        m24_chip_group_set_choice (self->decks, i);
    }
  m24_deal_picker_set_request (self->picker, &request, TRUE);
  if (request.count > 0)
    gtk_spin_button_set_value (self->count, request.count);

  self->chip_decks = chip_decks;
  update_plan (self);
  return TRUE;
}

static void
m24_worksheet_page_announce (M24Page *page)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (page);
  const M24DealRequest request = m24_deal_picker_get_request (self->picker);
  g_autofree char *level = m24_words_for_request (&request);

  m24_narrator_say_take (GTK_WIDGET (page),
                         g_strdup_printf (C_ ("two items of a list", "%s, %s"),
                                          m24_deck_progress_get_name (get_deck (self)), level));
}

static void
on_printed (M24WorksheetPage *self, GtkPrintOperationResult result, GtkPrintOperation *job)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (job, &error);
  if (error == NULL)
    return;

  /* Translators: %s is the system's reason. */
  text = g_strdup_printf (_ ("The worksheet could not be printed: %s"), error->message);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.notice", "s", text);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (widget);
  g_autoptr (GtkPrintOperation) job = NULL;

  /* A number that has just been typed counts. */
  gtk_spin_button_update (self->count);
  gtk_spin_button_update (self->per_page);
  self->prints_when_dealt = self->worksheet == NULL;
  if (self->prints_when_dealt)
    {
      gtk_widget_activate_action (widget, "win.toast", "s", _ ("The hands are still being dealt."));
      return;
    }

  job = m24_printer_new_job (self->worksheet);
  g_signal_connect_object (job, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (job, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  m24_pdf_save_finish (result, &error);
  m24_file_end_writing (_ ("Worksheet saved"), error);
}

static void
save_to (gpointer widget, GFile *file)
{
  m24_file_begin_writing ();
  m24_pdf_save_async (&M24_WORKSHEET_PAGE (widget)->plan, file, on_saved, NULL);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_choose_file (widget, _ ("Save the Worksheet"), FILE_NAME, save_to);
}

static void
shuffle_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (widget);
  M24DealRequest request = m24_deal_picker_get_request (self->picker);

  request.seed = m24_deck_progress_make_request (get_deck (self), g_random_int ()).seed;
  m24_deal_picker_set_request (self->picker, &request, TRUE);
  update_plan (self);
  m24_narrator_say_take (widget, g_strdup_printf (_ ("Seed %u"), request.seed));
}

static void
show_class_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24DealRequest request = m24_deal_picker_get_request (M24_WORKSHEET_PAGE (widget)->picker);

  request.count = 1;
  m24_page_show_request (M24_PAGE (widget), "class", &request);
}

static void
m24_worksheet_page_dispose (GObject *object)
{
  m24_worksheet_page_close (M24_PAGE (object));
  g_clear_pointer (&M24_WORKSHEET_PAGE (object)->previewed, m24_worksheet_unref);

  G_OBJECT_CLASS (m24_worksheet_page_parent_class)->dispose (object);
}

static void
m24_worksheet_page_class_init (M24WorksheetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_worksheet_page_dispose;
  M24_PAGE_CLASS (klass)->open = m24_worksheet_page_open;
  M24_PAGE_CLASS (klass)->close = m24_worksheet_page_close;
  M24_PAGE_CLASS (klass)->announce = m24_worksheet_page_announce;

  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "preview.previous", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "worksheet.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "worksheet.shuffle", NULL, shuffle_action);
  gtk_widget_class_install_action (widget_class, "worksheet.show-class", NULL, show_class_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/worksheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, paper);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, caption);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, repeats);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, decks);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, picker);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, title);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, layout);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, count);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, per_page);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, per_page_row);
  gtk_widget_class_bind_template_callback (widget_class, on_deck_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update_plan);
}

static void
m24_worksheet_page_init (M24WorksheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->paper, draw_preview, self, NULL);
  m24_choice_row_set_choice (self->layout, 0);
  m24_entry_set_limit (self->title, M24_MAX_WORKSHEET_TITLE);
  gtk_spin_button_set_adjustment (self->count, gtk_adjustment_new (M24_USUAL_HANDS_PER_PAGE, 1,
                                                                   M24_MAX_WORKSHEET_HANDS, 1,
                                                                   M24_USUAL_HANDS_PER_PAGE, 0));
  gtk_spin_button_set_adjustment (
      self->per_page, gtk_adjustment_new (M24_USUAL_HANDS_PER_PAGE, M24_MIN_HANDS_PER_PAGE,
                                          M24_MAX_HANDS_PER_PAGE, 1, M24_MIN_HANDS_PER_PAGE, 0));
}
