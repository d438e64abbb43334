/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/way-list-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/key-listener.h"
#include "ui/pages/solver/way-row.h"
#include "ui/speech/narrator.h"
#include "ui/speech/solver-words.h"
#include "ui/widgets/widget-util.h"

struct _M24WayListView
{
  AdwBin parent_instance;

  GtkWidget *rows;
};

enum
{
  PROP_LIST = 1,
};

G_DEFINE_FINAL_TYPE (M24WayListView, m24_way_list_view, ADW_TYPE_BIN)

static void
setup_row (M24WayListView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (M24_TYPE_WAY_ROW, NULL));
}

static void
bind_row (M24WayListView *self, GtkListItem *item)
{
  g_autofree char *name = m24_words_for_listed_way (gtk_list_item_get_item (item));

  m24_way_row_show (M24_WAY_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));

  /* It is the list's own wrapper that takes the focus. */
  m24_narrator_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), name);
}

static void
on_row_activated (M24WayListView *self, guint position, GtkListView *rows)
{
  g_autoptr (M24Way) way =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (rows)), position);
  g_autofree char *equation = m24_way_dup_equation (way);

  m24_widget_copy_text (self, equation, _ ("Sum copied"));
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  GtkWidget *wrapper = gtk_widget_get_focus_child (M24_WAY_LIST_VIEW (widget)->rows);

  return m24_key_is_for (key, "answers.copy") && wrapper != NULL && gtk_widget_activate (wrapper);
}

/* The first row in sight, or the very first while the list has not been laid out. */
static gboolean
m24_way_list_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (M24_WAY_LIST_VIEW (widget)->rows);

  for (GtkWidget *row = first; row != NULL; row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row))
      return gtk_widget_grab_focus (row);
  return first != NULL && gtk_widget_grab_focus (first);
}

static gboolean
m24_way_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  /* Tab would otherwise visit each of thousands of rows. */
  return !m24_widget_contains_focus (widget) && m24_way_list_view_grab_focus (widget);
}

static void
set_list (M24WayListView *self, M24WayList *list)
{
  g_autoptr (GtkSingleSelection) model = NULL;
  g_autofree char *title = NULL;

  if (list != NULL)
    {
      /* The selection is not drawn. Without one, Orca adds “not selected” to every row. */
      model = gtk_single_selection_new (g_object_ref (G_LIST_MODEL (list)));
      title = m24_words_for_way_list (list);
      m24_narrator_name (self->rows, title);
    }
  gtk_list_view_set_model (GTK_LIST_VIEW (self->rows), GTK_SELECTION_MODEL (model));
}

static void
m24_way_list_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LIST)
    set_list (M24_WAY_LIST_VIEW (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_way_list_view_class_init (M24WayListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = m24_way_list_view_set_property;
  widget_class->focus = m24_way_list_view_focus;
  widget_class->grab_focus = m24_way_list_view_grab_focus;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_LIST,
                                   g_param_spec_object ("list", NULL, NULL, M24_TYPE_WAY_LIST,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "waylistview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/way-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, M24WayListView, rows);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
m24_way_list_view_init (M24WayListView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_keys_listen (GTK_WIDGET (self), on_key);
}

void
m24_way_list_view_announce (M24WayListView *self)
{
  /* Translators: spoken, when a list of answers is shown. */
  m24_narrator_say (GTK_WIDGET (self), _ ("Press Enter to copy a sum."));
}
