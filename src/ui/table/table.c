/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/table.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

#include "config.h"
#include "model/base/derived-properties.h"
#include "ui/base/compat.h"
#include "ui/base/key-listener.h"
#include "ui/sound/sound-effects.h"
#include "ui/speech/braille-name.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/table/card-area.h"
#include "ui/table/card-drag.h"
#include "ui/table/guide-arrow.h"
#include "ui/table/operator-bar.h"
#include "ui/table/scorepad.h"
#include "ui/table/table-layout.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

struct _M24Table
{
  GtkWidget parent_instance;

  M24Dealer *dealer;
  M24CardArea *card_area;
  GtkWidget *tray;
  M24OperatorBar *operator_bar;
  AdwBin *outcome;
  M24Scorepad *scorepad;
  GtkWidget *tools;
  GtkWidget *undo_button;
  GtkWidget *nudge_button;
  GtkWidget *hint_button;
  GtkWidget *no_answer_button;
  GtkWidget *pointed_at; /* or NULL */
  M24CardDrag *drag;
  gboolean is_solo;
  gboolean allows_vertical_tokens;

  M24Round *round;
  M24Round *blank; /* what the template binds to while there is no round */
  GSignalGroup *round_signals;
  gboolean is_confirming; /* No Answer has been pressed once, and waits for a second press */
};

enum
{
  PROP_ROUND = 1,
  PROP_SHOWS_OUTCOME,
  PROP_SOLO,
  N_PROPS
};

enum
{
  PICK,
  SUM,
  SUM_EDITED,
  EXPLAIN_LOCK,
  ASKED,
  N_SIGNALS
};

static const struct
{
  const char *action;
  void (*func) (M24Round *round);
} moves[] = {
  { "table.undo", m24_round_undo },         { "table.redo", m24_round_redo },
  { "table.reset", m24_round_reset },       { "table.hint", m24_round_ask_hint },
  { "table.nudge", m24_round_ask_nudge },   { "table.no-answer", m24_round_call_no_answer },
  { "table.put-down", m24_round_put_down },
};

static const char *const questions[] = {
  [M24_QUESTION_CARDS] = "table.read-cards",
  [M24_QUESTION_SCOREPAD] = "table.read-scorepad",
  [M24_QUESTION_LAST_MOVE] = "table.read-last-move",
  [M24_QUESTION_TIME] = "table.read-time",
  [M24_QUESTION_WHAT_NOW] = "table.read-prompt",
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void m24_table_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24Table,
                               m24_table,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, m24_table_buildable_init))

static void
set_confirming (M24Table *self, gboolean is_confirming)
{
  int width = -1;

  /* Shorter words must not pull the button from under the pointer. */
  if (is_confirming)
    width = m24_widget_get_natural_size (self->no_answer_button, GTK_ORIENTATION_HORIZONTAL, -1);
  gtk_widget_set_size_request (self->no_answer_button, width, -1);

  self->is_confirming = is_confirming;
  /* Translators: on the No Answer button, which waits to be pressed again. */
  g_object_set (self->no_answer_button, "text", is_confirming ? _ ("Sure?") : _ ("No Answer"),
                "lit", is_confirming, NULL);
}

static M24Round *
get_shown (M24Table *self)
{
  return self->round != NULL ? self->round : self->blank;
}

static void
unfocus_tool_unless (M24Table *self, GtkWidget *button, M24RoundFlags flag)
{
  if ((m24_round_get_flags (get_shown (self)) & flag) == 0 && gtk_widget_is_focus (button))
    m24_table_focus_cards (self);
}

static void
show_undo (M24Table *self)
{
  m24_dealer_offer_undo (self->dealer, m24_undo_offer_get_message (GTK_WIDGET (self)));
  g_object_set (
      self->undo_button, "ready",
      m24_undo_offer_is_current (GTK_WIDGET (self)) || m24_round_can_undo (get_shown (self)), NULL);
}

