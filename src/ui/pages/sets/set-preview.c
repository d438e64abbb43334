/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/set-preview.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

#define PAGE_SIZE 24

struct _M24SetPreview
{
  GtkBox parent_instance;

  M24TileGrid *grid;
  GtkWidget *pager;
  GtkLabel *range;

  M24HandSet *set;
  M24SetMarks marks;
  gboolean shows_impossible;
  guint first;
};

G_DEFINE_FINAL_TYPE (M24SetPreview, m24_set_preview, GTK_TYPE_BOX)

static GtkWidget *
create_tile (M24SetPreview *self, guint index)
{
  const M24Deal *deal = m24_hand_set_get (self->set, index);
  const gboolean is_impossible =
      deal->effort == M24_IMPOSSIBLE &&
      (self->shows_impossible || self->marks.marks[index] > M24_MARK_SKIPPED);
  /* Translators: in these two, a hand's number in its set, and then its target. */
  g_autofree char *caption =
      g_strdup_printf (is_impossible ? _ ("No. %u: no way to %u") : _ ("No. %u: make %u"),
                       index + 1, deal->rules.target);
  GtkWidget *tile = m24_hand_tile_new_marked (&deal->hand, index, "set.choose",
                                              self->marks.marks[index], caption);

  m24_widget_set_css_class (tile, "impossible", is_impossible && self->shows_impossible);
  return tile;
}

static void
fill (M24SetPreview *self)
{
  const guint n_hands = self->set != NULL ? self->set->deals->len : 0;
  const guint end = MIN (self->first + PAGE_SIZE, n_hands);
  g_autofree char *range =
      g_strdup_printf (_ ("Hands %u to %u of %u"), self->first + 1, end, n_hands);

  m24_tile_grid_bind_model (self->grid, NULL, NULL);
  for (guint i = self->first; i < end; i++)
    m24_tile_grid_append (self->grid, create_tile (self, i));

  gtk_label_set_label (self->range, range);
  gtk_widget_set_visible (self->pager, n_hands > PAGE_SIZE);
  gtk_widget_set_visible (GTK_WIDGET (self), n_hands > 0);
}

/* The pages wrap round, so that the end of a long set is one press back. */
static void
turn_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24SetPreview *self = M24_SET_PREVIEW (widget);
  const guint n_pages = (self->set->deals->len - 1) / PAGE_SIZE + 1;
  const guint step = g_str_equal (action, "preview.later") ? 1 : n_pages - 1;

  self->first = (self->first / PAGE_SIZE + step) % n_pages * PAGE_SIZE;
  fill (self);
  m24_narrator_say (widget, gtk_label_get_label (self->range));
}

static void
m24_set_preview_finalize (GObject *object)
{
  g_clear_pointer (&M24_SET_PREVIEW (object)->set, m24_hand_set_unref);

  G_OBJECT_CLASS (m24_set_preview_parent_class)->finalize (object);
}

static void
m24_set_preview_class_init (M24SetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_set_preview_finalize;

  gtk_widget_class_install_action (widget_class, "preview.earlier", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "preview.later", NULL, turn_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/set-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SetPreview, grid);
  gtk_widget_class_bind_template_child (widget_class, M24SetPreview, pager);
  gtk_widget_class_bind_template_child (widget_class, M24SetPreview, range);
}

static void
m24_set_preview_init (M24SetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
m24_set_preview_show (M24SetPreview *self, M24HandSet *set, const M24SetMarks *marks)
{
  g_autoptr (M24HandSet) before = self->set;
  const gboolean is_same = set != NULL && before != NULL && g_str_equal (set->id, before->id);
  const gboolean has_same_marks =
      marks != NULL ? !self->shows_impossible && memcmp (marks, &self->marks, sizeof *marks) == 0
                    : self->shows_impossible;

  self->set = set != NULL ? m24_hand_set_ref (set) : NULL;
  if (is_same && has_same_marks)
    return;

  self->marks = marks != NULL ? *marks : (M24SetMarks){ .n_made = 0 };
  self->shows_impossible = marks == NULL;
  self->first = is_same ? self->first : 0;
  m24_widget_set_css_class (self->grid, "long-hands",
                            set != NULL && set->request.spec.n_cards > M24_CLASSIC_CARDS);
  fill (self);
}
