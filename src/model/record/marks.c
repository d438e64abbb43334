/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mark's facts are its results, "helped", "by SUM" and "in DECK/LEVEL". An answer is kept as the
 * player's own sum, which outlives any change in the solver. */

#include "model/record/marks.h"

#include <string.h>

#include "core/deal/catalog.h"
#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "model/record/record-private.h"

#define PREFIX_LENGTH 3
#define MAX_ANSWERS 200

typedef struct
{
  M24Record *record;
  M24Hand hand;
  M24Rules rules;
  JsonObject *facts; /* NULL if there are none */
} Mark;

static Mark
find_mark (M24Record *record, const M24Hand *hand, M24Rules rules)
{
  g_autofree char *rules_key = m24_rules_to_key (rules);
  g_autofree char *cards = m24_hand_to_key (hand);

  return (Mark){ record, *hand, rules,
                 m24_facts_lookup (record->facts, M24_PATH ("marks", rules_key, cards)) };
}

static GArray *
list_marks (M24Record *record)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  Mark mark = { .record = record };

  for (M24JsonMember rules = m24_json_members (m24_json_get_object (record->facts, "marks"));
       m24_json_next (&rules);)
    if (m24_rules_from_key (rules.key, &mark.rules))
      for (M24JsonMember hand = m24_json_members (m24_json_object (rules.node));
           m24_json_next (&hand);)
        {
          mark.facts = m24_json_object (hand.node);
          if (m24_hand_from_key (hand.key, &mark.hand))
            g_array_append_val (marks, mark);
        }
  return marks;
}

static M24Result
get_result (const Mark *self)
{
  M24Result result = M24_RESULT_UNAIDED;

  while (result != M24_RESULT_NOT_MADE &&
         m24_record_get_time (self->record, self->facts, m24_result_get_id (result)) == 0)
    result--;
  return result;
}

/* Sorted, so those with one prefix are together. */
static GPtrArray *
list_facts (const Mark *self)
{
  return m24_facts_list_after (self->facts, self->record->reset);
}

/* Those of a mark's facts that have one prefix. */
typedef struct
{
  const char *const *facts;
  guint len;
} FactRange;

static FactRange
select_facts (const GPtrArray *facts, const char *prefix)
{
  FactRange range = { NULL, 0 };

  for (guint i = 0; i < facts->len; i++)
    if (strncmp (facts->pdata[i], prefix, PREFIX_LENGTH) == 0 && range.len++ == 0)
      range.facts = (const char *const *) &facts->pdata[i];
  return range;
}

static M24Expr *
read_answer (const Mark *self, const char *fact)
{
  return m24_typed_check_sum (fact + PREFIX_LENGTH, &self->hand, self->rules, M24_TYPED_PLAIN,
                              NULL);
}

/* Two computers may have found one answer by different sums. */
static GPtrArray *
list_answers (const Mark *self, const GPtrArray *facts)
{
  const FactRange sums = select_facts (facts, "by ");
  GPtrArray *answers = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);

  for (guint i = 0; i < MIN (sums.len, MAX_ANSWERS); i++)
    {
      g_autoptr (M24Expr) way = read_answer (self, sums.facts[i]);

      if (way != NULL &&
          !g_ptr_array_find_with_equal_func (answers, way, (GEqualFunc) m24_answer_equal, NULL))
        g_ptr_array_add (answers, g_steal_pointer (&way));
    }
  return answers;
}

static guint
count_answers (const Mark *self, const GPtrArray *facts)
{
  const guint n_sums = select_facts (facts, "by ").len;
  g_autoptr (GPtrArray) answers = n_sums > 1 ? list_answers (self, facts) : NULL;

  return answers != NULL ? answers->len : n_sums;
}

/* The fact that has the same answer as @way, or NULL. */
static const char *
find_answer (const Mark *self, const M24Expr *way)
{
  g_autoptr (GPtrArray) facts = list_facts (self);
  const FactRange sums = select_facts (facts, "by ");

  for (guint i = 0; i < MIN (sums.len, MAX_ANSWERS); i++)
    {
      g_autoptr (M24Expr) known = read_answer (self, sums.facts[i]);

      if (known != NULL && m24_answer_equal (known, way))
        return sums.facts[i];
    }
  return NULL;
}

