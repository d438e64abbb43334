/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/sheet-preview.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/paper/sheet.h"
#include "ui/speech/narrator.h"

struct _M24SheetPreview
{
  GtkBox parent_instance;

  GtkDrawingArea *paper;
  GtkLabel *caption;

  M24Worksheet *worksheet;
  guint page;
};

G_DEFINE_FINAL_TYPE (M24SheetPreview, m24_sheet_preview, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  M24SheetPreview *self = data;
  const M24Paper paper = m24_paper_get_usual ();
  const double scale = MIN (width / paper.width, height / paper.height);

  cairo_translate (cr, (width - paper.width * scale) / 2, (height - paper.height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, paper.width, paper.height);
  cairo_fill (cr);
  if (self->worksheet != NULL)
    m24_sheet_paint (cr, self->worksheet, paper, self->page);
}

static void
turn_to (M24SheetPreview *self, guint page)
{
  const M24Paper paper = m24_paper_get_usual ();
  g_autofree char *caption = NULL;

  self->page = page % m24_sheet_count_pages (self->worksheet, paper);
  caption = m24_sheet_describe (self->worksheet, paper, self->page);
  gtk_label_set_label (self->caption, caption);
  gtk_widget_queue_draw (GTK_WIDGET (self->paper));
}

/* Round and round, so that the key of a long worksheet is one press back. */
static void
turn_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SheetPreview *self = M24_SHEET_PREVIEW (widget);

  if (self->worksheet == NULL)
    return;

  turn_to (self,
           g_str_equal (action, "preview.next")
               ? self->page + 1
               : self->page + m24_sheet_count_pages (self->worksheet, m24_paper_get_usual ()) - 1);
  m24_narrator_say (widget, gtk_label_get_label (self->caption));
}

static void
m24_sheet_preview_finalize (GObject *object)
{
  g_clear_pointer (&M24_SHEET_PREVIEW (object)->worksheet, m24_worksheet_unref);

  G_OBJECT_CLASS (m24_sheet_preview_parent_class)->finalize (object);
}

static void
m24_sheet_preview_class_init (M24SheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_sheet_preview_finalize;

  gtk_widget_class_install_action (widget_class, "preview.previous", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, turn_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/sheet-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SheetPreview, paper);
  gtk_widget_class_bind_template_child (widget_class, M24SheetPreview, caption);
}

static void
m24_sheet_preview_init (M24SheetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->paper, draw, self, NULL);
}

void
m24_sheet_preview_show (M24SheetPreview *self, M24Worksheet *worksheet)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->paper), worksheet != NULL ? 1 : 0.8);
  if (worksheet == NULL)
    {
      gtk_label_set_label (self->caption, _ ("Dealing…"));
      return;
    }

  if (self->worksheet != NULL && self->worksheet->deals != worksheet->deals)
    self->page = 0;
  g_clear_pointer (&self->worksheet, m24_worksheet_unref);
  self->worksheet = m24_worksheet_ref (worksheet);
  turn_to (self, MIN (self->page, m24_sheet_count_pages (worksheet, m24_paper_get_usual ()) - 1));
}
