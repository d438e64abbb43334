/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/daily-hands.h"

#include "model/round/round-json.h"

M24DailyHands *
m24_daily_hands_new (M24Day day)
{
  M24DailyHands *self = g_new0 (M24DailyHands, 1);

  self->day = day;
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);

      self->rounds[i] = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
    }
  return self;
}

void
m24_daily_hands_free (M24DailyHands *self)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    g_object_unref (self->rounds[i]);
  g_free (self);
}

guint
m24_daily_hands_count_hints (const M24DailyHands *self)
{
  guint n_hints = 0;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    n_hints += self->n_hints[i];
  return n_hints;
}

JsonObject *
m24_daily_hands_to_json (const M24DailyHands *self)
{
  JsonObject *object = json_object_new ();
  g_autofree char *date = m24_day_to_string (self->day);
  JsonArray *hands = json_array_new ();

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      JsonObject *hand = json_object_new ();

      json_object_set_int_member (hand, "hints", self->n_hints[i]);
      json_object_set_member (hand, "round", m24_round_to_json (self->rounds[i]));
      json_array_add_object_element (hands, hand);
    }

  json_object_set_string_member (object, "date", date);
  json_object_set_int_member (object, "current", self->current);
  json_object_set_int_member (object, "last-played", self->last_played);
  json_object_set_boolean_member (object, "in-time", self->was_begun_in_time);
  json_object_set_array_member (object, "hands", hands);
  return object;
}

static gboolean
load_hand (M24DailyHands *self, guint index, JsonObject *object, gboolean is_later)
{
  g_autoptr (M24Round) round =
      m24_round_new_from_json (m24_json_get (object, "round"), M24_ROUND_WITH_HINTS);
  M24Round *ours = self->rounds[index];

  if (round == NULL || !m24_round_has_standard_rules (round) ||
      !m24_hand_equal (m24_round_get_hand (round), m24_round_get_hand (ours)))
    return FALSE;

  self->n_hints[index] =
      MAX (self->n_hints[index], MIN (m24_json_get_uint (object, "hints"), G_MAXUINT16));
  if (m24_round_is_begun (ours)
          ? is_later && m24_round_is_begun (round)
          : is_later || (m24_round_is_begun (round) && m24_round_get_held (ours) == M24_NO_PLACE))
    g_set_object (&self->rounds[index], round);
  return TRUE;
}

gboolean
m24_daily_hands_load (M24DailyHands *self, JsonObject *object, gboolean may_replace)
{
  JsonArray *hands = m24_json_get_array (object, "hands");
  const guint last_played = m24_json_get_uint (object, "last-played");
  const gboolean is_later =
      self->last_played == 0 || (may_replace && last_played > self->last_played);
  gboolean whole =
      !is_later || m24_json_read_uint (object, "current", M24_HANDS_PER_DAY - 1, &self->current);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    whole &= hands != NULL && i < json_array_get_length (hands) &&
             load_hand (self, i, m24_json_object (json_array_get_element (hands, i)), is_later);

  self->last_played = MAX (self->last_played, last_played);
  self->was_begun_in_time |= m24_json_get_boolean (object, "in-time");
  return whole;
}
