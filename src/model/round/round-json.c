/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/round-json.h"

#include <string.h>

#include "model/round/round-private.h"

#define RESET_CODE "reset"

static const char op_codes[] = M24_OP_KEYS;
static const char *const hint_codes[] = {
  "none", "idea", "cards", "step", "way", "dead-end", NULL
};

/* A merge is saved as the keys that make it: "3/1". */
static JsonArray *
moves_to_json (const GArray *moves)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < moves->len; i++)
    {
      const M24Move *move = &g_array_index (moves, M24Move, i);
      g_autofree char *code = g_strdup_printf ("%u%c%u", move->merge.from + 1,
                                               op_codes[move->merge.op], move->merge.to + 1);

      json_array_add_string_element (array, move->is_reset ? RESET_CODE : code);
    }
  return array;
}

static void
add_rules (JsonObject *object, M24Rules rules)
{
  g_autofree char *ops = m24_rules_write_ops (rules);

  json_object_set_int_member (object, "target", rules.target);
  json_object_set_boolean_member (object, "powers", rules.powers);
  if (rules.missing_ops != 0)
    json_object_set_string_member (object, "ops", ops);
  if (rules.whole)
    json_object_set_boolean_member (object, "whole", TRUE);
  if (rules.spare)
    json_object_set_boolean_member (object, "spare", TRUE);
}

JsonArray *
m24_cards_to_json (const M24Card *cards, guint n_cards)
{
  JsonArray *array = json_array_sized_new (n_cards);

  for (guint i = 0; i < n_cards; i++)
    {
      g_autofree char *code = m24_card_to_code (&cards[i]);

      json_array_add_string_element (array, code);
    }
  return array;
}

