/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/class-results.h"

#include <string.h>

#include "core/parse/typed-name.h"

/* All that is one pupil's, in any set. */
typedef struct Person
{
  struct Person *same; /* if it has turned out to be another */
  const M24HandIn *naming;
  char *sort_key;
  char *name;
} Person;

static void
person_free (gpointer data)
{
  g_free (((Person *) data)->sort_key);
  g_free (((Person *) data)->name);
  g_free (data);
}

static Person *
resolve (Person *person)
{
  while (person->same != NULL)
    person = person->same;
  return person;
}

/* The name is that of a player here, or else the latest. */
static gboolean
names_better (const M24HandIn *a, const M24HandIn *b)
{
  return a->is_local != b->is_local ? a->is_local : a->time > b->time;
}

static void
join (Person *person, Person *other)
{
  person = resolve (person);
  other = resolve (other);
  if (other == person)
    return;

  other->same = person;
  if (names_better (other->naming, person->naming))
    person->naming = other->naming;
}

/* Whoever had @key before is this person too. */
static void
claim (GHashTable *owners, const char *key, Person *person)
{
  if (*key != '\0' && g_hash_table_contains (owners, key))
    join (g_hash_table_lookup (owners, key), person);
  else
    g_hash_table_insert (owners, (gpointer) key, person);
}

/* The one person among @heirs, besides @person. NULL if there are none, or several. */
static Person *
find_only_heir (Person *person, const GPtrArray *heirs)
{
  Person *only = NULL;

  for (guint i = 0; heirs != NULL && i < heirs->len; i++)
    {
      Person *heir = resolve (heirs->pdata[i]);

      if (heir != resolve (person) && only != NULL && heir != only)
        return NULL;
      only = heir != resolve (person) ? heir : only;
    }
  return only;
}

/* A Person for each hand-in. One that has another's signature under an earlier name is its heir.
 * A single heir is the same pupil, renamed. Several are pupils whose saves began as copies. */
static GPtrArray *
identify (const GPtrArray *hand_ins)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) heirs =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  GPtrArray *people = g_ptr_array_new_with_free_func (person_free);
  GHashTableIter iter;
  gpointer key;
  gpointer person;

  for (guint i = 0; i < hand_ins->len; i++)
    {
      const M24HandIn *hand_in = hand_ins->pdata[i];

      person = g_memdup2 (&(Person){ .naming = hand_in }, sizeof (Person));
      g_ptr_array_add (people, person);
      claim (owners, hand_in->source, person);
      claim (owners, hand_in->signature, person);
      for (g_hash_table_iter_init (&iter, hand_in->facts);
           g_hash_table_iter_next (&iter, &key, NULL);)
        if (m24_set_fact_get_name (key) != NULL)
          {
            if (!g_hash_table_contains (heirs, key))
              g_hash_table_insert (heirs, key, g_ptr_array_new ());
            g_ptr_array_add (g_hash_table_lookup (heirs, key), person);
          }
    }

  /* After two renames, the first name has two heirs until those are joined. */
  for (gboolean has_joined = TRUE; has_joined;)
    {
      has_joined = FALSE;
      for (g_hash_table_iter_init (&iter, owners); g_hash_table_iter_next (&iter, &key, &person);)
        {
          Person *heir = find_only_heir (person, g_hash_table_lookup (heirs, key));

          if (heir != NULL)
            join (heir, person);
          has_joined |= heir != NULL;
        }
    }
  return people;
}

/* Namesakes go by their signatures, and so keep their order from week to week. */
static int
compare_people (gconstpointer a, gconstpointer b)
{
  const Person *first = *(Person *const *) a;
  const Person *second = *(Person *const *) b;
  const int order = strcmp (first->sort_key, second->sort_key);

  return order != 0 ? order : strcmp (first->naming->signature, second->naming->signature);
}

/* Names the different people among @people, and lists them in order. */
static GPtrArray *
name_people (const GPtrArray *people)
{
  g_autoptr (GHashTable) taken = m24_names_new_taken ();
  GPtrArray *different = g_ptr_array_new ();

  for (guint i = 0; i < people->len; i++)
    {
      Person *person = people->pdata[i];
      g_autofree char *folded = g_utf8_casefold (person->naming->name, -1);

      person->sort_key = g_utf8_collate_key_for_filename (folded, -1);
      if (person->same == NULL)
        g_ptr_array_add (different, person);
    }

  g_ptr_array_sort (different, compare_people);
  for (guint i = 0; i < different->len; i++)
    {
      Person *person = different->pdata[i];

      person->name = m24_name_make_unique (person->naming->name, taken);
    }
  return different;
}

static void
pupil_free (gpointer data)
{
  M24Pupil *self = data;

  g_free (self->name);
  g_free (self->sums);
  g_ptr_array_unref (self->facts);
  g_ptr_array_unref (self->hand_ins);
  g_free (self);
}

static int
compare_facts (gconstpointer a, gconstpointer b, gpointer times)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  const gint64 order = (gint64) GPOINTER_TO_UINT (g_hash_table_lookup (times, first)) -
                       GPOINTER_TO_UINT (g_hash_table_lookup (times, second));

  return order != 0 ? (order > 0) - (order < 0) : strcmp (first, second);
}

