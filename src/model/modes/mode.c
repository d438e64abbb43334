/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/mode.h"

#include "core/deal/catalog.h"
#include "core/math/expr.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/solver.h"
#include "model/base/derived-properties.h"
#include "model/record/attempts.h"
#include "model/round/round-json.h"

#define MAX_PUT_AWAY 16
#define INDEX_KEY "m24-index"

typedef struct
{
  M24Record *record;
  M24Random random;
  M24Round *round;
  GSignalGroup *round_signals;
  M24EventKind last_event;
  gboolean has_reported; /* on this round */
  M24Result result;      /* with the gains, of the hand that has just been made */
  M24Gains gains;
  GQueue put_away; /* M24Round, the latest first */
  gboolean has_just_put_away;
} M24ModePrivate;

enum
{
  PROP_ROUND = 1,
};

static guint event_signal;
static guint exhausted_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (M24Mode, m24_mode, M24_TYPE_SAVEABLE)

G_DEFINE_ENUM_TYPE (M24Next,
                    m24_next,
                    G_DEFINE_ENUM_VALUE (M24_NEXT_NOT_YET, "not-yet"),
                    G_DEFINE_ENUM_VALUE (M24_NEXT_STEP, "step"),
                    G_DEFINE_ENUM_VALUE (M24_NEXT_SKIP, "skip"),
                    G_DEFINE_ENUM_VALUE (M24_NEXT_HAND, "hand"),
                    G_DEFINE_ENUM_VALUE (M24_NEXT_NEW_RUN, "new-run"),
                    G_DEFINE_ENUM_VALUE (M24_NEXT_FINISH, "finish"))

static gboolean
is_under_way (M24Mode *self)
{
  return m24_mode_get_round (self) != NULL && m24_round_is_begun (m24_mode_get_round (self));
}

static gboolean
earns_marks (M24Mode *self)
{
  return m24_mode_get_record (self) != NULL && !M24_MODE_GET_CLASS (self)->earns_no_marks;
}

/* That of the way which made the hand, or else of its likeliest. */
static M24Tactic
find_tactic (M24Round *round)
{
  const M24Rules rules = m24_round_get_rules (round);
  const M24CatalogEntry *entry = m24_catalog_find (m24_round_get_hand (round));

  if (m24_round_get_state (round) != M24_ROUND_MADE)
    return entry != NULL && m24_rules_are_standard (rules) ? entry->tactic : M24_TACTIC_NONE;
  return rules.missing_ops == 0 && m24_tactics_apply (m24_round_get_n_places (round), rules)
             ? m24_ranking_get_tactic (m24_round_get_last_card (round))
             : M24_TACTIC_NONE;
}

/* Of the round as it is now: made, called, or given up. */
static void
record_attempt (M24Mode *self, M24Tactic tactic)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);
  const M24ModeClass *klass = M24_MODE_GET_CLASS (self);
  const M24RoundState state = m24_round_get_state (priv->round);
  const M24Expr *way = state == M24_ROUND_MADE ? m24_round_get_last_card (priv->round) : NULL;
  g_autofree char *level_key = klass->dup_level_key != NULL ? klass->dup_level_key (self) : NULL;
  g_autofree char *sum = way != NULL ? m24_expr_format_bracketed (way) : g_strdup ("");
  M24Attempt attempt = { .hand = *m24_round_get_hand (priv->round),
                         .rules = m24_round_get_rules (priv->round),
                         .kind = priv->has_reported ? M24_ATTEMPT_REPEAT : M24_ATTEMPT_PLAIN,
                         .tactic = tactic,
                         .origin = level_key != NULL ? level_key
                                                     : m24_saveable_get_id (M24_SAVEABLE (self)),
                         .sum = sum };

  priv->has_reported = TRUE;
  if (priv->record == NULL ||
      (attempt.kind == M24_ATTEMPT_REPEAT && !m24_round_is_over (priv->round)))
    return;

  if (state == M24_ROUND_CALLED_RIGHTLY)
    attempt.kind = M24_ATTEMPT_CALL;
  if (state == M24_ROUND_CALLED_RIGHTLY || way != NULL)
    attempt.result = m24_marks_judge (priv->record, &attempt.hand, attempt.rules,
                                      m24_round_get_hints (priv->round));
  priv->result = attempt.result;

  /* After a wrong call the player is shown a way. */
  if (state == M24_ROUND_CALLED_WRONGLY)
    m24_marks_note_help (priv->record, &attempt.hand, attempt.rules);
  if (way != NULL && earns_marks (self))
    priv->gains =
        m24_marks_add (priv->record, &attempt.hand, attempt.rules, way, attempt.result, level_key);
  m24_attempts_add (priv->record, &attempt);
}

