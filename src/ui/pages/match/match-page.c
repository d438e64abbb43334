/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/match-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/match/match-store.h"
#include "ui/base/compat.h"
#include "ui/base/key-listener.h"
#include "ui/pages/match/commentary.h"
#include "ui/pages/match/match-view.h"
#include "ui/speech/match-names.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

#define WARNING_SECONDS 5

struct _M24MatchPage
{
  M24Page parent_instance;

  M24MatchView *view;
  GtkWidget *pause_button;

  M24Match *match;
  M24Match *offered; /* weak: the last game that Undo has offered to bring back */
  GSignalGroup *match_signals;
  guint timer_id;
  gboolean has_warned; /* that time is running out */
};

G_DEFINE_FINAL_TYPE (M24MatchPage, m24_match_page, M24_TYPE_PAGE)

static M24MatchStore *
get_store (M24MatchPage *self)
{
  return m24_page_lookup (M24_PAGE (self), "card-table");
}

static void on_timer (gpointer data);

/* The one timer: for the match's next step, or the next second of a countdown. */
static void
set_timer (M24MatchPage *self)
{
  const gint64 time_left =
      MIN (MIN (m24_match_get_time_left (self->match), m24_match_get_step_time_left (self->match)),
           m24_match_get_head_start_left (self->match));
  gint64 wait = m24_match_get_wait (self->match);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (wait == M24_NEVER)
    return;

  if (time_left != M24_NEVER && time_left > 0)
    wait = MIN (wait, ((time_left - 1) % 1000) + 1);
  self->timer_id = g_timeout_add_once ((guint) wait, on_timer, self);
}

/* The cards are not turned up until the screen reader has finished speaking. */
static void
hold_for_speech (M24MatchPage *self)
{
  m24_match_hold (self->match, m24_narrator_get_backlog (GTK_WIDGET (self)));
}

static void
on_timer (gpointer data)
{
  M24MatchPage *self = data;
  gboolean is_short_of_time;

  self->timer_id = 0;
  if (m24_match_get_phase (self->match) == M24_PHASE_DEALING)
    hold_for_speech (self);
  m24_match_wake (self->match);
  set_timer (self);

  is_short_of_time = m24_match_get_time_left (self->match) <= WARNING_SECONDS * 1000;
  if (is_short_of_time && !self->has_warned)
    m24_narrator_say_take (GTK_WIDGET (self), m24_commentary_on_time (self->match));
  self->has_warned = is_short_of_time;
}

static void
hold_and_set_timer (gpointer data)
{
  M24MatchPage *self = data;

  self->timer_id = 0;
  hold_for_speech (self);
  set_timer (self);
}

static void
update_titles (M24MatchPage *self)
{
  const M24Setup *setup = m24_match_get_setup (self->match);
  const M24HandSet *set = m24_setup_get_set (setup);
  g_autofree char *goal =
      setup->variant->has_stacks
          /* Translators: a short subtitle. The first player to run out of cards wins. */
          ? g_strdup (_ ("First out wins"))
          : g_strdup_printf (ngettext ("To %u point", "To %u points", setup->goal), setup->goal);
  g_autofree char *place =
      set != NULL
          ? m24_words_for_count (m24_match_get_hand_index (self->match) + 1, set->deals->len)
          : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", goal, place, NULL);

  m24_page_set_titles (M24_PAGE (self), _ (m24_game_get_texts (setup->variant)->title), subtitle);
}

static void
on_changed (M24MatchPage *self)
{
  const gboolean is_over = m24_match_get_phase (self->match) == M24_PHASE_OVER;

  if (is_over && m24_widget_contains_focus (self->pause_button))
    m24_page_take_focus (M24_PAGE (self));
  update_titles (self);
  gtk_widget_set_visible (self->pause_button, !is_over);
  m24_widget_set_checked (self->pause_button, m24_match_is_paused (self->match));

  /* Deferred, so that the narrator's backlog includes all that this step says. */
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (0, hold_and_set_timer, self);
}

/* A settled hand that waits for Next Hand needs no pause: it has no cards to hide and no clock. */
static void
auto_pause (M24MatchPage *self)
{
  if (self->match != NULL && (m24_match_get_phase (self->match) != M24_PHASE_SETTLED ||
                              m24_match_get_wait (self->match) != M24_NEVER))
    m24_match_set_paused (self->match, TRUE);
}