static void
read_hand_ins (M24Pupil *self, const M24HandSet *set)
{
  g_autoptr (GHashTable) times = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer key;
  gpointer time;
  M24HandFact fact;

  for (guint i = 0; i < self->hand_ins->len; i++)
    for (g_hash_table_iter_init (&iter, ((M24HandIn *) self->hand_ins->pdata[i])->facts);
         g_hash_table_iter_next (&iter, &key, &time);)
      if (GPOINTER_TO_UINT (time) > GPOINTER_TO_UINT (g_hash_table_lookup (times, key)) &&
          g_hash_table_insert (times, key, time))
        g_ptr_array_add (self->facts, key);
  g_ptr_array_sort_with_data (self->facts, compare_facts, times);

  m24_set_marks_read (self->facts, set, &self->marks);
  self->sums = g_new0 (const char *, set->deals->len);
  for (guint i = 0; i < self->facts->len; i++)
    if (m24_set_fact_read (self->facts->pdata[i], set, &fact) && fact.mark > M24_MARK_SKIPPED &&
        fact.mark == self->marks.marks[fact.index] && *fact.sum != '\0')
      self->sums[fact.index] = fact.sum;
}

/* Pupils who typed a code have the set without its title. */
static int
rank_set (const M24HandSet *set)
{
  return set != NULL ? 1 + 2 * (set->is_named != FALSE) + (set->code != NULL) : 0;
}

static void
clear_results (gpointer data)
{
  M24ClassResults *self = data;

  g_clear_pointer (&self->set, m24_hand_set_unref);
  g_ptr_array_unref (self->pupils);
}

M24ClassResults *
m24_class_results_ref (M24ClassResults *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
m24_class_results_unref (M24ClassResults *self)
{
  g_atomic_rc_box_release_full (self, clear_results);
}

/* @person's hand-ins must come one after another. */
static void
add_hand_in (GHashTable *by_set, M24HandIn *hand_in, const Person *person)
{
  M24ClassResults *self = g_hash_table_lookup (by_set, hand_in->set->id);
  M24Pupil *pupil;

  if (self == NULL)
    {
      self = g_atomic_rc_box_new0 (M24ClassResults);
      self->pupils = g_ptr_array_new_with_free_func (pupil_free);
      g_hash_table_insert (by_set, hand_in->set->id, self);
    }
  if (rank_set (hand_in->set) > rank_set (self->set))
    {
      g_clear_pointer (&self->set, m24_hand_set_unref);
      self->set = m24_hand_set_ref (hand_in->set);
    }
  self->time = MAX (self->time, hand_in->time);

  pupil = self->pupils->len > 0 ? self->pupils->pdata[self->pupils->len - 1] : NULL;
  if (pupil == NULL || !g_str_equal (pupil->name, person->name))
    {
      pupil = g_new0 (M24Pupil, 1);
      pupil->name = g_strdup (person->name);
      pupil->hand_ins = m24_hand_ins_new ();
      pupil->facts = g_ptr_array_new ();
      g_ptr_array_add (self->pupils, pupil);
    }
  pupil->has_files |= !hand_in->is_local;
  self->has_files |= pupil->has_files;
  g_ptr_array_add (pupil->hand_ins, m24_hand_in_copy (hand_in, NULL));
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  const M24ClassResults *first = *(M24ClassResults *const *) a;
  const M24ClassResults *second = *(M24ClassResults *const *) b;

  return first->time != second->time ? (first->time < second->time) * 2 - 1
                                     : strcmp (first->set->id, second->set->id);
}

GPtrArray *
m24_class_results_gather (const GPtrArray *hand_ins, const char *set_id)
{
  g_autoptr (GHashTable) by_set = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                         (GDestroyNotify) m24_class_results_unref);
  g_autoptr (GPtrArray) people = identify (hand_ins);
  g_autoptr (GPtrArray) in_order = name_people (people);
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_class_results_unref);
  M24ClassResults *results;
  GHashTableIter iter;

  for (guint i = 0; i < in_order->len; i++)
    for (guint j = 0; j < hand_ins->len; j++)
      if (resolve (people->pdata[j]) == in_order->pdata[i])
        add_hand_in (by_set, hand_ins->pdata[j], in_order->pdata[i]);

  for (g_hash_table_iter_init (&iter, by_set);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &results);)
    if (set_id == NULL || g_str_equal (set_id, results->set->id))
      {
        for (guint i = 0; i < results->pupils->len; i++)
          read_hand_ins (results->pupils->pdata[i], results->set);
        g_ptr_array_add (all, m24_class_results_ref (results));
      }
  g_ptr_array_sort (all, compare_results);
  return all;
}

GPtrArray *
m24_class_results_list_tries (const M24ClassResults *self, guint row, guint index)
{
  const GPtrArray *facts = m24_class_results_get (self, row)->facts;
  GPtrArray *tries = g_ptr_array_new ();
  M24HandFact fact;

  for (guint i = 0; i < facts->len; i++)
    if (m24_set_fact_read (facts->pdata[i], self->set, &fact) && fact.index == index &&
        fact.mark == M24_MARK_OPEN)
      g_ptr_array_add (tries, (gpointer) fact.sum);
  return tries;
}
