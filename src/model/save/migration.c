/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Format 1 is format 2 with fewer parts. Both are described in docs/development/save-format.md. */

#include "model/save/migration.h"

#include <string.h>

#include "core/deal/catalog.h"
#include "core/deal/hand-set.h"
#include "core/parse/command-options.h"
#include "core/parse/typed-input.h"
#include "model/record/attempts.h"
#include "model/record/days.h"
#include "model/round/round-json.h"

/* The parts of an old save, or those that it had erased. */
typedef struct
{
  JsonObject *old;
  guint time;
  JsonObject *facts;
  M24Clock *clock;
  gboolean all_valid;
} Source;

static gboolean
is_old (JsonObject *file)
{
  return m24_json_get_uint (file, "version") == 1 || m24_json_get_uint (file, "version") == 2;
}

static gboolean
check (Source *self, gboolean is_good)
{
  self->all_valid &= is_good;
  return is_good;
}

static JsonObject *
get_part (Source *self, const char *id)
{
  check (self, m24_json_get (self->old, id) == NULL || m24_json_get_object (self->old, id) != NULL);
  return m24_json_get_object (self->old, id);
}

static GList *
list_elements (Source *self, JsonObject *object, const char *key)
{
  JsonArray *array = m24_json_get_array (object, key);

  return object != NULL && check (self, array != NULL) ? json_array_get_elements (array) : NULL;
}

/* The fields of each entry in a string of them, as a GStrv. */
static GPtrArray *
split_entries (Source *self, JsonNode *node, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_auto (GStrv) texts = g_strsplit (
      check (self, m24_json_string (node) != NULL) ? m24_json_string (node) : "", " ", 100000);
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (char **text = texts; *text != NULL; text++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (check (self, g_regex_match (regex, *text, G_REGEX_MATCH_DEFAULT, &match)))
        g_ptr_array_add (entries, g_match_info_fetch_all (match));
    }
  return entries;
}

static guint
to_number (const char *digits, guint base)
{
  return (guint) g_ascii_strtoull (digits, NULL, base);
}

static void
put_mark (Source *self, const M24Hand *hand, M24Rules rules, const char *prefix, const char *text)
{
  g_autofree char *rules_key = m24_rules_to_key (rules);
  g_autofree char *cards = m24_hand_to_key (hand);
  g_autofree char *fact = g_strconcat (prefix, text, NULL);

  m24_facts_put (self->facts, M24_PATH ("marks", rules_key, cards), fact, self->time);
}

/* Takes @fact. */
static void
put_on_day (Source *self, const char *store, M24Day day, char *fact)
{
  if (check (self, day != M24_NO_DAY))
    {
      const M24DayKeys keys = m24_day_get_keys (day);

      m24_facts_put (self->facts, M24_PATH (store, keys.month, keys.date), fact, self->time);
    }
  g_free (fact);
}

static void
migrate_hand (Source *self, const M24Hand *hand, JsonObject *object)
{
  const char *mark = m24_json_get_string (object, "mark");
  g_autoptr (GList) sums = list_elements (self, object, "sums");

  if (g_strcmp0 (mark, "not-yet") != 0 &&
      check (self, g_strcmp0 (mark, "made") == 0 || g_strcmp0 (mark, "with-hints") == 0))
    put_mark (self, hand, M24_STANDARD_RULES, "",
              g_str_equal (mark, "made") ? "unaided" : "hinted");
  if (m24_json_get_boolean (object, "hinted") || m24_json_get_boolean (object, "uncovered"))
    put_mark (self, hand, M24_STANDARD_RULES, "", "helped");
  for (const GList *sum = sums; sum != NULL; sum = sum->next)
    if (check (self, m24_json_string (sum->data) != NULL))
      put_mark (self, hand, M24_STANDARD_RULES, "by ", m24_json_string (sum->data));
}

