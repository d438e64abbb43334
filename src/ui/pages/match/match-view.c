/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/match-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/math/expr.h"
#include "model/base/derived-properties.h"
#include "ui/pages/match/commentary.h"
#include "ui/pages/match/flying-cards.h"
#include "ui/pages/match/seat-button.h"
#include "ui/pages/match/seat-layout.h"
#include "ui/pages/match/seat-view.h"
#include "ui/sound/sound-effects.h"
#include "ui/speech/match-names.h"
#include "ui/speech/match-words.h"
#include "ui/speech/narrator.h"
#include "ui/table/table.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

/* Milliseconds. The last card is seen for a moment before the four are taken. */
#define TAKE_DELAY 650
#define STAGGER 80
#define SWAP_DELAY 380

#define PANEL_ASPECT 2.2F /* of a result panel with a short name */
#define PANEL_CLEARANCE 4

struct _M24MatchView
{
  AdwBin parent_instance;

  GtkWidget *seat_layout;
  M24Table *table;
  GtkBox *names;
  GtkWidget *result_panel;
  GtkWidget *trophy;
  GtkLabel *caption;
  GtkLabel *headline;
  M24FlyingCards *flying_cards;
  M24SeatView *seats[M24_MAX_SEATS];

  M24Match *match;
  GSignalGroup *match_signals;
  GSignalGroup *round_signals;
  M24SeatKeys keys[M24_MAX_SEATS];
  M24Phase shown_phase;
  gboolean shown_paused;
  GtkWidget *last_place; /* of the card that ended the game, if one did */
};

G_DEFINE_FINAL_TYPE (M24MatchView, m24_match_view, ADW_TYPE_BIN)

static gboolean
has_buttons (M24MatchView *self, gboolean paused, gboolean can_deal, gboolean over, gboolean naming)
{
  return paused || can_deal || over || naming;
}

/* For a widget that is about to be hidden or removed, and may have the focus. */
static void
move_focus_to_table (M24MatchView *self, GtkWidget *widget)
{
  if (m24_widget_contains_focus (widget))
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

static void
show_who_is_naming (M24MatchView *self)
{
  const guint turn = m24_match_get_turn (self->match);
  g_autofree char *name = NULL;

  if (turn == M24_NO_SEAT)
    return;

  name = m24_name_seat (m24_match_get_setup (self->match), turn);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->names)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_object_set (button, "player", name, NULL);
}

static gboolean
is_choosing_a_card (M24MatchView *self)
{
  return m24_match_get_phase (self->match) == M24_PHASE_CHOOSING &&
         m24_match_get_setup (self->match)->variant->choice_kind == M24_CHOICE_CARD;
}

static void
mark_places (M24MatchView *self)
{
  M24Round *round = m24_match_get_round (self->match);
  const M24Expr *last =
      self->shown_phase == M24_PHASE_OVER ? m24_round_get_last_card (round) : NULL;

  self->last_place = NULL;
  for (guint index = 0; index < m24_round_get_n_places (round); index++)
    {
      GtkWidget *place = m24_table_get_place (self->table, index);

      if (last != NULL && m24_round_get_place (round, index) == last)
        self->last_place = place;
      m24_widget_set_css_class (place, "last", place == self->last_place);
      m24_widget_set_css_class (
          place, "lit", is_choosing_a_card (self) && m24_match_can_choose (self->match, index));
      m24_widget_set_css_class (place, "going-back",
                                index == m24_match_get_put_back (self->match) &&
                                    !self->shown_paused);
    }
}

/* NULL unless a game has only just been put away for this one. */
static const char *
get_undo_note (M24MatchView *self)
{
  return m24_undo_offer_is_current (GTK_WIDGET (self)) ? _ ("Undo brings back the last game.")
                                                       : NULL;
}

static void
show_remark (M24MatchView *self)
{
  const M24Remark remark = m24_commentary_remark (self->match);
  g_autofree char *report = remark.text;
  g_autofree char *text = g_strjoin ("\n", report, get_undo_note (self), NULL);

  m24_table_set_remark (self->table, text, remark.pose);
}

static void
show_winners (M24MatchView *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_winners = 0;

  for (guint seat = 0; seat < m24_match_count_seats (self->match); seat++)
    if (m24_match_is_winner (self->match, seat))
      {
        g_autofree char *name = m24_name_seat (m24_match_get_setup (self->match), seat);

        g_string_append_printf (names, "%s%s", n_winners++ > 0 ? "\n" : "", name);
      }

  gtk_label_set_label (self->caption, ngettext ("The winner", "The winners", n_winners));
  gtk_label_set_label (self->headline, names->str);
}

