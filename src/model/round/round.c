/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/round-private.h"

#include <string.h>

#include "core/deal/ladder.h"
#include "model/base/derived-properties.h"

static guint changed_signal;
static guint event_signal;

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
  m24_round_hide_hint (self);
  g_ptr_array_unref (self->hints.taken);
  g_free (self->typed);
  m24_background_cancel (&self->thinking);

  G_OBJECT_CLASS (m24_round_parent_class)->finalize (object);
}

static gboolean
next_hint_tells_all (M24Round *self)
{
  return self->hints.kind == M24_HINT_STEP || self->hints.kind == M24_HINT_WAY;
}

static gboolean
offers_hints (M24Round *self)
{
  return (self->flags & M24_ROUND_WITH_HINTS) != 0;
}

static gboolean
offers_calls (M24Round *self)
{
  return (self->flags & M24_ROUND_WITH_CALLS) != 0;
}

static void
m24_round_class_init (M24RoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_round_finalize;

  m24_derived_enum (klass, "state", M24_TYPE_ROUND_STATE, G_CALLBACK (m24_round_get_state));
  m24_derived_boolean (klass, "in-play", G_CALLBACK (m24_round_is_in_play));
  m24_derived_boolean (klass, "can-redo", G_CALLBACK (m24_round_can_redo));
  m24_derived_boolean (klass, "can-reset", G_CALLBACK (m24_round_can_reset));
  m24_derived_boolean (klass, "at-dead-end", G_CALLBACK (m24_round_is_at_dead_end));
  m24_derived_boolean (klass, "offers-hints", G_CALLBACK (offers_hints));
  m24_derived_boolean (klass, "next-hint-tells-all", G_CALLBACK (next_hint_tells_all));
  m24_derived_boolean (klass, "offers-calls", G_CALLBACK (offers_calls));

  changed_signal = g_signal_new ("changed", M24_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  event_signal = g_signal_new ("event", M24_TYPE_ROUND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
m24_round_init (M24Round *self)
{
  m24_round_hold (self, M24_NO_PLACE);
  self->hints.taken = g_ptr_array_new_with_free_func (g_free);
}

M24RoundFlags
m24_deck_spec_get_round_flags (const M24DeckSpec *spec)
{
  return M24_ROUND_WITH_HINTS | M24_ROUND_OF_ANY_SIZE |
         (spec->least_target != spec->most_target ? M24_ROUND_WITH_TARGET : 0) |
         (spec->flags & M24_DECK_FOR_CHILDREN ? M24_ROUND_FOR_CHILDREN : 0) |
         (spec->flags & M24_DECK_WITH_PIPS ? M24_ROUND_WITH_PIPS : 0);
}

M24Round *
m24_round_new (const M24Card *cards, guint n_cards, M24Rules rules, M24RoundFlags flags)
{
  M24Round *self;
  const M24DeckSpec *deck;
  M24Hand deal;

  g_return_val_if_fail (n_cards >= M24_MIN_CARDS && n_cards <= M24_MAX_CARDS, NULL);

  self = g_object_new (M24_TYPE_ROUND, NULL);
  memcpy (self->cards, cards, n_cards * sizeof (M24Card));
  self->rules = rules;
  self->flags = flags;
  deal = m24_cards_to_hand (cards, n_cards);
  deck = flags & M24_ROUND_LIKE_ITS_DECK ? m24_ladder_find_deck (&deal, rules) : NULL;
  if (deck != NULL)
    self->flags |= m24_deck_spec_get_round_flags (deck);
  for (guint i = 0; i < n_cards && m24_round_is_for_children (self); i++)
    self->cards[i].face = M24_FACE_NUMBER;

  m24_history_init (&self->history, &deal);
  m24_derived_notify (self);
  return self;
}

M24Round *
m24_round_new_for_hand (const M24Hand *hand, M24Rules rules, M24RoundFlags flags)
{
  M24Card cards[M24_MAX_CARDS];

  m24_cards_from_hand (hand, cards);
  return m24_round_new (cards, hand->n_cards, rules, flags);
}

guint
m24_round_get_n_places (M24Round *self)
{
  return self->history.deal.n_cards;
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

gboolean
m24_round_names_target (M24Round *self)
{
  return self->rules.target != M24_STANDARD_RULES.target ||
         (self->flags & M24_ROUND_WITH_TARGET) != 0;
}

M24RoundFlags
m24_round_get_flags (M24Round *self)
{
  return self->flags;
}

gboolean
m24_round_is_for_children (M24Round *self)
{
  return (self->flags & M24_ROUND_FOR_CHILDREN) != 0;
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
  g_return_val_if_fail (place < m24_round_get_n_places (self), NULL);

  return self->history.places[place];
}

static const M24Expr *
get_winner (M24Round *self)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);

  for (guint i = 0; i < n_cards; i++)
    if (m24_rules_is_win (self->rules, cards[i]->value, n_cards))
      return cards[i];
  return NULL;
}

const M24Expr *
m24_round_get_last_card (M24Round *self)
{
  M24Expr *cards[M24_MAX_CARDS];

  return m24_history_list_cards (&self->history, cards) == 1 ? cards[0] : get_winner (self);
}

const M24Expr *
m24_round_find_nearest (M24Round *self, M24Rational *distance)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);
  const M24Expr *nearest = NULL;

  for (guint i = 0; i < n_cards && self->rules.spare; i++)
    {
      M24Rational gap;

      if (m24_rational_apply (cards[i]->value, M24_OP_SUBTRACT,
                              m24_rational_from_int (self->rules.target),
                              &gap) == M24_ARITHMETIC_OK &&
          (nearest == NULL || m24_rational_compare (m24_rational_abs (gap), *distance) < 0))
        {
          nearest = cards[i];
          *distance = m24_rational_abs (gap);
        }
    }
  return nearest;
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

guint
m24_round_get_drop_target (M24Round *self)
{
  return m24_round_is_open (self) ? self->drop_target : M24_NO_PLACE;
}

M24RoundState
m24_round_get_state (M24Round *self)
{
  if (self->called)
    return self->hints.way == NULL ? M24_ROUND_CALLED_RIGHTLY : M24_ROUND_CALLED_WRONGLY;
  if (get_winner (self) != NULL)
    return M24_ROUND_MADE;
  return m24_round_get_last_card (self) == NULL ? M24_ROUND_PLAYING : M24_ROUND_MISSED;
}

gboolean
m24_round_is_begun (M24Round *self)
{
  return self->history.moves->len > 0 || self->hints.taken->len > 0;
}

gboolean
m24_round_is_over (M24Round *self)
{
  return self->called || get_winner (self) != NULL;
}

gboolean
m24_round_is_open (M24Round *self)
{
  return !self->locked && !self->called;
}

gboolean
m24_round_is_in_play (M24Round *self)
{
  return m24_round_get_move_refusal (self) == M24_REFUSAL_NONE;
}

gboolean
m24_round_is_thinking (M24Round *self)
{
  return self->thinking != NULL;
}

gboolean
m24_round_can_redo (M24Round *self)
{
  return m24_round_get_undo_refusal (self) == M24_REFUSAL_NONE && self->history.undone->len > 0;
}

gboolean
m24_round_can_undo (M24Round *self)
{
  return m24_round_get_undo_refusal (self) == M24_REFUSAL_NONE && self->history.moves->len > 0;
}

gboolean
m24_round_can_reset (M24Round *self)
{
  return m24_round_get_undo_refusal (self) == M24_REFUSAL_NONE &&
         m24_history_count_merges (&self->history) > 0;
}

gboolean
m24_round_is_at_dead_end (M24Round *self)
{
  return m24_round_can_reset (self) &&
         ((self->hints.kind != M24_HINT_NONE && self->hints.way == NULL) ||
          m24_round_get_state (self) == M24_ROUND_MISSED);
}

gboolean
m24_round_has_early_target (M24Round *self)
{
  return self->held != M24_NO_PLACE &&
         m24_rules_is_target (self->rules, self->history.places[self->held]->value);
}

void
m24_round_set_moves_are_final (M24Round *self, gboolean moves_are_final)
{
  g_return_if_fail (M24_IS_ROUND (self));

  self->moves_are_final = moves_are_final;
  m24_derived_notify (self);
}

void
m24_round_set_locked (M24Round *self, gboolean locked)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (self->locked == locked)
    return;

  self->locked = locked;
  m24_background_cancel (&self->thinking);
  g_signal_emit (self, changed_signal, 0);
  m24_derived_notify (self);
}

