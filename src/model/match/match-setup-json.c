/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-setup-json.h"

#include "model/base/json-util.h"
#include "model/sets/set-json.h"

static const char *const player_words[] = { "person", "beginner", "regular", "expert", NULL };
static const char *const pictures_words[] = { "left-out", "11-12-13", "as-ten", NULL };
static const char *const answer_time_words[] = { "15", "30", "no-limit", NULL };

JsonNode *
m24_setup_to_json (const M24Setup *setup)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *seats = json_array_new ();

  for (guint i = 0; i < M24_MAX_SEATS; i++)
    {
      JsonObject *seat = json_object_new ();

      json_object_set_string_member (seat, "player", player_words[setup->occupants[i]]);
      json_object_set_string_member (seat, "name", setup->names[i]);
      if (setup->head_starts[i] > 0)
        json_object_set_int_member (seat, "head-start", setup->head_starts[i]);
      json_array_add_object_element (seats, seat);
    }

  json_object_set_string_member (object, "game", setup->variant->id);
  json_object_set_int_member (object, "seats-wanted", setup->seats_wanted);
  json_object_set_array_member (object, "seats", seats);
  json_object_set_string_member (object, "pictures", pictures_words[setup->pictures]);
  json_object_set_boolean_member (object, "jokers", setup->jokers);
  json_object_set_boolean_member (object, "powers", setup->powers);
  json_object_set_string_member (object, "answer-time", answer_time_words[setup->answer_time]);
  json_object_set_boolean_member (object, "unhurried", setup->unhurried);
  json_object_set_int_member (object, "goal", setup->goal);
  if (setup->set != NULL)
    {
      json_object_set_object_member (object, "set", m24_hand_set_to_json (setup->set));
      json_object_set_boolean_member (object, "uses-set", setup->uses_set);
    }
  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
read_seats (JsonArray *seats, M24Setup *setup)
{
  if (seats == NULL || json_array_get_length (seats) != M24_MAX_SEATS)
    return FALSE;

  for (guint i = 0; i < M24_MAX_SEATS; i++)
    {
      JsonObject *seat = m24_json_object (json_array_get_element (seats, i));
      const char *name = m24_json_get_string (seat, "name");

      if (name == NULL || !m24_json_read_enum (seat, "player", player_words, &setup->occupants[i]))
        return FALSE;
      if (json_object_has_member (seat, "head-start") &&
          !m24_json_read_uint (seat, "head-start", M24_MAX_HEAD_START, &setup->head_starts[i]))
        return FALSE;

      m24_setup_set_name (setup, i, name);
    }
  return TRUE;
}

gboolean
m24_setup_from_json (JsonNode *node, M24Setup *setup)
{
  JsonObject *object = m24_json_object (node);
  g_autoptr (M24HandSet) set = m24_hand_set_new_from_json (m24_json_get_object (object, "set"));
  M24Setup read = { .variant = m24_variant_find (m24_json_get_string (object, "game")) };

  if (read.variant == NULL || !read_seats (m24_json_get_array (object, "seats"), &read) ||
      !m24_json_read_uint (object, "seats-wanted", M24_MAX_SEATS, &read.seats_wanted) ||
      !m24_json_read_enum (object, "pictures", pictures_words, &read.pictures) ||
      !m24_json_read_enum (object, "answer-time", answer_time_words, &read.answer_time) ||
      !m24_json_read_uint (object, "goal", M24_MAX_GOAL, &read.goal) || read.goal == 0 ||
      (set == NULL) != (m24_json_get (object, "set") == NULL))
    return FALSE;

  read.jokers = m24_json_get_boolean (object, "jokers");
  read.powers = m24_json_get_boolean (object, "powers");
  read.unhurried = m24_json_get_boolean (object, "unhurried");
  read.set = set;
  read.uses_set = set != NULL && m24_json_get_boolean (object, "uses-set");
  m24_setup_assign (setup, &read);
  return TRUE;
}
