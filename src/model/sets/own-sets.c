/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/own-sets.h"

#include "model/sets/set-json.h"

typedef struct
{
  M24HandSet *set;  /* NULL once it is removed */
  JsonObject *json; /* the same, with the time of the change */
} Entry;

struct _M24OwnSets
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GHashTable *entries; /* by ID */
  M24HandSet *removed;
};

G_DEFINE_FINAL_TYPE (M24OwnSets, m24_own_sets, M24_TYPE_SAVEABLE)

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->set, m24_hand_set_unref);
  json_object_unref (entry->json);
  g_free (entry);
}

static guint
get_changed (M24OwnSets *self, const char *id)
{
  const Entry *entry = g_hash_table_lookup (self->entries, id);

  return entry != NULL ? m24_json_get_uint (entry->json, "changed") : 0;
}

static M24HandSet *
get_set (M24OwnSets *self, const char *id)
{
  const Entry *entry = g_hash_table_lookup (self->entries, id);

  return entry != NULL ? entry->set : NULL;
}

static void
put (M24OwnSets *self, const char *id, M24HandSet *set, guint changed)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->set = set != NULL ? m24_hand_set_ref (set) : NULL;
  entry->json = set != NULL ? m24_hand_set_to_json (set) : json_object_new ();
  json_object_set_boolean_member (entry->json, "removed", set == NULL);
  json_object_set_int_member (entry->json, "changed", changed);
  g_hash_table_insert (self->entries, g_strdup (id), entry);
}

static void
change (M24OwnSets *self, const char *id, M24HandSet *set)
{
  put (self, id, set, m24_clock_stamp (self->clock, get_changed (self, id)));
  m24_saveable_changed (M24_SAVEABLE (self));
}

static void
m24_own_sets_save (M24Saveable *saveable, JsonObject *object)
{
  GHashTableIter iter;
  gpointer id;
  gpointer entry;

  g_hash_table_iter_init (&iter, M24_OWN_SETS (saveable)->entries);
  while (g_hash_table_iter_next (&iter, &id, &entry))
    json_object_set_object_member (object, id, json_object_ref (((Entry *) entry)->json));
}

/* A tie is broken in the same way on every computer. */
static gboolean
is_outdated_by (M24OwnSets *self, const char *id, const M24HandSet *theirs, guint changed)
{
  const M24HandSet *ours = get_set (self, id);

  if (get_changed (self, id) != changed)
    return get_changed (self, id) < changed;
  if (ours == NULL || theirs == NULL)
    return theirs != NULL;
  if (g_strcmp0 (ours->code, theirs->code) != 0)
    return g_strcmp0 (ours->code, theirs->code) < 0;
  return g_strcmp0 (ours->is_named ? ours->title : NULL, theirs->is_named ? theirs->title : NULL) <
         0;
}

static gboolean
load_set (M24OwnSets *self, const char *id, JsonObject *object, M24LoadFlags flags)
{
  const Entry *ours = g_hash_table_lookup (self->entries, id);
  const guint changed = m24_json_get_uint (object, "changed");
  g_autoptr (M24HandSet) set = NULL;

  if (ours != NULL && object != NULL && json_object_equal (ours->json, object))
    return TRUE;

  set = m24_hand_set_new_from_json (object);
  if (set != NULL ? !g_str_equal (set->id, id) : !m24_json_get_boolean (object, "removed"))
    return FALSE;

  if (!(flags & M24_LOAD_IMPORT) && is_outdated_by (self, id, set, changed))
    put (self, id, set, changed);
  else if ((flags & M24_LOAD_IMPORT) && set != NULL && get_set (self, id) == NULL)
    put (self, id, set, m24_clock_stamp (self->clock, get_changed (self, id)));
  return TRUE;
}

static gboolean
m24_own_sets_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  gboolean all_valid = TRUE;

  for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);)
    if (!g_str_equal (member.key, "played"))
      all_valid &=
          load_set (M24_OWN_SETS (saveable), member.key, m24_json_object (member.node), flags);
  return all_valid;
}

static void
m24_own_sets_finalize (GObject *object)
{
  M24OwnSets *self = M24_OWN_SETS (object);

  g_object_unref (self->clock);
  g_hash_table_unref (self->entries);
  g_clear_pointer (&self->removed, m24_hand_set_unref);

  G_OBJECT_CLASS (m24_own_sets_parent_class)->finalize (object);
}

static void
m24_own_sets_class_init (M24OwnSetsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_own_sets_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_own_sets_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_own_sets_load;
}

static void
m24_own_sets_init (M24OwnSets *self)
{
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
}

M24OwnSets *
m24_own_sets_new (M24Clock *clock)
{
  M24OwnSets *self = m24_saveable_new (M24_TYPE_OWN_SETS, M24_OWN_SETS_ID);

  self->clock = g_object_ref (clock);
  return self;
}

M24HandSet *
m24_own_sets_find (M24OwnSets *self, const char *id)
{
  g_return_val_if_fail (M24_IS_OWN_SETS (self), NULL);

  return id != NULL && get_set (self, id) != NULL ? m24_hand_set_ref (get_set (self, id)) : NULL;
}

static int
compare_sets (gconstpointer a, gconstpointer b, gpointer self)
{
  const char *first = (*(M24HandSet *const *) a)->id;
  const char *second = (*(M24HandSet *const *) b)->id;

  if (get_changed (self, first) == get_changed (self, second))
    return g_strcmp0 (first, second);
  return get_changed (self, first) < get_changed (self, second) ? 1 : -1;
}

GPtrArray *
m24_own_sets_list (M24OwnSets *self)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_hand_set_unref);
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, &entry))
    if (((Entry *) entry)->set != NULL)
      g_ptr_array_add (sets, m24_hand_set_ref (((Entry *) entry)->set));
  g_ptr_array_sort_with_data (sets, compare_sets, self);
  return sets;
}

void
m24_own_sets_keep (M24OwnSets *self, M24HandSet *set)
{
  const M24HandSet *old = get_set (self, set->id);
  const M24HandSet *named = old != NULL && !set->is_named ? old : set;
  g_autoptr (M24HandSet) both = m24_hand_set_new_renamed (old != NULL && !set->is_dealt ? old : set,
                                                          named->is_named ? named->title : NULL);

  /* Using a set is no change, or it would undo a change made on another computer. */
  if (old == NULL || !g_str_equal (old->title, both->title) ||
      g_strcmp0 (old->code, both->code) != 0)
    change (self, both->id, both);
}

void
m24_own_sets_remove (M24OwnSets *self, M24HandSet *set)
{
  g_autoptr (M24HandSet) before = self->removed;

  self->removed = m24_hand_set_ref (set);
  change (self, set->id, NULL);
}

M24HandSet *
m24_own_sets_get_removed (M24OwnSets *self)
{
  return self->removed != NULL && get_set (self, self->removed->id) == NULL ? self->removed : NULL;
}