static void
migrate_marks (Source *self)
{
  M24Hand hand;

  for (M24JsonMember member = m24_json_members (get_part (self, "hands")); m24_json_next (&member);)
    if (check (self, m24_typed_parse_cards (member.key, FALSE, &hand, NULL) &&
                         hand.n_cards == M24_CLASSIC_CARDS))
      migrate_hand (self, &hand, m24_json_object (member.node));

  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      g_autofree char *id = g_strconcat ("course-", m24_tactic_get_id (tactic), NULL);

      for (guint step = 0; step < M24_COURSE_LENGTH; step++)
        if (m24_json_get_uint (get_part (self, id), "made") & 1U << step)
          m24_facts_put (self->facts, M24_PATH ("courses", m24_tactic_get_id (tactic)),
                         (const char[]){ (char) ('1' + step), '\0' }, self->time);
    }
}

/* "1,2,3=6:0u:2026-03-14": the cards and the target, the level, the result and the first day. */
static void
migrate_deck (Source *self, const char *id, const M24DeckSpec *spec, JsonNode *node)
{
  g_autoptr (GPtrArray) entries =
      split_entries (self, node, "^([\\d,]+)=(\\d{1,4}):([0-3])([uh]):(.*)$");

  for (guint i = 0; i < entries->len; i++)
    {
      char **fields = entries->pdata[i];
      g_autofree char *level_key =
          g_strconcat (id, "/", m24_deck_level_get_id (to_number (fields[3], 10)), NULL);
      M24Attempt attempt = { .rules = m24_deck_spec_get_rules (spec, to_number (fields[2], 10)),
                             .result = *fields[4] == 'u' ? M24_RESULT_UNAIDED : M24_RESULT_HINTED,
                             .tactic = M24_TACTIC_NONE,
                             .origin = "",
                             .sum = "" };

      if (!check (self, m24_hand_from_key (g_strdelimit (fields[1], ",", ' '), &attempt.hand)))
        continue;

      /* A pack's hand has its result and its attempts in other parts. */
      put_mark (self, &attempt.hand, attempt.rules, "in ", level_key);
      if (m24_rules_are_standard (attempt.rules) && m24_catalog_find (&attempt.hand) != NULL)
        continue;

      put_mark (self, &attempt.hand, attempt.rules, "", m24_result_get_id (attempt.result));
      put_on_day (self, "attempts", m24_day_parse (fields[5]),
                  m24_attempt_to_fact (&attempt, 0, g_str_hash (id) >> 8));
    }
}

/* "14:43200:3388:u0": the day, the second, the cards in hexadecimal, the result and the tactic. */
static void
migrate_month (Source *self, const char *month, JsonNode *node)
{
  g_autoptr (GPtrArray) entries =
      split_entries (self, node, "^(\\d\\d?):(\\d{1,6}):([1-9a-d]{4}):([shnu])([0-7])$");

  for (guint i = 0; i < entries->len; i++)
    {
      char **fields = entries->pdata[i];
      g_autofree char *date = g_strdup_printf ("%s-%02u", month, to_number (fields[1], 10));
      const guint cards = to_number (fields[3], 16);
      const guint8 ranks[] = { cards >> 12 & 0xf, cards >> 8 & 0xf, cards >> 4 & 0xf, cards & 0xf };
      const M24Attempt attempt = { .hand = m24_hand_from_ranks (ranks),
                                   .rules = M24_STANDARD_RULES,
                                   .result = (M24Result) strcspn ("shnu", fields[4]),
                                   .tactic = to_number (fields[5], 10),
                                   .origin = "",
                                   .sum = "" };

      put_on_day (self, "attempts", m24_day_parse (date),
                  m24_attempt_to_fact (&attempt, to_number (fields[2], 10), 0));
    }
}

/* It is counted among the others already, so it becomes a repeat. */
static void
migrate_recent_hand (Source *self, JsonObject *object)
{
  const char *cards = m24_json_get_string (object, "cards");
  const char *sum = m24_json_get_string (object, "sum");
  g_autoptr (GDateTime) time = m24_clock_localize (self->clock, m24_json_get_uint (object, "time"));
  M24Attempt attempt = { .result = M24_RESULT_UNAIDED -
                                   MIN (m24_json_get_uint (object, "result"), M24_RESULT_UNAIDED),
                         .kind = M24_ATTEMPT_REPEAT,
                         .tactic = M24_TACTIC_NONE,
                         .origin = "recent",
                         .sum = sum != NULL ? sum : "" };

  if (check (self, cards != NULL && m24_hand_from_key (cards, &attempt.hand) &&
                       m24_rules_read_json (object, &attempt.rules)))
    put_on_day (self, "attempts", m24_day_from_date_time (time),
                m24_attempt_to_fact (&attempt, m24_get_second_of_day (time), 0));
}

