/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-pile.h"

#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define N_LAYERS 5
#define CARDS_PER_LAYER 7

struct _M24SeatPile
{
  GtkWidget parent_instance;

  GtkWidget *layers[N_LAYERS];
  GtkWidget *number;
};

G_DEFINE_FINAL_TYPE (M24SeatPile, m24_seat_pile, GTK_TYPE_WIDGET)

static void
m24_seat_pile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24SeatPile *self = M24_SEAT_PILE (widget);
  const int pile_height = MIN (height, width * 5 / 4);
  const int step = MAX (pile_height / 28, 1);
  const int card_height = pile_height - ((N_LAYERS - 1) * step);
  const int card_width = (int) (card_height / M24_CARD_ASPECT);
  GtkAllocation card = { (width - card_width - (N_LAYERS * step / 2)) / 2,
                         ((height + pile_height) / 2) - card_height, card_width, card_height };
  GtkAllocation top = { 0, 0, width, height };
  GtkRequisition size;

  for (guint i = 0; i < N_LAYERS && gtk_widget_get_visible (self->layers[i]); i++)
    {
      gtk_widget_get_preferred_size (self->layers[i], NULL, NULL);
      gtk_widget_size_allocate (self->layers[i], &card, -1);
      top = card;
      card.x += step;
      card.y -= step;
    }

  gtk_widget_get_preferred_size (self->number, NULL, &size);
  gtk_widget_size_allocate (self->number,
                            &(GtkAllocation){ top.x + ((top.width - size.width) / 2),
                                              top.y + ((top.height - size.height) / 2), size.width,
                                              size.height },
                            -1);
}

static void
m24_seat_pile_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_seat_pile_parent_class)->dispose (object);
}

static void
m24_seat_pile_class_init (M24SeatPileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_seat_pile_dispose;
  widget_class->size_allocate = m24_seat_pile_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "seatpile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_seat_pile_init (M24SeatPile *self)
{
  for (guint i = 0; i < N_LAYERS; i++)
    {
      self->layers[i] = m24_card_view_new ();
      gtk_widget_set_parent (self->layers[i], GTK_WIDGET (self));
    }

  self->number =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (self->number, GTK_WIDGET (self));
}

void
m24_seat_pile_show (M24SeatPile *self, guint count, gboolean is_score)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  gtk_label_set_label (GTK_LABEL (self->number), text);
  m24_widget_set_css_class (self, "score", is_score);
  for (guint i = 0; i < N_LAYERS; i++)
    gtk_widget_set_visible (self->layers[i], !is_score && count > i * CARDS_PER_LAYER);
}