static void
report_made_hand (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);
  const M24Hand *hand = m24_round_get_hand (priv->round);
  const M24Pack *pack = m24_pack_find (hand, NULL);
  const gboolean collects = m24_mode_collects_answers (self);
  const gboolean is_first =
      collects && m24_marks_get_result (priv->record, hand) == M24_RESULT_NOT_MADE;
  const M24Tactic tactic = find_tactic (priv->round);
  const M24ModeEventKind use = collects && !m24_marks_has_used (priv->record, tactic)
                                   ? M24_MODE_USED_NEW_TACTIC
                                   : M24_MODE_USED_TACTIC;

  record_attempt (self, tactic);
  if (tactic != M24_TACTIC_NONE)
    m24_mode_emit_event (
        self, (M24ModeEvent){ priv->record == NULL ? M24_MODE_MET_TACTIC : use, .tactic = tactic });
  if (is_first && m24_marks_count_in_pack (priv->record, pack) == pack->n_hands)
    m24_mode_emit_event (self, (M24ModeEvent){ M24_MODE_FINISHED_PACK, .pack = pack });
}

static void
on_round_event (M24Mode *self, const M24RoundEvent *event)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  priv->last_event = event->kind;
  if (m24_round_is_begun (priv->round) || m24_round_is_over (priv->round))
    priv->has_just_put_away = FALSE;
  if (event->kind == M24_EVENT_HINTED && priv->record != NULL &&
      m24_round_get_hints (priv->round)->taken->len > 0)
    m24_marks_note_help (priv->record, m24_round_get_hand (priv->round),
                         m24_round_get_rules (priv->round));
}

static void
on_state_changed (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  priv->result = M24_RESULT_NOT_MADE;
  priv->gains = 0;
  if (!m24_round_is_over (priv->round))
    return;

  /* Undo and Redo only come back to an attempt that has been reported, and a locked round is not
   * the player's work. */
  if (priv->last_event == M24_EVENT_CALLED)
    record_attempt (self, find_tactic (priv->round));
  else if ((priv->last_event == M24_EVENT_MERGED || priv->last_event == M24_EVENT_WAY_PLAYED) &&
           m24_round_is_open (priv->round))
    report_made_hand (self);

  if (M24_MODE_GET_CLASS (self)->round_over != NULL)
    M24_MODE_GET_CLASS (self)->round_over (self);
  m24_saveable_changed (M24_SAVEABLE (self));
}

static void
m24_mode_real_enter (M24Mode *self)
{
  if (m24_mode_get_round (self) == NULL)
    M24_MODE_GET_CLASS (self)->advance (self);
}

static void
m24_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24Round *round = m24_mode_get_round (M24_MODE (saveable));

  if (round != NULL)
    json_object_set_member (object, "round", m24_round_to_json (round));
}

static gboolean
m24_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  JsonNode *node = m24_json_get (object, "round");
  g_autoptr (M24Round) round =
      m24_round_new_from_json (node, M24_MODE_GET_CLASS (saveable)->round_flags);

  if (round != NULL && m24_mode_takes_round (M24_MODE (saveable), object, flags))
    m24_mode_set_round (M24_MODE (saveable), round);
  return round != NULL || node == NULL;
}

static void
m24_mode_erase (M24Saveable *saveable)
{
  m24_mode_forget_put_away (M24_MODE (saveable));
  m24_mode_set_round (M24_MODE (saveable), NULL);
}

static void
m24_mode_dispose (GObject *object)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (M24_MODE (object));

  g_queue_clear_full (&priv->put_away, g_object_unref);
  g_clear_object (&priv->round_signals);
  g_clear_object (&priv->round);
  g_clear_object (&priv->record);

  G_OBJECT_CLASS (m24_mode_parent_class)->dispose (object);
}

static void
m24_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ROUND)
    g_value_set_object (value, m24_mode_get_round (M24_MODE (object)));
  else
    m24_derived_get_property (object, id, value, pspec);
}