/* The tokens stay in a row while a winning card is centred, or an outcome is shown. */
static void
arrange_tokens (M24Table *self)
{
  const gboolean may_be_vertical = self->is_solo &&
                                   gtk_widget_get_visible (GTK_WIDGET (self->operator_bar)) &&
                                   m24_round_get_state (get_shown (self)) != M24_ROUND_MADE;

  if (self->allows_vertical_tokens != may_be_vertical)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->allows_vertical_tokens = may_be_vertical;
}

/* Among seats a finished sum cannot be taken back, and on a phone it needs the buttons' room. */
static void
show_tools (M24Table *self)
{
  const gboolean are_shown =
      self->is_solo || m24_round_get_state (get_shown (self)) == M24_ROUND_PLAYING;

  if (are_shown == gtk_widget_get_child_visible (self->tools))
    return;
  if (m24_widget_contains_focus (self->tools))
    m24_table_focus_cards (self);
  gtk_widget_set_child_visible (self->tools, are_shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->tools), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !are_shown, -1);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_round (M24Table *self)
{
  M24Round *round = self->round;

  /* A focused scorepad would be read out as it changes, over the announcement of the move. */
  if (!m24_scorepad_is_typing (self->scorepad) && m24_widget_contains_focus (self->scorepad))
    m24_table_focus_cards (self);

  m24_card_area_show (self->card_area, round);
  m24_scorepad_show (self->scorepad, round);
  m24_operator_bar_show (self->operator_bar, round);
  m24_card_drag_follow (self->drag, round);
  arrange_tokens (self);
  show_tools (self);
  show_undo (self);
  m24_table_start_step (self);
}

static void
explain_refusal (M24Table *self, const M24RoundEvent *event)
{
  g_autofree char *reason = NULL;

  if (event->refusal == M24_REFUSAL_LOCKED)
    g_signal_emit (self, signals[EXPLAIN_LOCK], 0, &reason);
  m24_table_say (self, reason != NULL ? reason : m24_remark_on_refusal (self->round, event),
                 M24_POSE_THINKING);
  m24_dealer_illustrate_refusal (self->dealer, event);
}

static void
on_round_event (M24Table *self, const M24RoundEvent *event)
{
  /* Otherwise one Undo too many would take the offer, and replace this hand. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (m24_round_is_begun (self->round) || m24_round_is_over (self->round)))
    m24_undo_offer_move_to_menu (GTK_WIDGET (self));
  set_confirming (self, FALSE);
  m24_play_sound_for_event (self, self->round, event);

  if (event->kind == M24_EVENT_REFUSED)
    {
      explain_refusal (self, event);
      return;
    }

  m24_dealer_comment (self->dealer, event);
  /* Among seats, it is the ruling that tells who has made the hand. */
  if (self->is_solo || m24_round_get_state (self->round) != M24_ROUND_MADE)
    m24_dealer_narrate (self->dealer, event);
  m24_card_area_animate_event (self->card_area, event);

  /* After a merge the cards come first, since the next step may not use its result. */
  if (event->kind == M24_EVENT_PICKED)
    m24_switch_access_start_at (GTK_WIDGET (self->operator_bar));
}

static void
on_sum_typed (M24Table *self, const char *text)
{
  g_autofree char *sum = g_strdup (text); /* the field is emptied while a right sum is played */
  g_autoptr (GError) error = NULL;
  gboolean handled = FALSE;

  g_signal_emit (self, signals[SUM], 0, sum, &handled);
  if (handled || m24_round_play_sum (self->round, sum, &error))
    return;

  m24_play_sound (self, M24_SOUND_REFUSAL);
  m24_table_say (self, error->message, M24_POSE_THINKING);
}

static void
on_sum_edited (M24Table *self, const char *text)
{
  m24_undo_offer_move_to_menu (GTK_WIDGET (self));
  g_signal_emit (self, signals[SUM_EDITED], 0, text);
}

