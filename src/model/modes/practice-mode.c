/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/practice-mode.h"

#include "model/decks/deck-progress.h"
#include "model/round/round-json.h"

#define FLAGS (M24_ROUND_WITH_HINTS | M24_ROUND_OF_ANY_SIZE | M24_ROUND_LIKE_ITS_DECK)

struct _M24PracticeMode
{
  M24Mode parent_instance;

  M24PracticeSession session; /* its level is 0 until one is begun */
};

G_DEFINE_FINAL_TYPE (M24PracticeMode, m24_practice_mode, M24_TYPE_MODE)

static guint
get_index (M24PracticeMode *self)
{
  return m24_round_get_index (m24_mode_get_round (M24_MODE (self)));
}

/* M24_PRACTICE_HANDS if there is none. */
static guint
find_open_hand (const M24PracticeSession *session)
{
  guint index = 0;

  while (index < M24_PRACTICE_HANDS && session->marks[index] != M24_MARK_OPEN)
    index++;
  return index;
}

static void
deal (M24PracticeMode *self, guint index)
{
  const M24CoachChoice choice = m24_coach_choose (m24_mode_get_record (M24_MODE (self)),
                                                  m24_mode_get_random (M24_MODE (self)));
  M24Deal chosen = m24_ladder_get_deal (choice.hand.key);

  m24_random_shuffle (m24_mode_get_random (M24_MODE (self)), chosen.hand.cards, chosen.hand.n_cards,
                      sizeof *chosen.hand.cards);
  self->session.reasons[index] = choice.reason;
  self->session.skills[index] = choice.skill;
  m24_mode_deal (M24_MODE (self), m24_round_new_for_hand (&chosen.hand, chosen.rules, FLAGS),
                 index);
}

static gboolean
has_played (M24Record *record)
{
  return m24_attempts_count (record) > 0 || m24_attempts_get_graded (record).len > 0;
}

/* An unfinished hand from a save that had no rounds becomes the first. */
static void
m24_practice_mode_enter (M24Mode *mode)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (mode);
  M24Round *round = m24_mode_get_round (mode);
  const gboolean keeps_hand =
      round != NULL && self->session.level == 0 && !m24_round_is_over (round);
  guint old_milestones = self->session.milestones;
  M24Assessment player;
  guint start_time = 0;

  m24_start_get (m24_mode_get_record (mode), &start_time);
  if (round != NULL && self->session.level > 0 && !self->session.has_ended &&
      self->session.start_time == start_time)
    return;

  /* What was earned before a first round is no news, and takes too long to list here. */
  if (self->session.level == 0 && has_played (m24_mode_get_record (mode)))
    old_milestones = G_MAXINT;

  player = m24_assess (m24_mode_get_record (mode));
  self->session = (M24PracticeSession){ .level = player.level,
                                        .best_level = player.best_level,
                                        .start_time = start_time,
                                        .old_milestones = old_milestones,
                                        .milestones = self->session.milestones };
  if (!keeps_hand)
    deal (self, 0);
  m24_mode_forget_put_away (mode);
  m24_saveable_changed (M24_SAVEABLE (self));
}

static M24Next
m24_practice_mode_get_next (M24Mode *mode)
{
  return m24_round_is_over (m24_mode_get_round (mode)) &&
                 find_open_hand (&M24_PRACTICE_MODE (mode)->session) == M24_PRACTICE_HANDS
             ? M24_NEXT_FINISH
             : m24_mode_skip_or_next_hand (mode);
}

static void
m24_practice_mode_advance (M24Mode *mode)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (mode);
  guint8 *mark = &self->session.marks[get_index (self)];

  *mark = (guint8) MAX (*mark, M24_MARK_SKIPPED);
  if (find_open_hand (&self->session) < M24_PRACTICE_HANDS)
    deal (self, find_open_hand (&self->session));
  else
    g_signal_emit_by_name (self, "exhausted");
}

/* Finding another answer earns a hazelnut, but the hand keeps its first result. */
static void
m24_practice_mode_round_over (M24Mode *mode)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (mode);
  guint8 *mark = &self->session.marks[get_index (self)];

  if (*mark <= M24_MARK_SKIPPED)
    *mark = (guint8) (M24_MARK_SKIPPED + m24_mode_get_result (mode));
  self->session.n_hazelnuts += m24_mode_has_earned_hazelnut (mode) ? 1 : 0;
}

static M24MarkRow
m24_practice_mode_get_marks (M24Mode *mode)
{
  return (M24MarkRow){ M24_PRACTICE_MODE (mode)->session.marks, M24_PRACTICE_HANDS,
                       get_index (M24_PRACTICE_MODE (mode)) };
}

/* A hand from a deck counts as made in that deck. */
static char *
m24_practice_mode_dup_level_key (M24Mode *mode)
{
  M24Round *round = m24_mode_get_round (mode);
  const M24DeckSpec *deck =
      m24_ladder_find_deck (m24_round_get_hand (round), m24_round_get_rules (round));

  return deck != NULL ? m24_deck_spec_dup_level_key (deck, M24_LEVEL_MIXED) : NULL;
}