static void
m24_mode_class_init (M24ModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = m24_mode_dispose;
  object_class->get_property = m24_mode_get_property;
  M24_SAVEABLE_CLASS (klass)->save = m24_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_mode_load;
  M24_SAVEABLE_CLASS (klass)->erase = m24_mode_erase;
  klass->enter = m24_mode_real_enter;
  klass->get_next = m24_mode_skip_or_next_hand;

  g_object_class_install_property (object_class, PROP_ROUND,
                                   g_param_spec_object ("round", NULL, NULL, M24_TYPE_ROUND,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  m24_derived_enum (klass, "next", M24_TYPE_NEXT, G_CALLBACK (m24_mode_get_next));
  m24_derived_boolean (klass, "shows-answers", G_CALLBACK (m24_mode_shows_answers));
  m24_derived_uint (klass, "n-answers", G_CALLBACK (m24_mode_count_answers));
  m24_derived_uint (klass, "n-found", G_CALLBACK (m24_mode_count_found));

  event_signal = g_signal_new ("event", M24_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  exhausted_signal = g_signal_new ("exhausted", M24_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
m24_mode_init (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  g_signal_connect (self, "changed", G_CALLBACK (m24_derived_notify), NULL);

  priv->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (priv->round_signals, "changed",
                                  G_CALLBACK (m24_saveable_note_move), self);
  g_signal_group_connect_swapped (priv->round_signals, "event", G_CALLBACK (on_round_event), self);
  g_signal_group_connect_swapped (priv->round_signals, "notify::state",
                                  G_CALLBACK (on_state_changed), self);
}

gpointer
m24_mode_new (GType type, const char *id, M24Record *record, guint64 seed)
{
  M24Mode *self = m24_saveable_new (type, id);
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  priv->random.state = seed;
  if (g_set_object (&priv->record, record))
    g_signal_connect_object (record, "marked", G_CALLBACK (m24_derived_notify), self,
                             G_CONNECT_SWAPPED);
  return self;
}

M24Round *
m24_mode_get_round (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return priv->round;
}

M24Record *
m24_mode_get_record (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return priv->record;
}

M24Random *
m24_mode_get_random (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return &priv->random;
}

void
m24_mode_set_round (M24Mode *self, M24Round *round)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  if (!g_set_object (&priv->round, round))
    return;

  priv->result = M24_RESULT_NOT_MADE;
  priv->gains = 0;
  priv->has_reported = round != NULL && m24_round_is_over (round);
  g_signal_group_set_target (priv->round_signals, round);
  g_object_notify (G_OBJECT (self), "round");
  m24_saveable_changed (M24_SAVEABLE (self));
}

void
m24_mode_deal (M24Mode *self, M24Round *round, guint index)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);
  M24Round *latest = m24_mode_get_put_away (self);
  const gboolean is_first = priv->round == NULL;

  if (is_under_way (self) && m24_round_is_in_play (priv->round))
    record_attempt (self, find_tactic (priv->round));

  priv->has_just_put_away = priv->round != NULL && !m24_round_is_over (priv->round);
  if (priv->has_just_put_away)
    {
      /* Hands that were only looked at must not crowd out those that were played. */
      if (latest != NULL && !m24_round_is_begun (latest))
        g_object_unref (g_queue_pop_head (&priv->put_away));
      if (priv->put_away.length == MAX_PUT_AWAY)
        g_object_unref (g_queue_pop_tail (&priv->put_away));
      g_queue_push_head (&priv->put_away, g_object_ref (priv->round));
    }
  m24_round_set_index (round, index);
  m24_mode_set_round (self, round);
  g_object_unref (round);

  /* The first hand is dealt just by opening the mode, so that is no move. */
  if (!is_first)
    m24_saveable_note_move (M24_SAVEABLE (self));
}

void
m24_mode_forget_put_away (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  g_queue_clear_full (&priv->put_away, g_object_unref);
}

M24Round *
m24_mode_get_put_away (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return g_queue_peek_head (&priv->put_away);
}

gboolean
m24_mode_has_just_put_away (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return priv->has_just_put_away && priv->put_away.length > 0;
}

void
m24_mode_bring_back (M24Mode *self)
{
  M24ModePrivate *priv = m24_mode_get_instance_private (self);
  g_autoptr (M24Round) round = g_queue_pop_head (&priv->put_away);

  g_return_if_fail (round != NULL);

  if (is_under_way (self) && !m24_round_is_over (priv->round))
    g_queue_push_tail (&priv->put_away, g_object_ref (priv->round));
  priv->has_just_put_away = FALSE;
  m24_mode_set_round (self, round);
}

void
m24_mode_enter (M24Mode *self)
{
  if (M24_MODE_GET_CLASS (self)->enter != NULL)
    M24_MODE_GET_CLASS (self)->enter (self);
  m24_derived_notify (self);
}

void
m24_mode_resume (M24Mode *self)
{
  m24_mode_enter (self);
  if (m24_mode_get_next (self) == M24_NEXT_HAND)
    m24_mode_next (self);
}

M24Next
m24_mode_get_next (M24Mode *self)
{
  return m24_mode_get_round (self) != NULL ? M24_MODE_GET_CLASS (self)->get_next (self)
                                           : M24_NEXT_NOT_YET;
}

M24Next
m24_mode_skip_or_next_hand (M24Mode *self)
{
  return m24_round_is_over (m24_mode_get_round (self)) ? M24_NEXT_HAND : M24_NEXT_SKIP;
}

void
m24_mode_next (M24Mode *self)
{
  const M24Next next = m24_mode_get_next (self);

  if (next == M24_NEXT_SKIP)
    record_attempt (self, find_tactic (m24_mode_get_round (self)));

  if (next == M24_NEXT_FINISH)
    g_signal_emit (self, exhausted_signal, 0);
  else if (next != M24_NEXT_NOT_YET)
    M24_MODE_GET_CLASS (self)->advance (self);
}

M24MarkRow
m24_mode_get_marks (M24Mode *self)
{
  const M24ModeClass *klass = M24_MODE_GET_CLASS (self);

  return klass->get_marks != NULL && m24_mode_get_round (self) != NULL ? klass->get_marks (self)
                                                                       : (M24MarkRow){ 0 };
}

void
m24_round_set_index (M24Round *round, guint index)
{
  g_object_set_data (G_OBJECT (round), INDEX_KEY, GUINT_TO_POINTER (index));
}

guint
m24_round_get_index (M24Round *round)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (round), INDEX_KEY));
}