JsonNode *
m24_round_to_json (M24Round *round)
{
  g_autoptr (JsonObject) object = json_object_new ();
  const M24History *history = &round->history;
  JsonArray *taken = json_array_new ();

  json_object_set_array_member (object, "cards",
                                m24_cards_to_json (round->cards, history->deal.n_cards));
  add_rules (object, round->rules);
  json_object_set_array_member (object, "moves", moves_to_json (history->moves));
  for (guint i = 0; i < round->hints.taken->len; i++)
    json_array_add_string_element (taken, g_ptr_array_index (round->hints.taken, i));
  json_object_set_array_member (object, "hints", taken);
  json_object_set_string_member (object, "hint", hint_codes[round->hints.kind]);

  if (history->undone->len > 0)
    {
      json_object_set_array_member (object, "undone", moves_to_json (history->undone));
      json_object_set_int_member (object, "undone-at", history->undone_at);
    }

  if (round->hints.was_nudged)
    json_object_set_boolean_member (object, "nudged", TRUE);
  if (round->held != M24_NO_PLACE)
    json_object_set_int_member (object, "held", round->held + 1);
  if (round->has_token)
    json_object_set_string_member (object, "token", (const char[]){ op_codes[round->token], '\0' });
  if (round->called)
    json_object_set_boolean_member (object, "called", TRUE);

  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
read_op (char code, M24Op *op)
{
  const char *found = code != '\0' ? strchr (op_codes, code) : NULL;

  if (found != NULL)
    *op = (M24Op) (found - op_codes);
  return found != NULL;
}

gboolean
m24_rules_read_json (JsonObject *object, M24Rules *rules)
{
  const char *ops = m24_json_get_string (object, "ops");

  *rules = (M24Rules){ .powers = m24_json_get_boolean (object, "powers"),
                       .whole = m24_json_get_boolean (object, "whole"),
                       .spare = m24_json_get_boolean (object, "spare") };
  return m24_json_read_uint (object, "target", M24_MAX_TARGET, &rules->target) &&
         (ops != NULL ? m24_rules_read_ops (rules, ops) : m24_json_get (object, "ops") == NULL);
}

gboolean
m24_cards_read_json (JsonArray *array, guint max, M24Card *cards, guint *n_cards)
{
  if (array == NULL || json_array_get_length (array) > max)
    return FALSE;

  *n_cards = json_array_get_length (array);
  for (guint i = 0; i < *n_cards; i++)
    if (!m24_card_from_code (m24_json_string (json_array_get_element (array, i)), &cards[i]))
      return FALSE;
  return TRUE;
}

static gboolean
replay_move (M24Round *round, const char *code)
{
  M24Op op;

  if (g_strcmp0 (code, RESET_CODE) == 0)
    {
      m24_round_reset (round);
      return TRUE;
    }

  return code != NULL && strlen (code) == 3 && read_op (code[1], &op) &&
         m24_round_merge (round,
                          (M24Merge){ (guint) (code[0] - '1'), op, (guint) (code[2] - '1') });
}

/* Makes those moves, the last of the array first, and takes them back. */
static gboolean
replay_undone (M24Round *round, JsonArray *undone)
{
  const GArray *moves = round->history.moves;
  const guint n_before = moves->len;

  for (guint i = undone != NULL ? json_array_get_length (undone) : 0; i > 0; i--)
    if (!replay_move (round, m24_json_string (json_array_get_element (undone, i - 1))))
      return FALSE;
  while (moves->len > n_before)
    m24_round_undo (round);
  return TRUE;
}

static gboolean
replay_moves (M24Round *round, JsonObject *object)
{
  JsonArray *moves = m24_json_get_array (object, "moves");
  JsonArray *undone = m24_json_get_array (object, "undone");
  guint undone_at = 0;

  if (moves == NULL ||
      (undone != NULL &&
       !m24_json_read_uint (object, "undone-at", json_array_get_length (moves), &undone_at)))
    return FALSE;

  for (guint i = 0; i <= json_array_get_length (moves); i++)
    if ((i == undone_at && !replay_undone (round, undone)) ||
        (i < json_array_get_length (moves) &&
         !replay_move (round, m24_json_string (json_array_get_element (moves, i)))))
      return FALSE;
  return TRUE;
}

static void
replay_held_card (M24Round *round, JsonObject *object)
{
  const char *token = m24_json_get_string (object, "token");
  guint held = 0;
  M24Op op;

  m24_round_put_down (round);
  if (m24_json_read_uint (object, "held", m24_round_get_n_places (round), &held) && held > 0)
    m24_round_pick (round, held - 1);
  if (token != NULL && read_op (token[0], &op))
    m24_round_choose_token (round, op);
}

static void
replay_hints (M24Round *round, JsonObject *object)
{
  JsonArray *taken = m24_json_get_array (object, "hints");
  M24HintKind shown;

  for (guint i = 0; taken != NULL && i < json_array_get_length (taken); i++)
    {
      const char *name = m24_json_string (json_array_get_element (taken, i));

      if (name != NULL)
        g_ptr_array_add (round->hints.taken, g_strdup (name));
    }

  round->hints.was_nudged = m24_json_get_boolean (object, "nudged");
  if (m24_json_read_enum (object, "hint", hint_codes, &shown) && shown != M24_HINT_NONE &&
      !m24_round_is_over (round))
    m24_round_restore_hint (round, shown);
}

M24Round *
m24_round_new_from_json (JsonNode *node, M24RoundFlags flags)
{
  JsonObject *object = m24_json_object (node);
  g_autoptr (M24Round) round = NULL;
  M24Card cards[M24_MAX_CARDS];
  M24Rules rules;
  guint n_cards;

  if (!m24_cards_read_json (m24_json_get_array (object, "cards"), M24_MAX_CARDS, cards, &n_cards) ||
      n_cards < M24_MIN_CARDS || !m24_rules_read_json (object, &rules) ||
      (!(flags & M24_ROUND_OF_ANY_SIZE) && (n_cards != M24_CLASSIC_CARDS || rules.spare)))
    return NULL;

  round = m24_round_new (cards, n_cards, rules, flags);
  if (!replay_moves (round, object))
    return NULL;

  replay_held_card (round, object);
  if ((flags & M24_ROUND_WITH_CALLS) && m24_json_get_boolean (object, "called") &&
      m24_round_is_in_play (round))
    m24_round_restore_call (round);
  if (flags & M24_ROUND_WITH_HINTS)
    replay_hints (round, object);

  return g_steal_pointer (&round);
}
