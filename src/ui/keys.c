/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/keys.h"

#include <string.h>

#include "ui/compat.h"

typedef struct
{
  GtkWidget *widget;
  M24KeyFunc func;
  GtkEventController *controller; /* on the window, while the widget is mapped */
  GtkBitset *held;                /* key codes */
} Listener;

/* What the keys of a US keyboard type, row by row, from the key code of each row's first key. */
static const struct
{
  guint first_keycode;
  const char *characters;
} us_rows[] = {
  { 10, "1234567890-+" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" }
};

#define KEYCODE_OF_S 39

static gunichar
meaning_of (guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_KP_End:
      return '1';
    case GDK_KEY_KP_Down:
      return '2';
    case GDK_KEY_KP_Next:
      return '3';
    case GDK_KEY_KP_Left:
      return '4';
    case GDK_KEY_equal:
      return '+';
    case GDK_KEY_multiply:
      return '*';
    case GDK_KEY_colon:
    case GDK_KEY_division:
      return '/';
    case GDK_KEY_dead_circumflex:
      return '^';
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      return M24_KEY_ENTER;
    default:
      return g_unichar_tolower (gdk_keyval_to_unicode (keyval));
    }
}

static gboolean
could_be_command (gunichar character)
{
  return character > 0 && character < 0x80 &&
         (g_ascii_isalnum (character) || strchr ("+-*/^", (int) character) != NULL);
}

static gunichar
meaning_in_layout (GdkEvent *event, guint keycode, GdkModifierType state)
{
  guint keyval = 0;

  gdk_display_translate_key (gdk_event_get_display (event), keycode, state,
                             (int) gdk_key_event_get_layout (event), &keyval, NULL, NULL, NULL);
  return meaning_of (keyval);
}

static gunichar
meaning_on_us_keyboard (guint keycode)
{
  for (guint row = 0; row < G_N_ELEMENTS (us_rows); row++)
    if (keycode - us_rows[row].first_keycode < strlen (us_rows[row].characters))
      return (gunichar) us_rows[row].characters[keycode - us_rows[row].first_keycode];
  return 0;
}

static gunichar
read_key (GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode (event);
  const gunichar typed = meaning_of (gdk_key_event_get_keyval (event));
  const gunichar unshifted = meaning_in_layout (event, keycode, 0);
  const gunichar shifted = meaning_in_layout (event, keycode, GDK_SHIFT_MASK);

  if (could_be_command (typed) || typed == 0)
    return typed;
  if (could_be_command (unshifted))
    return unshifted;

  /* AZERTY keeps its digits under Shift. */
  if (shifted >= '1' && shifted <= '4')
    return shifted;

  if (g_unichar_get_script (meaning_in_layout (event, KEYCODE_OF_S, 0)) != G_UNICODE_SCRIPT_LATIN &&
      meaning_on_us_keyboard (keycode) != 0)
    return meaning_on_us_keyboard (keycode);
  return typed;
}

static gboolean
keyboard_is_busy (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return m24_compat_has_dialog (window) ||
         (focus != NULL &&
          (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)));
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                Listener *listener)
{
  const M24Key key = {
    .character = read_key (gtk_event_controller_get_current_event (controller)),
    .with_control = (state & GDK_CONTROL_MASK) != 0,
    .keycode = keycode,
    .is_repeat = !gtk_bitset_add (listener->held, keycode),
  };

  if (key.character == 0 || (state & (GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
      keyboard_is_busy (GTK_WINDOW (gtk_event_controller_get_widget (controller))))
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
  g_signal_connect (widget, "map", G_CALLBACK (on_map), listener);
  g_signal_connect_data (widget, "unmap", G_CALLBACK (on_unmap), listener, free_listener,
                         G_CONNECT_DEFAULT);
}

static gboolean
on_key_unused (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  const gunichar character = read_key (gtk_event_controller_get_current_event (controller));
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

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_unused), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
