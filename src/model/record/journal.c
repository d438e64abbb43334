/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/journal.h"

#include <string.h>

#include "core/likely.h"
#include "model/base/json-read.h"

/* Each month is saved as one string, so that ten years are a few hundred JSON values, and an
 * attempt rebuilds only its own. An entry such as "14:43200:3388:u0" is a day of the month, a
 * second, the cards in hexadecimal, the result and the tactic. */

#define LAST_SECOND 999999

struct _M24Journal
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GArray *entries;
  GHashTable *months; /* the JsonNode of each month that has not changed, by its first day */
};

static const char result_codes[] = "unhs";

G_DEFINE_FINAL_TYPE (M24Journal, m24_journal, M24_TYPE_SAVEABLE)

static GDate
date_of (M24Day day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

static M24Day
start_of_month (M24Day day)
{
  const GDate date = date_of (day);

  return day - g_date_get_day (&date) + 1;
}

static guint
count_days_from (M24Day first)
{
  const GDate date = date_of (first);

  return g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
}

static const M24JournalEntry *
entry_at (M24Journal *self, guint index)
{
  return &g_array_index (self->entries, M24JournalEntry, index);
}

/* The index of the first entry that is on @day or later. */
static guint
find_day (M24Journal *self, M24Day day)
{
  guint low = 0;

  for (guint high = self->entries->len; low < high;)
    {
      const guint middle = (low + high) / 2;

      if (entry_at (self, middle)->day < day)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static guint
find_end_of_month (M24Journal *self, guint index)
{
  const M24Day first = start_of_month (entry_at (self, index)->day);

  return find_day (self, first + count_days_from (first));
}

static JsonNode *
print_month (M24Journal *self, guint start, guint end)
{
  const M24Day first = start_of_month (entry_at (self, start)->day);
  g_autoptr (GString) text = g_string_new (NULL);
  JsonNode *node;

  for (guint i = start; i < end; i++)
    {
      const M24JournalEntry *entry = entry_at (self, i);
      const guint8 *cards = m24_catalog[entry->hand].cards;

      g_string_append_printf (text, "%s%u:%u:%x%x%x%x:%c%u", i > start ? " " : "",
                              entry->day - first + 1, entry->second, cards[0], cards[1], cards[2],
                              cards[3], result_codes[entry->result], entry->tactic);
    }

  node = json_node_init_string (json_node_alloc (), text->str);
  json_node_seal (node);
  return node;
}

static void
m24_journal_save (M24Saveable *saveable, JsonObject *object)
{
  M24Journal *self = M24_JOURNAL (saveable);

  for (guint start = 0; start < self->entries->len; start = find_end_of_month (self, start))
    {
      const M24Day first = start_of_month (entry_at (self, start)->day);
      g_autofree char *name = m24_day_to_string (first);

      if (!g_hash_table_contains (self->months, GUINT_TO_POINTER (first)))
        g_hash_table_insert (self->months, GUINT_TO_POINTER (first),
                             print_month (self, start, find_end_of_month (self, start)));

      name[strlen ("2026-03")] = '\0';
      json_object_set_member (
          object, name,
          json_node_ref (g_hash_table_lookup (self->months, GUINT_TO_POINTER (first))));
    }
}

/* Reads a number and the colon after it. */
static gboolean
read_field (const char **text, guint base, guint64 max, guint *value)
{
  char *end = NULL;
  const guint64 number = g_ascii_isxdigit (**text) ? g_ascii_strtoull (*text, &end, base) : 0;

  if (end == NULL || end == *text || *end != ':' || number > max)
    return FALSE;

  *value = (guint) number;
  *text = end + 1;
  return TRUE;
}

static gboolean
read_entry (const char *text, M24Day first, M24JournalEntry *entry)
{
  guint day = 0, second = 0, cards = 0;
  const M24CatalogEntry *hand;
  const char *result;

  if (!read_field (&text, 10, count_days_from (first), &day) || day == 0 ||
      !read_field (&text, 10, LAST_SECOND, &second) || !read_field (&text, 16, 0xffff, &cards))
    return FALSE;

  hand = m24_catalog_find (&(M24Hand){
      M24_CLASSIC_CARDS, { cards >> 12, cards >> 8 & 0xf, cards >> 4 & 0xf, cards & 0xf } });
  result = text[0] != '\0' ? strchr (result_codes, text[0]) : NULL;
  if (hand == NULL || result == NULL || text[1] < '0' || text[1] >= '0' + M24_N_TACTICS ||
      (text[2] != ' ' && text[2] != '\0'))
    return FALSE;

  *entry = (M24JournalEntry){ first + day - 1, second, (guint16) (hand - m24_catalog),
                              (guint8) (result - result_codes), (guint8) (text[1] - '0') };
  return TRUE;
}

static gboolean
read_month (M24Journal *self, const char *name, const char *text)
{
  g_autofree char *date = g_strconcat (name, "-01", NULL);
  const M24Day first = m24_day_parse (date);
  gboolean whole = TRUE;

  if (first == M24_NO_DAY || text == NULL)
    return FALSE;

  while (*text != '\0')
    {
      M24JournalEntry entry;

      if (read_entry (text, first, &entry))
        g_array_append_val (self->entries, entry);
      else
        whole = FALSE;

      text += strcspn (text, " ");
      text += strspn (text, " ");
    }
  return whole;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const M24JournalEntry *x = a;
  const M24JournalEntry *y = b;

  if (x->day != y->day)
    return x->day < y->day ? -1 : 1;
  if (x->second != y->second)
    return x->second < y->second ? -1 : 1;
  return (x->hand << 16 | x->result << 8 | x->tactic) -
         (y->hand << 16 | y->result << 8 | y->tactic);
}

static void
keep_within_limit (M24Journal *self)
{
  while (self->entries->len > M24_JOURNAL_LIMIT)
    {
      g_hash_table_remove (self->months,
                           GUINT_TO_POINTER (start_of_month (entry_at (self, 0)->day)));
      g_array_remove_range (self->entries, 0, find_end_of_month (self, 0));
    }
}

static gboolean
m24_journal_load (M24Saveable *saveable, JsonObject *object)
{
  M24Journal *self = M24_JOURNAL (saveable);
  g_autoptr (GList) names = json_object_get_members (object);
  gboolean whole = TRUE;
  guint n_kept = 0;

  for (const GList *link = names; link != NULL; link = link->next)
    whole &= read_month (self, link->data,
                         m24_json_string (json_object_get_member (object, link->data)));

  g_array_sort (self->entries, compare_entries);
  for (guint i = 0; i < self->entries->len; i++)
    if (n_kept == 0 || compare_entries (entry_at (self, i), entry_at (self, n_kept - 1)) != 0)
      g_array_index (self->entries, M24JournalEntry, n_kept++) = *entry_at (self, i);
  g_array_set_size (self->entries, n_kept);

  g_hash_table_remove_all (self->months);
  keep_within_limit (self);
  return whole;
}

static void
m24_journal_erase (M24Saveable *saveable)
{
  g_array_set_size (M24_JOURNAL (saveable)->entries, 0);
  g_hash_table_remove_all (M24_JOURNAL (saveable)->months);
}

static guint
m24_journal_count_earned (M24Saveable *saveable)
{
  return M24_JOURNAL (saveable)->entries->len;
}

static void
m24_journal_finalize (GObject *object)
{
  M24Journal *self = M24_JOURNAL (object);

  g_object_unref (self->clock);
  g_array_unref (self->entries);
  g_hash_table_unref (self->months);

  G_OBJECT_CLASS (m24_journal_parent_class)->finalize (object);
}

static void
m24_journal_class_init (M24JournalClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_journal_finalize;
  saveable_class->save = m24_journal_save;
  saveable_class->load = m24_journal_load;
  saveable_class->erase = m24_journal_erase;
  saveable_class->count_earned = m24_journal_count_earned;
}

static void
m24_journal_init (M24Journal *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (M24JournalEntry));
  self->months = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) json_node_unref);
}

