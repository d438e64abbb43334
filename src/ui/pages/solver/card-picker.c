/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/card-picker.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/solver/card-text.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/card-row.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

#define N_RANKS 13

struct _M24CardPicker
{
  GtkBox parent_instance;

  M24CardRow *cards;
  GtkEditable *entry;
  M24TileGrid *ranks;

  gboolean faces_ten;
  M24Random random;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24CardPicker, m24_card_picker, GTK_TYPE_BOX)

static void
show_cards (M24CardPicker *self)
{
  M24Card cards[M24_MAX_CARDS];
  const guint n_cards =
      m24_card_text_read (m24_card_picker_get_text (self), self->faces_ten, cards);

  m24_card_row_show (self->cards, cards, n_cards);
}

static void
on_text_changed (M24CardPicker *self)
{
  show_cards (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_entry_activated (GtkWidget *picker)
{
  gtk_widget_activate_action (picker, "page.submit", NULL);
}

/* The focus is on a button, so a screen reader does not notice the field change. */
static void
change_by_button (M24CardPicker *self, char *text)
{
  M24Card cards[M24_MAX_CARDS];
  const guint n_cards = m24_card_text_read (text, self->faces_ten, cards);
  const M24Hand hand = m24_cards_to_hand (cards, n_cards);
  g_autofree char *list = m24_hand_to_list (&hand);

  if (n_cards > 0)
    /* Translators: spoken. %s is a list of the cards on the table. */
    m24_narrator_say_take (GTK_WIDGET (self), g_strdup_printf (_ ("Cards: %s."), list));

  m24_card_picker_set_text (self, text);
  g_free (text);
}

static void
add_action (GtkWidget *widget, const char *action, GVariant *rank)
{
  M24CardPicker *self = M24_CARD_PICKER (widget);

  change_by_button (
      self, m24_card_text_add (m24_card_picker_get_text (self), g_variant_get_uint32 (rank)));
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24CardPicker *self = M24_CARD_PICKER (widget);

  change_by_button (self, m24_card_text_remove_last (m24_card_picker_get_text (self)));
}

static void
clear_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  change_by_button (M24_CARD_PICKER (widget), g_strdup (""));
}

static void
deal_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24CardPicker *self = M24_CARD_PICKER (widget);

  change_by_button (self, m24_card_text_deal (&self->random));
}

static const char *
name_rank (guint rank)
{
  switch (rank)
    {
    case 1:
      return C_ ("playing card", "Ace");
    case 11:
      return C_ ("playing card", "Jack");
    case 12:
      return C_ ("playing card", "Queen");
    case 13:
      return C_ ("playing card", "King");
    default:
      return m24_rank_get_text (rank);
    }
}

static GtkWidget *
create_rank_button (guint rank)
{
  GtkWidget *button = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (m24_rank_get_text (rank)));
  gtk_widget_add_css_class (button, "rank");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", rank);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "picker.add");
  m24_narrator_name (button, name_rank (rank));
  return button;
}

static GtkWidget *
create_remove_button (void)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("edit-clear-symbolic");

  gtk_widget_add_css_class (button, "on-felt");
  gtk_widget_set_tooltip_text (button, _ ("Take Back a Card"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "picker.remove");
  m24_narrator_name (button, _ ("Take Back a Card"));
  return button;
}

static gboolean
m24_card_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (M24_CARD_PICKER (widget)->entry));
}

static void
m24_card_picker_class_init (M24CardPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = m24_card_picker_grab_focus;

  changed_signal = g_signal_new ("changed", M24_TYPE_CARD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "picker.add", "u", add_action);
  gtk_widget_class_install_action (widget_class, "picker.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "picker.clear", NULL, clear_action);
  gtk_widget_class_install_action (widget_class, "picker.deal", NULL, deal_action);
  gtk_widget_class_set_css_name (widget_class, "cardpicker");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/card-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, M24CardPicker, cards);
  gtk_widget_class_bind_template_child (widget_class, M24CardPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, M24CardPicker, ranks);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
m24_card_picker_init (M24CardPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  m24_entry_prepare_for_numbers (self->entry);

  for (guint rank = 1; rank <= N_RANKS; rank++)
    m24_tile_grid_append (self->ranks, create_rank_button (rank));
  m24_tile_grid_append (self->ranks, create_remove_button ());
}

const char *
m24_card_picker_get_text (M24CardPicker *self)
{
  return gtk_editable_get_text (self->entry);
}

void
m24_card_picker_set_text (M24CardPicker *self, const char *text)
{
  /* Otherwise the field would report being empty on the way. */
  g_signal_handlers_block_by_func (self->entry, on_text_changed, self);
  gtk_editable_set_text (self->entry, text);
  gtk_editable_set_position (self->entry, -1);
  g_signal_handlers_unblock_by_func (self->entry, on_text_changed, self);
  on_text_changed (self);
}

void
m24_card_picker_set_faces_ten (M24CardPicker *self, gboolean faces_ten)
{
  self->faces_ten = faces_ten;
  show_cards (self);
}

void
m24_card_picker_seed (M24CardPicker *self, guint64 seed)
{
  self->random.state = seed;
}