gboolean
m24_mode_collects_answers (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return earns_marks (self) && priv->round != NULL && m24_round_has_standard_rules (priv->round) &&
         m24_catalog_find (m24_round_get_hand (priv->round)) != NULL;
}

gboolean
m24_mode_shows_answers (M24Mode *self)
{
  return m24_mode_collects_answers (self) && m24_round_is_open (m24_mode_get_round (self)) &&
         m24_round_get_state (m24_mode_get_round (self)) == M24_ROUND_MADE;
}

guint
m24_mode_count_answers (M24Mode *self)
{
  if (!m24_mode_shows_answers (self))
    return 0;
  return m24_solver_count_answers (m24_round_get_hand (m24_mode_get_round (self)),
                                   M24_STANDARD_RULES);
}

guint
m24_mode_count_found (M24Mode *self)
{
  if (!m24_mode_shows_answers (self))
    return 0;
  return m24_marks_count_found (m24_mode_get_record (self),
                                m24_round_get_hand (m24_mode_get_round (self)));
}

gboolean
m24_mode_made_known_answer (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return m24_mode_collects_answers (self) && priv->result != M24_RESULT_NOT_MADE &&
         !(priv->gains & M24_GAINED_ANSWER);
}

gboolean
m24_mode_has_earned_hazelnut (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return (priv->gains & M24_GAINED_HAZELNUT) != 0;
}

M24Result
m24_mode_get_result (M24Mode *self)
{
  const M24ModePrivate *priv = m24_mode_get_instance_private (self);

  return priv->result;
}

gboolean
m24_mode_takes_round (M24Mode *self, JsonObject *object, M24LoadFlags flags)
{
  return json_object_has_member (object, "round") &&
         ((flags & M24_LOAD_LATER) || m24_mode_get_round (self) == NULL);
}

void
m24_mode_emit_event (M24Mode *self, M24ModeEvent event)
{
  g_signal_emit (self, event_signal, 0, &event);
}
