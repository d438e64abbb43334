/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/progress.h"

#include <string.h>

#include "core/answer.h"
#include "core/catalog.h"
#include "core/expr-format.h"
#include "core/likely.h"
#include "core/typed.h"
#include "model/base/json-read.h"

/* Both are far above what play can reach. Each of a hand's sums is read when that hand is made. */
#define MAX_SUMS 100
#define MAX_SUM_SIZE 100

typedef struct
{
  M24Mark mark;
  gboolean uncovered;
  gboolean hinted; /* since the hand was last made */
  GPtrArray *sums; /* kept as text, which outlives any change in the solver */
  guint n_found;   /* among the sums, or 0 until they are counted */
  char *key;       /* with json, so that saving one hand does not rebuild all the others */
  JsonNode *json;
} Record;

struct _M24Progress
{
  M24Saveable parent_instance;

  GTree *records;     /* by ascending M24Hand */
  guint used;         /* a bit for each tactic that is known to have been used */
  GHashTable *n_made; /* by M24Pack, of those that have been counted since they last changed */
};

static const char *const mark_codes[] = { "not-yet", "with-hints", "made" };

G_DEFINE_FINAL_TYPE (M24Progress, m24_progress, M24_TYPE_SAVEABLE)

static void
record_free (gpointer data)
{
  Record *record = data;

  g_ptr_array_unref (record->sums);
  g_clear_pointer (&record->json, json_node_unref);
  g_free (record->key);
  g_free (record);
}

static int
compare_hands (gconstpointer a, gconstpointer b, gpointer data)
{
  const M24Hand *first = a;
  const M24Hand *second = b;

  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    if (first->cards[i] != second->cards[i])
      return first->cards[i] < second->cards[i] ? -1 : 1;
  return 0;
}

static Record *
find_record (M24Progress *self, const M24Hand *hand)
{
  M24Hand key = *hand;

  m24_hand_sort (&key);
  return key.n_cards == M24_CLASSIC_CARDS ? g_tree_lookup (self->records, &key) : NULL;
}

static Record *
edit_record (M24Progress *self, const M24Hand *hand)
{
  M24Hand key = *hand;
  Record *record;

  m24_hand_sort (&key);
  record = g_tree_lookup (self->records, &key);
  if (record == NULL)
    {
      record = g_new0 (Record, 1);
      record->key = m24_hand_to_string (&key);
      record->sums = g_ptr_array_new_with_free_func (g_free);
      g_tree_insert (self->records, g_memdup2 (&key, sizeof key), record);
    }

  g_clear_pointer (&record->json, json_node_unref);
  record->n_found = 0;
  g_hash_table_remove (self->n_made, m24_pack_find (&key, NULL));
  return record;
}

static JsonNode *
record_to_json (const Record *record)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *sums = json_array_sized_new (record->sums->len);

  for (guint i = 0; i < record->sums->len; i++)
    json_array_add_string_element (sums, g_ptr_array_index (record->sums, i));

  json_object_set_string_member (object, "mark", mark_codes[record->mark]);
  json_object_set_array_member (object, "sums", sums);
  if (record->hinted)
    json_object_set_boolean_member (object, "hinted", TRUE);
  if (record->uncovered)
    json_object_set_boolean_member (object, "uncovered", TRUE);
  return json_node_init_object (json_node_alloc (), object);
}

static void
m24_progress_save (M24Saveable *saveable, JsonObject *object)
{
  M24Progress *self = M24_PROGRESS (saveable);

  for (GTreeNode *node = g_tree_node_first (self->records); node != NULL;
       node = g_tree_node_next (node))
    {
      Record *record = g_tree_node_value (node);

      if (record->json == NULL)
        record->json = record_to_json (record);
      json_object_set_member (object, record->key, json_node_ref (record->json));
    }
}

static gboolean
load_mark (Record *record, const char *code)
{
  for (M24Mark mark = 0; mark < G_N_ELEMENTS (mark_codes); mark++)
    if (g_strcmp0 (code, mark_codes[mark]) == 0)
      {
        record->mark = MAX (record->mark, mark);
        return TRUE;
      }
  return FALSE;
}

