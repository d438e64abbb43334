/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/choice-tile.h"

#include "config.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"

struct _M24ChoiceTile
{
  GtkButton parent_instance;

  M24Artwork *art;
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
  m24_artwork_set_icon_name (self->art, icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->art), icon_name != NULL);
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

static void
m24_choice_tile_class_init (M24ChoiceTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = m24_choice_tile_set_property;
  g_object_class_install_property (object_class, PROP_ART,
                                   g_param_spec_string ("art", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_DETAIL,
                                   g_param_spec_string ("detail", NULL, NULL, "", flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/choice-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, art);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, title);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, detail);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceTile, bar);
}

static void
m24_choice_tile_init (M24ChoiceTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
m24_choice_tile_set_fraction (M24ChoiceTile *self, double fraction)
{
  gtk_progress_bar_set_fraction (self->bar, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), TRUE);
}