/* The actions stay enabled: one that is not possible says why, and its button keeps the focus. */
static void
move_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Table *self = M24_TABLE (widget);

  if (g_str_equal (action, "table.put-down"))
    m24_card_drag_cancel (self->drag);

  if (g_str_equal (action, "table.undo") && m24_undo_offer_is_current (widget))
    m24_undo_offer_take (widget);
  else if (self->round == NULL)
    m24_narrator_say (widget, _ ("The cards are face down."));
  else
    for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
      if (g_str_equal (moves[i].action, action))
        moves[i].func (self->round);
}

static void
question_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Table *self = M24_TABLE (widget);
  const gboolean is_typing =
      m24_scorepad_is_typing (self->scorepad) && m24_widget_contains_focus (self->scorepad);
  M24Question question = 0;
  char *answer = NULL;

  while (!g_str_equal (questions[question], action))
    question++;

  g_signal_emit (self, signals[ASKED], 0, question, &answer);
  m24_narrator_say_take (
      widget, answer != NULL ? answer : m24_dealer_answer (self->dealer, question, is_typing));
}

static char *
word_hint_button (M24Table *self, gboolean tells_all)
{
  /* Translators: a small button, in place of Hint when the next hint is the whole answer. */
  return g_strdup (tells_all ? _ ("Reveal") : _ ("Hint"));
}

static void
explain_places_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const guint n_places = m24_round_get_n_places (get_shown (M24_TABLE (widget)));
  g_autofree char *text =
      /* Translators: %u is the number of cards that were dealt, from 2 to 6. */
      g_strdup_printf (
          _ ("Keys 1 to %u pick a card by its place, not by its value. To type a sum, press T."),
          n_places);

  m24_table_say (M24_TABLE (widget), text, M24_POSE_THINKING);
}

static void
pick_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Table *self = M24_TABLE (widget);
  const guint place = g_variant_get_uint32 (parameter);
  gboolean handled = FALSE;

  if (place >= m24_round_get_n_places (get_shown (self)))
    {
      explain_places_action (widget, action, NULL);
      return;
    }

  g_signal_emit (self, signals[PICK], 0, place, &handled);
  if (!handled && self->round != NULL)
    m24_round_pick (self->round, place);
}

static void
token_action (GtkWidget *widget, const char *action, GVariant *op)
{
  if (M24_TABLE (widget)->round != NULL)
    m24_round_choose_token (M24_TABLE (widget)->round, (M24Op) g_variant_get_uint32 (op));
}

static void
typing_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Scorepad *scorepad = M24_TABLE (widget)->scorepad;

  if (g_str_equal (action, "table.toggle-typing") && m24_scorepad_is_typing (scorepad))
    m24_scorepad_stop_typing (scorepad);
  else if (!m24_scorepad_start_typing (scorepad))
    m24_narrator_say (widget, _ ("There is no sum to type just now."));
}

/* The button must be pressed twice running, since a call cannot be undone. */
static void
ask_no_answer_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Table *self = M24_TABLE (widget);

  if (self->is_confirming || !m24_round_is_in_play (get_shown (self)))
    {
      gtk_widget_activate_action (widget, "table.no-answer", NULL);
      return;
    }

  set_confirming (self, TRUE);
  m24_table_say (self, _ ("A call is final. Press again if these cards cannot be done."),
                 M24_POSE_THINKING);
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  const M24Command *command = m24_key_find_command (key, "table.");
  const char op_key[] = { (char) (key->character == 'x' ? '*' : key->character), '\0' };

  /* Holding H must not spend both hints, nor holding 1 pick a card up and put it down. */
  if (command == NULL || (key->is_repeat && !m24_key_is_for (key, "table.undo") &&
                          !m24_key_is_for (key, "table.redo")))
    return FALSE;

  /* At the card table, which has no hints, that key slaps. */
  if (m24_key_is_for (key, "table.nudge") &&
      (m24_round_get_flags (get_shown (M24_TABLE (widget))) & M24_ROUND_WITH_HINTS) == 0)
    return FALSE;

  if (g_str_equal (command->action, "table.pick"))
    return gtk_widget_activate_action (widget, command->action, "u", key->character - '1');
  if (g_str_equal (command->action, "table.token"))
    return gtk_widget_activate_action (widget, command->action, "u",
                                       (guint) strcspn (M24_OP_KEYS, op_key));
  return gtk_widget_activate_action (widget, command->action, NULL);
}

