/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/list-draft.h"

#include "model/record/record.h"

/* Marks a list that the player has not changed, and that is therefore not saved. */
#define ONLY_OPENED "only-opened"

static const char *const column_keys[M24_N_EDGE_COLUMNS] = { "first-column", "last-column" };
static const char *const column_uses[] = { "cards", "numbering", "targets", "undecided", NULL };

struct _M24ListDraft
{
  M24Saveable parent_instance;

  JsonObject *saved; /* or NULL */
  JsonObject *shown;
  GHashTable *earlier; /* by their text, the lists that Undo or Redo may bring back whole */
};

static guint replaced_signal;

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

  return list->text != NULL && list->title != NULL && list->file_name != NULL && rules != NULL &&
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

static JsonObject *
list_to_json (const M24TypedList *list, gboolean is_only_opened)
{
  JsonObject *object = json_object_new ();

  write_list (object, list);
  json_object_set_boolean_member (object, ONLY_OPENED, is_only_opened);
  return object;
}

static gboolean
is_only_opened (JsonObject *list)
{
  return m24_json_get_boolean (list, ONLY_OPENED);
}

static gboolean
is_too_long (const char *text)
{
  return strlen (text) > M24_MAX_DRAFT_BYTES;
}

static const char *
get_text (JsonObject *list)
{
  return list != NULL ? m24_json_get_string (list, "text") : "";
}

/* Returns whether that is a change. A list with no text is as good as NULL. */
static gboolean
set_saved (M24ListDraft *self, JsonObject *list)
{
  g_autoptr (JsonObject) before = g_steal_pointer (&self->saved);

  if (*get_text (list) != '\0')
    self->saved = json_object_ref (list);
  return before != NULL && self->saved != NULL ? !json_object_equal (before, self->saved)
                                               : before != self->saved;
}

static void
save_shown (M24ListDraft *self)
{
  if (!is_only_opened (self->shown) && !is_too_long (get_text (self->shown)) &&
      set_saved (self, self->shown))
    m24_saveable_note_move (M24_SAVEABLE (self));
}

static void
remember_shown (M24ListDraft *self)
{
  g_hash_table_insert (self->earlier, g_strdup (get_text (self->shown)),
                       json_object_ref (self->shown));
}

/* Takes @list. */
static void
replace_shown (M24ListDraft *self, JsonObject *list)
{
  remember_shown (self);
  json_object_unref (self->shown);
  self->shown = list;
  g_hash_table_remove (self->earlier, get_text (list));
  g_signal_emit (self, replaced_signal, 0);
}

static void
m24_list_draft_save (M24Saveable *saveable, JsonObject *object)
{
  JsonObject *saved = M24_LIST_DRAFT (saveable)->saved;
  M24TypedList list;

  if (saved != NULL && read_list (saved, &list))
    write_list (object, &list);
}

static gboolean
m24_list_draft_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24ListDraft *self = M24_LIST_DRAFT (saveable);
  M24TypedList list;
  g_autoptr (JsonObject) loaded =
      read_list (object, &list) && !is_too_long (list.text) ? list_to_json (&list, FALSE) : NULL;
  gboolean is_new;

  if (loaded == NULL && m24_json_get (object, "text") != NULL)
    return FALSE;

  is_new = (flags & M24_LOAD_LATER) != 0 && set_saved (self, loaded) && loaded != NULL;
  if (is_new && (!is_only_opened (self->shown) || *get_text (self->shown) == '\0'))
    replace_shown (self, json_object_ref (loaded));
  return TRUE;
}

static void
m24_list_draft_finalize (GObject *object)
{
  M24ListDraft *self = M24_LIST_DRAFT (object);

  g_clear_pointer (&self->saved, json_object_unref);
  json_object_unref (self->shown);
  g_hash_table_unref (self->earlier);

  G_OBJECT_CLASS (m24_list_draft_parent_class)->finalize (object);
}

static void
m24_list_draft_class_init (M24ListDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_list_draft_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_list_draft_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_list_draft_load;

  replaced_signal = g_signal_new ("replaced", M24_TYPE_LIST_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
m24_list_draft_init (M24ListDraft *self)
{
  self->shown = list_to_json (&M24_PLAIN_LIST (""), FALSE);
  self->earlier =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) json_object_unref);
}

void
m24_list_draft_begin (M24ListDraft *self)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  replace_shown (self, self->saved != NULL ? json_object_ref (self->saved)
                                           : list_to_json (&M24_PLAIN_LIST (""), FALSE));
  g_hash_table_remove_all (self->earlier);
}

M24TypedList
m24_list_draft_get (M24ListDraft *self)
{
  M24TypedList list = M24_PLAIN_LIST ("");

  g_return_val_if_fail (M24_IS_LIST_DRAFT (self), list);

  read_list (self->shown, &list);
  return list;
}

void
m24_list_draft_edit (M24ListDraft *self, M24TypedList list)
{
  g_autoptr (JsonObject) before = NULL;
  const gboolean is_empty = *list.text == '\0';

  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  /* What was said of one list does not hold for the next. */
  if (is_empty)
    {
      list.file_name = "";
      list.choices = M24_LIST_CHOICES (list.choices.rules);
    }
  if (is_only_opened (self->shown) && !g_str_equal (list.text, get_text (self->shown)))
    remember_shown (self);

  /* An opened list takes the saved one's place only if it can be saved itself. */
  before = self->shown;
  self->shown =
      list_to_json (&list, is_only_opened (before) && (is_empty || is_too_long (list.text)));
  save_shown (self);
  if (is_empty)
    g_signal_emit (self, replaced_signal, 0);
}

void
m24_list_draft_open (M24ListDraft *self, const char *text, const char *path)
{
  g_autofree char *file_name = *path != '\0' ? g_filename_display_basename (path) : g_strdup ("");
  M24TypedList list = M24_PLAIN_LIST (text);

  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  list.file_name = file_name;
  if (!g_str_equal (text, get_text (self->shown)))
    replace_shown (self, list_to_json (&list, TRUE));
}

void
m24_list_draft_return_to (M24ListDraft *self, const char *text)
{
  M24TypedList list = m24_list_draft_get (self);

  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  list.text = text;
  if (g_hash_table_contains (self->earlier, text))
    {
      replace_shown (self, json_object_ref (g_hash_table_lookup (self->earlier, text)));
      save_shown (self);
    }
  else
    m24_list_draft_edit (self, list);
}

void
m24_list_draft_revisit (M24ListDraft *self)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  if (self->saved != NULL && *get_text (self->shown) == '\0')
    replace_shown (self, json_object_ref (self->saved));
}

void
m24_list_draft_note_used (M24ListDraft *self)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  if (g_str_equal (get_text (self->saved), get_text (self->shown)) && set_saved (self, NULL))
    m24_saveable_note_move (M24_SAVEABLE (self));
}
