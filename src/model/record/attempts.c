/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An attempt is one fact under its date, of fields such as
 *
 *   43200;a41c07;3 3 8 8;24;practice;h0;8÷(3−(8÷3))
 *
 * A day's facts are packed into one string. As JSON values, those of ten years would load too
 * slowly. */

#include "model/record/attempts.h"

#include <string.h>

#include "model/record/marks.h"
#include "model/record/record-private.h"

#define LAST_SECOND 99999

/* With this many attempts, the marks of an old save no longer matter. */
#define ATTEMPTS_TO_OUTWEIGH_MARKS 2000

enum
{
  SECOND,
  ID,
  CARDS,
  RULES,
  ORIGIN,
  CODES, /* the result, the tactic, any kind, and any measure after commas */
  SUM,
  N_FIELDS
};

static const char result_codes[] = "shnu";
static const char *const kind_codes[] = { "", "r", "c" };

char *
m24_attempt_to_fact (const M24Attempt *self, guint second, guint32 id)
{
  g_autofree char *cards = m24_hand_to_string (&self->hand);
  g_autofree char *rules = m24_rules_to_key (self->rules);
  g_autoptr (GString) sum = g_string_new (self->sum);
  g_autofree char *measure =
      self->measure.skills != 0
          ? g_strdup_printf (",%d,%x", self->measure.effort, self->measure.skills)
          : g_strdup ("");

  g_string_replace (sum, " ", "", 0);
  return g_strdup_printf ("%05u;%x;%s;%s;%s;%c%u%s%s;%s", MIN (second, LAST_SECOND), id, cards,
                          rules, self->origin, result_codes[self->result], self->tactic,
                          kind_codes[self->kind], measure, sum->str);
}

/* Where each of that day's facts begins, the earliest first. It ends at an "@". */
static GPtrArray *
list_facts (M24Record *record, M24Day day)
{
  const char *packed = m24_facts_get_packed (m24_record_get_day (record, "attempts", day));
  GPtrArray *facts = g_ptr_array_new ();
  guint time = 0;

  for (const char *fact; (fact = m24_facts_read_packed (&packed, &time)) != NULL;)
    if (time > record->reset)
      g_ptr_array_add (facts, (gpointer) fact);
  return facts;
}

/* Reads the fields that need no allocation, and finds where each of the @fields begins. */
static gboolean
read_fact (const char *fact, M24Attempt *attempt, const char *fields[N_FIELDS])
{
  const char *codes;

  for (guint i = 0; i < N_FIELDS; i++)
    {
      fields[i] = fact;
      while (*fact != ';' && *fact != '@' && *fact != '\0')
        fact++;
      if (*fact++ != ';' && i != SUM)
        return FALSE;
    }

  codes = fields[CODES];
  if (strchr (result_codes, codes[0]) == NULL || codes[1] < '0' || codes[1] > '0' + M24_TACTIC_NONE)
    return FALSE;

  attempt->result = (M24Result) (strchr (result_codes, codes[0]) - result_codes);
  attempt->tactic = (M24Tactic) (codes[1] - '0');
  attempt->kind = M24_ATTEMPT_CALL;
  while (attempt->kind != M24_ATTEMPT_PLAIN && codes[2] != *kind_codes[attempt->kind])
    attempt->kind--;
  return m24_hand_from_key (fields[CARDS], &attempt->hand);
}

static char *
dup_field (const char *field)
{
  return g_strndup (field, strcspn (field, ";@"));
}

static gboolean
read_rules (const char *field, M24Rules *rules)
{
  g_autofree char *key = g_str_has_prefix (field, "24;") ? NULL : dup_field (field);

  *rules = M24_STANDARD_RULES;
  return key == NULL || m24_rules_from_key (key, rules);
}

static M24Measure
read_measure (const char *codes)
{
  char *rest = (char *) codes + strcspn (codes, ",;");
  const gint64 effort = *rest == ',' ? g_ascii_strtoll (rest + 1, &rest, 10) : 0;
  const guint64 skills = *rest == ',' ? g_ascii_strtoull (rest + 1, NULL, 16) : 0;

  return (M24Measure){ (int) CLAMP (effort, G_MININT16, G_MAXINT16),
                       (guint) (skills % M24_SKILL_BIT (M24_N_SKILLS)) };
}

/* The index of the first that is later than @day. */
static guint
find_end_of_day (const GArray *attempts, M24Day day)
{
  guint end = attempts->len;

  while (end > 0 && g_array_index (attempts, M24GradedAttempt, end - 1).day > day)
    end--;
  return end;
}

static void
add_to_cache (M24Record *record, M24Day day, const char *fact, guint time)
{
  const char *fields[N_FIELDS];
  M24GradedAttempt graded = { .day = day, .time = time };
  M24Attempt attempt;

  if (!read_fact (fact, &attempt, fields) || attempt.kind == M24_ATTEMPT_REPEAT)
    return;

  record->n_attempts++;
  if (attempt.kind == M24_ATTEMPT_CALL || !read_rules (fields[RULES], &attempt.rules))
    return;

  attempt.measure = read_measure (fields[CODES]);
  graded.hand = m24_ladder_grade (&attempt.hand, attempt.rules, attempt.measure);
  graded.result = attempt.result;
  if (attempt.tactic != M24_TACTIC_NONE)
    graded.hand.skills = (graded.hand.skills & ~M24_TACTIC_SKILLS) |
                         M24_SKILL_BIT (M24_SKILL_OF_TACTIC (attempt.tactic));

  /* With no measure, a hand may be impossible, and one beyond the decks could be of any height. */
  if (graded.hand.key != 0 || attempt.measure.skills != 0 ||
      (attempt.result != M24_RESULT_NOT_MADE && graded.hand.rung < M24_RUNG_GENTLE))
    g_array_insert_val (record->graded_attempts, find_end_of_day (record->graded_attempts, day),
                        graded);
}

