/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-button.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/util.h"

struct _M24SeatButton
{
  GtkButton parent_instance;

  GtkLabel *text;
  GtkLabel *key;
};

G_DEFINE_FINAL_TYPE (M24SeatButton, m24_seat_button, GTK_TYPE_BUTTON)

/* The release is kept from the button too, which would take it for a second click. */
static gboolean
on_event (M24SeatButton *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  const gboolean is_primary = (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE) &&
                              gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY;

  if (type == GDK_TOUCH_BEGIN || (is_primary && type == GDK_BUTTON_PRESS))
    g_signal_emit_by_name (self, "clicked");
  return is_primary || type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_END;
}

static void
m24_seat_button_class_init (M24SeatButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/seat-button.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SeatButton, text);
  gtk_widget_class_bind_template_child (widget_class, M24SeatButton, key);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
}

static void
m24_seat_button_init (M24SeatButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
m24_seat_button_new_for_naming (guint seat)
{
  M24SeatButton *self =
      g_object_new (M24_TYPE_SEAT_BUTTON, "action-target", g_variant_new_uint32 (seat),
                    "action-name", "match.choose", NULL);

  gtk_label_set_ellipsize (self->text, PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (GTK_WIDGET (self), "naming");
  return GTK_WIDGET (self);
}

void
m24_seat_button_show (
    M24SeatButton *self, const char *text, const char *player, const char *key, gboolean possible)
{
  /* Translators: a button's name for screen readers: “Slap, for Ann, key A”. */
  g_autofree char *name = g_strdup_printf (_ ("%s, for %s, key %s"), text, player, key);

  gtk_label_set_label (self->text, text);
  gtk_label_set_label (self->key, key);
  m24_narrator_name (self, name);
  m24_widget_set_css_class (self, "idle", !possible);
}