static void
migrate_attempts (Source *self)
{
  g_autoptr (GList) recent = list_elements (self, get_part (self, "recent"), "hands");
  M24DeckSpec spec;

  for (M24JsonMember deck = m24_json_members (get_part (self, "deck-hands"));
       m24_json_next (&deck);)
    if (check (self, m24_deck_spec_find (deck.key) != NULL ||
                         m24_deck_spec_from_own_id (&spec, deck.key)))
      migrate_deck (self, deck.key,
                    m24_deck_spec_find (deck.key) != NULL ? m24_deck_spec_find (deck.key) : &spec,
                    deck.node);
  for (M24JsonMember month = m24_json_members (get_part (self, "attempts"));
       m24_json_next (&month);)
    migrate_month (self, month.key, month.node);
  for (const GList *hand = recent; hand != NULL; hand = hand->next)
    migrate_recent_hand (self, m24_json_object (hand->data));
}

/* "1773489600:3w": the time, the opponent, and won or lost. */
static void
migrate_games_and_runs (Source *self)
{
  JsonObject *games = get_part (self, "games");
  g_autoptr (GPtrArray) entries =
      games != NULL
          ? split_entries (self, m24_json_get (games, "finished"), "^(\\d+):([0-3])([wl])$")
          : g_ptr_array_new ();
  JsonObject *run = get_part (self, "run");
  const guint best = MAX (m24_json_get_uint (run, "best"), m24_json_get_uint (run, "score"));
  g_autofree char *score = g_strdup_printf ("%u", best);

  for (guint i = 0; i < entries->len; i++)
    {
      char **fields = entries->pdata[i];

      m24_facts_put (self->facts,
                     M24_PATH ("games", m24_opponent_keys[to_number (fields[2], 10)],
                               *fields[3] == 'w' ? "won" : "lost"),
                     fields[1], self->time);
    }
  if (best > 0)
    m24_facts_put (self->facts, M24_PATH ("runs"), score, self->time);
}

static void
put_day (Source *self, const char *date, guint made, gboolean in_time)
{
  const M24Day day = m24_day_parse (date);

  if (made == 0)
    put_on_day (self, "days", day, g_strdup ("begun"));
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    if (made & 1U << i)
      put_on_day (self, "days", day, m24_days_make_fact (i, M24_RESULT_NOT_MADE, in_time));
}

/* The hands that were made move to the record. */
static JsonObject *
migrate_daily_hands (Source *self, JsonObject *old, gboolean in_time)
{
  g_autoptr (GList) hands = list_elements (self, old, "hands");
  const char *date = m24_json_get_string (old, "date");
  JsonObject *sheet = m24_json_copy (old);
  JsonArray *new_hands = json_array_new ();
  guint index = 0;

  for (const GList *link = hands; link != NULL && index < M24_HANDS_PER_DAY;
       link = link->next, index++)
    {
      JsonObject *hand = m24_json_copy (m24_json_object (link->data));
      JsonArray *hints = m24_json_get_array (m24_json_get_object (hand, "round"), "hints");
      JsonArray *moves = m24_json_get_array (m24_json_get_object (hand, "round"), "moves");

      if (m24_json_get_boolean (hand, "made"))
        put_on_day (self, "days", m24_day_parse (date),
                    m24_days_make_fact (index,
                                        m24_json_get_uint (hand, "hints") > 0 ? M24_RESULT_HINTED
                                                                              : M24_RESULT_NOT_MADE,
                                        in_time));
      else if (hints != NULL && moves != NULL &&
               json_array_get_length (hints) + json_array_get_length (moves) > 0)
        {
          json_object_set_int_member (hand, "hints", json_array_get_length (hints));
          put_day (self, date, 0, in_time);
        }
      json_array_add_object_element (new_hands, hand);
    }

  json_object_set_array_member (sheet, "hands", new_hands);
  json_object_set_boolean_member (sheet, "in-time",
                                  in_time && m24_json_get_uint (old, "last-played") != 0);
  if (!in_time)
    json_object_set_int_member (sheet, "last-played", self->time);
  return sheet;
}

