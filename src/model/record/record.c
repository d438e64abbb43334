/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/record-private.h"

#include <string.h>

#define RESET "reset"

/* Over thirteen years at twenty hands a day. */
#define MAX_ATTEMPTS 100000

const char *const m24_opponent_keys[] = { "people", "beginner", "regular", "expert" };

static guint changed_signal;
static guint marked_signal;

G_DEFINE_FINAL_TYPE (M24Record, m24_record, G_TYPE_OBJECT)

const char *
m24_result_get_id (M24Result result)
{
  static const char *const ids[] = { "skipped", "hinted", "nudged", "unaided" };

  return ids[result];
}

static void
drop_caches (M24Record *self)
{
  g_hash_table_remove_all (self->n_made_in_pack);
  g_clear_pointer (&self->n_made_in_deck, g_hash_table_unref);
  g_clear_pointer (&self->streak_days, g_array_unref);
  g_clear_pointer (&self->graded_attempts, g_array_unref);
  g_clear_pointer (&self->mark_totals, g_free);
  self->used_tactics = 0;
}

static void
m24_record_finalize (GObject *object)
{
  M24Record *self = M24_RECORD (object);

  drop_caches (self);
  g_hash_table_unref (self->n_made_in_pack);
  json_object_unref (self->facts);
  g_object_unref (self->clock);
  g_free (self->player_name);

  G_OBJECT_CLASS (m24_record_parent_class)->finalize (object);
}

