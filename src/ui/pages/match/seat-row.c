/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/pages/match/seat-view.h"
#include "ui/speech/match-names.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/widget-util.h"

struct _M24SeatRow
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *player;
  GtkWidget *portrait;
  GtkWidget *key;
  GtkWidget *name;
  GtkSpinButton *head_start;

  guint seat;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (M24SeatRow, m24_seat_row, ADW_TYPE_PREFERENCES_GROUP)

static void
emit_edited (M24SeatRow *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
m24_seat_row_class_init (M24SeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", M24_TYPE_SEAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/seat-row.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SeatRow, player);
  gtk_widget_class_bind_template_child (widget_class, M24SeatRow, portrait);
  gtk_widget_class_bind_template_child (widget_class, M24SeatRow, key);
  gtk_widget_class_bind_template_child (widget_class, M24SeatRow, name);
  gtk_widget_class_bind_template_child (widget_class, M24SeatRow, head_start);
  gtk_widget_class_bind_template_callback (widget_class, emit_edited);
}

static void
m24_seat_row_init (M24SeatRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->name, M24_MAX_NAME_LENGTH);
  gtk_spin_button_set_range (self->head_start, 0, M24_MAX_HEAD_START);
  gtk_spin_button_set_increments (self->head_start, 1, 5);

  for (M24Occupant player = M24_OCCUPANT_PERSON; player <= M24_OCCUPANT_EXPERT; player++)
    m24_combo_row_append (self->player, m24_name_occupant (player));
}

M24SeatRow *
m24_seat_row_new (guint seat)
{
  M24SeatRow *self = g_object_new (M24_TYPE_SEAT_ROW, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Seat %u"), seat + 1);
  g_autofree char *name_title = g_strdup_printf (_ ("Name for seat %u"), seat + 1);
  g_autofree char *head_start_title =
      g_strdup_printf (_ ("Head start for seat %u, in seconds"), seat + 1);
  g_autofree char *placeholder = g_strdup_printf (_ ("Player %u"), seat + 1);

  self->seat = seat;
  g_object_set (self->player, "title", title, NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), placeholder);
  m24_narrator_name (self->name, name_title);
  m24_narrator_name (self->head_start, head_start_title);
  return self;
}

void
m24_seat_row_fill (M24SeatRow *self, const M24Setup *setup)
{
  adw_combo_row_set_selected (self->player, setup->occupants[self->seat]);
  gtk_editable_set_text (GTK_EDITABLE (self->name), setup->names[self->seat]);
  gtk_spin_button_set_value (self->head_start, setup->head_starts[self->seat]);
}

void
m24_seat_row_read (M24SeatRow *self, M24Setup *setup)
{
  setup->occupants[self->seat] = adw_combo_row_get_selected (self->player);
  setup->head_starts[self->seat] = (guint) gtk_spin_button_get_value_as_int (self->head_start);
  m24_setup_set_name (setup, self->seat, gtk_editable_get_text (GTK_EDITABLE (self->name)));
}

void
m24_seat_row_show (M24SeatRow *self, const M24Setup *setup, const char *slap_key)
{
  const gboolean is_person = setup->occupants[self->seat] == M24_OCCUPANT_PERSON;
  g_autofree char *name = m24_name_seat (setup, self->seat);

  gtk_widget_set_visible (GTK_WIDGET (self), self->seat < m24_setup_count_seats (setup));
  gtk_widget_set_visible (self->key, is_person);
  gtk_widget_set_visible (self->name, is_person);
  gtk_widget_set_visible (GTK_WIDGET (self->head_start), is_person);
  gtk_widget_set_visible (self->portrait, !is_person);

  gtk_label_set_label (GTK_LABEL (self->key), slap_key);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->player), is_person ? "" : name);
  m24_artwork_set_icon_name (M24_ARTWORK (self->portrait),
                             m24_computer_get_portrait (setup, self->seat));
}
