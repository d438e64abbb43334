/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/news-json.h"

#include "model/base/json-util.h"
#include "model/match/match-state-private.h"
#include "model/match/match-state.h"

#define MAX_EVENTS 8

static const char *const kind_words[] = {
  [M24_MATCH_SLAPPED] = "slapped",
  [M24_MATCH_SLAPPED_FIRST] = "slapped-first",
  [M24_MATCH_SLAPPED_TO_REFUTE] = "slapped-to-refute",
  [M24_MATCH_PASSED] = "passed",
  [M24_MATCH_SAW_NO_ANSWER] = "saw-no-answer",
  [M24_MATCH_SAW_NONE_EITHER] = "saw-none-either",
  [M24_MATCH_CALLED] = "called",
  [M24_MATCH_CALL_IS_OPEN] = "call-is-open",
  [M24_MATCH_AGREED] = "agreed",
  [M24_MATCH_CHOOSES_CARD] = "chooses-card",
  [M24_MATCH_NAMES_AS_LAST] = "names-as-last",
  [M24_MATCH_NAMES_AS_FIRST_TO_PASS] = "names-as-first-to-pass",
  [M24_MATCH_NAMED] = "named",
  [M24_MATCH_MADE] = "made",
  [M24_MATCH_MISSED] = "missed",
  [M24_MATCH_WRONG_SUM] = "wrong-sum",
  [M24_MATCH_GAVE_UP] = "gave-up",
  [M24_MATCH_BLUFFED] = "bluffed",
  [M24_MATCH_OUT_OF_TIME] = "out-of-time",
  [M24_MATCH_TOO_SLOW] = "did-not-begin",
  [M24_MATCH_TOOK_CARDS] = "took-cards",
  [M24_MATCH_NOBODY_SLAPPED] = "nobody-slapped",
  [M24_MATCH_SCORED] = "scored",
  [M24_MATCH_REFUTED] = "refuted",
  [M24_MATCH_CALL_STOOD] = "call-stood",
  [M24_MATCH_NOBODY_SCORED] = "nobody-scored",
  [M24_MATCH_OTHERS_SCORED] = "others-scored",
  [M24_MATCH_SITS_OUT] = "sits-out",
  [M24_MATCH_MAY_SLAP] = "may-slap",
  [M24_MATCH_LOOKING_AGAIN] = "looking-again",
  [M24_MATCH_TIME_UP] = "time-up",
  [M24_MATCH_GAME_WON] = "game-won",
  NULL,
};

void
m24_events_to_json (M24Match *match, JsonObject *object)
{
  JsonArray *events = json_array_new ();

  for (guint i = 0; i < match->events->len; i++)
    {
      const M24MatchEvent *event = &g_array_index (match->events, M24MatchEvent, i);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "kind", kind_words[event->kind]);
      if (event->seat != M24_NO_SEAT)
        json_object_set_int_member (entry, "seat", event->seat);
      if (event->named != M24_NO_SEAT)
        json_object_set_int_member (entry, "named", event->named);
      json_array_add_object_element (events, entry);
    }

  json_object_set_array_member (object, "events", events);
  if (match->wrong_sum != NULL)
    json_object_set_string_member (object, "wrong-sum", match->wrong_sum);
}

static void
add_event (M24Match *match, M24MatchEvent event)
{
  g_array_append_val (match->events, event);
}

static gboolean
read_seat (M24Match *match, JsonObject *entry, const char *name, gboolean is_needed, guint *seat)
{
  *seat = M24_NO_SEAT;
  return !is_needed || m24_json_read_uint (entry, name, match->n_seats - 1, seat);
}

static gboolean
is_about_a_seat (M24MatchEventKind kind)
{
  return kind < M24_MATCH_CALL_IS_OPEN;
}

static gboolean
read_event (M24Match *match, JsonObject *entry)
{
  guint kind;
  guint seat;
  guint named;

  if (!m24_json_read_enum (entry, "kind", kind_words, &kind) ||
      !read_seat (match, entry, "seat", is_about_a_seat (kind), &seat) ||
      !read_seat (match, entry, "named", kind == M24_MATCH_NAMED, &named))
    return FALSE;

  add_event (match, (M24MatchEvent){ kind, seat, named });
  return (kind != M24_MATCH_GAME_WON || match->phase == M24_PHASE_OVER) &&
         (kind != M24_MATCH_WRONG_SUM || match->wrong_sum != NULL);
}

/* Format 1 had sentences in place of events. These two are all that the phase does not tell. */
static void
infer_events (M24Match *match)
{
  const guint caller = m24_match_get_caller (match);

  if (match->phase == M24_PHASE_OVER)
    add_event (match, (M24MatchEvent){ M24_MATCH_GAME_WON, M24_NO_SEAT, M24_NO_SEAT });
  else if (match->phase == M24_PHASE_LOOKING && caller != M24_NO_SEAT)
    add_event (match, (M24MatchEvent){ M24_MATCH_CALLED, caller, M24_NO_SEAT });
}

gboolean
m24_events_from_json (M24Match *match, JsonObject *object)
{
  JsonArray *events = m24_json_get_array (object, "events");

  if (!json_object_has_member (object, "events"))
    {
      infer_events (match);
      return TRUE;
    }
  if (events == NULL || json_array_get_length (events) > MAX_EVENTS)
    return FALSE;

  match->wrong_sum = g_strdup (m24_json_get_string (object, "wrong-sum"));
  for (guint i = 0; i < json_array_get_length (events); i++)
    if (!read_event (match, m24_json_object (json_array_get_element (events, i))))
      return FALSE;
  return TRUE;
}