M24Journal *
m24_journal_new (M24Clock *clock)
{
  M24Journal *self = g_object_new (M24_TYPE_JOURNAL, "id", M24_JOURNAL_ID, NULL);

  self->clock = g_object_ref (clock);
  return self;
}

/* Help counts for the rest of its day, even if the hand has left the table since. */
static gboolean
was_helped_earlier (M24Journal *self, const M24JournalEntry *entry, gboolean is_marked_helped)
{
  for (guint i = find_day (self, entry->day + 1); i > 0; i--)
    {
      const M24JournalEntry *earlier = entry_at (self, i - 1);

      if (earlier->hand == entry->hand)
        return earlier->day == entry->day &&
               (is_marked_helped || earlier->result == M24_RESULT_HINTED);
    }
  return is_marked_helped;
}

static M24Result
judge (M24Journal *self, const M24JournalEntry *entry, const M24Attempt *attempt, M24Mark mark)
{
  if (attempt->outcome != M24_ATTEMPT_MADE)
    return M24_RESULT_SKIPPED;
  if (attempt->n_hints > 0 ||
      was_helped_earlier (self, entry,
                          attempt->was_hinted_before || mark == M24_MARK_MADE_WITH_HINTS))
    return M24_RESULT_HINTED;
  return attempt->was_nudged ? M24_RESULT_NUDGED : M24_RESULT_UNAIDED;
}

void
m24_journal_take_attempt (M24Journal *self, const M24Attempt *attempt, M24Mark mark)
{
  const M24CatalogEntry *hand = m24_catalog_find (&attempt->hand);
  g_autoptr (GDateTime) now = NULL;
  M24JournalEntry entry;
  guint index;

  g_return_if_fail (M24_IS_JOURNAL (self));

  if (hand == NULL || attempt->is_repeat || !m24_rules_are_standard (attempt->rules))
    return;

  now = m24_clock_now (self->clock);
  entry = (M24JournalEntry){
    .day = m24_day_from_date_time (now),
    .second = (guint32) (g_date_time_get_hour (now) * 3600 + g_date_time_get_minute (now) * 60 +
                         g_date_time_get_second (now)),
    .hand = (guint16) (hand - m24_catalog),
    .tactic = attempt->way != NULL ? m24_likely_get_tactic (attempt->way) : hand->tactic,
  };
  entry.result = judge (self, &entry, attempt, mark);

  /* It goes last in its day, whatever the clock has done. */
  index = find_day (self, entry.day + 1);
  if (index > 0 && entry_at (self, index - 1)->day == entry.day)
    entry.second = CLAMP (entry.second, MIN (entry_at (self, index - 1)->second + 1, LAST_SECOND),
                          LAST_SECOND);

  g_array_insert_val (self->entries, index, entry);
  g_hash_table_remove (self->months, GUINT_TO_POINTER (start_of_month (entry.day)));
  keep_within_limit (self);
  m24_saveable_changed (M24_SAVEABLE (self));
}

const GArray *
m24_journal_get_entries (M24Journal *self)
{
  return self->entries;
}

M24JournalSpan
m24_journal_get_past (M24Journal *self)
{
  return (M24JournalSpan){ (const M24JournalEntry *) self->entries->data,
                           find_day (self, m24_journal_get_today (self) + 1) };
}

M24Day
m24_journal_get_today (M24Journal *self)
{
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);

  return m24_day_from_date_time (now);
}
