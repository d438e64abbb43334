/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/table.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/compat.h"
#include "ui/base/key-listener.h"
#include "ui/base/settings.h"
#include "ui/sound/sound-effects.h"
#include "ui/speech/braille-name.h"
#include "ui/speech/brief-narration.h"
#include "ui/speech/hint-words.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/table/card-area.h"
#include "ui/table/card-drag.h"
#include "ui/table/dealer.h"
#include "ui/table/guide-arrow.h"
#include "ui/table/operator-bar.h"
#include "ui/table/scorepad.h"
#include "ui/table/table-layout.h"
#include "ui/table/table-private.h"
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
  GtkWidget *hint_button;
  GtkWidget *no_answer_button;
  GtkWidget *pointed_at; /* or NULL */
  M24CardDrag *drag;
  gboolean is_solo;

  M24Round *round;
  M24Round *blank; /* what the template binds to while there is no round */
  GSignalGroup *round_signals;
  M24Round *last_round; /* weak */
  char *last_move;      /* in words, or NULL if the round's history tells it */
  gboolean is_asking;   /* whether the player really means No Answer */
  M24Remark own_remark; /* the page's, in place of those on the round */
  guint turn; /* set by the first cards, and moved on by each deal, to vary what Ada says */
};

enum
{
  PROP_ROUND = 1,
  PROP_SHOWN,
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

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void m24_table_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24Table,
                               m24_table,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, m24_table_buildable_init))

static void
set_asking (M24Table *self, gboolean is_asking)
{
  int width = -1;

  /* Shorter words must not pull the button from under the pointer. */
  if (is_asking)
    gtk_widget_measure (self->no_answer_button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                        NULL);
  gtk_widget_set_size_request (self->no_answer_button, width, -1);

  self->is_asking = is_asking;
  /* Translators: on the No Answer button, which waits to be pressed again. */
  g_object_set (self->no_answer_button, "text", is_asking ? _ ("Sure?") : _ ("No Answer"), "lit",
                is_asking, NULL);
}

static M24Round *
get_shown (M24Table *self)
{
  return self->round != NULL ? self->round : self->blank;
}

static void
leave_tool_unless (M24Table *self, GtkWidget *button, M24RoundFlags flag)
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

/* A winning card has the middle, and an outcome needs the whole row. */
static void
arrange_tokens (M24Table *self)
{
  m24_table_layout_allow_vertical_tokens (
      M24_TABLE_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))),
      self->is_solo && gtk_widget_get_visible (GTK_WIDGET (self->operator_bar)) &&
          m24_round_get_state (get_shown (self)) != M24_ROUND_MADE);
}

static void
show_round (M24Table *self)
{
  M24Round *round = self->round;

  /* A focused scorepad would be read out as it changes, over the news of the move. */
  if (!m24_scorepad_is_typing (self->scorepad) && m24_widget_contains_focus (self->scorepad))
    gtk_widget_grab_focus (GTK_WIDGET (self->card_area));

  m24_card_area_show (self->card_area, round);
  m24_scorepad_show (self->scorepad, round);
  m24_operator_bar_show (self->operator_bar, round);
  m24_card_drag_follow (self->drag, round);
  arrange_tokens (self);

  show_undo (self);
}

static void
show_remark (M24Table *self)
{
  M24Remark remark = { NULL, M24_POSE_WAITING };

  if (self->own_remark.text != NULL)
    remark = (M24Remark){ g_strdup (self->own_remark.text), self->own_remark.pose };
  else if (self->round != NULL)
    remark = m24_remark_on_round (self->round, self->turn,
                                  g_settings_get_boolean (m24_settings (), "small-talk"));

  m24_dealer_say (self->dealer, remark.text, remark.pose);
  g_free (remark.text);
}

static void
narrate (M24Table *self, const M24RoundEvent *event)
{
  g_autofree char *words = m24_narrate_event (self->round, event);

  if ((event->kind >= M24_EVENT_MERGED && event->kind <= M24_EVENT_WAY_PLAYED) ||
      event->kind == M24_EVENT_CALLED)
    m24_table_note_move (self, words);

  /* Merges on a locked round are an opponent's, and would sound like the player's own. */
  if (event->kind == M24_EVENT_MERGED && !m24_round_is_open (self->round))
    return;
  m24_narrator_say_take (GTK_WIDGET (self), m24_narrator_is_brief ()
                                                ? m24_brief_event (self->round, event)
                                                : g_steal_pointer (&words));
}

static void
explain_refusal (M24Table *self, const M24RoundEvent *event)
{
  g_autofree char *reason = NULL;

  if (event->refusal == M24_REFUSAL_LOCKED)
    g_signal_emit (self, signals[EXPLAIN_LOCK], 0, &reason);
  m24_table_say (self, reason != NULL ? reason : m24_remark_on_refusal (self->round, event),
                 M24_POSE_THINKING);
}

static void
show_nudge (M24Table *self, const M24Expr *way)
{
  g_autofree char *nudge = m24_teach_nudge (self->round, way);

  m24_dealer_say (self->dealer, nudge, way != NULL ? M24_POSE_HINTING : M24_POSE_THINKING);
}

