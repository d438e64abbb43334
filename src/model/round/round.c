/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/round.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/typed.h"

struct _M24Round
{
  GObject parent_instance;

  M24Card cards[M24_CLASSIC_CARDS];
  M24Rules rules;
  M24RoundFlags flags;

  M24History history;
  M24Hints hints;
  guint held;
  gboolean has_token;
  M24Op token;
  gboolean called;
  char *lock_reason;

  M24RoundState notified_state;
};

enum
{
  PROP_STATE = 1,
  N_PROPS
};

enum
{
  CHANGED,
  EVENT,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Round, m24_round, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (M24RoundState,
                    m24_round_state,
                    G_DEFINE_ENUM_VALUE (M24_ROUND_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (M24_ROUND_MISSED, "missed"),
                    G_DEFINE_ENUM_VALUE (M24_ROUND_MADE, "made"),
                    G_DEFINE_ENUM_VALUE (M24_ROUND_CALLED_RIGHTLY, "called-rightly"),
                    G_DEFINE_ENUM_VALUE (M24_ROUND_CALLED_WRONGLY, "called-wrongly"))

static void
m24_round_finalize (GObject *object)
{
  M24Round *self = M24_ROUND (object);

  m24_history_clear (&self->history);
  m24_hints_clear (&self->hints);
  g_free (self->lock_reason);

  G_OBJECT_CLASS (m24_round_parent_class)->finalize (object);
}

static void
m24_round_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATE)
    g_value_set_enum (value, m24_round_get_state (M24_ROUND (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_round_class_init (M24RoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = m24_round_finalize;
  object_class->get_property = m24_round_get_property;

  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, M24_TYPE_ROUND_STATE, M24_ROUND_PLAYING,
                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", M24_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[EVENT] = g_signal_new ("event", M24_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
m24_round_init (M24Round *self)
{
  self->held = M24_NO_PLACE;
  m24_hints_init (&self->hints);
}

M24Round *
m24_round_new (const M24Card cards[M24_CLASSIC_CARDS], M24Rules rules, M24RoundFlags flags)
{
  M24Round *self = g_object_new (M24_TYPE_ROUND, NULL);
  const M24Hand deal = m24_cards_to_hand (cards);

  memcpy (self->cards, cards, sizeof self->cards);
  self->rules = rules;
  self->flags = flags;
  m24_history_init (&self->history, &deal);
  return self;
}

M24Round *
m24_round_new_for_hand (const M24Hand *hand, M24Rules rules, M24RoundFlags flags)
{
  M24Card cards[M24_CLASSIC_CARDS];

  m24_cards_from_hand (hand, cards);
  return m24_round_new (cards, rules, flags);
}

const M24Card *
m24_round_get_cards (M24Round *self)
{
  return self->cards;
}

const M24Hand *
m24_round_get_hand (M24Round *self)
{
  return &self->history.deal;
}

M24Rules
m24_round_get_rules (M24Round *self)
{
  return self->rules;
}

gboolean
m24_round_has_standard_rules (M24Round *self)
{
  return m24_rules_are_standard (self->rules);
}

M24RoundFlags
m24_round_get_flags (M24Round *self)
{
  return self->flags;
}

const M24History *
m24_round_get_history (M24Round *self)
{
  return &self->history;
}

const M24Hints *
m24_round_get_hints (M24Round *self)
{
  return &self->hints;
}

const M24Expr *
m24_round_get_place (M24Round *self, guint place)
{
  g_return_val_if_fail (place < M24_CLASSIC_CARDS, NULL);

  return self->history.places[place];
}

const M24Expr *
m24_round_get_last_card (M24Round *self)
{
  M24Expr *cards[M24_CLASSIC_CARDS];

  return m24_history_list_cards (&self->history, cards) == 1 ? cards[0] : NULL;
}

guint
m24_round_list_sums (M24Round *self, const M24Expr *sums[M24_MAX_SUMS])
{
  if (m24_round_get_state (self) != M24_ROUND_CALLED_WRONGLY)
    return m24_history_list_sums (&self->history, sums);

  sums[0] = self->hints.way;
  return 1;
}

guint
m24_round_get_held (M24Round *self)
{
  return self->held;
}

gboolean
m24_round_get_token (M24Round *self, M24Op *op)
{
  *op = self->token;
  return self->has_token;
}

static gboolean
is_target (M24Round *self, const M24Expr *card)
{
  return card != NULL &&
         m24_rational_equal (card->value, m24_rational_from_int (self->rules.target));
}

M24RoundState
m24_round_get_state (M24Round *self)
{
  const M24Expr *last_card = m24_round_get_last_card (self);

  if (self->called)
    return self->hints.way == NULL ? M24_ROUND_CALLED_RIGHTLY : M24_ROUND_CALLED_WRONGLY;
  if (last_card == NULL)
    return M24_ROUND_PLAYING;
  return is_target (self, last_card) ? M24_ROUND_MADE : M24_ROUND_MISSED;
}

gboolean
m24_round_is_begun (M24Round *self)
{
  return self->history.moves->len > 0 || self->hints.taken->len > 0;
}

gboolean
m24_round_is_over (M24Round *self)
{
  return self->called || is_target (self, m24_round_get_last_card (self));
}

gboolean
m24_round_is_open (M24Round *self)
{
  return self->lock_reason == NULL && !self->called;
}

gboolean
m24_round_can_undo (M24Round *self)
{
  return m24_round_is_open (self) && self->history.moves->len > 0;
}

gboolean
m24_round_can_reset (M24Round *self)
{
  return m24_round_is_open (self) && m24_history_count_cards (&self->history) < M24_CLASSIC_CARDS;
}

gboolean
m24_round_is_at_dead_end (M24Round *self)
{
  return m24_round_can_reset (self) &&
         (self->hints.kind == M24_HINT_DEAD_END || m24_round_get_state (self) == M24_ROUND_MISSED);
}

gboolean
m24_round_has_early_target (M24Round *self)
{
  return self->held != M24_NO_PLACE && is_target (self, self->history.places[self->held]);
}

static void
report (M24Round *self, M24RoundEvent event)
{
  /* A listener may deal the next hand and let go of this one. */
  g_object_ref (self);

  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[EVENT], 0, &event);

  if (self->notified_state != m24_round_get_state (self))
    {
      self->notified_state = m24_round_get_state (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
    }

  g_object_unref (self);
}

/* Returns whether there was a reason to refuse. */
static gboolean
refuse (M24Round *self, const char *reason)
{
  const M24RoundEvent event = { .kind = M24_EVENT_REFUSED, .reason = reason };

  if (reason != NULL)
    g_signal_emit (self, signals[EVENT], 0, &event);
  return reason != NULL;
}

static const char *
why_closed (M24Round *self)
{
  return self->called ? _ ("This hand is over.") : self->lock_reason;
}

static const char *
why_over (M24Round *self)
{
  if (!m24_round_is_open (self))
    return why_closed (self);
  return m24_round_is_over (self) ? _ ("This hand is already made.") : NULL;
}

static const char *
why_no_merges (M24Round *self)
{
  if (m24_round_is_open (self) && m24_round_get_state (self) == M24_ROUND_MISSED)
    return _ ("Only one card is left. Undo or Reset to try again.");
  return why_over (self);
}

static void
hold (M24Round *self, guint place)
{
  self->held = place;
  self->has_token = FALSE;
}

/* After any move but a merge, nothing is held and no hint applies. */
static void
report_new_position (M24Round *self, M24RoundEvent event)
{
  hold (self, M24_NO_PLACE);
  m24_hints_hide (&self->hints);
  report (self, event);
}

static gboolean
has_token_for (M24Round *self, M24Op op)
{
  return op != M24_OP_POWER || self->rules.powers;
}

gboolean
m24_round_merge (M24Round *self, M24Merge merge)
{
  M24Arithmetic arithmetic;

  if (self->called || merge.from >= M24_CLASSIC_CARDS || merge.to >= M24_CLASSIC_CARDS ||
      merge.from == merge.to || self->history.places[merge.from] == NULL ||
      self->history.places[merge.to] == NULL || !has_token_for (self, merge.op))
    return FALSE;

  arithmetic = m24_history_merge (&self->history, merge);
  if (arithmetic != M24_ARITHMETIC_OK)
    {
      refuse (self, m24_arithmetic_get_message (arithmetic));
      return FALSE;
    }

  hold (self, m24_round_get_last_card (self) == NULL ? merge.to : M24_NO_PLACE);
  m24_hints_follow (&self->hints, merge, &self->history, self->rules);
  report (self, (M24RoundEvent){ .kind = M24_EVENT_MERGED, .merge = merge });
  return TRUE;
}

void
m24_round_pick (M24Round *self, guint place)
{
  g_return_if_fail (place < M24_CLASSIC_CARDS);

  if (refuse (self, why_no_merges (self)))
    return;

  if (self->history.places[place] == NULL)
    refuse (self, _ ("That place is empty."));
  else if (place == self->held)
    m24_round_put_down (self);
  else if (self->has_token)
    m24_round_merge (self, (M24Merge){ self->held, self->token, place });
  else
    {
      hold (self, place);
      report (self, (M24RoundEvent){ .kind = M24_EVENT_PICKED, .place = place });
    }
}

void
m24_round_choose_token (M24Round *self, M24Op op)
{
  if (refuse (self, why_no_merges (self)))
    return;

  if (!has_token_for (self, op))
    refuse (self, _ ("Powers are off for this hand."));
  else if (self->held == M24_NO_PLACE)
    refuse (self, _ ("Pick a card first, then a token."));
  else
    {
      self->has_token = TRUE;
      self->token = op;
      report (self, (M24RoundEvent){ .kind = M24_EVENT_TOKEN_CHOSEN });
    }
}

void
m24_round_put_down (M24Round *self)
{
  const guint place = self->held;

  if (place == M24_NO_PLACE || !m24_round_is_open (self))
    return;

  hold (self, M24_NO_PLACE);
  report (self, (M24RoundEvent){ .kind = M24_EVENT_PUT_DOWN, .place = place });
}

void
m24_round_undo (M24Round *self)
{
  M24Move undone;

  if (refuse (self, why_closed (self)))
    return;

  if (!m24_history_undo (&self->history, &undone))
    refuse (self, _ ("There is nothing to undo."));
  else if (undone.is_reset)
    report_new_position (self, (M24RoundEvent){ .kind = M24_EVENT_RESET_UNDONE });
  else
    report_new_position (self,
                         (M24RoundEvent){ .kind = M24_EVENT_MERGE_UNDONE, .merge = undone.merge });
}

void
m24_round_reset (M24Round *self)
{
  if (refuse (self, why_closed (self)))
    return;

  if (m24_history_reset (&self->history) || self->held != M24_NO_PLACE)
    report_new_position (self, (M24RoundEvent){ .kind = M24_EVENT_RESET });
  else
    refuse (self, _ ("The cards are as they were dealt."));
}

void
m24_round_ask_hint (M24Round *self)
{
  if (refuse (self, self->flags & M24_ROUND_WITH_HINTS ? why_over (self)
                                                       : _ ("There are no hints in this game.")))
    return;

  m24_hints_ask (&self->hints, &self->history, self->rules);
  report (self, (M24RoundEvent){ .kind = M24_EVENT_HINTED });
}

void
m24_round_call_no_answer (M24Round *self)
{
  if (refuse (self, self->flags & M24_ROUND_WITH_CALLS ? why_over (self)
                                                       : _ ("Every hand here has an answer.")))
    return;

  /* The call is about the hand as dealt, whatever has been merged since. */
  m24_history_reset (&self->history);
  hold (self, M24_NO_PLACE);
  m24_hints_show (&self->hints, M24_HINT_WAY, &self->history, self->rules);
  self->called = TRUE;
  report (self, (M24RoundEvent){ .kind = M24_EVENT_CALLED });
}

gboolean
m24_round_play_sum (M24Round *self, const char *text, GError **error)
{
  g_autoptr (M24Expr) way = NULL;
  M24Merge merges[M24_N_MERGES];
  gboolean faces_ten = FALSE;

  if (why_over (self) != NULL)
    {
      g_set_error_literal (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG, why_over (self));
      return FALSE;
    }

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    faces_ten |= self->cards[place].face != M24_FACE_NUMBER && self->cards[place].value == 10;

  way = m24_typed_check_sum (text, &self->history.deal, self->rules, faces_ten, error);
  if (way == NULL)
    return FALSE;

  if (!m24_history_plan (&self->history, way, merges))
    g_return_val_if_reached (FALSE);

  m24_history_reset (&self->history);
  for (guint i = 0; i < M24_N_MERGES; i++)
    m24_history_merge (&self->history, merges[i]);
  report_new_position (self, (M24RoundEvent){ .kind = M24_EVENT_WAY_PLAYED });
  return TRUE;
}

void
m24_round_lock (M24Round *self, const char *reason)
{
  if (g_strcmp0 (self->lock_reason, reason) == 0)
    return;

  g_free (self->lock_reason);
  self->lock_reason = g_strdup (reason);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
m24_round_restore_hints (M24Round *self, M24HintKind kind, const char *const *taken)
{
  for (; *taken != NULL; taken++)
    g_ptr_array_add (self->hints.taken, g_strdup (*taken));

  if (kind != M24_HINT_NONE && !m24_round_is_over (self))
    m24_hints_show (&self->hints, kind == M24_HINT_WAY ? kind : M24_HINT_STEP, &self->history,
                    self->rules);
}