/* They have no dates, so they go first, in an order that mixes the easy with the hard. */
static void
add_marks_to_cache (M24Record *record)
{
  g_autoptr (GHashTable) attempted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < record->graded_attempts->len; i++)
    g_hash_table_add (
        attempted,
        GUINT_TO_POINTER (g_array_index (record->graded_attempts, M24GradedAttempt, i).hand.key));

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24CatalogEntry *entry = &m24_catalog[i * 601 % M24_CATALOG_SIZE];
      const M24Hand hand = m24_catalog_get_hand (entry);
      const M24GradedAttempt mark = { m24_ladder_grade_pack_hand (entry),
                                      .result = m24_marks_get_result (record, &hand) };

      if (mark.result != M24_RESULT_NOT_MADE &&
          !g_hash_table_contains (attempted, GUINT_TO_POINTER (mark.hand.key)))
        g_array_prepend_val (record->graded_attempts, mark);
    }
}

static void
build_cache (M24Record *record)
{
  g_autoptr (GArray) days = NULL;

  if (record->graded_attempts != NULL)
    return;

  days = m24_record_list_days (record, "attempts");
  record->graded_attempts = g_array_new (FALSE, FALSE, sizeof (M24GradedAttempt));
  record->n_attempts = 0;
  for (guint i = 0; i < days->len; i++)
    {
      const M24Day day = g_array_index (days, M24Day, i);
      const char *packed = m24_facts_get_packed (m24_record_get_day (record, "attempts", day));
      guint time = 0;

      for (const char *fact; (fact = m24_facts_read_packed (&packed, &time)) != NULL;)
        if (time > record->reset)
          add_to_cache (record, day, fact, time);
    }

  if (record->graded_attempts->len < ATTEMPTS_TO_OUTWEIGH_MARKS &&
      m24_facts_lookup (record->facts, M24_PATH ("marks", "24")) != NULL)
    add_marks_to_cache (record);
}

void
m24_attempts_add (M24Record *record, const M24Attempt *attempt)
{
  g_autoptr (GDateTime) now = m24_clock_now (record->clock);
  const M24Day today = m24_day_from_date_time (now);
  const M24DayKeys keys = m24_day_get_keys (today);
  g_autoptr (GPtrArray) earlier = list_facts (record, today);
  guint second = m24_get_second_of_day (now);
  M24Attempt measured = *attempt;
  g_autofree char *fact = NULL;

  /* It goes last in its day, whatever the clock has done. */
  if (earlier->len > 0)
    second =
        MAX (second, (guint) g_ascii_strtoull (earlier->pdata[earlier->len - 1], NULL, 10) + 1);

  measured.measure = m24_ladder_measure (&attempt->hand, attempt->rules);
  fact = m24_attempt_to_fact (&measured, second, m24_record_draw_id (record));
  if (record->graded_attempts != NULL)
    add_to_cache (record, today, fact, m24_clock_stamp (record->clock, record->reset));
  m24_record_add (record, M24_PATH ("attempts", keys.month, keys.date), M24_PATH (fact));
}

static void
clear_attempt (gpointer attempt)
{
  g_free ((char *) ((M24Attempt *) attempt)->origin);
  g_free ((char *) ((M24Attempt *) attempt)->sum);
}

static void
add_to_list (GArray *attempts, M24Day day, const char *fact, gboolean only_to_replay)
{
  const char *fields[N_FIELDS];
  M24Attempt attempt = { .day = day };
  if (!read_fact (fact, &attempt, fields) || !read_rules (fields[RULES], &attempt.rules) ||
      (only_to_replay && (attempt.kind == M24_ATTEMPT_CALL || *fields[ORIGIN] == ';')))
    return;

  attempt.origin = dup_field (fields[ORIGIN]);
  attempt.sum = dup_field (fields[SUM]);
  g_array_append_val (attempts, attempt);
}

static GArray *
list (M24Record *record, M24Day first, guint max, gboolean only_to_replay)
{
  const M24Day today = m24_record_get_today (record);
  g_autoptr (GArray) days = m24_record_list_days (record, "attempts");
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (M24Attempt));

  g_array_set_clear_func (attempts, clear_attempt);
  for (guint i = days->len;
       i > 0 && g_array_index (days, M24Day, i - 1) >= first && attempts->len < max; i--)
    {
      const M24Day day = g_array_index (days, M24Day, i - 1);
      g_autoptr (GPtrArray) facts = list_facts (record, day);

      for (guint j = facts->len; j > 0 && day <= today && attempts->len < max; j--)
        add_to_list (attempts, day, facts->pdata[j - 1], only_to_replay);
    }
  return attempts;
}

GArray *
m24_attempts_list_since (M24Record *record, M24Day first)
{
  return list (record, first, G_MAXUINT, FALSE);
}

GArray *
m24_attempts_list_recent (M24Record *record, guint max)
{
  return list (record, M24_NO_DAY, max, TRUE);
}

guint
m24_attempts_count (M24Record *record)
{
  build_cache (record);
  return record->n_attempts;
}

M24GradedAttempts
m24_attempts_get_graded (M24Record *record)
{
  build_cache (record);
  return (M24GradedAttempts){ (const M24GradedAttempt *) record->graded_attempts->data,
                              find_end_of_day (record->graded_attempts,
                                               m24_record_get_today (record)) };
}
