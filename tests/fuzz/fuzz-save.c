/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is a save file, loaded in each of the three ways. Whatever is loaded from it must play
 * on, save, and load again whole. */

#include "fuzz.h"
#include "model/save/save-format.h"
#include "player.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (JsonObject) root = NULL;
  g_autoptr (M24Profile) profile = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  root = m24_save_format_parse (bytes, NULL);
  if (root == NULL)
    return 0;

  profile = new_game ();
  m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), root, M24_LOAD_PLAIN);
  m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), root, M24_LOAD_IN_PLAY);
  m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), root, M24_LOAD_IMPORT);
  m24_profile_restore_progress (profile);
  g_object_unref (restart (profile));
  play_further (profile);
  g_object_unref (restart (profile));
  return 0;
}
