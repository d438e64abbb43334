/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/focus.h"

#include "driver/input.h"

typedef struct
{
  const E2eNode *from;
  E2eNode *to;
} Move;

static AtspiAccessible *newly_focused;

static void
on_focus_event (AtspiEvent *event, gpointer data)
{
  if (event->detail1 != 0)
    g_set_object (&newly_focused, event->source);
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static gboolean
has_moved (gpointer data)
{
  Move *move = data;

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  if (newly_focused == NULL || newly_focused == move->from->accessible)
    return FALSE;

  /* The event may be an old one, or the focus may only have passed through. */
  g_clear_pointer (&move->to, e2e_node_free);
  move->to = e2e_node_read (newly_focused);
  return e2e_node_is (move->to, ATSPI_STATE_FOCUSED);
}

E2eNode *
e2e_focus_move (E2eGame *game, const E2eNode *from, const char *key)
{
  static AtspiEventListener *listener;
  g_autofree char *what = g_strdup_printf ("%s to move the focus", key);
  Move move = { from, NULL };

  if (listener == NULL)
    {
      listener = atspi_event_listener_new (on_focus_event, NULL, NULL);
      g_assert_true (
          atspi_event_listener_register (listener, "object:state-changed:focused", NULL));
    }

  e2e_press (key);
  e2e_poll (game, has_moved, &move, what);
  g_clear_object (&newly_focused);
  return move.to;
}
