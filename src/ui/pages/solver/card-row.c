/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/card-row.h"

#include "ui/widgets/card.h"
#include "ui/widgets/util.h"

#define GAP 6

struct _M24CardRow
{
  GtkWidget parent_instance;

  GtkWidget *views[M24_MAX_CARDS];
  int n_shown;
};

G_DEFINE_FINAL_TYPE (M24CardRow, m24_card_row, GTK_TYPE_WIDGET)

static void
m24_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const M24CardRow *self = M24_CARD_ROW (widget);
  const int step = MIN ((width + GAP) / self->n_shown, (int) (height / M24_CARD_ASPECT) + GAP);
  const int card_width = MAX (step - GAP, 1);
  const int card_height = (int) (card_width * M24_CARD_ASPECT);
  const int left = (width + GAP - step * self->n_shown) / 2;

  for (int i = 0; i < self->n_shown; i++)
    gtk_widget_size_allocate (
        self->views[i],
        &(GtkAllocation){ left + i * step, (height - card_height) / 2, card_width, card_height },
        -1);
}

static void
m24_card_row_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_card_row_parent_class)->dispose (object);
}

static void
m24_card_row_class_init (M24CardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_card_row_dispose;
  widget_class->size_allocate = m24_card_row_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "cardrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_card_row_init (M24CardRow *self)
{
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      self->views[i] = m24_card_view_new ();
      gtk_widget_set_parent (self->views[i], GTK_WIDGET (self));
    }
  m24_card_row_show (self, NULL, 0);
}

void
m24_card_row_show (M24CardRow *self, const M24Card *cards, guint n_cards)
{
  self->n_shown = n_cards > 0 ? (int) n_cards : M24_CLASSIC_CARDS;
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      gtk_widget_set_visible (self->views[i], (int) i < self->n_shown);
      if (i < n_cards)
        m24_card_view_show_card (M24_CARD_VIEW (self->views[i]), &cards[i]);
      else
        m24_card_view_show_back (M24_CARD_VIEW (self->views[i]));
    }
}
