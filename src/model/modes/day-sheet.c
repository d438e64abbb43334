/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/day-sheet.h"

#include "model/base/json-read.h"
#include "model/round/round-json.h"

M24DaySheet *
m24_day_sheet_new (M24Day day)
{
  M24DaySheet *self = g_new0 (M24DaySheet, 1);

  self->day = day;
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      const M24Hand hand = m24_day_get_hand (day, i);

      self->rounds[i] = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
    }
  return self;
}

void
m24_day_sheet_free (M24DaySheet *self)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    g_object_unref (self->rounds[i]);
  g_free (self);
}

static guint
hints_taken (const M24DaySheet *self, guint index)
{
  return m24_round_get_hints (self->rounds[index])->taken->len;
}

void
m24_day_sheet_mark_current_made (M24DaySheet *self)
{
  if (!self->made[self->current])
    self->hints_when_made[self->current] = hints_taken (self, self->current);
  self->made[self->current] = TRUE;
}

void
m24_day_sheet_absorb (M24DaySheet *self, const M24DaySheet *other)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      if (!m24_round_is_begun (self->rounds[i]) &&
          m24_round_get_held (self->rounds[i]) == M24_NO_PLACE)
        g_set_object (&self->rounds[i], other->rounds[i]);
      if (other->made[i])
        self->hints_when_made[i] = MAX (self->hints_when_made[i], other->hints_when_made[i]);
      self->made[i] |= other->made[i];
    }

  if (self->last_played == 0)
    self->current = other->current;
  self->last_played = MAX (self->last_played, other->last_played);
}

void
m24_day_sheet_report (const M24DaySheet *self, M24DayBook *book)
{
  gboolean is_begun = FALSE;
  guint made = 0;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      made |= self->made[i] ? 1U << i : 0;
      is_begun |= m24_round_is_begun (self->rounds[i]);
    }
  if (is_begun || made != 0)
    m24_day_book_note (book, self->day, made);
}

guint
m24_day_sheet_count_made (const M24DaySheet *self)
{
  guint n_made = 0;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    n_made += self->made[i];
  return n_made;
}

guint
m24_day_sheet_count_hints (const M24DaySheet *self)
{
  guint n_hints = 0;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    n_hints += self->made[i] ? self->hints_when_made[i] : hints_taken (self, i);
  return n_hints;
}

gboolean
m24_day_sheet_is_finished (const M24DaySheet *self)
{
  return m24_day_sheet_count_made (self) == M24_HANDS_PER_DAY;
}

guint
m24_day_sheet_find_unmade (const M24DaySheet *self)
{
  for (guint i = 1; i < M24_HANDS_PER_DAY; i++)
    if (!self->made[(self->current + i) % M24_HANDS_PER_DAY])
      return (self->current + i) % M24_HANDS_PER_DAY;
  return self->current;
}

JsonNode *
m24_day_sheet_to_json (const M24DaySheet *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *date = m24_day_to_string (self->day);
  JsonArray *hands = json_array_new ();

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      JsonObject *hand = json_object_new ();

      json_object_set_boolean_member (hand, "made", self->made[i]);
      json_object_set_int_member (hand, "hints", self->hints_when_made[i]);
      json_object_set_member (hand, "round", m24_round_to_json (self->rounds[i]));
      json_array_add_object_element (hands, hand);
    }

  json_object_set_string_member (object, "date", date);
  json_object_set_int_member (object, "current", self->current);
  json_object_set_int_member (object, "last-played", self->last_played);
  json_object_set_array_member (object, "hands", hands);
  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
load_hand (M24DaySheet *self, guint index, JsonObject *object)
{
  g_autoptr (M24Round) round = NULL;

  if (object == NULL)
    return FALSE;

  self->made[index] = m24_json_is_true (json_object_get_member (object, "made"));
  m24_json_uint (json_object_get_member (object, "hints"), G_MAXUINT16,
                 &self->hints_when_made[index]);
  round = m24_round_new_from_json (json_object_get_member (object, "round"), M24_ROUND_WITH_HINTS);
  if (round == NULL || !m24_round_has_standard_rules (round) ||
      !m24_hand_equal (m24_round_get_hand (round), m24_round_get_hand (self->rounds[index])))
    return FALSE;

  g_set_object (&self->rounds[index], round);
  return TRUE;
}

M24DaySheet *
m24_day_sheet_new_from_json (JsonNode *node, gboolean *whole)
{
  JsonObject *object = m24_json_object (node);
  const char *date =
      object != NULL ? m24_json_string (json_object_get_member (object, "date")) : NULL;
  const M24Day day = date != NULL ? m24_day_parse (date) : M24_NO_DAY;
  M24DaySheet *self;
  JsonArray *hands;
  guint last_played = 0;

  if (day == M24_NO_DAY)
    {
      *whole = FALSE;
      return NULL;
    }

  self = m24_day_sheet_new (day);
  *whole &= m24_json_uint (json_object_get_member (object, "current"), M24_HANDS_PER_DAY - 1,
                           &self->current);
  m24_json_uint (json_object_get_member (object, "last-played"), G_MAXUINT, &last_played);
  self->last_played = last_played;

  hands = m24_json_array (json_object_get_member (object, "hands"));
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    *whole &= hands != NULL && i < json_array_get_length (hands) &&
              load_hand (self, i, m24_json_object (json_array_get_element (hands, i)));
  return self;
}