static void
m24_table_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (m24_table_parent_class)->root (widget);

  m24_undo_offer_watch (widget, G_CALLBACK (show_undo));
}

static gboolean
m24_table_grab_focus (GtkWidget *widget)
{
  M24Table *self = M24_TABLE (widget);

  return m24_scorepad_is_typing (self->scorepad)
             ? m24_scorepad_start_typing (self->scorepad)
             : gtk_widget_grab_focus (GTK_WIDGET (self->card_area));
}

/* When Shift+Tab runs out of children GTK grabs the focus for their parent, which would hand it
 * back to the card area for ever. */
static gboolean
m24_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24Table *self = M24_TABLE (widget);

  if (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_is_focus (GTK_WIDGET (self->card_area)))
    return FALSE;

  /* Up and down lead between the cards and the tokens, even where those are side by side. */
  if (m24_operator_bar_is_vertical (self->operator_bar) &&
      gtk_widget_get_mapped (GTK_WIDGET (self->operator_bar)))
    {
      if (direction == GTK_DIR_DOWN && m24_widget_contains_focus (self->card_area))
        return gtk_widget_child_focus (GTK_WIDGET (self->card_area), direction) ||
               gtk_widget_child_focus (GTK_WIDGET (self->operator_bar), GTK_DIR_TAB_FORWARD);
      if (direction == GTK_DIR_UP && m24_widget_contains_focus (self->operator_bar))
        return gtk_widget_child_focus (GTK_WIDGET (self->operator_bar), direction) ||
               gtk_widget_child_focus (GTK_WIDGET (self->card_area), direction);
    }

  /* GTK also grabs it when the focus enters, which would skip the cards for an open field. */
  if (direction != GTK_DIR_TAB_BACKWARD && !m24_widget_contains_focus (widget))
    return gtk_widget_grab_focus (GTK_WIDGET (self->card_area));

  return GTK_WIDGET_CLASS (m24_table_parent_class)->focus (widget, direction);
}

static void
m24_table_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  m24_table_layout_allocate (widget, width, height, M24_TABLE (widget)->allows_vertical_tokens);
}

/* The cards come last, since one that is dragged passes over the rest. */
static void
m24_table_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24Table *self = M24_TABLE (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child != GTK_WIDGET (self->card_area))
      gtk_widget_snapshot_child (widget, child, snapshot);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->card_area), snapshot);
  if (self->pointed_at != NULL)
    m24_guide_arrow_snapshot (snapshot, widget, self->pointed_at);
}

static void
set_shows_outcome (M24Table *self, gboolean shows_outcome)
{
  GtkWidget *shown = shows_outcome ? GTK_WIDGET (self->outcome) : GTK_WIDGET (self->operator_bar);

  if (!gtk_widget_get_visible (shown) && m24_widget_contains_focus (self->tray))
    m24_table_focus_cards (self);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), shows_outcome);
  gtk_widget_set_visible (GTK_WIDGET (self->operator_bar), !shows_outcome);
  arrange_tokens (self);
}

static void
set_solo (M24Table *self, gboolean is_solo)
{
  m24_widget_set_css_class (self->card_area, "solo", is_solo);
  self->is_solo = is_solo;
  arrange_tokens (self);
}

static void
m24_table_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  M24Table *self = M24_TABLE (buildable);

  if (g_strcmp0 (type, "outcome") == 0)
    adw_bin_set_child (self->outcome, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "tool") == 0)
    gtk_widget_insert_before (GTK_WIDGET (child), self->tools, self->no_answer_button);
  else
    gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
}

static void
m24_table_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_table_add_child;
}

static void
m24_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ROUND)
    m24_table_set_round (M24_TABLE (object), g_value_get_object (value));
  else if (id == PROP_SHOWS_OUTCOME)
    set_shows_outcome (M24_TABLE (object), g_value_get_boolean (value));
  else if (id == PROP_SOLO)
    set_solo (M24_TABLE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_table_dispose (GObject *object)
{
  M24Table *self = M24_TABLE (object);

  g_clear_object (&self->round_signals);
  g_clear_object (&self->round);
  g_clear_object (&self->blank);
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_table_parent_class)->dispose (object);
}

