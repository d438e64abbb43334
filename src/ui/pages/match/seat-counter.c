/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-counter.h"

#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define N_LAYERS 5
#define CARDS_PER_LAYER 7

struct _M24SeatCounter
{
  GtkWidget parent_instance;

  GtkWidget *layers[N_LAYERS];
  GtkWidget *number;
};

G_DEFINE_FINAL_TYPE (M24SeatCounter, m24_seat_counter, GTK_TYPE_WIDGET)

static void
m24_seat_counter_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24SeatCounter *self = M24_SEAT_COUNTER (widget);
  const int counter_height = MIN (height, width * 5 / 4);
  const int step = MAX (counter_height / 28, 1);
  const int card_height = counter_height - ((N_LAYERS - 1) * step);
  const int card_width = (int) (card_height / M24_CARD_ASPECT);
  GtkAllocation card = { (width - card_width - (N_LAYERS * step / 2)) / 2,
                         ((height + counter_height) / 2) - card_height, card_width, card_height };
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
m24_seat_counter_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_seat_counter_parent_class)->dispose (object);
}

static void
m24_seat_counter_class_init (M24SeatCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_seat_counter_dispose;
  widget_class->size_allocate = m24_seat_counter_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "seatcounter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_seat_counter_init (M24SeatCounter *self)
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

static void
show (M24SeatCounter *self, guint number, guint n_cards)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  gtk_label_set_label (GTK_LABEL (self->number), text);
  for (guint i = 0; i < N_LAYERS; i++)
    gtk_widget_set_visible (self->layers[i], n_cards > i * CARDS_PER_LAYER);
}

void
m24_seat_counter_show_stack (M24SeatCounter *self, guint n_cards)
{
  show (self, n_cards, n_cards);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "score");
}

void
m24_seat_counter_show_score (M24SeatCounter *self, guint score)
{
  show (self, score, 0);
  gtk_widget_add_css_class (GTK_WIDGET (self), "score");
}