static void
m24_practice_mode_save (M24Saveable *saveable, JsonObject *object)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (saveable);
  JsonArray *hands;

  M24_SAVEABLE_CLASS (m24_practice_mode_parent_class)->save (saveable, object);
  if (m24_mode_get_round (M24_MODE (self)) == NULL || self->session.level == 0)
    return;

  hands = json_array_new ();
  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    {
      JsonObject *hand = json_object_new ();

      json_object_set_int_member (hand, "mark", self->session.marks[i]);
      json_object_set_int_member (hand, "reason", self->session.reasons[i]);
      json_object_set_int_member (hand, "skill", self->session.skills[i]);
      json_array_add_object_element (hands, hand);
    }

  json_object_set_array_member (object, "hands", hands);
  json_object_set_int_member (object, "hand", get_index (self));
  json_object_set_boolean_member (object, "ended", self->session.has_ended);
  json_object_set_int_member (object, "hazelnuts", self->session.n_hazelnuts);
  json_object_set_int_member (object, "first-level", self->session.level);
  json_object_set_int_member (object, "best-level", self->session.best_level);
  json_object_set_int_member (object, "start", self->session.start_time);
  json_object_set_int_member (object, "old-milestones", self->session.old_milestones);
  json_object_set_int_member (object, "milestones", self->session.milestones);
}

static gboolean
read_session (JsonObject *object, M24PracticeSession *session, guint *index)
{
  JsonArray *hands = m24_json_get_array (object, "hands");

  if (hands == NULL || json_array_get_length (hands) != M24_PRACTICE_HANDS)
    return FALSE;

  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    {
      JsonObject *hand = m24_json_object (json_array_get_element (hands, i));
      guint mark = 0;

      if (!m24_json_read_uint (hand, "mark", M24_MARK_UNAIDED, &mark) ||
          !m24_json_read_uint (hand, "reason", M24_REASON_REVIEW, &session->reasons[i]) ||
          !m24_json_read_uint (hand, "skill", M24_SKILL_GENERAL, &session->skills[i]))
        return FALSE;
      session->marks[i] = (guint8) mark;
    }

  session->has_ended = m24_json_get_boolean (object, "ended");
  return m24_json_read_uint (object, "hazelnuts", G_MAXUINT16, &session->n_hazelnuts) &&
         m24_json_read_uint (object, "first-level", M24_TOP_LEVEL, &session->level) &&
         m24_json_read_uint (object, "best-level", M24_TOP_LEVEL, &session->best_level) &&
         m24_json_read_uint (object, "start", G_MAXUINT, &session->start_time) &&
         m24_json_read_uint (object, "old-milestones", G_MAXUINT, &session->old_milestones) &&
         m24_json_read_uint (object, "milestones", G_MAXUINT, &session->milestones) &&
         session->level > 0 && session->best_level > 0 &&
         m24_json_read_uint (object, "hand", M24_PRACTICE_HANDS - 1, index);
}

static gboolean
m24_practice_mode_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24PracticeMode *self = M24_PRACTICE_MODE (saveable);
  g_autoptr (M24Round) round = m24_round_new_from_json (m24_json_get (object, "round"), FLAGS);
  M24PracticeSession session = { 0 };
  guint index = 0;
  const gboolean has_session = read_session (object, &session, &index);

  if (round != NULL && m24_mode_takes_round (M24_MODE (self), object, flags))
    {
      self->session = has_session ? session : (M24PracticeSession){ 0 };
      m24_round_set_index (round, index);
      m24_mode_forget_put_away (M24_MODE (self));
      m24_mode_set_round (M24_MODE (self), round);
    }
  return (round != NULL || !json_object_has_member (object, "round")) &&
         (has_session || !json_object_has_member (object, "hands"));
}

static void
m24_practice_mode_erase (M24Saveable *saveable)
{
  M24_PRACTICE_MODE (saveable)->session = (M24PracticeSession){ 0 };
  M24_SAVEABLE_CLASS (m24_practice_mode_parent_class)->erase (saveable);
}

static void
m24_practice_mode_class_init (M24PracticeModeClass *klass)
{
  M24ModeClass *mode_class = M24_MODE_CLASS (klass);

  M24_SAVEABLE_CLASS (klass)->save = m24_practice_mode_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_practice_mode_load;
  M24_SAVEABLE_CLASS (klass)->erase = m24_practice_mode_erase;
  mode_class->enter = m24_practice_mode_enter;
  mode_class->get_next = m24_practice_mode_get_next;
  mode_class->advance = m24_practice_mode_advance;
  mode_class->round_over = m24_practice_mode_round_over;
  mode_class->get_marks = m24_practice_mode_get_marks;
  mode_class->dup_level_key = m24_practice_mode_dup_level_key;
}

static void
m24_practice_mode_init (M24PracticeMode *self)
{
}

const M24PracticeSession *
m24_practice_mode_get_session (M24PracticeMode *self)
{
  return &self->session;
}

gboolean
m24_practice_mode_end_session (M24PracticeMode *self, guint milestones)
{
  if (find_open_hand (&self->session) < M24_PRACTICE_HANDS)
    return FALSE;

  if (!self->session.has_ended)
    {
      self->session.has_ended = TRUE;
      self->session.milestones |= milestones;
      m24_saveable_note_move (M24_SAVEABLE (self));
    }
  return TRUE;
}