static void
m24_record_class_init (M24RecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_record_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_RECORD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  marked_signal = g_signal_new ("marked", M24_TYPE_RECORD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
m24_record_init (M24Record *self)
{
  self->facts = json_object_new ();
  self->player_name = g_strdup ("");
  self->n_made_in_pack = g_hash_table_new (NULL, NULL);
}

M24Record *
m24_record_new (M24Clock *clock, guint64 seed)
{
  M24Record *self = g_object_new (M24_TYPE_RECORD, NULL);

  self->clock = g_object_ref (clock);
  self->random.state = seed;
  return self;
}

M24Clock *
m24_record_get_clock (M24Record *self)
{
  return self->clock;
}

M24Day
m24_record_get_today (M24Record *self)
{
  return m24_clock_get_today (self->clock);
}

JsonObject *
m24_record_get_facts (M24Record *self)
{
  return self->facts;
}

void
m24_record_set_player_name (M24Record *self, const char *name)
{
  g_free (self->player_name);
  self->player_name = g_strdup (name);
}

guint
m24_record_read_reset (JsonObject *facts)
{
  JsonObject *reset = m24_json_get_object (facts, RESET);
  const guint made = m24_json_get_uint (reset, "made");

  return made > m24_json_get_uint (reset, "undone") ? made : 0;
}

/* Drops whole months, once the later ones hold MAX_ATTEMPTS, so the result is the same in any order
 * of merging. */
static void
drop_oldest_attempts (M24Record *self)
{
  JsonObject *months = m24_json_get_object (self->facts, "attempts");
  g_autoptr (GPtrArray) names = m24_facts_list_branches (months);
  g_autoptr (JsonObject) before = NULL;
  guint n_old = names->len;

  for (guint n_kept = 0; n_old > 0 && n_kept < MAX_ATTEMPTS; n_old--)
    for (M24JsonMember day =
             m24_json_members (m24_json_get_object (months, names->pdata[n_old - 1]));
         m24_json_next (&day);)
      for (const char *at = m24_facts_get_packed (day.node);
           at != NULL && (at = strchr (at, '@')) != NULL; at++)
        n_kept++;
  if (n_old == 0)
    return;

  months = m24_json_copy (months);
  for (guint i = 0; i < n_old; i++)
    json_object_remove_member (months, names->pdata[i]);
  before = self->facts;
  self->facts = m24_json_copy (before);
  json_object_set_object_member (self->facts, "attempts", months);
}

gboolean
m24_record_merge (M24Record *self, JsonObject *facts)
{
  g_autoptr (JsonObject) before = json_object_ref (self->facts);
  const gboolean all_valid = m24_facts_merge (&self->facts, facts);

  if (self->facts == before)
    return all_valid;

  self->reset = m24_record_read_reset (self->facts);
  drop_oldest_attempts (self);
  drop_caches (self);
  g_signal_emit (self, marked_signal, 0, NULL);
  g_signal_emit (self, changed_signal, 0);
  return all_valid;
}

gboolean
m24_record_import (M24Record *self, JsonObject *facts)
{
  const guint reset = m24_record_read_reset (facts);
  g_autoptr (JsonObject) retimed =
      m24_facts_retime (facts, reset, M24_TIME_ERASED, MAX (self->reset + 1, M24_TIME_UNDATED));

  json_object_remove_member (retimed, RESET);
  if (reset != 0)
    m24_facts_put (retimed, M24_PATH (RESET), "made", M24_TIME_ERASED);
  return m24_record_merge (self, retimed);
}

void
m24_record_add_after (M24Record *self, const char *branch, const char *fact, guint time)
{
  g_autoptr (JsonObject) facts = json_object_new ();

  m24_facts_put (facts, M24_PATH (branch), fact, m24_clock_stamp (self->clock, time));
  m24_record_merge (self, facts);
}

void
m24_record_reset (M24Record *self)
{
  m24_record_add_after (self, RESET, "made", m24_facts_get_latest_time (self->facts));
}

void
m24_record_undo_reset (M24Record *self)
{
  m24_record_add_after (self, RESET, "undone", self->reset);
}

void
m24_record_add_quietly (M24Record *self, const char *const *path, const char *const *facts)
{
  const guint time = m24_clock_stamp (self->clock, self->reset);
  g_autoptr (JsonObject) added = json_object_new ();

  for (; *facts != NULL; facts++)
    m24_facts_put (added, path, *facts, time);
  m24_facts_pack (m24_json_get_object (added, "attempts"));
  m24_facts_merge (&self->facts, added);
}

void
m24_record_add (M24Record *self, const char *const *path, const char *const *facts)
{
  m24_record_add_quietly (self, path, facts);
  g_signal_emit (self, changed_signal, 0);
}

GPtrArray *
m24_record_list (M24Record *self, const char *const *path)
{
  return m24_facts_list_after (m24_facts_lookup (self->facts, path), self->reset);
}

guint32
m24_record_draw_id (M24Record *self)
{
  return m24_random_below (&self->random, 1U << 24);
}

guint
m24_record_get_time (M24Record *self, JsonObject *branch, const char *fact)
{
  const guint time = m24_json_get_uint (branch, fact);

  return time > self->reset ? time : 0;
}

GArray *
m24_record_list_days (M24Record *self, const char *store)
{
  JsonObject *tree = m24_json_get_object (self->facts, store);
  g_autoptr (GPtrArray) months = m24_facts_list_branches (tree);
  GArray *days = g_array_new (FALSE, FALSE, sizeof (M24Day));

  for (guint i = 0; i < months->len; i++)
    {
      g_autoptr (GPtrArray) dates =
          m24_facts_list_branches (m24_json_get_object (tree, months->pdata[i]));

      for (guint j = 0; j < dates->len; j++)
        {
          const M24Day day = m24_day_parse (dates->pdata[j]);

          if (day != M24_NO_DAY && g_str_has_prefix (dates->pdata[j], months->pdata[i]) &&
              strlen (months->pdata[i]) == strlen ("2026-03"))
            g_array_append_val (days, day);
        }
    }
  return days;
}

JsonNode *
m24_record_get_day (M24Record *self, const char *store, M24Day day)
{
  const M24DayKeys keys = m24_day_get_keys (day);

  return m24_json_get (m24_facts_lookup (self->facts, M24_PATH (store, keys.month)), keys.date);
}

M24DayKeys
m24_day_get_keys (M24Day day)
{
  g_autofree char *date = m24_day_to_string (day);
  M24DayKeys keys;

  g_strlcpy (keys.month, date, sizeof keys.month);
  g_strlcpy (keys.date, date, sizeof keys.date);
  return keys;
}

guint
m24_get_second_of_day (GDateTime *time)
{
  return (guint) (g_date_time_get_hour (time) * 3600 + g_date_time_get_minute (time) * 60 +
                  g_date_time_get_second (time));
}

char *
m24_rules_to_key (M24Rules rules)
{
  g_autofree char *ops =
      rules.powers || rules.missing_ops != 0 ? m24_rules_write_ops (rules) : NULL;

  return g_strdup_printf ("%u%s%s%s%s", rules.target, ops != NULL ? " " : "",
                          ops != NULL ? ops : "", rules.whole ? " whole" : "",
                          rules.spare ? " spare" : "");
}

gboolean
m24_rules_from_key (const char *key, M24Rules *rules)
{
  g_auto (GStrv) words = g_strsplit (key, " ", 4);
  guint64 target = 0;

  if (words[0] == NULL ||
      !g_ascii_string_to_unsigned (words[0], 10, 0, M24_MAX_TARGET, &target, NULL))
    return FALSE;

  *rules = (M24Rules){ .target = (guint) target };
  for (char **word = words + 1; *word != NULL; word++)
    if (g_str_equal (*word, "whole"))
      rules->whole = TRUE;
    else if (g_str_equal (*word, "spare"))
      rules->spare = TRUE;
    else if (!m24_rules_read_ops (rules, *word))
      return FALSE;
  return TRUE;
}

char *
m24_hand_to_key (const M24Hand *hand)
{
  M24Hand sorted = *hand;

  m24_hand_sort (&sorted);
  return m24_hand_to_string (&sorted);
}

gboolean
m24_hand_from_key (const char *key, M24Hand *hand)
{
  *hand = (M24Hand){ 0 };
  for (; *key != '\0' && *key != ';'; key += *key == ' ')
    if (hand->n_cards == M24_MAX_CARDS ||
        !m24_rational_read_card (&key, &hand->cards[hand->n_cards++]))
      return FALSE;
  return hand->n_cards >= M24_MIN_CARDS;
}
