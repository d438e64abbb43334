/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-button.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/match-names.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24SeatButton
{
  GtkButton parent_instance;

  GtkLabel *text;
  GtkLabel *key;

  char *player;
};

enum
{
  PROP_TEXT = 1,
  PROP_PLAYER,
  PROP_KEY,
  PROP_POSSIBLE,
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
update_name (M24SeatButton *self)
{
  /* Translators: a button's name for screen readers: “Slap, for Ann, key A”. */
  g_autofree char *name =
      g_strdup_printf (_ ("%s, for %s, key %s"), gtk_label_get_label (self->text),
                       self->player != NULL ? self->player : "", gtk_label_get_label (self->key));

  m24_narrator_name (self, name);
}

static void
m24_seat_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24SeatButton *self = M24_SEAT_BUTTON (object);

  switch (id)
    {
    case PROP_TEXT:
      gtk_label_set_label (self->text, g_value_get_string (value));
      break;
    case PROP_PLAYER:
      g_free (self->player);
      self->player = g_value_dup_string (value);
      break;
    case PROP_KEY:
      gtk_label_set_label (self->key, g_value_get_string (value));
      break;
    case PROP_POSSIBLE:
      m24_widget_set_css_class (self, "idle", !g_value_get_boolean (value));
      return;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  update_name (self);
}

static void
m24_seat_button_finalize (GObject *object)
{
  g_free (M24_SEAT_BUTTON (object)->player);

  G_OBJECT_CLASS (m24_seat_button_parent_class)->finalize (object);
}

static void
m24_seat_button_class_init (M24SeatButtonClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = m24_seat_button_set_property;
  object_class->finalize = m24_seat_button_finalize;

  g_object_class_install_property (object_class, PROP_TEXT,
                                   g_param_spec_string ("text", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_PLAYER,
                                   g_param_spec_string ("player", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_KEY,
                                   g_param_spec_string ("key", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_POSSIBLE,
                                   g_param_spec_boolean ("possible", NULL, NULL, TRUE, flags));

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
m24_seat_button_new_for_naming (M24Seat *seat)
{
  const guint index = m24_seat_get_index (seat);
  g_autofree char *name = m24_name_seat (m24_seat_get_setup (seat), index);
  g_autofree char *key = g_strdup_printf ("%u", index + 1);
  M24SeatButton *self =
      g_object_new (M24_TYPE_SEAT_BUTTON, "text", name, "key", key, "action-target",
                    g_variant_new_uint32 (index), "action-name", "match.choose", NULL);

  gtk_label_set_ellipsize (self->text, PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (GTK_WIDGET (self), "naming");
  g_object_bind_property (seat, "can-be-named", self, "visible", G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (self);
}