static gboolean
load_sums (Record *record, JsonArray *sums)
{
  gboolean whole = sums != NULL;

  for (guint i = 0; sums != NULL && i < json_array_get_length (sums); i++)
    {
      const char *sum = m24_json_string (json_array_get_element (sums, i));

      if (sum != NULL && g_ptr_array_find_with_equal_func (record->sums, sum, g_str_equal, NULL))
        continue;

      if (sum != NULL && strlen (sum) <= MAX_SUM_SIZE && record->sums->len < MAX_SUMS)
        g_ptr_array_add (record->sums, g_strdup (sum));
      else
        whole = FALSE;
    }
  return whole;
}

static gboolean
load_record (M24Progress *self, const char *key, JsonObject *object)
{
  M24Hand hand;
  Record *record;
  gboolean has_mark;

  if (object == NULL || !m24_typed_parse_cards (key, FALSE, &hand, NULL) ||
      hand.n_cards != M24_CLASSIC_CARDS)
    return FALSE;

  record = edit_record (self, &hand);
  record->uncovered |= m24_json_is_true (json_object_get_member (object, "uncovered"));
  record->hinted |= m24_json_is_true (json_object_get_member (object, "hinted"));
  has_mark = load_mark (record, m24_json_string (json_object_get_member (object, "mark")));
  return load_sums (record, m24_json_array (json_object_get_member (object, "sums"))) && has_mark;
}

static gboolean
m24_progress_load (M24Saveable *saveable, JsonObject *object)
{
  gboolean whole = TRUE;
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &key, &node))
    whole &= load_record (M24_PROGRESS (saveable), key, m24_json_object (node));
  return whole;
}

static void
m24_progress_erase (M24Saveable *saveable)
{
  g_tree_remove_all (M24_PROGRESS (saveable)->records);
  g_hash_table_remove_all (M24_PROGRESS (saveable)->n_made);
  M24_PROGRESS (saveable)->used = 0;
}

static guint
m24_progress_count_earned (M24Saveable *saveable)
{
  guint count = 0;

  for (GTreeNode *node = g_tree_node_first (M24_PROGRESS (saveable)->records); node != NULL;
       node = g_tree_node_next (node))
    {
      const Record *record = g_tree_node_value (node);

      count += record->mark + record->sums->len;
    }
  return count;
}

static void
m24_progress_finalize (GObject *object)
{
  g_tree_unref (M24_PROGRESS (object)->records);
  g_hash_table_unref (M24_PROGRESS (object)->n_made);

  G_OBJECT_CLASS (m24_progress_parent_class)->finalize (object);
}

static void
m24_progress_class_init (M24ProgressClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_progress_finalize;
  saveable_class->save = m24_progress_save;
  saveable_class->load = m24_progress_load;
  saveable_class->erase = m24_progress_erase;
  saveable_class->count_earned = m24_progress_count_earned;
}

static void
m24_progress_init (M24Progress *self)
{
  self->records = g_tree_new_full (compare_hands, NULL, g_free, record_free);
  self->n_made = g_hash_table_new (NULL, NULL);
}

M24Progress *
m24_progress_new (void)
{
  return g_object_new (M24_TYPE_PROGRESS, "id", M24_PROGRESS_ID, NULL);
}

M24Mark
m24_progress_get_mark (M24Progress *self, const M24Hand *hand)
{
  const Record *record;

  g_return_val_if_fail (M24_IS_PROGRESS (self) && hand != NULL, M24_MARK_NOT_YET);

  record = find_record (self, hand);
  return record != NULL ? record->mark : M24_MARK_NOT_YET;
}

guint
m24_progress_count_made (M24Progress *self, const M24Pack *pack)
{
  gpointer known = NULL;
  guint n_made = 0;

  g_return_val_if_fail (M24_IS_PROGRESS (self), 0);

  if (g_hash_table_lookup_extended (self->n_made, pack, NULL, &known))
    return GPOINTER_TO_UINT (known);

  for (guint i = 0; i < pack->n_hands; i++)
    {
      const M24Hand hand = m24_pack_get_hand (pack, i);

      n_made += m24_progress_get_mark (self, &hand) != M24_MARK_NOT_YET;
    }
  g_hash_table_insert (self->n_made, (gpointer) pack, GUINT_TO_POINTER (n_made));
  return n_made;
}

static gboolean
is_same_answer (gconstpointer a, gconstpointer b)
{
  return m24_answer_equal (a, b);
}

