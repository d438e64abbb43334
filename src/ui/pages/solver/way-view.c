/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/way-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/keys.h"
#include "ui/pages/solver/way-row.h"
#include "ui/speech/narrator.h"
#include "ui/speech/words.h"
#include "ui/widgets/util.h"

struct _M24WayView
{
  AdwBin parent_instance;

  GtkWidget *rows;

  M24WayList *list;
  M24Progress *progress; /* NULL if nothing is ticked */
  M24Hand hand;
};

G_DEFINE_FINAL_TYPE (M24WayView, m24_way_view, ADW_TYPE_BIN)

static char *
name_row (M24WayView *self, guint position, gboolean is_found)
{
  const M24Listing listing = m24_way_list_get_listing (self->list);
  GString *name = g_string_new (NULL);

  if (listing == M24_LISTING_WAYS)
    /* Translators: spoken, before the steps of a sum. */
    g_string_printf (name, _ ("Way %u."), position + 1);
  else if (listing == M24_LISTING_ANSWERS)
    /* Translators: spoken, before the steps of a sum. */
    g_string_printf (name, is_found ? _ ("Answer %u, found.") : _ ("Answer %u."), position + 1);

  m24_words_append_take (name, m24_words_for_way (m24_way_list_get_way (self->list, position)));
  return g_string_free (name, FALSE);
}

static void
set_row_up (M24WayView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, m24_way_row_new ());
}

static void
bind_row (M24WayView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  const guint position = gtk_list_item_get_position (item);
  const gboolean is_found = self->progress != NULL &&
                            m24_progress_has_found (self->progress, &self->hand,
                                                    m24_way_list_get_way (self->list, position));
  g_autofree char *name = name_row (self, position, is_found);

  m24_way_row_show (M24_WAY_ROW (row), self->list, position, is_found);

  /* It is the list's own wrapper that takes the focus. */
  m24_narrator_name (gtk_widget_get_parent (row), name);
}

static void
on_row_activated (M24WayView *self, guint position)
{
  g_autofree char *equation = m24_way_list_dup_equation (self->list, position);

  m24_widget_copy_text (self, equation, _ ("Sum copied"));
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  GtkWidget *wrapper = gtk_widget_get_focus_child (M24_WAY_VIEW (widget)->rows);

  if (!key->with_control || key->character != 'c' || wrapper == NULL)
    return FALSE;

  m24_way_row_copy (M24_WAY_ROW (gtk_widget_get_first_child (wrapper)));
  return TRUE;
}

/* The first row in sight, or the very first while the list has not been laid out. */
static gboolean
m24_way_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (M24_WAY_VIEW (widget)->rows);

  for (GtkWidget *row = first; row != NULL; row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row))
      return gtk_widget_grab_focus (row);
  return first != NULL && gtk_widget_grab_focus (first);
}

static gboolean
m24_way_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  /* Tab would otherwise visit each of thousands of rows. */
  return !m24_widget_contains_focus (widget) && m24_way_view_grab_focus (widget);
}

static void
m24_way_view_finalize (GObject *object)
{
  g_clear_object (&M24_WAY_VIEW (object)->list);
  g_clear_object (&M24_WAY_VIEW (object)->progress);

  G_OBJECT_CLASS (m24_way_view_parent_class)->finalize (object);
}

static void
m24_way_view_class_init (M24WayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_way_view_finalize;
  widget_class->focus = m24_way_view_focus;
  widget_class->grab_focus = m24_way_view_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "wayview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/way-view.ui");
  gtk_widget_class_bind_template_child (widget_class, M24WayView, rows);
  gtk_widget_class_bind_template_callback (widget_class, set_row_up);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
m24_way_view_init (M24WayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_keys_listen (GTK_WIDGET (self), on_key);
}

void
m24_way_view_show (M24WayView *self, M24WayList *list)
{
  g_autoptr (GtkSingleSelection) model = NULL;
  g_autofree char *title = NULL;

  if (!g_set_object (&self->list, list))
    return;

  if (list != NULL)
    {
      /* The selection is not drawn. Without one, Orca adds “not selected” to every row. */
      model = gtk_single_selection_new (g_object_ref (G_LIST_MODEL (list)));
      title = m24_way_list_dup_title (list);
      m24_narrator_name (self->rows, title);
    }
  gtk_list_view_set_model (GTK_LIST_VIEW (self->rows), GTK_SELECTION_MODEL (model));
}

void
m24_way_view_tick_found (M24WayView *self, M24Progress *progress, const M24Hand *hand)
{
  g_set_object (&self->progress, progress);
  self->hand = *hand;
}
