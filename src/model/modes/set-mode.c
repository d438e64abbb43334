/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/set-mode.h"

#include "model/decks/deck-progress.h"
#include "model/round/round-json.h"

struct _M24SetMode
{
  M24Mode parent_instance;

  M24OwnSets *own;
  M24HandSet *set;
  guint played; /* the time of the last move in it */
  JsonObject
      *places; /* by ID, as they were left; that of the set on the table may be out of date */
  M24SetMarks marks;
  gboolean are_marks_current;
  GSignalGroup *round_signals;
  GPtrArray *sums; /* M24Expr: what the last merge left on the table, until any is taken back */
};

G_DEFINE_FINAL_TYPE (M24SetMode, m24_set_mode, M24_TYPE_MODE)

static M24RoundFlags
get_round_flags (const M24HandSet *set)
{
  return m24_deck_spec_get_round_flags (&set->request.spec) |
         (set->n_impossible > 0 ? M24_ROUND_WITH_CALLS : 0);
}

static void
add_mark (M24SetMode *self, M24Result result)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  m24_set_marks_add (
      m24_mode_get_record (M24_MODE (self)), self->set, m24_set_mode_get_index (self), result,
      m24_round_get_state (round) == M24_ROUND_MADE ? m24_round_get_last_card (round) : NULL);
}

static void
remember_sums (M24SetMode *self)
{
  const M24Expr *sums[M24_MAX_SUMS];
  M24Round *round = m24_mode_get_round (M24_MODE (self));

  g_ptr_array_set_size (self->sums, 0);
  for (guint i = 0, n_sums = m24_history_list_sums (m24_round_get_history (round), sums);
       i < n_sums; i++)
    g_ptr_array_add (self->sums, m24_expr_ref ((M24Expr *) sums[i]));
}

/* What is tried after a hand has been made is no trouble with it. */
void
m24_set_mode_note_tries (M24SetMode *self)
{
  for (guint i = 0; i < self->sums->len && m24_set_mode_get_set (self) != NULL; i++)
    if (m24_set_mode_get_marks (self)->marks[m24_set_mode_get_index (self)] <= M24_MARK_SKIPPED)
      m24_set_marks_add_try (m24_mode_get_record (M24_MODE (self)), self->set,
                             m24_set_mode_get_index (self), self->sums->pdata[i]);
  g_ptr_array_set_size (self->sums, 0);
}

static void
on_round_event (M24SetMode *self, const M24RoundEvent *event)
{
  if (event->kind == M24_EVENT_MERGED)
    {
      m24_set_marks_sign (m24_mode_get_record (M24_MODE (self)), self->set);
      remember_sums (self);
    }
  else if (event->kind == M24_EVENT_MERGE_UNDONE || event->kind == M24_EVENT_RESET ||
           event->kind == M24_EVENT_WAY_PLAYED || event->kind == M24_EVENT_CALLED)
    m24_set_mode_note_tries (self);
}

static void
deal (M24SetMode *self, guint index)
{
  const M24Deal *hand = m24_hand_set_get (self->set, index);
  M24Round *put_away = m24_mode_get_put_away (M24_MODE (self));
  M24Card cards[M24_MAX_CARDS];

  m24_set_mode_note_tries (self);
  if (put_away != NULL && m24_round_get_index (put_away) == index)
    {
      m24_mode_bring_back (M24_MODE (self));
      return;
    }

  m24_deal_to_cards (hand, &self->set->request.spec, cards);
  m24_mode_deal (
      M24_MODE (self),
      m24_round_new (cards, hand->hand.n_cards, hand->rules, get_round_flags (self->set)), index);
}

/* The first hand from @start on whose mark is at most @mark, or the set's length. */
static guint
find_hand (M24SetMode *self, guint start, M24SetMark mark)
{
  while (start < self->set->deals->len && m24_set_mode_get_marks (self)->marks[start] > mark)
    start++;
  return start;
}

/* A later hand that is not made, or else an earlier one that was never tried. The skipped ones wait
 * for the summary. */
static guint
find_next (M24SetMode *self)
{
  const guint index = m24_set_mode_get_index (self);
  const guint later = find_hand (self, index + 1, M24_MARK_SKIPPED);
  const guint earlier = find_hand (self, 0, M24_MARK_OPEN);

  return later == self->set->deals->len && earlier < index ? earlier : later;
}

static M24Next
m24_set_mode_get_next (M24Mode *mode)
{
  M24SetMode *self = M24_SET_MODE (mode);

  return m24_round_is_over (m24_mode_get_round (mode)) && find_next (self) == self->set->deals->len
             ? M24_NEXT_FINISH
             : m24_mode_skip_or_next_hand (mode);
}

static void
m24_set_mode_advance (M24Mode *mode)
{
  M24SetMode *self = M24_SET_MODE (mode);

  if (!m24_round_is_over (m24_mode_get_round (mode)))
    {
      m24_set_mode_note_tries (self);
      add_mark (self, M24_RESULT_NOT_MADE);
    }

  if (find_next (self) < self->set->deals->len)
    deal (self, find_next (self));
  else
    g_signal_emit_by_name (self, "exhausted");
}