static void
m24_table_class_init (M24TableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_table_dispose;
  G_OBJECT_CLASS (klass)->set_property = m24_table_set_property;
  widget_class->root = m24_table_root;
  widget_class->get_request_mode = m24_widget_request_height_for_width;
  widget_class->measure = m24_table_layout_measure;
  widget_class->size_allocate = m24_table_size_allocate;
  widget_class->snapshot = m24_table_snapshot;
  widget_class->focus = m24_table_focus;
  widget_class->grab_focus = m24_table_grab_focus;

  properties[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, M24_TYPE_ROUND,
                                                G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWS_OUTCOME] = g_param_spec_boolean ("shows-outcome", NULL, NULL, FALSE,
                                                         G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SOLO] =
      g_param_spec_boolean ("solo", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  m24_derived_object (klass, "shown", M24_TYPE_ROUND, G_CALLBACK (get_shown));

  signals[EXPLAIN_LOCK] = g_signal_new ("explain-lock", M24_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_STRING, 0);
  signals[ASKED] = g_signal_new ("asked", M24_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_STRING, 1, G_TYPE_UINT);
  signals[PICK] =
      g_signal_new ("pick", M24_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                    NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);
  signals[SUM] =
      g_signal_new ("sum", M24_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                    NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
  signals[SUM_EDITED] = g_signal_new ("sum-edited", M24_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (M24_TYPE_DEALER);
  g_type_ensure (M24_TYPE_OPERATOR_BAR);
  g_type_ensure (M24_TYPE_SCOREPAD);
  g_type_ensure (M24_TYPE_CARD_AREA);

  gtk_widget_class_install_action (widget_class, "table.pick", "u", pick_action);
  gtk_widget_class_install_action (widget_class, "table.token", "u", token_action);
  gtk_widget_class_install_action (widget_class, "table.explain-places", NULL,
                                   explain_places_action);
  gtk_widget_class_install_action (widget_class, "table.type-sum", NULL, typing_action);
  gtk_widget_class_install_action (widget_class, "table.toggle-typing", NULL, typing_action);
  gtk_widget_class_install_action (widget_class, "table.ask-no-answer", NULL, ask_no_answer_action);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i].action, NULL, move_action);
  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    gtk_widget_class_install_action (widget_class, questions[i], NULL, question_action);

  gtk_widget_class_set_css_name (widget_class, "table");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_layout_role ());
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/table.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Table, dealer);
  gtk_widget_class_bind_template_child (widget_class, M24Table, card_area);
  gtk_widget_class_bind_template_child (widget_class, M24Table, tray);
  gtk_widget_class_bind_template_child (widget_class, M24Table, operator_bar);
  gtk_widget_class_bind_template_child (widget_class, M24Table, outcome);
  gtk_widget_class_bind_template_child (widget_class, M24Table, scorepad);
  gtk_widget_class_bind_template_child (widget_class, M24Table, tools);
  gtk_widget_class_bind_template_child (widget_class, M24Table, undo_button);
  gtk_widget_class_bind_template_child (widget_class, M24Table, hint_button);
  gtk_widget_class_bind_template_callback (widget_class, word_hint_button);
  gtk_widget_class_bind_template_child (widget_class, M24Table, no_answer_button);
  gtk_widget_class_bind_template_child (widget_class, M24Table, nudge_button);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_edited);
  gtk_widget_class_bind_template_callback (widget_class, m24_table_focus_cards);
}

static void
m24_table_init (M24Table *self)
{
  const M24Hand any = m24_hand_first (M24_CLASSIC_CARDS);

  self->blank = m24_round_new_for_hand (&any, M24_STANDARD_RULES, M24_ROUND_PLAIN);
  m24_round_set_locked (self->blank, TRUE);

  gtk_widget_init_template (GTK_WIDGET (self));
  m24_keys_listen (GTK_WIDGET (self), on_key);
  m24_braille_name_add_container (self);

  self->drag = m24_card_drag_install (GTK_WIDGET (self), self->card_area);

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "changed", G_CALLBACK (show_round), self);
  g_signal_group_connect_swapped (self->round_signals, "event", G_CALLBACK (on_round_event), self);
  show_round (self);
}

