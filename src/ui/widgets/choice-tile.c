/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/choice-tile.h"

#include "config.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

#define ART_GAP 8

struct _M24ChoiceTile
{
  GtkButton parent_instance;

  GtkWidget *art;
  GtkWidget *words;
  GtkLabel *title;
  GtkLabel *detail;
  GtkProgressBar *bar;
};

enum
{
  PROP_ART = 1,
  PROP_TITLE,
  PROP_DETAIL,
};

G_DEFINE_FINAL_TYPE (M24ChoiceTile, m24_choice_tile, GTK_TYPE_BUTTON)

static void
set_art (M24ChoiceTile *self, const char *icon_name)
{
  m24_artwork_set_icon_name (M24_ARTWORK (self->art), icon_name);
  gtk_widget_set_visible (self->art, icon_name != NULL);
}

static void
set_text (M24ChoiceTile *self, GtkLabel *label, const char *text)
{
  g_autoptr (GString) name = g_string_new (NULL);

  gtk_label_set_label (label, text);
  m24_words_append (name, gtk_label_get_label (self->title));
  m24_words_append_lines (name, gtk_label_get_label (self->detail));
  m24_narrator_name (self, name->str);
}

static void
m24_choice_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24ChoiceTile *self = M24_CHOICE_TILE (object);

  if (id == PROP_ART)
    set_art (self, g_value_get_string (value));
  else if (id == PROP_TITLE || id == PROP_DETAIL)
    set_text (self, id == PROP_TITLE ? self->title : self->detail, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static int
measure_indent (M24ChoiceTile *self)
{
  return gtk_widget_get_visible (self->art)
             ? m24_widget_get_natural_size (self->art, GTK_ORIENTATION_HORIZONTAL, -1) + ART_GAP
             : 0;
}

/* In a GtkBox, or with a valign, each label would be laid out dozens of times in a search for the
 * least width for its height. */
static void
m24_choice_tile_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  M24ChoiceTile *self = M24_CHOICE_TILE (widget);
  const int indent = measure_indent (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = indent + m24_widget_get_minimum_size (self->words, orientation, -1);
      *natural = indent + m24_widget_get_natural_size (self->words, orientation, -1);
    }
  else
    *minimum = *natural = MAX (m24_widget_get_natural_size (self->art, orientation, -1),
                               m24_widget_get_minimum_size (self->words, orientation,
                                                            for_size < 0 ? -1 : for_size - indent));
}

static void
m24_choice_tile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24ChoiceTile *self = M24_CHOICE_TILE (widget);
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int indent = measure_indent (self);
  const int art_width = indent - ART_GAP;
  const int words_height =
      m24_widget_get_minimum_size (self->words, GTK_ORIENTATION_VERTICAL, width - indent);

  if (indent > 0)
    gtk_widget_size_allocate (
        self->art, &(GtkAllocation){ mirrored ? width - art_width : 0, 0, art_width, height }, -1);
  gtk_widget_size_allocate (self->words,
                            &(GtkAllocation){ mirrored ? 0 : indent, (height - words_height) / 2,
                                              width - indent, words_height },
                            -1);
}

static void
m24_choice_tile_dispose (GObject *object)
{
  g_clear_pointer (&M24_CHOICE_TILE (object)->art, gtk_widget_unparent);

  G_OBJECT_CLASS (m24_choice_tile_parent_class)->dispose (object);
}

static void
m24_choice_tile_class_init (M24ChoiceTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = m24_choice_tile_set_property;
  object_class->dispose = m24_choice_tile_dispose;
  widget_class->measure = m24_choice_tile_measure;
  widget_class->size_allocate = m24_choice_tile_size_allocate;
  widget_class->get_request_mode = m24_widget_request_height_for_width;

  g_object_class_install_property (object_class, PROP_ART,
                                   g_param_spec_string ("art", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_DETAIL,
                                   g_param_spec_string ("detail", NULL, NULL, "", flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/choice-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, art);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, words);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, title);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, detail);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, bar);
}

static void
m24_choice_tile_init (M24ChoiceTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_insert_before (self->art, GTK_WIDGET (self), self->words);
}

void
m24_choice_tile_set_fraction (M24ChoiceTile *self, double fraction)
{
  gtk_progress_bar_set_fraction (self->bar, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), TRUE);
}
