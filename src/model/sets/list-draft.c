/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/list-draft.h"

#include "model/record/record.h"

/* Each moment has its own copy of the text, so a long list has fewer. */
#define MAX_MOMENTS 1000
#define MAX_HISTORY_BYTES (MAX_MOMENTS * M24_MAX_DRAFT_BYTES)

static const char *const column_keys[M24_N_EDGE_COLUMNS] = { "first-column", "last-column" };
static const char *const column_uses[] = { "cards", "numbering", "targets", "undecided", NULL };

typedef struct
{
  JsonObject *shown;
  JsonObject *saved;       /* with no text if there is none */
  gboolean is_only_opened; /* the shown list has not taken the saved one's place */
  gboolean begins_list;    /* it is not just the moment before, edited */
} Moment;

struct _M24ListDraft
{
  M24Saveable parent_instance;

  GArray *history; /* a Moment for each of the latest texts in the field */
  guint now;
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
list_to_json (const M24TypedList *list)
{
  JsonObject *object = json_object_new ();

  write_list (object, list);
  return object;
}

static gboolean
is_too_long (const char *text)
{
  return strlen (text) > M24_MAX_DRAFT_BYTES;
}

static const char *
get_text (JsonObject *list)
{
  return m24_json_get_string (list, "text");
}

static gboolean
is_blank (JsonObject *list)
{
  return *get_text (list) == '\0';
}

static gboolean
are_alike (JsonObject *list, JsonObject *other)
{
  return (is_blank (list) && is_blank (other)) || json_object_equal (list, other);
}

static void
moment_clear (gpointer moment)
{
  json_object_unref (((Moment *) moment)->shown);
  json_object_unref (((Moment *) moment)->saved);
}

static Moment *
get_now (M24ListDraft *self)
{
  return &g_array_index (self->history, Moment, self->now);
}

/* Takes references of its own. With the same text, @next replaces the present moment. */
static void
go_on (M24ListDraft *self, Moment next)
{
  const gsize n_bytes = strlen (get_text (next.shown));

  json_object_ref (next.shown);
  json_object_ref (next.saved);
  if (g_str_equal (get_text (next.shown), get_text (get_now (self)->shown)))
    {
      next.begins_list |= get_now (self)->begins_list;
      g_array_remove_index (self->history, self->now);
    }
  else
    g_array_set_size (self->history, ++self->now);
  g_array_insert_val (self->history, self->now, next);

  for (; self->now > MAX_MOMENTS || self->now * n_bytes > MAX_HISTORY_BYTES; self->now--)
    g_array_remove_index (self->history, 0);
}

static void
replace (M24ListDraft *self, JsonObject *shown, JsonObject *saved)
{
  go_on (self, (Moment){ shown, saved, .is_only_opened = shown != saved, .begins_list = TRUE });
  g_signal_emit (self, replaced_signal, 0);
}

static void
show_saved (M24ListDraft *self)
{
  replace (self, get_now (self)->saved, get_now (self)->saved);
}

static void
forget_saved (M24ListDraft *self)
{
  json_object_unref (get_now (self)->saved);
  get_now (self)->saved = list_to_json (&M24_PLAIN_LIST (""));
}

static void
note_if_changed (M24ListDraft *self, JsonObject *saved_before)
{
  if (!are_alike (saved_before, get_now (self)->saved))
    m24_saveable_note_move (M24_SAVEABLE (self));
}

static void
m24_list_draft_save (M24Saveable *saveable, JsonObject *object)
{
  JsonObject *saved = get_now (M24_LIST_DRAFT (saveable))->saved;
  M24TypedList list;

  if (!is_blank (saved) && read_list (saved, &list))
    write_list (object, &list);
}

static gboolean
m24_list_draft_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24ListDraft *self = M24_LIST_DRAFT (saveable);
  M24TypedList list = M24_PLAIN_LIST ("");
  g_autoptr (JsonObject) loaded = NULL;

  if (m24_json_get (object, "text") != NULL &&
      (!read_list (object, &list) || is_too_long (list.text)))
    return FALSE;

  loaded = list_to_json (&list);
  if (!(flags & M24_LOAD_LATER) || are_alike (loaded, get_now (self)->saved))
    return TRUE;

  if (is_blank (loaded))
    forget_saved (self);
  else
    replace (self, loaded, loaded);
  return TRUE;
}