static void
show_way (M24MatchView *self, const M24Expr *way)
{
  g_autofree char *text =
      way != NULL ? m24_expr_format_equation (way)
                  : m24_hand_to_list (m24_round_get_hand (m24_match_get_round (self->match)));

  gtk_label_set_label (self->caption,
                       /* Translators: captions, over a sum and over four cards. */
                       way != NULL ? _ ("There was a way") : _ ("There is no way to 24 with"));
  gtk_label_set_label (self->headline, text);
}

/* The panel lies where the cards were, once they have been taken. It shows the winner's trophy, or
 * an answer to a hand that nobody made. */
static void
show_result_panel (M24MatchView *self)
{
  const M24Phase phase = m24_match_get_phase (self->match);
  const M24Expr *way = NULL;
  const gboolean is_unsolved = phase == M24_PHASE_SETTLED && !m24_match_is_paused (self->match) &&
                               m24_match_is_unsolved (self->match, &way);

  gtk_widget_set_visible (self->result_panel, is_unsolved || phase == M24_PHASE_OVER);
  gtk_widget_set_visible (self->trophy, phase == M24_PHASE_OVER);
  gtk_widget_set_direction (GTK_WIDGET (self->headline),
                            is_unsolved ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);

  if (is_unsolved)
    show_way (self, way);
  else if (phase == M24_PHASE_OVER)
    show_winners (self);
}

static float
panel_width_in (const graphene_rect_t *room)
{
  return MIN (room->size.width, room->size.height * PANEL_ASPECT);
}

/* The part of @area, to one side of @card, in which the result panel can be largest. */
static graphene_rect_t
find_room_for_panel (const graphene_rect_t *area, const graphene_rect_t *card)
{
  const float x = area->origin.x;
  const float y = area->origin.y;
  const float right = card->origin.x + card->size.width + PANEL_CLEARANCE;
  const float below = card->origin.y + card->size.height + PANEL_CLEARANCE;
  const graphene_rect_t sides[] = {
    { { x, y }, { card->origin.x - PANEL_CLEARANCE - x, area->size.height } },
    { { right, y }, { x + area->size.width - right, area->size.height } },
    { { x, y }, { area->size.width, card->origin.y - PANEL_CLEARANCE - y } },
    { { x, below }, { area->size.width, y + area->size.height - below } },
  };
  const graphene_rect_t *best = sides;

  for (guint i = 1; i < G_N_ELEMENTS (sides); i++)
    if (panel_width_in (&sides[i]) > panel_width_in (best))
      best = &sides[i];
  return *best;
}

/* The result panel lies over the cards' places, and keeps clear of a card that stays on show. */
static gboolean
position_overlay (M24MatchView *self, GtkWidget *child, GdkRectangle *position)
{
  GtkWidget *card_area = gtk_widget_get_parent (m24_table_get_place (self->table, 0));
  graphene_rect_t bounds;
  graphene_rect_t card;

  if (child != self->result_panel ||
      !gtk_widget_compute_bounds (card_area, self->seat_layout, &bounds))
    return FALSE;

  if (self->last_place != NULL &&
      gtk_widget_compute_bounds (self->last_place, self->seat_layout, &card))
    bounds = find_room_for_panel (&bounds, &card);

  *position = (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                              (int) bounds.size.height };
  return TRUE;
}

static void
show_match (M24MatchView *self)
{
  self->shown_phase = m24_match_get_phase (self->match);
  self->shown_paused = m24_match_is_paused (self->match);

  m24_table_set_n_covered (self->table, m24_round_get_n_places (m24_match_get_round (self->match)));
  g_signal_group_set_target (self->round_signals, m24_match_get_round (self->match));
  show_remark (self);
  m24_widget_set_css_class (self->table, "settled",
                            self->shown_phase >= M24_PHASE_SETTLED && !self->shown_paused);
  /* The last card of a game shares the felt with the winner's result panel. */
  m24_table_set_centers_winner (self->table, self->shown_phase != M24_PHASE_OVER);
  mark_places (self);
  show_result_panel (self);
  m24_widget_set_css_class (self->table, "cleared", gtk_widget_get_visible (self->result_panel));

  /* The keyboard's layout may change at any time. */
  m24_seat_keys_assign (gtk_widget_get_display (GTK_WIDGET (self)),
                        m24_match_get_setup (self->match), self->keys);
  for (guint seat = 0; seat < m24_match_count_seats (self->match); seat++)
    m24_seat_view_set_keys (self->seats[seat], &self->keys[seat]);
}

