/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/worksheet-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/background.h"
#include "model/sets/own-sets.h"
#include "ui/base/file-chooser.h"
#include "ui/pages/focusable-text.h"
#include "ui/paper/sheet-output.h"
#include "ui/paper/sheet.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24WorksheetPage
{
  M24Page parent_instance;

  AdwPreferencesRow *levels_row;
  GtkWidget *preview;
  GtkDrawingArea *paper;
  GtkLabel *caption;
  AdwComboRow *layout;
  GtkSpinButton *per_page;
  AdwComboRow *key;
  GtkSwitch *example;
  GtkSwitch *levels;
  GtkLabel *remarks;

  M24HandSet *set; /* while the page is open */
  GCancellable *cancellable;
  M24Worksheet *worksheet; /* NULL while it is being made */
  M24Worksheet *previewed; /* the last that was ready */
  guint preview_page;
  const char *pending_action; /* asked for meanwhile */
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
  g_autofree char *words = NULL;

  self->preview_page = page % m24_sheet_count_pages (self->previewed, paper);
  caption = m24_sheet_describe (self->previewed, paper, self->preview_page);
  gtk_label_set_label (self->caption, caption);
  words = m24_sheet_read_aloud (self->previewed, paper, self->preview_page);
  m24_narrator_name (self->preview, words);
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
  m24_narrator_say_take (
      widget, m24_sheet_read_aloud (self->previewed, m24_paper_get_usual (), self->preview_page));
}

/* With NULL, the last preview is dimmed until the next worksheet is ready. */
static void
show_preview (M24WorksheetPage *self, M24Worksheet *worksheet)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->paper), worksheet != NULL ? 1 : 0.8);
  if (worksheet == NULL)
    {
      gtk_label_set_label (self->caption, _ ("Dealing…"));
      m24_narrator_name (self->preview, _ ("Dealing…"));
      return;
    }

  if (self->previewed != NULL && self->previewed->sheets != worksheet->sheets)
    self->preview_page = 0;
  g_clear_pointer (&self->previewed, m24_worksheet_unref);
  self->previewed = m24_worksheet_ref (worksheet);
  show_preview_page (self, MIN (self->preview_page,
                                m24_sheet_count_pages (worksheet, m24_paper_get_usual ()) - 1));
}

static void
clear_worksheet (M24WorksheetPage *self)
{
  self->pending_action = NULL;
  m24_background_cancel (&self->cancellable);
  g_clear_pointer (&self->worksheet, m24_worksheet_unref);
}

/* What the teacher should know, and the pupils' pages do not say. */
static void
show_remarks (M24WorksheetPage *self)
{
  char *remarks = m24_sheet_list_remarks (self->worksheet);

  if (!g_str_equal (remarks, gtk_label_get_label (self->remarks)))
    m24_narrator_say (GTK_WIDGET (self), remarks);
  m24_label_show_take (self->remarks, remarks);
}

typedef struct
{
  M24HandSet *set;
  M24WorksheetPlan plan;
  M24Worksheet *worksheet;
} Job;

static void
job_free (gpointer job)
{
  m24_hand_set_unref (((Job *) job)->set);
  g_clear_pointer (&((Job *) job)->worksheet, m24_worksheet_unref);
  g_free (job);
}

static void
make (gpointer data, const M24CancelFlag *cancel)
{
  Job *job = data;

  job->worksheet = m24_worksheet_new (job->set, job->plan, cancel);
}

static void
on_made (gpointer owner, gpointer job)
{
  M24WorksheetPage *self = owner;

  self->worksheet = g_steal_pointer (&((Job *) job)->worksheet);
  show_preview (self, self->worksheet);
  show_remarks (self);
  if (self->pending_action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), g_steal_pointer (&self->pending_action), NULL);
}

static void
update_plan (M24WorksheetPage *self)
{
  const M24WorksheetPlan plan = {
    .layout = adw_combo_row_get_selected (self->layout),
    .hands_per_page = (guint) gtk_spin_button_get_value_as_int (self->per_page),
    .key = adw_combo_row_get_selected (self->key),
    .has_example = gtk_switch_get_active (self->example),
    .has_levels = gtk_switch_get_active (self->levels),
  };

  if (self->set == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->per_page), plan.layout == M24_LAYOUT_ROOM_TO_WORK);
  gtk_widget_set_visible (GTK_WIDGET (self->example), plan.layout != M24_LAYOUT_CUT_OUT);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), m24_worksheet_can_have_levels (self->set));

  if (self->worksheet != NULL && self->worksheet->plan.has_levels == plan.has_levels)
    {
      g_autoptr (M24Worksheet) before = self->worksheet;

      self->worksheet = m24_worksheet_new_from (before, plan);
      show_preview (self, self->worksheet);
      return;
    }

  clear_worksheet (self);
  show_preview (self, NULL);
  m24_background_run (&self->cancellable, make,
                      g_memdup2 (&(Job){ m24_hand_set_ref (self->set), plan, NULL }, sizeof (Job)),
                      job_free, on_made, self);
}