static void
on_window_active (M24MatchPage *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    auto_pause (self);
}

static void
on_window_focus (M24MatchPage *self, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (m24_compat_has_dialog (window) ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    auto_pause (self);
}

static void
on_match_replaced (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "win.show", "s", "match");
}

static void
m24_match_page_map (GtkWidget *widget)
{
  M24MatchPage *self = M24_MATCH_PAGE (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  GTK_WIDGET_CLASS (m24_match_page_parent_class)->map (widget);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_window_active), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_window_focus), self);
  g_signal_connect_swapped (get_store (self), "notify::match", G_CALLBACK (on_match_replaced),
                            self);
}

static void
m24_match_page_unmap (GtkWidget *widget)
{
  M24MatchPage *self = M24_MATCH_PAGE (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), self);
  g_signal_handlers_disconnect_by_data (get_store (self), self);
  auto_pause (self);
  GTK_WIDGET_CLASS (m24_match_page_parent_class)->unmap (widget);
}

static gboolean
m24_match_page_open (M24Page *page, const char *argument)
{
  M24MatchPage *self = M24_MATCH_PAGE (page);
  M24Match *match = m24_match_store_get_match (get_store (self));

  if (match == NULL)
    return FALSE;

  g_set_object (&self->match, match);
  update_titles (self);
  g_signal_group_set_target (self->match_signals, match);
  m24_match_view_set_match (self->view, match);
  return TRUE;
}

static void
m24_match_page_announce (M24Page *page)
{
  M24MatchPage *self = M24_MATCH_PAGE (page);
  M24Match *put_away = m24_match_store_get_put_away (get_store (self));

  if (put_away != NULL)
    {
      m24_undo_offer_make (GTK_WIDGET (self), "match.bring-back", _ ("Bring Back the Last Game"));

      /* A game that is brought back may have merges of its own to undo. There is no toast, which
       * would lie over the lowest seats' buttons: the dealer tells of the offer. */
      if (g_set_weak_pointer (&self->offered, put_away) && !m24_match_is_paused (self->match))
        m24_undo_offer_present (GTK_WIDGET (self), NULL);
    }

  m24_match_view_announce (self->view);
  on_changed (self);
}

static void
slap_action (GtkWidget *widget, const char *action, GVariant *seat)
{
  m24_match_slap (M24_MATCH_PAGE (widget)->match, g_variant_get_uint32 (seat));
}

static void
pass_action (GtkWidget *widget, const char *action, GVariant *seat)
{
  m24_match_pass (M24_MATCH_PAGE (widget)->match, g_variant_get_uint32 (seat));
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *index)
{
  m24_match_choose (M24_MATCH_PAGE (widget)->match, g_variant_get_uint32 (index));
}

static void
toggle_pause (M24MatchPage *self)
{
  /* Back from the menu or the pause button, Enter must mean the game again. */
  if (m24_match_is_paused (self->match) && !m24_widget_contains_focus (self))
    m24_page_take_focus (M24_PAGE (self));
  m24_match_set_paused (self->match, !m24_match_is_paused (self->match));
}

static void
pause_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  toggle_pause (M24_MATCH_PAGE (widget));
}

/* Until the game is over, Ctrl+P pauses it. */
static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (m24_match_get_phase (M24_MATCH_PAGE (widget)->match) == M24_PHASE_OVER)
    gtk_widget_activate_action (widget, "win.show", "s", "sets/deal");
  else
    gtk_widget_activate_action (widget, "match.pause", NULL);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_match_next_hand (M24_MATCH_PAGE (widget)->match);
}

static void
again_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_match_store_start_again (get_store (M24_MATCH_PAGE (widget)));
}

static gboolean
m24_match_page_get_hand (M24Page *page, M24Hand *hand, M24Rules *rules)
{
  M24Match *match = M24_MATCH_PAGE (page)->match;

  return !m24_match_is_covered (match) &&
         m24_page_get_hand_of (m24_match_get_round (match), hand, rules);
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_match_store_bring_back (get_store (M24_MATCH_PAGE (widget)));
}

static void
read_seats_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24MatchPage *self = M24_MATCH_PAGE (widget);

  m24_narrator_say_take (
      widget, m24_commentary_on_seats (self->match, m24_match_view_get_keys (self->view)));
}