/* The cards come first, since the race is on as soon as they are up. */
static void
tell_position (M24MatchView *self)
{
  if (self->shown_phase < M24_PHASE_SETTLED)
    m24_table_announce_cards (self->table);
  if (self->shown_phase != M24_PHASE_LOOKING || self->shown_paused ||
      m24_match_get_last_events (self->match)->len > 0)
    m24_narrator_say_take (GTK_WIDGET (self), m24_commentary_on_events (self->match));
}

/* Someone who has tabbed to Slap has seconds to answer, and the next stop would be Give Up. */
static void
focus_next_step (M24MatchView *self)
{
  if (m24_match_can_give_up (self->match) && m24_widget_contains_focus (self) &&
      !m24_widget_contains_focus (self->table))
    gtk_widget_grab_focus (m24_table_get_place (self->table, 0));
  m24_table_start_step (self->table);
}

static void
on_changed (M24MatchView *self)
{
  const M24Phase phase_before = self->shown_phase;
  const gboolean was_paused = self->shown_paused;

  show_match (self);
  if (self->shown_paused)
    m24_flying_cards_finish (self->flying_cards);

  if (self->shown_phase != phase_before || self->shown_phase == M24_PHASE_CHOOSING ||
      self->shown_paused != was_paused)
    focus_next_step (self);

  if (self->shown_paused != was_paused)
    tell_position (self);
  else if (phase_before != M24_PHASE_LOOKING && self->shown_phase == M24_PHASE_LOOKING)
    m24_table_announce_cards (self->table);
}

static gboolean
is_slap (M24MatchEventKind kind)
{
  return kind == M24_MATCH_SLAPPED || kind == M24_MATCH_SLAPPED_FIRST ||
         kind == M24_MATCH_SLAPPED_TO_REFUTE;
}

static void
on_announced (M24MatchView *self, const GArray *events)
{
  g_autofree char *report = m24_commentary_on_events (self->match);

  /* Play has begun, and an Undo that is meant for a merge must not swap the game. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && m24_undo_offer_is_current (GTK_WIDGET (self)))
    {
      m24_undo_offer_move_to_menu (GTK_WIDGET (self));
      show_match (self);
    }

  for (guint i = 0; i < events->len; i++)
    if (is_slap (g_array_index (events, M24MatchEvent, i).kind))
      m24_play_sound (self, M24_SOUND_SLAP);

  m24_table_set_last_move (self->table, report);
  m24_narrator_say (GTK_WIDGET (self), report);
}

static char *
on_asked (M24MatchView *self, M24Question question)
{
  if (question == M24_QUESTION_TIME)
    return m24_commentary_on_time (self->match);
  return question == M24_QUESTION_WHAT_NOW ? m24_commentary_on_wait (self->match, self->keys)
                                           : NULL;
}

/* A slap or a pick that comes just too late must not wipe out the ruling that all are reading. */
static void
restore_ruling (M24MatchView *self)
{
  if (self->shown_phase >= M24_PHASE_SETTLED)
    show_match (self);
}

static void
on_refused (M24MatchView *self, const M24MatchRefusal *refusal)
{
  g_autofree char *reason = m24_match_words_for_refusal (self->match, refusal);

  m24_play_sound (self, M24_SOUND_REFUSAL);
  m24_table_say (self->table, reason, M24_POSE_THINKING);
  restore_ruling (self);
}

static char *
explain_lock (M24MatchView *self)
{
  return m24_match_words_for_phase (self->match);
}

static void
on_card_moved (M24MatchView *self, const M24CardMove *move)
{
  GtkWidget *place = m24_table_get_place (self->table, move->place);
  GtkWidget *pile =
      move->seat != M24_NO_SEAT ? m24_seat_view_get_pile (self->seats[move->seat]) : NULL;
  const gboolean is_swap = self->shown_phase == M24_PHASE_CHOOSING;
  const guint stagger = move->place * STAGGER;

  if (move->is_dealt && move->place == 0)
    m24_play_sound (self, M24_SOUND_DEAL);

  if (move->is_dealt)
    m24_flying_cards_deal (self->flying_cards, pile, place, is_swap ? SWAP_DELAY : stagger);
  else
    m24_flying_cards_take (self->flying_cards, &move->card, place, pile,
                           is_swap ? 0 : TAKE_DELAY + stagger);
}

static gboolean
on_pick (M24MatchView *self, guint place)
{
  const gboolean is_choice = is_choosing_a_card (self);

  if (is_choice)
    m24_match_choose (self->match, place);
  return is_choice;
}

static void
on_sum_edited (M24MatchView *self, const char *text)
{
  m24_match_edit_sum (self->match, text);
}

static gboolean
on_sum (M24MatchView *self, const char *text)
{
  m24_match_answer_with_sum (self->match, text);
  return TRUE;
}

static gboolean
m24_match_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (M24_MATCH_VIEW (widget)->table));
}