static void
ask_for_token (M24Table *self)
{
  g_autofree char *question = m24_remark_on_aim (self->round, m24_rational_to_string);

  m24_dealer_say (self->dealer, question, M24_POSE_WAITING);
}

static void
on_round_event (M24Table *self, const M24RoundEvent *event)
{
  /* Or one Undo too many would take the hand away. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (m24_round_is_begun (self->round) || m24_round_is_over (self->round)))
    m24_undo_offer_demote (GTK_WIDGET (self));
  set_asking (self, FALSE);
  m24_play_sound_for_event (self, self->round, event);

  if (event->kind == M24_EVENT_REFUSED)
    {
      explain_refusal (self, event);
      return;
    }

  show_remark (self);
  if (event->kind == M24_EVENT_NUDGED)
    show_nudge (self, event->way);
  else if (event->kind == M24_EVENT_AIMED)
    ask_for_token (self);
  m24_card_area_animate_event (self->card_area, event);
  narrate (self, event);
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
  m24_undo_offer_demote (GTK_WIDGET (self));
  g_signal_emit (self, signals[SUM_EDITED], 0, text);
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
 * back to the spread for ever. */
static gboolean
m24_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24Table *self = M24_TABLE (widget);

  if (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_is_focus (GTK_WIDGET (self->card_area)))
    return FALSE;

  /* Up and down lead between the cards and the tokens, even where those stand side by side. */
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

  /* Coming in, it would do the same, and pass over the cards to an open field. */
  if (direction != GTK_DIR_TAB_BACKWARD && !m24_widget_contains_focus (widget))
    return gtk_widget_grab_focus (GTK_WIDGET (self->card_area));

  return GTK_WIDGET_CLASS (m24_table_parent_class)->focus (widget, direction);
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
    gtk_widget_grab_focus (GTK_WIDGET (self->card_area));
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
m24_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ROUND)
    g_value_set_object (value, M24_TABLE (object)->round);
  else if (id == PROP_SHOWN)
    g_value_set_object (value, get_shown (M24_TABLE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  g_clear_pointer (&self->own_remark.text, g_free);
  g_clear_pointer (&self->last_move, g_free);
  g_clear_weak_pointer (&self->last_round);
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_table_parent_class)->dispose (object);
}

static void
m24_table_class_init (M24TableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_table_dispose;
  widget_class->root = m24_table_root;
  G_OBJECT_CLASS (klass)->get_property = m24_table_get_property;
  G_OBJECT_CLASS (klass)->set_property = m24_table_set_property;
  widget_class->snapshot = m24_table_snapshot;
  widget_class->focus = m24_table_focus;
  widget_class->grab_focus = m24_table_grab_focus;

  properties[PROP_ROUND] =
      g_param_spec_object ("round", NULL, NULL, M24_TYPE_ROUND,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWN] = g_param_spec_object ("shown", NULL, NULL, M24_TYPE_ROUND,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SHOWS_OUTCOME] = g_param_spec_boolean ("shows-outcome", NULL, NULL, FALSE,
                                                         G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SOLO] =
      g_param_spec_boolean ("solo", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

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

  m24_table_class_install_actions (widget_class);
  gtk_widget_class_set_css_name (widget_class, "table");
  gtk_widget_class_set_accessible_role (widget_class, m24_compat_get_layout_role ());
  gtk_widget_class_set_layout_manager_type (widget_class, M24_TYPE_TABLE_LAYOUT);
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
  gtk_widget_class_bind_template_child (widget_class, M24Table, no_answer_button);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_edited);
  gtk_widget_class_bind_template_callback (widget_class, m24_table_focus_cards);
}

static void
m24_table_init (M24Table *self)
{
  self->blank = m24_round_new_for_hand (&(M24Hand){ M24_CLASSIC_CARDS, { 0 } }, M24_STANDARD_RULES,
                                        M24_ROUND_PLAIN);
  m24_round_set_locked (self->blank, TRUE);

  gtk_widget_init_template (GTK_WIDGET (self));
  m24_table_listen_to_keys (GTK_WIDGET (self));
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

  self->turn += self->turn == 0 && round != NULL ? m24_round_get_hand (round)->cards[0] + 1 : 1;
  g_signal_group_set_target (self->round_signals, round);

  /* A round that is only covered for a while keeps its last move. */
  if (round != NULL && g_set_weak_pointer (&self->last_round, round))
    m24_table_note_move (self, NULL);

  set_asking (self, FALSE);
  leave_tool_unless (self, self->hint_button, M24_ROUND_WITH_HINTS);
  leave_tool_unless (self, self->no_answer_button, M24_ROUND_WITH_CALLS);
  m24_keys_set_n_places (GTK_WIDGET (self), m24_round_get_n_places (get_shown (self)));
  show_round (self);
  show_remark (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROUND]);
}

M24Round *
m24_table_get_round (M24Table *self)
{
  return self->round;
}

GtkWidget *
m24_table_get_place (M24Table *self, guint place)
{
  return m24_card_area_get_place (self->card_area, place);
}