void
m24_table_set_round (M24Table *self, M24Round *round)
{
  if (!g_set_object (&self->round, round))
    return;

  m24_dealer_set_round (self->dealer, round);
  g_signal_group_set_target (self->round_signals, round);
  set_confirming (self, FALSE);
  unfocus_tool_unless (self, self->nudge_button, M24_ROUND_WITH_HINTS);
  unfocus_tool_unless (self, self->hint_button, M24_ROUND_WITH_HINTS);
  unfocus_tool_unless (self, self->no_answer_button, M24_ROUND_WITH_CALLS);
  m24_keys_set_n_places (GTK_WIDGET (self), m24_round_get_n_places (get_shown (self)));
  show_round (self);
  m24_derived_notify (self);
}

M24Round *
m24_table_get_round (M24Table *self)
{
  return self->round;
}

M24Dealer *
m24_table_get_dealer (M24Table *self)
{
  return self->dealer;
}

GtkWidget *
m24_table_get_place (M24Table *self, guint place)
{
  return m24_card_area_get_place (self->card_area, place);
}

void
m24_table_set_remark (M24Table *self, const char *text, M24Pose pose)
{
  m24_dealer_set_remark (self->dealer, text, pose);
}

void
m24_table_deal_in (M24Table *self)
{
  set_confirming (self, FALSE);
  m24_dealer_show_remark (self->dealer);
  m24_card_area_animate_deal (self->card_area);
  m24_play_sound (self, M24_SOUND_DEAL);
  m24_table_start_step (self);
  m24_table_announce_cards (self);
}

void
m24_table_announce_cards (M24Table *self)
{
  gboolean is_named = FALSE;

  if (self->round == NULL)
    return;

  if (!m24_narrator_is_arriving_at (self->card_area))
    m24_braille_name_redraw (self->card_area);
  else if (!m24_switch_access_is_on () && gtk_widget_is_focus (GTK_WIDGET (self->card_area)))
    g_free (m24_narrate_position_briefly (self->round, &is_named));
  m24_narrator_say_take (GTK_WIDGET (self), is_named ? m24_narrate_rest_of_table (self->round)
                                                     : m24_narrate_table (self->round));
}

void
m24_table_set_last_move (M24Table *self, const char *words)
{
  m24_dealer_set_last_move (self->dealer, words);
}

void
m24_table_say (M24Table *self, const char *text, M24Pose pose)
{
  m24_dealer_show_text (self->dealer, text, pose);
  m24_narrator_say (GTK_WIDGET (self), text);
}

void
m24_table_focus_cards (M24Table *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->card_area));
}

void
m24_table_start_step (M24Table *self)
{
  M24Round *round = get_shown (self);
  const guint held = m24_round_get_held (round);
  GtkWidget *start = GTK_WIDGET (self->card_area);
  guint first = 0;
  M24Op op;

  while (m24_round_get_place (round, first) == NULL)
    first++;

  /* A second press must not put the held card down. */
  if (held == first && m24_round_get_token (round, &op))
    start = m24_table_get_place (self, held + 1);
  m24_switch_access_start_at (start);
}

void
m24_table_set_n_covered (M24Table *self, guint n_cards)
{
  m24_card_area_set_n_covered (self->card_area, n_cards);
}

void
m24_table_set_centers_winner (M24Table *self, gboolean centers_winner)
{
  m24_card_area_set_centers_winner (self->card_area, centers_winner);
}

void
m24_table_point_at (M24Table *self, const char *action, guint number)
{
  m24_guide_arrow_move (GTK_WIDGET (self), &self->pointed_at, action, number);
  if (self->pointed_at != NULL)
    m24_switch_access_start_at (self->pointed_at);
}
