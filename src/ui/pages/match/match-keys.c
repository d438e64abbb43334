/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/match-keys.h"

/* A key that is held down acts once, so that leaning on one wins no race. */
static gboolean
act_for (GtkWidget *page, const M24Key *key, const char *action, guint index)
{
  return key->is_repeat || gtk_widget_activate_action (page, action, "u", index);
}

static gboolean
act (GtkWidget *page, const M24Key *key, const char *action)
{
  return key->is_repeat || gtk_widget_activate_action (page, action, NULL);
}

/* The seat for which N speaks: the one that is answering, or else the only person's. */
static guint
find_speaker (M24Match *match)
{
  const M24Setup *setup = m24_match_get_setup (match);
  guint seat = 0;

  if (m24_match_can_give_up (match))
    return m24_match_get_turn (match);
  if (m24_setup_count_people (setup) != 1)
    return M24_NO_SEAT;

  while (!m24_setup_is_person (setup, seat))
    seat++;
  return seat;
}

/* Someone who has tabbed out of the page, or to a button that leads out of it, means that. */
static gboolean
is_leaving (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  if (GTK_IS_ACTIONABLE (focus) &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)), "win.replace") == 0)
    return TRUE;
  return focus != NULL && !gtk_widget_is_ancestor (focus, page);
}

static gboolean
go_on (GtkWidget *page, M24Match *match, const M24Key *key)
{
  if (m24_match_is_paused (match))
    return act (page, key, "match.pause");
  if (m24_match_get_phase (match) == M24_PHASE_OVER)
    return act (page, key, "match.again");
  return m24_match_get_phase (match) == M24_PHASE_SETTLED && act (page, key, "match.next");
}

gboolean
m24_match_keys_dispatch (GtkWidget *page,
                         M24Match *match,
                         const M24SeatKeys keys[M24_MAX_SEATS],
                         const M24Key *key)
{
  if (key->with_control)
    return FALSE;

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (key->keycode == keys[seat].slap.keycode || key->keycode == keys[seat].pass.keycode)
      return act_for (page, key,
                      key->keycode == keys[seat].slap.keycode ? "match.slap" : "match.pass", seat);

  if (m24_key_is_for (key, "match.choose"))
    return m24_match_get_phase (match) == M24_PHASE_CHOOSING &&
           act_for (page, key, "match.choose", key->character - '1');
  if (m24_key_is_for (key, "match.next"))
    return !is_leaving (page) && go_on (page, match, key);
  if (m24_key_is_for (key, "match.pass") && find_speaker (match) != M24_NO_SEAT)
    return act_for (page, key, "match.pass", find_speaker (match));
  return m24_key_find_command (key, "match.") != NULL && act (page, key, "match.read-seats");
}