void
m24_table_pick (M24Table *self, guint place)
{
  gboolean handled = FALSE;

  g_signal_emit (self, signals[PICK], 0, place, &handled);
  if (!handled && self->round != NULL)
    m24_round_pick (self->round, place);
}

void
m24_table_set_remark (M24Table *self, const char *text, M24Pose pose)
{
  g_free (self->own_remark.text);
  self->own_remark = (M24Remark){ g_strdup (text), pose };
  show_remark (self);
}

void
m24_table_introduce (M24Table *self)
{
  set_asking (self, FALSE);
  show_remark (self);
  m24_card_area_animate_deal (self->card_area);
  m24_play_sound (self, M24_SOUND_DEAL);
  m24_table_tell_cards (self);
}

void
m24_table_tell_cards (M24Table *self)
{
  const gboolean is_named = gtk_widget_is_focus (GTK_WIDGET (self->card_area)) &&
                            m24_narrator_is_arriving_at (self->card_area);

  if (self->round != NULL)
    m24_narrator_say_take (GTK_WIDGET (self), is_named ? m24_narrate_rest_of_table (self->round)
                                                       : m24_narrate_table (self->round));
}

void
m24_table_note_move (M24Table *self, const char *words)
{
  g_free (self->last_move);
  self->last_move = g_strdup (words);
}

static char *
answer (M24Table *self, M24Question question)
{
  if (question == M24_QUESTION_TIME)
    return g_strdup (_ ("There is no clock running."));
  if (question == M24_QUESTION_LAST_MOVE)
    return self->last_move != NULL ? g_strdup (self->last_move)
                                   : m24_narrate_last_move (get_shown (self));
  if (self->round == NULL)
    return g_strdup (_ ("The cards are face down."));
  if (question == M24_QUESTION_CARDS)
    return m24_narrate_table (self->round);
  if (question == M24_QUESTION_SCOREPAD)
    return m24_narrate_scorepad (self->round);
  if (m24_widget_contains_focus (self->scorepad) && m24_scorepad_is_typing (self->scorepad))
    return g_strdup (_ ("Type the whole sum, and press Enter. Escape goes back to the cards."));
  return m24_prompt_for_round (self->round);
}

void
m24_table_ask (M24Table *self, M24Question question)
{
  char *words = NULL;

  g_signal_emit (self, signals[ASKED], 0, question, &words);
  m24_narrator_say_take (GTK_WIDGET (self), words != NULL ? words : answer (self, question));
}

void
m24_table_say (M24Table *self, const char *text, M24Pose pose)
{
  m24_dealer_say (self->dealer, text, pose);
  m24_narrator_say (GTK_WIDGET (self), text);
}

void
m24_table_say_also (M24Table *self, const char *text)
{
  m24_dealer_add (self->dealer, text);
  m24_narrator_say (GTK_WIDGET (self), text);
}

void
m24_table_show_message (M24Table *self, const char *text, gboolean replaces)
{
  if (replaces)
    m24_dealer_say (self->dealer, text, M24_POSE_PLEASED);
  else
    m24_dealer_add (self->dealer, text);
}

void
m24_table_focus_cards (M24Table *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->card_area));
}

void
m24_table_start_typing (M24Table *self)
{
  if (!m24_scorepad_start_typing (self->scorepad))
    m24_narrator_say (GTK_WIDGET (self), _ ("There is no sum to type just now."));
}

void
m24_table_toggle_typing (M24Table *self)
{
  if (m24_scorepad_is_typing (self->scorepad))
    m24_scorepad_stop_typing (self->scorepad);
  else
    m24_table_start_typing (self);
}

void
m24_table_ask_no_answer (M24Table *self)
{
  if (self->is_asking || !m24_round_is_in_play (get_shown (self)))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "table.no-answer", NULL);
      return;
    }

  set_asking (self, TRUE);
  m24_table_say (self, _ ("A call is final. Press again if these cards cannot be done."),
                 M24_POSE_THINKING);
}

void
m24_table_show_hazelnut (M24Table *self, gboolean is_earned)
{
  m24_dealer_show_hazelnut (self->dealer, is_earned);
}

void
m24_table_set_n_covered (M24Table *self, guint n_cards)
{
  m24_card_area_set_n_covered (self->card_area, n_cards);
}

void
m24_table_set_centers_winner (M24Table *self, gboolean has_stage)
{
  m24_card_area_set_centers_winner (self->card_area, has_stage);
}

void
m24_table_point_at (M24Table *self, const char *action, guint number)
{
  GtkWidget *button =
      action != NULL ? m24_guide_arrow_find (GTK_WIDGET (self), action, number) : NULL;

  if (button == self->pointed_at)
    return;

  if (self->pointed_at != NULL)
    gtk_widget_remove_css_class (self->pointed_at, "pointed-at");
  if (button != NULL)
    gtk_widget_add_css_class (button, "pointed-at");
  self->pointed_at = button;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
m24_table_cancel_drag (M24Table *self)
{
  m24_card_drag_cancel (self->drag);
}