/* The two lists of "sheets", each a date's four hands, become one. For a date in both, the one
 * in "past-day" is newer, and wins. */
static JsonObject *
migrate_days (Source *self)
{
  g_autoptr (GList) finished = list_elements (self, get_part (self, "days"), "finished");
  g_autoptr (GHashTable) dates = g_hash_table_new (g_str_hash, g_str_equal);
  JsonObject *daily = json_object_new ();
  JsonArray *sheets = json_array_new ();
  guint made = 0;

  for (const GList *date = finished; date != NULL; date = date->next)
    put_day (self, m24_json_string (date->data), (1U << M24_HANDS_PER_DAY) - 1, TRUE);
  for (M24JsonMember day = m24_json_members (get_part (self, "other-days")); m24_json_next (&day);)
    if (check (self, m24_json_uint (day.node, (1U << M24_HANDS_PER_DAY) - 1, &made)))
      put_day (self, day.key, made, FALSE);

  for (guint in_time = FALSE; in_time <= TRUE; in_time++)
    {
      g_autoptr (GList) old =
          list_elements (self, get_part (self, in_time ? "daily" : "past-day"), "sheets");

      for (const GList *link = old; link != NULL; link = link->next)
        {
          g_autoptr (JsonObject) sheet =
              migrate_daily_hands (self, m24_json_object (link->data), (gboolean) in_time);
          const char *date = m24_json_get_string (m24_json_object (link->data), "date");

          if (check (self, date != NULL) && g_hash_table_add (dates, (gpointer) date))
            json_array_add_object_element (sheets, g_steal_pointer (&sheet));
          if (date != NULL && link == old &&
              (in_time ||
               g_strcmp0 (m24_json_get_string (self->old, "screen"), "play/past-day") == 0))
            json_object_set_string_member (daily, in_time ? "day" : "past-day", date);
        }
    }

  json_object_set_array_member (daily, "sheets", sheets);
  return daily;
}

/* A copy of @old with a time on it, and on the objects in it down to @depth. */
static JsonObject *
copy_dated (JsonObject *old, guint time, guint depth)
{
  JsonObject *copy = m24_json_copy (old);

  json_object_set_int_member (copy, "played", time);
  for (M24JsonMember member = m24_json_members (old); depth > 0 && m24_json_next (&member);)
    if (JSON_NODE_HOLDS_OBJECT (member.node))
      json_object_set_object_member (copy, member.key,
                                     copy_dated (m24_json_object (member.node), time, depth - 1));
  return copy;
}

/* Adds the facts, and returns the positions. */
static JsonObject *
migrate_parts (Source *self)
{
  const char *const *moved =
      M24_PATH ("version", "erased", "hands", "days", "other-days", "attempts", "recent",
                "deck-hands", "games", "daily", "past-day");
  g_autoptr (JsonObject) daily = migrate_days (self);
  JsonObject *positions = json_object_new ();

  migrate_marks (self);
  migrate_attempts (self);
  migrate_games_and_runs (self);

  json_object_set_int_member (daily, "played", self->time);
  json_object_set_object_member (positions, "daily", g_steal_pointer (&daily));
  for (M24JsonMember part = m24_json_members (self->old); m24_json_next (&part);)
    if (!g_strv_contains (moved, part.key) && JSON_NODE_HOLDS_OBJECT (part.node))
      {
        /* Each level of each deck is a position of its own. */
        const guint depth = g_str_equal (part.key, "decks") ? 2 : 0;

        json_object_set_object_member (positions, part.key,
                                       copy_dated (m24_json_object (part.node), self->time, depth));
      }
    else if (!g_strv_contains (moved, part.key))
      json_object_set_member (positions, part.key, json_node_ref (part.node));
  return positions;
}

/* Worksheets and Show the Class dealt their own hands, from "LEVEL TABLE TACTIC SEED COUNT DECK".
 * The page that makes a set takes "LEVEL TABLES LARGE TACTIC SEED COUNT SORTED DECK". */