/* A key that is held down acts once, so that leaning on one wins no race. */
static gboolean
activate_once_with_index (GtkWidget *page, const M24Key *key, const char *action, guint index)
{
  return key->is_repeat || gtk_widget_activate_action (page, action, "u", index);
}

static gboolean
activate_once (GtkWidget *page, const M24Key *key, const char *action)
{
  return key->is_repeat || gtk_widget_activate_action (page, action, NULL);
}

/* The seat that passes with the key N: the one that is answering, or else the only person's. */
static guint
find_passing_seat (M24Match *match)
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

/* Someone who has tabbed out of the page, or to a button that leads out of it, means Enter for
 * that. */
static gboolean
focus_leads_off_page (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  const char *action =
      GTK_IS_ACTIONABLE (focus) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)) : NULL;

  if (action != NULL && g_str_has_prefix (action, "win."))
    return TRUE;
  return focus != NULL && !gtk_widget_is_ancestor (focus, page);
}

static gboolean
activate_for_enter (GtkWidget *page, M24Match *match, const M24Key *key)
{
  if (m24_match_is_paused (match))
    return activate_once (page, key, "match.pause");
  if (m24_match_get_phase (match) == M24_PHASE_OVER)
    return activate_once (page, key, "match.again");
  return m24_match_get_phase (match) == M24_PHASE_SETTLED &&
         activate_once (page, key, "match.next");
}

/* Turns a key into one of the "match.…" actions. FALSE for a key that is left to the table. */
static gboolean
on_key (GtkWidget *page, const M24Key *key)
{
  M24MatchPage *self = M24_MATCH_PAGE (page);
  M24Match *match = self->match;
  const M24SeatKeys *keys = m24_match_view_get_keys (self->view);

  m24_narrator_note_key (page);
  if (m24_match_get_phase (match) == M24_PHASE_DEALING)
    on_changed (self);

  if (key->with_control)
    return FALSE;

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (key->keycode == keys[seat].slap.keycode || key->keycode == keys[seat].pass.keycode)
      return activate_once_with_index (
          page, key, key->keycode == keys[seat].slap.keycode ? "match.slap" : "match.pass", seat);

  if (m24_key_is_for (key, "match.choose"))
    return m24_match_get_phase (match) == M24_PHASE_CHOOSING &&
           activate_once_with_index (page, key, "match.choose", key->character - '1');
  if (m24_key_is_for (key, "match.next"))
    return !focus_leads_off_page (page) && activate_for_enter (page, match, key);
  if (m24_key_is_for (key, "match.pass") && find_passing_seat (match) != M24_NO_SEAT)
    return activate_once_with_index (page, key, "match.pass", find_passing_seat (match));
  return m24_key_find_command (key, "match.") != NULL &&
         activate_once (page, key, "match.read-seats");
}

static void
m24_match_page_dispose (GObject *object)
{
  M24MatchPage *self = M24_MATCH_PAGE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_weak_pointer (&self->offered);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (m24_match_page_parent_class)->dispose (object);
}

static void
m24_match_page_class_init (M24MatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_match_page_dispose;
  widget_class->map = m24_match_page_map;
  widget_class->unmap = m24_match_page_unmap;
  page_class->open = m24_match_page_open;
  page_class->get_hand = m24_match_page_get_hand;
  page_class->announce = m24_match_page_announce;

  gtk_widget_class_install_action (widget_class, "match.slap", "u", slap_action);
  gtk_widget_class_install_action (widget_class, "match.pass", "u", pass_action);
  gtk_widget_class_install_action (widget_class, "match.choose", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "match.pause", NULL, pause_action);
  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "match.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "match.again", NULL, again_action);
  gtk_widget_class_install_action (widget_class, "match.bring-back", NULL, bring_back_action);
  gtk_widget_class_install_action (widget_class, "match.read-seats", NULL, read_seats_action);

  g_type_ensure (M24_TYPE_MATCH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/match-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24MatchPage, view);
  gtk_widget_class_bind_template_child (widget_class, M24MatchPage, pause_button);
  gtk_widget_class_bind_template_callback (widget_class, toggle_pause);
}

static void
m24_match_page_init (M24MatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_keys_listen (GTK_WIDGET (self), on_key);

  self->match_signals = g_signal_group_new (M24_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (on_changed), self);
}