static void
m24_list_draft_finalize (GObject *object)
{
  g_array_unref (M24_LIST_DRAFT (object)->history);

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
  JsonObject *blank = list_to_json (&M24_PLAIN_LIST (""));
  const Moment first = { blank, json_object_ref (blank), .begins_list = TRUE };

  self->history = g_array_new (FALSE, FALSE, sizeof (Moment));
  g_array_set_clear_func (self->history, moment_clear);
  g_array_append_val (self->history, first);
}

void
m24_list_draft_begin (M24ListDraft *self)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  show_saved (self);
  g_array_remove_range (self->history, 0, self->now);
  g_array_set_size (self->history, 1);
  self->now = 0;
}

M24TypedList
m24_list_draft_get (M24ListDraft *self)
{
  M24TypedList list;

  read_list (get_now (self)->shown, &list);
  return list;
}

void
m24_list_draft_edit (M24ListDraft *self, M24TypedList list)
{
  const Moment *now = get_now (self);
  const gboolean is_empty = *list.text == '\0';
  const gboolean stays_opened = now->is_only_opened && (is_empty || is_too_long (list.text));
  const gboolean is_saved = !stays_opened && !is_too_long (list.text);
  g_autoptr (JsonObject) saved = json_object_ref (now->saved);
  g_autoptr (JsonObject) edited = NULL;

  /* What was said of one list does not hold for the next. */
  if (is_empty)
    {
      list.file_name = "";
      list.choices = M24_LIST_CHOICES (list.choices.rules);
    }

  edited = list_to_json (&list);
  go_on (self, (Moment){ edited, is_saved ? edited : saved, stays_opened,
                         .begins_list = is_empty || is_blank (now->shown) || now->is_only_opened });
  note_if_changed (self, saved);
  if (is_empty)
    g_signal_emit (self, replaced_signal, 0);
}

void
m24_list_draft_open (M24ListDraft *self, const char *text, const char *path)
{
  g_autofree char *file_name = *path != '\0' ? g_filename_display_basename (path) : g_strdup ("");
  M24TypedList list = M24_PLAIN_LIST (text);
  g_autoptr (JsonObject) opened = NULL;

  list.file_name = file_name;
  opened = list_to_json (&list);
  if (g_str_equal (text, get_text (get_now (self)->shown)))
    return;

  if (g_str_equal (text, get_text (get_now (self)->saved)))
    show_saved (self);
  else
    replace (self, opened, get_now (self)->saved);
}

/* Returns whether that leaves the present list for another. */
static gboolean
move_to (M24ListDraft *self, guint index)
{
  gboolean is_another = FALSE;

  for (guint i = MIN (self->now, index) + 1; i <= MAX (self->now, index); i++)
    is_another |= g_array_index (self->history, Moment, i).begins_list;
  self->now = index;
  return is_another;
}

void
m24_list_draft_return_to (M24ListDraft *self, const char *text, M24DraftDirection direction)
{
  g_autoptr (JsonObject) saved = json_object_ref (get_now (self)->saved);
  M24TypedList list = m24_list_draft_get (self);
  int i = (int) self->now + direction;

  while (i >= 0 && i < (int) self->history->len &&
         !g_str_equal (text, get_text (g_array_index (self->history, Moment, i).shown)))
    i += direction;

  /* Within one list, and beyond the history, the title and the choices stay as they are now. */
  list.text = text;
  if (i >= 0 && i < (int) self->history->len && move_to (self, (guint) i))
    g_signal_emit (self, replaced_signal, 0);
  else if (get_now (self)->is_only_opened && g_str_equal (text, get_text (saved)))
    show_saved (self);
  else
    m24_list_draft_edit (self, list);
  note_if_changed (self, saved);
}

void
m24_list_draft_revisit (M24ListDraft *self)
{
  g_return_if_fail (M24_IS_LIST_DRAFT (self));

  if (is_blank (get_now (self)->shown) && !is_blank (get_now (self)->saved))
    show_saved (self);
}

void
m24_list_draft_note_used (M24ListDraft *self)
{
  g_autoptr (JsonObject) saved = json_object_ref (get_now (self)->saved);

  if (g_str_equal (get_text (saved), get_text (get_now (self)->shown)))
    forget_saved (self);
  note_if_changed (self, saved);
}
