/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/import-export.h"

#include "model/save/save-format.h"

typedef struct
{
  M24Import import; /* first, since the job is handed out as that */
  GFile *file;
  JsonObject *own;
  M24Clock *clock;
} Job;

static void
clear_job (gpointer data)
{
  Job *self = data;

  g_clear_error (&self->import.error);
  g_clear_pointer (&self->import.root, json_object_unref);
  g_free (self->import.name);
  g_object_unref (self->file);
  json_object_unref (self->own);
  g_object_unref (self->clock);
}

M24Import *
m24_import_ref (M24Import *self)
{
  return g_rc_box_acquire (self);
}

void
m24_import_unref (M24Import *self)
{
  g_rc_box_release_full (self, clear_job);
}

/* json-glib's reference counts are not thread-safe, so the save is copied by printing and parsing
 * it. */
static void
read_import (gpointer data, const M24CancelFlag *cancel)
{
  Job *job = data;
  M24Import *self = &job->import;
  g_autoptr (M24Profile) profile = m24_profile_new (job->clock, 0);
  M24Save *scratch = m24_profile_get_save (profile);
  g_autoptr (GBytes) contents = m24_save_format_read (job->file, &self->error);
  g_autoptr (JsonObject) root =
      contents != NULL ? m24_save_format_parse (contents, &self->error) : NULL;
  g_autoptr (GBytes) printed = root != NULL ? m24_save_format_print (job->own, &self->error) : NULL;
  g_autoptr (JsonObject) own =
      printed != NULL ? m24_save_format_parse (printed, &self->error) : NULL;
  JsonObject *player = m24_json_get_object (root, "player");
  const char *name = m24_json_get_string (player, "name");

  if (own == NULL)
    return;

  m24_saveable_load (M24_SAVEABLE (scratch), own, M24_LOAD_PLAIN);
  self->before = m24_totals_of (scratch);
  if (!m24_saveable_load (M24_SAVEABLE (scratch), root, M24_LOAD_IMPORT))
    {
      self->error = m24_save_format_new_damage ();
      return;
    }

  self->after = m24_totals_of (scratch);
  self->name = m24_name_clean (name != NULL ? name : "", M24_MAX_PLAYER_NAME);
  self->portrait = m24_json_get_uint (player, "portrait") % M24_N_PORTRAITS;
  self->root = g_steal_pointer (&root);
}

void
m24_import_read (
    GFile *file, M24Profile *profile, GCancellable **running, M24DoneFunc done, gpointer owner)
{
  M24Save *save = m24_profile_get_save (profile);
  Job job = { .file = g_object_ref (file),
              .own = json_object_ref (m24_saveable_get_json (M24_SAVEABLE (save))),
              .clock = m24_clock_new_stopped (m24_profile_get_clock (profile)) };

  m24_background_run (running, read_import, g_rc_box_dup (sizeof job, &job),
                      (GDestroyNotify) m24_import_unref, done, owner);
}

void
m24_import_apply (const M24Import *self, M24Profile *profile)
{
  m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), self->root,
                     M24_LOAD_IMPORT | M24_LOAD_IN_PLAY);
}

JsonObject *
m24_export_new (M24Profile *profile, M24Player *player)
{
  JsonObject *own =
      m24_json_copy (m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile))));
  JsonObject *who = json_object_new ();

  json_object_set_string_member (who, "name", m24_player_get_given_name (player));
  json_object_set_int_member (who, "portrait", m24_player_get_portrait (player));
  json_object_set_object_member (own, "player", who);
  return own;
}