static void
m24_worksheet_page_close (M24Page *page)
{
  clear_worksheet (M24_WORKSHEET_PAGE (page));
  g_clear_pointer (&M24_WORKSHEET_PAGE (page)->set, m24_hand_set_unref);
}

static gboolean
m24_worksheet_page_open (M24Page *page, const char *argument)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (page);

  m24_worksheet_page_close (page);
  self->set = m24_own_sets_find (m24_page_lookup (page, M24_OWN_SETS_ID), argument);
  if (self->set == NULL)
    return FALSE;

  m24_page_set_titles (page, _ ("Worksheet"), m24_words_verbatim (self->set->title));
  adw_preferences_row_set_title (self->levels_row,
                                 self->set->is_dealt
                                     ? _ ("Deal it at three levels, told apart only by a shape")
                                     : _ ("Cut it into three levels, told apart only by a shape"));
  gtk_spin_button_set_range (self->per_page, M24_MIN_HANDS_PER_PAGE,
                             m24_worksheet_get_most_per_page (self->set));
  update_plan (self);
  return TRUE;
}

static char *
m24_worksheet_page_dup_parent (M24Page *page)
{
  return g_strconcat ("set/", m24_page_get_argument (page), NULL);
}

/* Whether @action can go ahead. If the worksheet is still being made, it is done afterwards. */
static gboolean
prepare (M24WorksheetPage *self, const char *action)
{
  /* A number that has just been typed counts. */
  gtk_spin_button_update (self->per_page);
  if (self->worksheet != NULL)
    return TRUE;

  self->pending_action = g_intern_string (action);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                              _ ("The hands are still being dealt."));
  return FALSE;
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

  if (!prepare (self, action))
    return;

  job = m24_printer_new_job (self->worksheet);
  g_signal_connect_object (job, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (job, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (widget)), NULL);
}

static GBytes *
draw_pdf (gconstpointer worksheet, GError **error)
{
  return m24_pdf_draw (worksheet, error);
}

static void
save_to (gpointer widget, GFile *file)
{
  m24_file_write (file, draw_pdf, m24_worksheet_ref (M24_WORKSHEET_PAGE (widget)->previewed),
                  (GDestroyNotify) m24_worksheet_unref, _ ("Worksheet saved"));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24WorksheetPage *self = M24_WORKSHEET_PAGE (widget);
  g_autofree char *name = NULL;

  if (!prepare (self, action))
    return;

  /* Translators: the end of a file's name. It keeps a key from replacing its worksheet. */
  name = m24_file_name_from_title (
      self->set->title,
      self->worksheet->plan.key == M24_ANSWER_KEY_ONLY ? _ (" (answers).pdf") : ".pdf");
  m24_choose_file (widget, _ ("Save the Worksheet"), name, save_to);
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
  M24_PAGE_CLASS (klass)->dup_parent = m24_worksheet_page_dup_parent;

  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "page.submit", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "preview.previous", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, turn_page_action);
  gtk_widget_class_install_action (widget_class, "worksheet.save", NULL, save_action);
  g_type_ensure (M24_TYPE_FOCUSABLE_TEXT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/worksheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, paper);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, caption);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, layout);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, per_page);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, key);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, example);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, levels);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, remarks);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, preview);
  gtk_widget_class_bind_template_child (widget_class, M24WorksheetPage, levels_row);
  gtk_widget_class_bind_template_callback (widget_class, update_plan);
}

static void
m24_worksheet_page_init (M24WorksheetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->paper, draw_preview, self, NULL);

  gtk_spin_button_set_adjustment (
      self->per_page, gtk_adjustment_new (M24_USUAL_SET_SIZE, M24_MIN_HANDS_PER_PAGE,
                                          M24_MAX_HANDS_PER_PAGE, 1, M24_MIN_HANDS_PER_PAGE, 0));
}
