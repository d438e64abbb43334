/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save.h"

#include "model/save/migration.h"

/* The time of a position that has none. It still replaces a part that has never been loaded, whose
 * time is 0. */
#define NEVER_PLAYED 1

struct _M24Save
{
  M24Saveable parent_instance;

  M24Record *record;
  GPtrArray *parts; /* M24Saveable */
  char *screen;
  JsonObject *erased; /* the positions that a reset has erased, kept for restoring */
};

static guint erasing_screen_signal;

G_DEFINE_FINAL_TYPE (M24Save, m24_save, M24_TYPE_SAVEABLE)

static guint
get_reset (M24Save *self)
{
  return m24_record_read_reset (m24_record_get_facts (self->record));
}

static gboolean
is_shown (M24Save *self, M24Saveable *part, M24LoadFlags flags)
{
  const char *own_screen = M24_SAVEABLE_GET_CLASS (part)->screen;
  g_autofree char *screen = g_strconcat ("play/", m24_saveable_get_id (part), NULL);

  return (flags & M24_LOAD_IN_PLAY) &&
         g_strcmp0 (self->screen, own_screen != NULL ? own_screen : screen) == 0;
}

static void
keep_erased (M24Save *self, const char *id, JsonObject *position)
{
  if (m24_json_get_uint (position, "played") >
      m24_json_get_uint (m24_json_get_object (self->erased, id), "played"))
    json_object_set_object_member (self->erased, id, json_object_ref (position));
}

static gboolean
load_part (M24Save *self, M24Saveable *part, JsonObject *position, M24LoadFlags flags)
{
  const guint played = MAX (m24_json_get_uint (position, "played"), NEVER_PLAYED);
  const guint ours = m24_saveable_get_played (part);

  if (played > ours && (ours <= NEVER_PLAYED || !(flags & M24_LOAD_IMPORT)) &&
      !is_shown (self, part, flags))
    {
      flags |= M24_LOAD_LATER;
      m24_saveable_set_played (part, played);
    }
  return m24_saveable_load (part, position, flags);
}

/* A wrong clock may have dated the position in @erased after the reset that put it there. */
static gboolean
is_before_reset (guint played, guint reset, JsonObject *erased, const char *id)
{
  return played <= reset ||
         played <= m24_json_get_uint (m24_json_get_object (erased, id), "played");
}

static void
erase_part (M24Save *self, M24Saveable *part, M24LoadFlags flags)
{
  if (is_shown (self, part, flags))
    g_signal_emit (self, erasing_screen_signal, 0);
  keep_erased (self, m24_saveable_get_id (part), m24_saveable_get_json (part));
  m24_saveable_erase (part);
}

/* Erases or restores the positions, if the time of the record's reset has changed from @before. */
static void
follow_reset (M24Save *self, guint before, JsonObject *erased, M24LoadFlags flags)
{
  const guint reset = get_reset (self);

  for (guint i = 0; i < self->parts->len && reset != before; i++)
    {
      M24Saveable *part = g_ptr_array_index (self->parts, i);
      const char *id = m24_saveable_get_id (part);

      if (reset == 0 && json_object_has_member (self->erased, id))
        {
          load_part (self, part, m24_json_get_object (self->erased, id), flags);

          /* A position on screen cannot be replaced, so this one is kept for the next start. */
          if (!is_shown (self, part, flags))
            json_object_remove_member (self->erased, id);
        }
      else if (reset > M24_TIME_ERASED && m24_saveable_can_erase (part) &&
               is_before_reset (m24_saveable_get_played (part), reset, erased, id))
        erase_part (self, part, flags);
    }
}

/* Unless @until is 0, positions from before a reset at that time are kept as erased, and not
 * loaded. */
static gboolean
load_parts (M24Save *self, JsonObject *positions, guint until, M24LoadFlags flags)
{
  gboolean all_valid = TRUE;

  for (guint i = 0; i < self->parts->len; i++)
    {
      M24Saveable *part = g_ptr_array_index (self->parts, i);
      const char *id = m24_saveable_get_id (part);
      JsonObject *position = m24_json_get_object (positions, id);
      const guint played = m24_json_get_uint (position, "played");

      if (position == NULL)
        all_valid &= m24_json_get (positions, id) == NULL;
      else if (until != 0 && m24_saveable_can_erase (part) &&
               is_before_reset (played, until, self->erased, id))
        keep_erased (self, id, position);
      else
        all_valid &= load_part (self, part, position, flags);
    }
  return all_valid;
}

/* An unknown key is most likely a known one that has been damaged. */
static gboolean
has_only_known_keys (M24Save *self, JsonObject *root)
{
  for (M24JsonMember member = m24_json_members (root); m24_json_next (&member);)
    if (g_strv_contains (M24_PATH ("record", "erased", "player"), member.key)
            ? !JSON_NODE_HOLDS_OBJECT (member.node)
            : !g_strv_contains (M24_PATH ("version", "application", "screen"), member.key) &&
                  m24_save_lookup (self, member.key) == NULL)
      return FALSE;
  return TRUE;
}