static void
m24_set_mode_round_over (M24Mode *mode)
{
  if (m24_mode_get_result (mode) != M24_RESULT_NOT_MADE ||
      m24_round_get_state (m24_mode_get_round (mode)) == M24_ROUND_CALLED_WRONGLY)
    add_mark (M24_SET_MODE (mode), m24_mode_get_result (mode));
}

static char *
m24_set_mode_dup_level_key (M24Mode *mode)
{
  const M24HandSet *set = M24_SET_MODE (mode)->set;

  return set->is_dealt ? m24_deck_spec_dup_level_key (&set->request.spec, set->request.level)
                       : NULL;
}

static M24MarkRow
m24_set_mode_get_mark_row (M24Mode *mode)
{
  M24SetMode *self = M24_SET_MODE (mode);

  return (M24MarkRow){ m24_set_mode_get_marks (self)->marks, self->set->deals->len,
                       m24_set_mode_get_index (self) };
}

static void
store_place (M24SetMode *self)
{
  M24Round *round = m24_mode_get_round (M24_MODE (self));
  JsonObject *place;

  if (round == NULL)
    return;

  place = json_object_new ();
  json_object_set_int_member (place, "hand", m24_set_mode_get_index (self));
  json_object_set_int_member (place, "played", self->played);
  json_object_set_member (place, "round", m24_round_to_json (round));
  json_object_set_object_member (self->places, self->set->id, place);
}

/* NULL unless @place is at one of the set's hands. */
static M24Round *
read_place (const M24HandSet *set, JsonObject *place)
{
  g_autoptr (M24Round) round =
      m24_round_new_from_json (m24_json_get (place, "round"), get_round_flags (set));
  guint index = 0;

  if (round == NULL || !m24_json_read_uint (place, "hand", set->deals->len - 1, &index) ||
      !m24_hand_equal (m24_round_get_hand (round), &m24_hand_set_get (set, index)->hand) ||
      !m24_rules_equal (m24_round_get_rules (round), m24_hand_set_get (set, index)->rules))
    return NULL;

  m24_round_set_index (round, index);
  return g_steal_pointer (&round);
}

/* Takes @set, which may be NULL, and puts it on the table as it was stored. */
static void
switch_to (M24SetMode *self, M24HandSet *set)
{
  JsonObject *place = set != NULL ? m24_json_get_object (self->places, set->id) : NULL;
  g_autoptr (M24Round) round = place != NULL ? read_place (set, place) : NULL;
  g_autoptr (M24HandSet) before = self->set;

  self->set = set;
  self->played = m24_json_get_uint (place, "played");
  self->are_marks_current = FALSE;
  m24_mode_forget_put_away (M24_MODE (self));
  m24_mode_set_round (M24_MODE (self), round);
}

static void
m24_set_mode_enter (M24Mode *mode)
{
  M24SetMode *self = M24_SET_MODE (mode);
  g_autoptr (M24HandSet) kept =
      self->set != NULL ? m24_own_sets_find (self->own, self->set->id) : NULL;

  if (self->set == NULL || kept != NULL)
    return;

  store_place (self);
  switch_to (self, NULL);
}

static void
m24_set_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24SetMode *self = M24_SET_MODE (saveable);

  store_place (self);
  for (M24JsonMember member = m24_json_members (self->places); m24_json_next (&member);)
    json_object_set_member (object, member.key, json_node_ref (member.node));
  if (m24_mode_get_round (M24_MODE (self)) != NULL)
    json_object_set_string_member (object, "current", self->set->id);
}

/* The place in a set that is not known stays, since the set may come back. */
static gboolean
load_place (M24SetMode *self, const char *id, JsonObject *place, M24LoadFlags flags)
{
  JsonObject *ours = m24_json_get_object (self->places, id);
  g_autoptr (M24HandSet) set = m24_own_sets_find (self->own, id);
  g_autoptr (M24Round) round = set != NULL ? read_place (set, place) : NULL;

  if (place == NULL || (set != NULL && round == NULL))
    return FALSE;

  if (ours == NULL || (!(flags & M24_LOAD_IMPORT) &&
                       m24_json_get_uint (place, "played") > m24_json_get_uint (ours, "played")))
    json_object_set_object_member (self->places, id, json_object_ref (place));
  return TRUE;
}

static gboolean
m24_set_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24SetMode *self = M24_SET_MODE (saveable);
  g_autoptr (M24HandSet) current =
      m24_own_sets_find (self->own, m24_json_get_string (object, "current"));
  gboolean all_valid = TRUE;

  store_place (self);
  for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);)
    if (!g_str_equal (member.key, "current") && !g_str_equal (member.key, "played"))
      all_valid &= load_place (self, member.key, m24_json_object (member.node), flags);

  if (current != NULL && ((flags & M24_LOAD_LATER) || m24_mode_get_round (M24_MODE (self)) == NULL))
    switch_to (self, g_steal_pointer (&current));
  return all_valid;
}