static char *
migrate_screen (const char *screen)
{
  g_auto (GStrv) words = g_strsplit_set (screen, "/ ", 7);
  guint table = 0;
  guint tactic = 0;
  guint count = 0;

  if (g_str_equal (screen, "play/past-day"))
    return g_strdup ("play/daily");
  if (g_strv_length (words) != 7 || !g_strv_contains (M24_PATH ("worksheet", "class"), words[0]))
    return g_strdup (screen);

  m24_option_read_number ("", words[2], 0, M24_LAST_TABLE, &table, NULL);
  m24_option_read_number ("", words[3], 0, M24_N_TACTICS, &tactic, NULL);
  m24_option_read_number ("", words[5], 0, M24_MAX_SET_SIZE, &count, NULL);

  /* The class's count was the number of its hand. */
  if (count == 0 || g_str_equal (words[0], "class"))
    count = MAX (count, M24_USUAL_SET_SIZE);
  return g_strdup_printf ("sets/%s %u %u %u %s %u 0 %s", words[1], table > 0 ? 1U << table : 0,
                          M24_ANY_LARGE, tactic > 0 ? tactic - 1 : M24_TACTIC_NONE, words[4], count,
                          words[6]);
}

JsonObject *
m24_migrate_save (JsonObject *file, M24Clock *clock, gboolean *all_valid)
{
  Source source = { file, M24_TIME_UNDATED, NULL, clock, TRUE };
  JsonObject *own_decks;
  JsonObject *root;

  if (!is_old (file))
    return json_object_ref (file);

  source.facts = json_object_new ();
  root = migrate_parts (&source);
  json_object_set_object_member (root, "record", source.facts);
  if (m24_json_get_string (file, "screen") != NULL)
    {
      g_autofree char *screen = migrate_screen (m24_json_get_string (file, "screen"));

      json_object_set_string_member (root, "screen", screen);
    }

  own_decks = json_object_new ();
  json_object_set_object_member (root, "own-decks", own_decks);
  for (M24JsonMember deck = m24_json_members (get_part (&source, "decks")); m24_json_next (&deck);)
    if (g_str_has_prefix (deck.key, "own-"))
      json_object_set_member (own_decks, deck.key, json_node_ref (deck.node));

  source.old = get_part (&source, "erased");
  source.time = M24_TIME_ERASED;
  if (source.old != NULL)
    {
      json_object_set_object_member (root, "erased", migrate_parts (&source));
      m24_facts_put (source.facts, M24_PATH ("reset"), "made", M24_TIME_ERASED);
    }

  m24_facts_pack (m24_json_get_object (source.facts, "attempts"));
  *all_valid &= source.all_valid;
  return root;
}

JsonObject *
m24_migrate_players (JsonObject *file, gboolean *all_valid)
{
  Source source = { .all_valid = TRUE };
  g_autoptr (GList) players = NULL;
  JsonObject *root;

  if (!is_old (file))
    return json_object_ref (file);

  root = json_object_new ();
  players = list_elements (&source, file, "players");
  for (const GList *link = players; link != NULL; link = link->next)
    {
      JsonObject *player = m24_json_object (link->data);
      const char *name = m24_json_get_string (player, "name");
      g_autofree char *id = g_strdup_printf ("%u", m24_json_get_uint (player, "number"));
      g_autofree char *portrait = g_strdup_printf ("%u", m24_json_get_uint (player, "portrait"));

      if (!check (&source, *id != '0'))
        continue;

      m24_facts_put (root, M24_PATH ("players", id, "portrait"), portrait, M24_TIME_UNDATED);
      if (name != NULL && *name != '\0')
        m24_facts_put (root, M24_PATH ("players", id, "name"), name, M24_TIME_UNDATED);
      if (m24_json_get_boolean (player, "removed"))
        m24_facts_put (root, M24_PATH ("players", id, "state"), "removed", M24_TIME_UNDATED);
      if (m24_json_get_uint (player, "number") == m24_json_get_uint (file, "current"))
        m24_facts_put (root, M24_PATH ("players", "current", "anywhere"), id, M24_TIME_UNDATED);
    }

  *all_valid &= source.all_valid;
  return root;
}