static gboolean
m24_save_load (M24Saveable *saveable, JsonObject *file, M24LoadFlags flags)
{
  M24Save *self = M24_SAVE (saveable);
  gboolean all_valid = TRUE;
  g_autoptr (JsonObject) root =
      m24_migrate_save (file, m24_record_get_clock (self->record), &all_valid);
  JsonObject *facts = m24_json_get_object (root, "record");
  JsonObject *erased = m24_json_get_object (root, "erased");
  const guint reset_before = get_reset (self);
  gboolean is_from_before_reset;

  if (self->screen == NULL)
    m24_save_set_screen (self, m24_json_get_string (root, "screen"));
  all_valid &=
      (flags & M24_LOAD_IMPORT ? m24_record_import : m24_record_merge) (self->record, facts);
  follow_reset (self, reset_before, erased, flags);

  is_from_before_reset =
      !(flags & M24_LOAD_IMPORT) && m24_record_read_reset (facts) != get_reset (self);
  all_valid &= load_parts (self, root, is_from_before_reset ? get_reset (self) : 0, flags);
  all_valid &= load_parts (self, erased, get_reset (self) != 0 ? G_MAXUINT : 0, flags);
  return all_valid && has_only_known_keys (self, root) && has_only_known_keys (self, erased);
}

static void
m24_save_save (M24Saveable *saveable, JsonObject *root)
{
  M24Save *self = M24_SAVE (saveable);

  if (self->screen != NULL)
    json_object_set_string_member (root, "screen", self->screen);
  json_object_set_object_member (root, "record",
                                 json_object_ref (m24_record_get_facts (self->record)));
  for (guint i = 0; i < self->parts->len; i++)
    json_object_set_object_member (root, m24_saveable_get_id (self->parts->pdata[i]),
                                   json_object_ref (m24_saveable_get_json (self->parts->pdata[i])));
  if (json_object_get_size (self->erased) > 0)
    json_object_set_object_member (root, "erased", m24_json_copy (self->erased));
}

static void
on_played (M24Save *self, M24Saveable *part)
{
  m24_saveable_set_played (
      part, m24_clock_stamp (m24_record_get_clock (self->record),
                             MAX (m24_saveable_get_played (part), get_reset (self))));
}

static void
m24_save_finalize (GObject *object)
{
  M24Save *self = M24_SAVE (object);

  g_ptr_array_unref (self->parts);
  g_object_unref (self->record);
  json_object_unref (self->erased);
  g_free (self->screen);

  G_OBJECT_CLASS (m24_save_parent_class)->finalize (object);
}

static void
m24_save_class_init (M24SaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_save_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_save_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_save_load;

  erasing_screen_signal = g_signal_new ("erasing-screen", M24_TYPE_SAVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
m24_save_init (M24Save *self)
{
  self->parts = g_ptr_array_new_with_free_func (g_object_unref);
  self->erased = json_object_new ();
}

M24Save *
m24_save_new (M24Clock *clock, guint64 seed)
{
  M24Save *self;

  g_return_val_if_fail (M24_IS_CLOCK (clock), NULL);

  self = m24_saveable_new (M24_TYPE_SAVE, "save");
  self->record = m24_record_new (clock, seed);
  g_signal_connect_object (self->record, "changed", G_CALLBACK (m24_saveable_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
m24_save_add_part (M24Save *self, gpointer part)
{
  g_ptr_array_add (self->parts, part);
  g_signal_connect_object (part, "changed", G_CALLBACK (m24_saveable_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (part, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
}

M24Record *
m24_save_get_record (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->record;
}

const GPtrArray *
m24_save_get_parts (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->parts;
}

gpointer
m24_save_lookup (M24Save *self, const char *id)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (m24_saveable_get_id (g_ptr_array_index (self->parts, i)), id) == 0)
      return g_ptr_array_index (self->parts, i);
  return NULL;
}

const char *
m24_save_get_screen (M24Save *self)
{
  g_return_val_if_fail (M24_IS_SAVE (self), NULL);

  return self->screen;
}

void
m24_save_set_screen (M24Save *self, const char *screen)
{
  g_return_if_fail (M24_IS_SAVE (self));

  if (g_strcmp0 (self->screen, screen) == 0)
    return;

  g_free (self->screen);
  self->screen = g_strdup (screen);
  m24_saveable_changed (M24_SAVEABLE (self));
}

void
m24_save_erase (M24Save *self)
{
  m24_record_reset (self->record);
  for (guint i = 0; i < self->parts->len; i++)
    if (m24_saveable_can_erase (self->parts->pdata[i]))
      erase_part (self, self->parts->pdata[i], M24_LOAD_PLAIN);
}

void
m24_save_restore (M24Save *self)
{
  const guint reset_before = get_reset (self);

  if (reset_before != 0)
    m24_record_undo_reset (self->record);
  follow_reset (self, reset_before, NULL, M24_LOAD_PLAIN);
}