static void
m24_set_mode_erase (M24Saveable *saveable)
{
  M24SetMode *self = M24_SET_MODE (saveable);

  json_object_unref (self->places);
  self->places = json_object_new ();
  switch_to (self, NULL);
}

static void
m24_set_mode_finalize (GObject *object)
{
  M24SetMode *self = M24_SET_MODE (object);

  g_object_unref (self->round_signals);
  g_ptr_array_unref (self->sums);
  g_object_unref (self->own);
  g_clear_pointer (&self->set, m24_hand_set_unref);
  json_object_unref (self->places);

  G_OBJECT_CLASS (m24_set_mode_parent_class)->finalize (object);
}

static void
m24_set_mode_class_init (M24SetModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_set_mode_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_set_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_set_mode_load;
  M24_SAVEABLE_CLASS (klass)->erase = m24_set_mode_erase;
  mode_class->enter = m24_set_mode_enter;
  mode_class->get_next = m24_set_mode_get_next;
  mode_class->advance = m24_set_mode_advance;
  mode_class->round_over = m24_set_mode_round_over;
  mode_class->dup_level_key = m24_set_mode_dup_level_key;
  mode_class->get_marks = m24_set_mode_get_mark_row;
}

static void
on_played (M24SetMode *self)
{
  self->played = m24_saveable_get_played (M24_SAVEABLE (self));
}

static void
m24_set_mode_init (M24SetMode *self)
{
  self->places = json_object_new ();
  self->sums = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  g_signal_connect_after (self, "played", G_CALLBACK (on_played), NULL);

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "event", G_CALLBACK (on_round_event), self);
  g_signal_connect_swapped (self->round_signals, "bind", G_CALLBACK (remember_sums), self);
  g_object_bind_property (self, "round", self->round_signals, "target", G_BINDING_DEFAULT);
}

static void
forget_marks (M24SetMode *self)
{
  self->are_marks_current = FALSE;
}

M24SetMode *
m24_set_mode_new (M24Record *record, M24OwnSets *own)
{
  M24SetMode *self = m24_mode_new (M24_TYPE_SET_MODE, M24_SET_MODE_ID, record, 0);

  self->own = g_object_ref (own);
  g_signal_connect_object (record, "changed", G_CALLBACK (forget_marks), self, G_CONNECT_SWAPPED);
  return self;
}

const M24HandSet *
m24_set_mode_get_set (M24SetMode *self)
{
  return m24_mode_get_round (M24_MODE (self)) != NULL ? self->set : NULL;
}

guint
m24_set_mode_get_index (M24SetMode *self)
{
  return m24_round_get_index (m24_mode_get_round (M24_MODE (self)));
}

const M24SetMarks *
m24_set_mode_get_marks (M24SetMode *self)
{
  if (!self->are_marks_current)
    m24_set_marks_get (m24_mode_get_record (M24_MODE (self)), self->set, &self->marks);
  self->are_marks_current = TRUE;
  return &self->marks;
}

/* Returns the hand that was left unfinished, or the set's length. */
static guint
open_set (M24SetMode *self, M24HandSet *set)
{
  M24Round *round;

  m24_own_sets_keep (self->own, set);
  store_place (self);
  if (self->set == NULL || !g_str_equal (self->set->id, set->id))
    switch_to (self, m24_own_sets_find (self->own, set->id));
  else
    {
      /* Its title may have changed. */
      g_autoptr (M24HandSet) before = self->set;

      self->set = m24_own_sets_find (self->own, before->id);
    }

  round = m24_mode_get_round (M24_MODE (self));
  return round != NULL && !m24_round_is_over (round) ? m24_set_mode_get_index (self)
                                                     : set->deals->len;
}

void
m24_set_mode_play (M24SetMode *self, M24HandSet *set)
{
  const guint length = set->deals->len;
  const guint left = open_set (self, set);
  const guint untried = find_hand (self, 0, M24_MARK_OPEN);
  const guint skipped = find_hand (self, 0, M24_MARK_SKIPPED);
  const guint next = untried < length ? untried : skipped < length ? skipped : 0;

  if (left == length ||
      (left != next && m24_set_mode_get_marks (self)->marks[left] != M24_MARK_OPEN &&
       !m24_round_is_begun (m24_mode_get_round (M24_MODE (self)))))
    deal (self, next);
  m24_saveable_note_move (M24_SAVEABLE (self));
}

void
m24_set_mode_choose (M24SetMode *self, M24HandSet *set, guint index)
{
  g_return_if_fail (M24_IS_SET_MODE (self) && index < set->deals->len);

  if (open_set (self, set) != index)
    deal (self, index);
  m24_saveable_note_move (M24_SAVEABLE (self));
}