static void
add_to_count (GHashTable *counts, const char *key, int change)
{
  g_hash_table_insert (
      counts, g_strdup (key),
      GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + change));
}

/* Returns how many decks it was made in. Adds @change to the count of each of those decks and
 * levels in @counts, which may be NULL. */
static guint
count_decks (const GPtrArray *facts, GHashTable *counts, int change)
{
  const FactRange levels = select_facts (facts, "in ");
  g_autofree char *last_deck = NULL;
  guint n_decks = 0;

  for (guint i = 0; i < levels.len; i++)
    {
      const char *level_key = levels.facts[i] + PREFIX_LENGTH;
      g_autofree char *deck = g_strndup (level_key, strcspn (level_key, "/"));
      const gboolean is_new_deck = g_strcmp0 (deck, last_deck) != 0;

      if (counts != NULL)
        add_to_count (counts, level_key, change);
      if (counts != NULL && is_new_deck)
        add_to_count (counts, deck, change);
      n_decks += is_new_deck ? 1 : 0;
      g_free (last_deck);
      last_deck = g_steal_pointer (&deck);
    }
  return n_decks;
}

static gboolean
is_in_a_pack (const Mark *self)
{
  return m24_rules_are_standard (self->rules) && m24_catalog_find (&self->hand) != NULL;
}

/* Adds the mark to @totals and to @in_decks, which may be NULL, or with −1 takes it out. */
static void
add_to_totals (const Mark *self, M24MarkTotals *totals, GHashTable *in_decks, int change)
{
  g_autoptr (GPtrArray) facts = list_facts (self);
  const M24Result result = get_result (self);
  const guint n_answers = count_answers (self, facts);
  const guint n_decks = count_decks (facts, in_decks, change);
  const guint n_deck_hands = is_in_a_pack (self) ? 0 : n_decks;

  totals->n_hands += change * (result != M24_RESULT_NOT_MADE);
  totals->n_unaided += change * (result == M24_RESULT_UNAIDED);
  totals->n_hazelnuts += change * MAX (n_answers, n_deck_hands);
  totals->n_deck_hands += change * n_deck_hands;
}

static guint
count_hazelnuts (const Mark *self)
{
  M24MarkTotals totals = { 0 };

  add_to_totals (self, &totals, NULL, 1);
  return totals.n_hazelnuts;
}

static void
count_in_caches (const Mark *self, int change)
{
  if (self->record->mark_totals != NULL)
    add_to_totals (self, self->record->mark_totals, self->record->n_made_in_deck, change);
}

static void
add_facts (Mark *self, const char *const *facts)
{
  g_autofree char *rules = m24_rules_to_key (self->rules);
  g_autofree char *cards = m24_hand_to_key (&self->hand);

  if (get_result (self) == M24_RESULT_NOT_MADE)
    g_hash_table_remove (self->record->n_made_in_pack, m24_pack_find (&self->hand, NULL));

  count_in_caches (self, -1);
  m24_record_add_quietly (self->record, M24_PATH ("marks", rules, cards), facts);
  *self = find_mark (self->record, &self->hand, self->rules);
  count_in_caches (self, 1);
}

M24Gains
m24_marks_add (M24Record *record,
               const M24Hand *hand,
               M24Rules rules,
               const M24Expr *way,
               M24Result result,
               const char *level_key)
{
  Mark mark = find_mark (record, hand, rules);
  const guint n_hazelnuts = count_hazelnuts (&mark);
  const char *known = find_answer (&mark, way);
  g_autofree char *sum = m24_expr_format (way);
  g_autofree char *by = known != NULL ? g_strdup (known) : g_strconcat ("by ", sum, NULL);
  g_autofree char *in = level_key != NULL ? g_strconcat ("in ", level_key, NULL) : NULL;
  M24Gains gains = known == NULL ? M24_GAINED_ANSWER : 0;

  add_facts (&mark, M24_PATH (m24_result_get_id (result), by, in));
  if (count_hazelnuts (&mark) > n_hazelnuts)
    gains |= M24_GAINED_HAZELNUT;

  g_signal_emit_by_name (record, "marked", hand);
  g_signal_emit_by_name (record, "changed");
  return gains;
}