/* GTK's own would fall back on grab_focus, and Shift+Tab could never leave. */
static gboolean
m24_match_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static M24Match *
get_match (M24MatchView *self)
{
  return self->match;
}

static void
m24_match_view_dispose (GObject *object)
{
  M24MatchView *self = M24_MATCH_VIEW (object);

  g_clear_object (&self->round_signals);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (m24_match_view_parent_class)->dispose (object);
}

static void
m24_match_view_class_init (M24MatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_match_view_dispose;
  widget_class->focus = m24_match_view_focus;
  widget_class->grab_focus = m24_match_view_grab_focus;
  m24_derived_object (klass, "match", M24_TYPE_MATCH, G_CALLBACK (get_match));

  g_type_ensure (M24_TYPE_FLYING_CARDS);
  g_type_ensure (M24_TYPE_SEAT_LAYOUT);

  gtk_widget_class_set_css_name (widget_class, "match");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, seat_layout);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, table);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, names);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, result_panel);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, trophy);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, caption);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, headline);
  gtk_widget_class_bind_template_child (widget_class, M24MatchView, flying_cards);
  gtk_widget_class_bind_template_callback (widget_class, position_overlay);
  gtk_widget_class_bind_template_callback (widget_class, has_buttons);
  gtk_widget_class_bind_template_callback (widget_class, move_focus_to_table);
  gtk_widget_class_bind_template_callback (widget_class, show_who_is_naming);
  gtk_widget_class_bind_template_callback (widget_class, on_pick);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_edited);
  gtk_widget_class_bind_template_callback (widget_class, explain_lock);
  gtk_widget_class_bind_template_callback (widget_class, on_sum);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
}

static void
m24_match_view_init (M24MatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_data (self->round_signals, "event", G_CALLBACK (restore_ruling), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  self->match_signals = g_signal_group_new (M24_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (on_changed), self);
  g_signal_group_connect_swapped (self->match_signals, "announced", G_CALLBACK (on_announced),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->match_signals, "card-moved", G_CALLBACK (on_card_moved),
                                  self);
}

static void
replace_seats (M24MatchView *self, GListModel *seats)
{
  for (guint i = 0; i < M24_MAX_SEATS && self->seats[i] != NULL; i++)
    {
      move_focus_to_table (self, GTK_WIDGET (self->seats[i]));
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->seats[i])));
      gtk_box_remove (self->names, gtk_widget_get_first_child (GTK_WIDGET (self->names)));
    }

  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (M24Seat) seat = g_list_model_get_item (seats, i);
      GtkWidget *button = m24_seat_button_new_for_naming (seat);

      self->seats[i] = m24_seat_view_new (seat);
      gtk_widget_set_parent (GTK_WIDGET (self->seats[i]), self->seat_layout);
      gtk_box_append (self->names, button);
    }
}

void
m24_match_view_set_match (M24MatchView *self, M24Match *match)
{
  m24_flying_cards_finish (self->flying_cards);
  if (g_set_object (&self->match, match))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->names), FALSE);
      replace_seats (self, m24_match_get_seats (match));
    }
  g_signal_group_set_target (self->match_signals, match);
  m24_derived_notify (self);
  show_match (self);
}

void
m24_match_view_announce (M24MatchView *self)
{
  show_remark (self);
  m24_table_start_step (self->table);
  if (self->shown_phase != M24_PHASE_DEALING && !self->shown_paused)
    tell_position (self);
  m24_narrator_say (GTK_WIDGET (self), get_undo_note (self));
  if (self->shown_phase != M24_PHASE_OVER)
    m24_narrator_say_take (GTK_WIDGET (self), m24_commentary_on_keys (self->match, self->keys));
  if (self->shown_phase == M24_PHASE_DEALING || self->shown_paused)
    tell_position (self);

  if (self->shown_phase == M24_PHASE_DEALING && !self->shown_paused)
    for (guint place = 0; place < m24_round_get_n_places (m24_match_get_round (self->match));
         place++)
      on_card_moved (self, &(M24CardMove){ .place = place,
                                           .seat = m24_match_get_owner (self->match, place),
                                           .is_dealt = TRUE });
}

const M24SeatKeys *
m24_match_view_get_keys (M24MatchView *self)
{
  return self->keys;
}
