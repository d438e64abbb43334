/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/list-draft.h"

#include "model/record/record.h"

static const char *const column_keys[M24_N_EDGE_COLUMNS] = { "first-column", "last-column" };
static const char *const column_uses[] = { "cards", "numbering", "targets", "undecided", NULL };

struct _M24ListDraft
{
  M24Saveable parent_instance;

  JsonObject *json; /* empty if there is no draft */
};

G_DEFINE_FINAL_TYPE (M24ListDraft, m24_list_draft, M24_TYPE_SAVEABLE)

static gboolean
read_list (JsonObject *object, M24TypedList *list)
{
  const char *rules = m24_json_get_string (object, "rules");

  list->text = m24_json_get_string (object, "text");
  list->title = m24_json_get_string (object, "title");
  list->file_name = m24_json_get_string (object, "file-name");
  list->flags = (m24_json_get_boolean (object, "sorted") ? M24_SET_SORTED : 0) |
                (m24_json_get_boolean (object, "only-possible") ? M24_SET_ONLY_POSSIBLE : 0);
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    if (!m24_json_read_enum (object, column_keys[column], column_uses,
                             &list->choices.columns[column]))
      return FALSE;

  return list->text != NULL && strlen (list->text) <= M24_MAX_DRAFT_BYTES && list->title != NULL &&
         list->file_name != NULL && rules != NULL &&
         m24_rules_from_key (rules, &list->choices.rules);
}

static void
write_list (JsonObject *object, const M24TypedList *list)
{
  g_autofree char *rules = m24_rules_to_key (list->choices.rules);

  json_object_set_string_member (object, "text", list->text);
  json_object_set_string_member (object, "title", list->title);
  json_object_set_string_member (object, "file-name", list->file_name);
  json_object_set_string_member (object, "rules", rules);
  json_object_set_boolean_member (object, "sorted", (list->flags & M24_SET_SORTED) != 0);
  json_object_set_boolean_member (object, "only-possible",
                                  (list->flags & M24_SET_ONLY_POSSIBLE) != 0);
  for (M24EdgeColumn column = 0; column < M24_N_EDGE_COLUMNS; column++)
    json_object_set_string_member (object, column_keys[column],
                                   column_uses[list->choices.columns[column]]);
}

/* Returns whether that is a change. */
static gboolean
replace (M24ListDraft *self, const M24TypedList *list)
{
  g_autoptr (JsonObject) before = g_steal_pointer (&self->json);

  self->json = json_object_new ();
  if (list != NULL && *list->text != '\0')
    write_list (self->json, list);
  return !json_object_equal (before, self->json);
}

static void
m24_list_draft_save (M24Saveable *saveable, JsonObject *object)
{
  M24TypedList list;

  if (m24_list_draft_get (M24_LIST_DRAFT (saveable), &list))
    write_list (object, &list);
}

static gboolean
m24_list_draft_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24TypedList list;
  const gboolean has_list = read_list (object, &list);

  if (!has_list && m24_json_get (object, "text") != NULL)
    return FALSE;

  if (flags & M24_LOAD_LATER)
    replace (M24_LIST_DRAFT (saveable), has_list ? &list : NULL);
  return TRUE;
}

static void
m24_list_draft_finalize (GObject *object)
{
  json_object_unref (M24_LIST_DRAFT (object)->json);

  G_OBJECT_CLASS (m24_list_draft_parent_class)->finalize (object);
}

static void
m24_list_draft_class_init (M24ListDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_list_draft_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_list_draft_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_list_draft_load;
}

static void
m24_list_draft_init (M24ListDraft *self)
{
  self->json = json_object_new ();
}

gboolean
m24_list_draft_get (M24ListDraft *self, M24TypedList *list)
{
  g_return_val_if_fail (M24_IS_LIST_DRAFT (self), FALSE);

  return read_list (self->json, list);
}

void
m24_list_draft_set (M24ListDraft *self, const M24TypedList *list)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  if (strlen (list->text) <= M24_MAX_DRAFT_BYTES && replace (self, list))
    m24_saveable_note_move (M24_SAVEABLE (self));
}

void
m24_list_draft_forget (M24ListDraft *self, const char *text)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  if (g_strcmp0 (m24_json_get_string (self->json, "text"), text) == 0 && replace (self, NULL))
    m24_saveable_note_move (M24_SAVEABLE (self));
}
