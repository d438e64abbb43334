/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/card-row.h"

#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

struct _M24CardRow
{
  GtkBox parent_instance;

  GtkWidget *views[M24_MAX_CARDS];
};

G_DEFINE_FINAL_TYPE (M24CardRow, m24_card_row, GTK_TYPE_BOX)

static void
m24_card_row_class_init (M24CardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "cardrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_card_row_init (M24CardRow *self)
{
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      self->views[i] = m24_card_view_new ();
      gtk_widget_set_valign (self->views[i], GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (self), self->views[i]);
    }
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  m24_card_row_show (self, NULL, 0);
}

void
m24_card_row_show (M24CardRow *self, const M24Card *cards, guint n_cards)
{
  const guint n_shown = n_cards > 0 ? n_cards : M24_CLASSIC_CARDS;

  m24_widget_set_css_class (self, "crowded", n_cards == M24_MAX_CARDS);
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      gtk_widget_set_visible (self->views[i], i < n_shown);
      if (i < n_cards)
        m24_card_view_show_card (M24_CARD_VIEW (self->views[i]), &cards[i]);
      else
        m24_card_view_show_back (M24_CARD_VIEW (self->views[i]));
    }
}
