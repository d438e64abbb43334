/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/article.h"

#include "config.h"
#include "ui/pages/focusable-text.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

struct _M24Article
{
  AdwBin parent_instance;

  GtkBox *body;

  GtkWidget *last_focus; /* weak: what last had the focus */
};

G_DEFINE_FINAL_TYPE (M24Article, m24_article, ADW_TYPE_BIN)

static void
on_focus_moved (M24Article *self, GParamSpec *pspec, GtkRoot *window)
{
  if (m24_widget_contains_focus (self))
    g_set_weak_pointer (&self->last_focus, gtk_root_get_focus (window));
}

static void
m24_article_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (m24_article_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_moved), widget);
}

static void
m24_article_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_focus_moved, widget);

  GTK_WIDGET_CLASS (m24_article_parent_class)->unroot (widget);
}

static gboolean
m24_article_grab_focus (GtkWidget *widget)
{
  M24Article *self = M24_ARTICLE (widget);

  return self->last_focus != NULL && gtk_widget_grab_focus (self->last_focus);
}

static gboolean
m24_article_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction == GTK_DIR_DOWN)
    direction = GTK_DIR_TAB_FORWARD;
  else if (direction == GTK_DIR_UP)
    direction = GTK_DIR_TAB_BACKWARD;

  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
m24_article_dispose (GObject *object)
{
  g_clear_weak_pointer (&M24_ARTICLE (object)->last_focus);

  G_OBJECT_CLASS (m24_article_parent_class)->dispose (object);
}

static void
m24_article_class_init (M24ArticleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_article_dispose;
  widget_class->root = m24_article_root;
  widget_class->unroot = m24_article_unroot;
  widget_class->focus = m24_article_focus;
  widget_class->grab_focus = m24_article_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "article");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/help/article.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Article, body);
}

static void
m24_article_init (M24Article *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

M24Article *
m24_article_new (const char *ada_art, const char *ada_says)
{
  M24Article *self = g_object_new (M24_TYPE_ARTICLE, NULL);
  GtkWidget *bubble = m24_help_label_new (ada_says, "bubble");
  GtkWidget *felt = m24_help_row_new ("felt", m24_artwork_new (ada_art), bubble);
  GtkWidget *opening = m24_focusable_text_new (felt, ada_says);

  g_object_set (bubble, "hexpand", TRUE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER,
                NULL);
  gtk_widget_add_css_class (felt, "opening");
  gtk_widget_add_css_class (opening, "large-radius");
  m24_article_append (self, opening);
  g_set_weak_pointer (&self->last_focus, opening);
  return self;
}

void
m24_article_append (M24Article *self, GtkWidget *child)
{
  gtk_box_append (self->body, child);
}
