/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/key-listener.h"

#include <string.h>

#include "core/math/hand.h"
#include "ui/base/compat.h"

/* With Ctrl, these belong to a text field. */
#define EDITING_LETTERS "acuvxyz"

#define LISTENER_KEY "m24-key-listener"

typedef struct
{
  GtkWidget *widget;
  M24KeyFunc func;
  GtkEventController *controller; /* on the window, while the widget is mapped */
  GtkBitset *held;                /* key codes */
  guint n_places;
} Listener;

static gunichar
read_key (GdkEvent *event, guint n_places)
{
  M24KeyLayout layout;

  m24_key_layout_init_for_display (&layout, gdk_event_get_display (event),
                                   gdk_key_event_get_layout (event), n_places);
  return m24_key_layout_read_key (&layout, gdk_key_event_get_keycode (event),
                                  gdk_key_event_get_keyval (event));
}

static gboolean
is_for_typing (const M24Key *key)
{
  return !key->with_control || key->character < 'a' || key->character > 'z' ||
         strchr (EDITING_LETTERS, (int) key->character) != NULL;
}

static gboolean
is_listening_command (const M24Key *key)
{
  const M24Command *command = m24_key_find_command (key, "");

  return command != NULL && command->group == M24_COMMANDS_LISTENING;
}

static gboolean
is_needed_elsewhere (GtkWindow *window, const M24Key *key, gboolean with_alt)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return m24_compat_has_dialog (window) ||
         (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window)) ||
         (with_alt ? !is_listening_command (key)
                   : (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)) && is_for_typing (key));
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                Listener *listener)
{
  const M24Key key = {
    .character = read_key (gtk_event_controller_get_current_event (controller), listener->n_places),
    .with_control = (state & GDK_CONTROL_MASK) != 0,
    .with_shift = (state & GDK_SHIFT_MASK) != 0,
    .keycode = keycode,
    .is_repeat = !gtk_bitset_add (listener->held, keycode),
  };

  if (key.character == 0 || (state & GDK_SUPER_MASK) != 0 ||
      is_needed_elsewhere (GTK_WINDOW (gtk_event_controller_get_widget (controller)), &key,
                           (state & GDK_ALT_MASK) != 0))
    return GDK_EVENT_PROPAGATE;

  return listener->func (listener->widget, &key);
}

static void
on_key_released (GtkBitset *held, guint keyval, guint keycode)
{
  gtk_bitset_remove (held, keycode);
}

static void
on_map (GtkWidget *widget, Listener *listener)
{
  listener->controller = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (listener->controller, GTK_PHASE_CAPTURE);
  g_signal_connect (listener->controller, "key-pressed", G_CALLBACK (on_key_pressed), listener);
  g_signal_connect_swapped (listener->controller, "key-released", G_CALLBACK (on_key_released),
                            listener->held);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), listener->controller);

  /* A key may be let go while another window has the keyboard. */
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (gtk_bitset_remove_all), listener->held);
}

static void
on_unmap (GtkWidget *widget, Listener *listener)
{
  GtkWidget *window = gtk_event_controller_get_widget (listener->controller);

  g_signal_handlers_disconnect_by_data (window, listener->held);
  gtk_bitset_remove_all (listener->held);
  gtk_widget_remove_controller (window, listener->controller);
  listener->controller = NULL;
}

static void
free_listener (gpointer listener, GClosure *closure)
{
  gtk_bitset_unref (((Listener *) listener)->held);
  g_free (listener);
}

void
m24_keys_listen (GtkWidget *widget, M24KeyFunc func)
{
  Listener *listener = g_new0 (Listener, 1);

  listener->widget = widget;
  listener->func = func;
  listener->held = gtk_bitset_new_empty ();
  listener->n_places = M24_CLASSIC_CARDS;
  g_object_set_data (G_OBJECT (widget), LISTENER_KEY, listener);
  g_signal_connect (widget, "map", G_CALLBACK (on_map), listener);
  g_signal_connect_data (widget, "unmap", G_CALLBACK (on_unmap), listener, free_listener,
                         G_CONNECT_DEFAULT);
}

void
m24_keys_set_n_places (GtkWidget *widget, guint n_places)
{
  Listener *listener = g_object_get_data (G_OBJECT (widget), LISTENER_KEY);

  listener->n_places = MAX (n_places, M24_CLASSIC_CARDS);
}

const M24Command *
m24_key_find_command (const M24Key *key, const char *prefix)
{
  return m24_commands_find (prefix, key->character,
                            (key->with_control ? GDK_CONTROL_MASK : 0) |
                                (key->with_shift ? GDK_SHIFT_MASK : 0));
}

gboolean
m24_key_is_for (const M24Key *key, const char *action)
{
  return m24_key_find_command (key, action) != NULL;
}

static gboolean
on_unhandled_key (GtkEventController *controller,
                  guint keyval,
                  guint keycode,
                  GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  const gunichar character =
      read_key (gtk_event_controller_get_current_event (controller), M24_CLASSIC_CARDS);
  g_autofree char *accelerator = NULL;
  g_auto (GStrv) actions = NULL;

  if ((state & gtk_accelerator_get_default_mod_mask ()) != GDK_CONTROL_MASK || character <= ' ' ||
      character > '~')
    return GDK_EVENT_PROPAGATE;

  accelerator = gtk_accelerator_name (character, GDK_CONTROL_MASK);
  actions = gtk_application_get_actions_for_accel (gtk_window_get_application (GTK_WINDOW (window)),
                                                   accelerator);
  return actions[0] != NULL && gtk_widget_activate_action (window, actions[0], NULL);
}

void
m24_keys_extend_accelerators (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_unhandled_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