void
m24_round_report (M24Round *self, M24RoundEvent event)
{
  /* A listener may deal the next hand and let go of this one. */
  g_object_ref (self);
  if (event.kind != M24_EVENT_REFUSED)
    g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, event_signal, 0, &event);
  m24_derived_notify (self);
  g_object_unref (self);
}

gboolean
m24_round_refuse (M24Round *self, M24Refusal refusal)
{
  if (refusal != M24_REFUSAL_NONE)
    m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_REFUSED, .refusal = refusal });
  return refusal != M24_REFUSAL_NONE;
}

static M24Refusal
why_closed (M24Round *self)
{
  if (self->called)
    return M24_REFUSAL_CALLED;
  return self->locked ? M24_REFUSAL_LOCKED : M24_REFUSAL_NONE;
}

M24Refusal
m24_round_get_undo_refusal (M24Round *self)
{
  return m24_round_is_open (self) && self->moves_are_final ? M24_REFUSAL_MOVES_ARE_FINAL
                                                           : why_closed (self);
}

M24Refusal
m24_round_get_move_refusal (M24Round *self)
{
  return m24_round_is_open (self) && get_winner (self) != NULL ? M24_REFUSAL_MADE
                                                               : why_closed (self);
}

void
m24_round_hold (M24Round *self, guint place)
{
  self->held = place;
  self->has_token = FALSE;
  self->drop_target = M24_NO_PLACE;
}

void
m24_round_hide_hint (M24Round *self)
{
  self->hints.kind = M24_HINT_NONE;
  g_clear_pointer (&self->hints.way, m24_expr_unref);
  g_clear_pointer (&self->hints.losing_merge, m24_expr_unref);
  g_clear_pointer (&self->hints.nearest, m24_expr_unref);
}