void
m24_marks_note_help (M24Record *record, const M24Hand *hand, M24Rules rules)
{
  g_autofree char *rules_key = m24_rules_to_key (rules);
  g_autofree char *cards = m24_hand_to_key (hand);

  m24_record_add (record, M24_PATH ("marks", rules_key, cards), M24_PATH ("helped"));
}

static gboolean
happened_today (const Mark *self, const char *fact)
{
  g_autoptr (GDateTime) then = m24_clock_localize (
      self->record->clock, m24_record_get_time (self->record, self->facts, fact));

  return m24_day_from_date_time (then) == m24_record_get_today (self->record);
}

/* Help counts until the hand has first been made, and for the rest of its day. */
M24Result
m24_marks_judge (M24Record *record, const M24Hand *hand, M24Rules rules, const M24Hints *hints)
{
  const Mark mark = find_mark (record, hand, rules);

  if (hints->taken->len > 0 || happened_today (&mark, "helped") ||
      happened_today (&mark, m24_result_get_id (M24_RESULT_HINTED)) ||
      (get_result (&mark) == M24_RESULT_NOT_MADE &&
       m24_record_get_time (record, mark.facts, "helped") != 0))
    return M24_RESULT_HINTED;
  return hints->was_nudged ? M24_RESULT_NUDGED : M24_RESULT_UNAIDED;
}

M24Result
m24_marks_get_result (M24Record *record, const M24Hand *hand)
{
  const Mark mark = find_mark (record, hand, M24_STANDARD_RULES);

  return get_result (&mark);
}

guint
m24_marks_count_found (M24Record *record, const M24Hand *hand)
{
  const Mark mark = find_mark (record, hand, M24_STANDARD_RULES);
  g_autoptr (GPtrArray) facts = list_facts (&mark);

  return count_answers (&mark, facts);
}

gboolean
m24_marks_has_found (M24Record *record, const M24Hand *hand, const M24Expr *way)
{
  const Mark mark = find_mark (record, hand, M24_STANDARD_RULES);

  return find_answer (&mark, way) != NULL;
}

static gboolean
has_used_on (M24Record *record, M24Hand hand, M24Tactic tactic)
{
  const Mark mark = find_mark (record, &hand, M24_STANDARD_RULES);
  g_autoptr (GPtrArray) facts = list_facts (&mark);
  g_autoptr (GPtrArray) answers = list_answers (&mark, facts);

  for (guint i = 0; i < answers->len; i++)
    if (m24_ranking_get_tactic (answers->pdata[i]) == tactic)
      return TRUE;
  return FALSE;
}

gboolean
m24_marks_has_used (M24Record *record, M24Tactic tactic)
{
  const guint bit = 1U << tactic;

  for (guint i = 0; i < M24_CATALOG_SIZE && (record->used_tactics & bit) == 0; i++)
    if ((m24_catalog[i].tactics & bit) != 0 &&
        has_used_on (record, m24_catalog_get_hand (&m24_catalog[i]), tactic))
      record->used_tactics |= bit;
  return (record->used_tactics & bit) != 0;
}

guint
m24_marks_count_in_pack (M24Record *record, const M24Pack *pack)
{
  gpointer known = NULL;
  guint n_made = 0;

  if (g_hash_table_lookup_extended (record->n_made_in_pack, pack, NULL, &known))
    return GPOINTER_TO_UINT (known);

  for (guint i = 0; i < pack->n_hands; i++)
    {
      const M24Hand hand = m24_pack_get_hand (pack, i);

      n_made += m24_marks_get_result (record, &hand) != M24_RESULT_NOT_MADE;
    }
  g_hash_table_insert (record->n_made_in_pack, (gpointer) pack, GUINT_TO_POINTER (n_made));
  return n_made;
}

static void
build_caches (M24Record *record)
{
  g_autoptr (GArray) marks = NULL;

  if (record->mark_totals != NULL)
    return;

  marks = list_marks (record);
  record->mark_totals = g_new0 (M24MarkTotals, 1);
  record->n_made_in_deck = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < marks->len; i++)
    count_in_caches (&g_array_index (marks, Mark, i), 1);
}

guint
m24_marks_count_in_deck (M24Record *record, const char *key)
{
  build_caches (record);
  return GPOINTER_TO_UINT (g_hash_table_lookup (record->n_made_in_deck, key));
}

M24MarkTotals
m24_marks_add_up (M24Record *record)
{
  build_caches (record);
  return *record->mark_totals;
}
