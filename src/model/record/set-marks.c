/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/set-marks.h"

#include <string.h>

#include "model/record/record-private.h"

#define TRIED "tried"
#define SIGNATURE "pupil "
#define MAX_TRIES 20

const char *
m24_set_mark_get_id (M24SetMark mark)
{
  return mark == M24_MARK_OPEN ? "open" : m24_result_get_id ((M24Result) (mark - M24_MARK_SKIPPED));
}

gboolean
m24_set_fact_read (const char *fact, const M24HandSet *set, M24HandFact *read)
{
  char *rest = NULL;
  const guint64 index = g_ascii_strtoull (fact, &rest, 10) - 1;

  for (M24SetMark mark = 0; mark < M24_N_MARKS && index < set->deals->len && *rest == ' '; mark++)
    {
      const char *word = mark == M24_MARK_OPEN ? TRIED : m24_set_mark_get_id (mark);
      const char *end = rest + 1 + strcspn (rest + 1, " ");

      if (g_str_has_prefix (rest + 1, word) && end == rest + 1 + strlen (word))
        {
          *read = (M24HandFact){ (guint) index, mark, end + (*end == ' ') };
          return TRUE;
        }
    }
  return FALSE;
}

const char *
m24_set_fact_get_name (const char *fact)
{
  const char *space =
      g_str_has_prefix (fact, SIGNATURE) ? strchr (fact + strlen (SIGNATURE), ' ') : NULL;

  return space != NULL ? space + 1 : NULL;
}

void
m24_set_marks_read (const GPtrArray *facts, const M24HandSet *set, M24SetMarks *marks)
{
  M24HandFact fact;

  *marks = (M24SetMarks){ .n_made = 0 };
  for (guint i = 0; i < facts->len; i++)
    if (m24_set_fact_read (facts->pdata[i], set, &fact))
      marks->marks[fact.index] = (guint8) MAX (marks->marks[fact.index], fact.mark);

  for (guint i = 0; i < set->deals->len; i++)
    {
      marks->counts[marks->marks[i]]++;
      marks->n_made += marks->marks[i] > M24_MARK_SKIPPED;
    }
}

void
m24_set_marks_get (M24Record *record, const M24HandSet *set, M24SetMarks *marks)
{
  g_autoptr (GPtrArray) facts = m24_record_list (record, M24_PATH ("sets", set->id));

  m24_set_marks_read (facts, set, marks);
}

static guint
count_facts (M24Record *record, const M24HandSet *set, const char *prefix)
{
  JsonObject *facts = m24_facts_lookup (record->facts, M24_PATH ("sets", set->id));
  guint count = 0;

  for (M24JsonMember fact = m24_json_members (facts); m24_json_next (&fact);)
    count +=
        g_str_has_prefix (fact.key, prefix) && m24_record_get_time (record, facts, fact.key) != 0;
  return count;
}

/* It outlasts a reset. If two computers each drew one before they met, both go on with the same. */
static char *
dup_identity (M24Record *record)
{
  g_autoptr (GPtrArray) drawn =
      m24_facts_list_after (m24_json_get_object (record->facts, "identity"), 0);
  char *identity = drawn->len > 0 ? g_strdup (drawn->pdata[0]) : g_uuid_string_random ();

  if (drawn->len == 0)
    m24_record_add_quietly (record, M24_PATH ("identity"), M24_PATH (identity));
  return identity;
}

/* A save folder that was copied to a class's computers gives them all one identity. So it counts
 * only with a name, and whoever has none signs with a new one. */
void
m24_set_marks_sign (M24Record *record, const M24HandSet *set)
{
  const gboolean has_name = *record->player_name != '\0';
  g_autofree char *identity = has_name ? dup_identity (record) : g_uuid_string_random ();
  g_autofree char *fact = g_strconcat (SIGNATURE, identity, " ", record->player_name, NULL);
  JsonObject *facts = m24_facts_lookup (record->facts, M24_PATH ("sets", set->id));

  if (has_name ? m24_record_get_time (record, facts, fact) == 0
               : count_facts (record, set, SIGNATURE) == 0)
    m24_record_add (record, M24_PATH ("sets", set->id), M24_PATH (fact));
}

void
m24_set_marks_add (
    M24Record *record, const M24HandSet *set, guint index, M24Result result, const M24Expr *way)
{
  g_autofree char *sum = way != NULL ? m24_expr_format (way) : g_strdup ("");
  g_autofree char *fact = g_strdup_printf ("%u %s %s", index + 1, m24_result_get_id (result), sum);

  m24_set_marks_sign (record, set);
  m24_record_add (record, M24_PATH ("sets", set->id), M24_PATH (g_strchomp (fact)));
}

void
m24_set_marks_add_try (M24Record *record, const M24HandSet *set, guint index, const M24Expr *sum)
{
  g_autofree char *prefix = g_strdup_printf ("%u " TRIED " ", index + 1);
  g_autofree char *equation = m24_expr_format_equation (sum);
  g_autofree char *fact = g_strconcat (prefix, equation, NULL);

  if (count_facts (record, set, prefix) < MAX_TRIES)
    m24_record_add (record, M24_PATH ("sets", set->id), M24_PATH (fact));
}