GPtrArray *
m24_progress_list_found (M24Progress *self, const M24Hand *hand)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  const Record *record = find_record (self, hand);

  for (guint i = 0; record != NULL && i < record->sums->len; i++)
    {
      g_autoptr (M24Expr) way = m24_typed_check_sum (g_ptr_array_index (record->sums, i), hand,
                                                     M24_STANDARD_RULES, M24_TYPED_PLAIN, NULL);

      if (way != NULL && !g_ptr_array_find_with_equal_func (found, way, is_same_answer, NULL))
        g_ptr_array_add (found, g_steal_pointer (&way));
    }
  return found;
}

guint
m24_progress_count_found (M24Progress *self, const M24Hand *hand)
{
  Record *record = find_record (self, hand);

  if (record != NULL && record->sums->len > 0 && record->n_found == 0)
    {
      g_autoptr (GPtrArray) found = m24_progress_list_found (self, hand);

      record->n_found = found->len;
    }
  return record != NULL ? record->n_found : 0;
}

gboolean
m24_progress_has_found (M24Progress *self, const M24Hand *hand, const M24Expr *way)
{
  g_autoptr (GPtrArray) found = m24_progress_list_found (self, hand);

  return g_ptr_array_find_with_equal_func (found, way, is_same_answer, NULL);
}

static gboolean
has_used_on (M24Progress *self, const M24Hand *hand, M24Tactic tactic)
{
  g_autoptr (GPtrArray) found = m24_progress_list_found (self, hand);

  for (guint i = 0; i < found->len; i++)
    if (m24_likely_get_tactic (g_ptr_array_index (found, i)) == tactic)
      return TRUE;
  return FALSE;
}

gboolean
m24_progress_has_used (M24Progress *self, M24Tactic tactic)
{
  const guint bit = 1U << tactic;

  g_return_val_if_fail (M24_IS_PROGRESS (self), FALSE);

  for (guint i = 0; i < M24_CATALOG_SIZE && (self->used & bit) == 0; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);

      if ((m24_catalog[i].tactics & bit) != 0 && has_used_on (self, &hand, tactic))
        self->used |= bit;
    }
  return (self->used & bit) != 0;
}

gboolean
m24_progress_record (M24Progress *self,
                     const M24Hand *hand,
                     const M24Expr *way,
                     gboolean with_hints)
{
  const gboolean is_new = !m24_progress_has_found (self, hand, way);
  Record *record = edit_record (self, hand);
  const gboolean was_helped = with_hints || record->hinted || record->uncovered;

  record->mark = MAX (record->mark, was_helped ? M24_MARK_MADE_WITH_HINTS : M24_MARK_MADE);
  record->hinted = FALSE;
  if (is_new)
    g_ptr_array_add (record->sums, m24_expr_format (way));

  m24_saveable_changed (M24_SAVEABLE (self));
  return is_new;
}

void
m24_progress_take_attempt (M24Progress *self, const M24Attempt *attempt)
{
  g_return_if_fail (M24_IS_PROGRESS (self) && attempt != NULL);

  if (!m24_rules_are_standard (attempt->rules) || m24_pack_find (&attempt->hand, NULL) == NULL)
    return;

  if (attempt->outcome == M24_ATTEMPT_MADE)
    m24_progress_record (self, &attempt->hand, attempt->way, attempt->n_hints > 0);
  else if (attempt->outcome == M24_ATTEMPT_MISSED)
    m24_progress_uncover (self, &attempt->hand);
}

void
m24_progress_note_hint (M24Progress *self, const M24Hand *hand)
{
  g_return_if_fail (M24_IS_PROGRESS (self));

  edit_record (self, hand)->hinted = TRUE;
  m24_saveable_changed (M24_SAVEABLE (self));
}

gboolean
m24_progress_is_hinted (M24Progress *self, const M24Hand *hand)
{
  const Record *record = find_record (self, hand);

  return record != NULL && record->hinted;
}

void
m24_progress_uncover (M24Progress *self, const M24Hand *hand)
{
  g_return_if_fail (M24_IS_PROGRESS (self));

  if (hand->n_cards != M24_CLASSIC_CARDS || m24_pack_find (hand, NULL) == NULL)
    return;

  edit_record (self, hand)->uncovered = TRUE;
  m24_saveable_changed (M24_SAVEABLE (self));
}
