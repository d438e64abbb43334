/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/save-words.h"

#include <glib/gi18n.h>

#include "model/save/save-event.h"

static char *
describe (const M24SaveEvent *event)
{
  switch (event->kind)
    {
    case M24_SAVE_EVENT_SET_ASIDE:
      return g_strdup_printf (_ ("A damaged save file was set aside as “%s”."), event->file);
    case M24_SAVE_EVENT_PART_DAMAGED:
      if (event->file == NULL)
        return g_strdup (_ ("Part of the save file was damaged. The rest was loaded."));
      return g_strdup_printf (
          _ ("Part of the save file was damaged. The rest was loaded, and the original is kept as “%s”."),
          event->file);
    case M24_SAVE_EVENT_MENDED_FROM_COPY:
      return g_strdup (_ ("What the save file lacked was added from the last good copy."));
    case M24_SAVE_EVENT_RESTORED_FROM_COPY:
      return g_strdup (_ ("Your progress was restored from the last good copy."));
    case M24_SAVE_EVENT_RESTORED_FROM_BACKUP:
      /* Translators: %s is a file's name, which has its date in it. */
      return g_strdup_printf (_ ("Progress was restored from the backup “%s”."), event->file);
    case M24_SAVE_EVENT_MERGED:
      return g_strdup_printf (
          /* Translators: both are names of files. */
          _ ("“%s” was changed outside this game. Its progress has been added to yours, and the file is kept as “%s”."),
          event->file, event->detail);
    case M24_SAVE_EVENT_SAVED_AGAIN:
      return g_strdup (_ ("Your progress is saved again."));
    case M24_SAVE_EVENT_LOST_ON_CLOSING:
      return g_strdup (_ ("Your latest progress could not be saved."));
    case M24_SAVE_EVENT_IN_USE:
      return g_strdup (_ ("Make 24 is already running elsewhere, so this window will not save."));
    case M24_SAVE_EVENT_WRITE_FAILED:
      return g_strdup_printf (
          /* Translators: %s is the system's reason, such as “No space left on device”. */
          _ ("Your progress could not be saved: %s. The game will keep trying."), event->detail);
    case M24_SAVE_EVENT_BROKEN_LINK:
      return g_strdup_printf (
          /* Translators: the name of a symbolic link, and the path that it holds. */
          _ ("“%s” is a link to “%s”, which cannot be found."), event->file, event->detail);
    case M24_SAVE_EVENT_NEWER:
      return g_strdup_printf (
          /* Translators: %s is a file's name. */
          _ ("“%s” was saved by a newer version of Make 24 and will be left as it is."),
          event->file);
    case M24_SAVE_EVENT_UNREADABLE:
      /* Translators: a file's name, and the system's reason, such as “Permission denied”. */
      return g_strdup_printf (_ ("“%s” could not be read: %s."), event->file, event->detail);
    case M24_SAVE_EVENT_IMMOVABLE:
      return g_strdup_printf (
          /* Translators: a file's name, and the system's reason, such as “Permission denied”. */
          _ ("“%s” is damaged and could not be set aside: %s."), event->file, event->detail);
    case M24_SAVE_EVENT_NONE:
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
m24_words_for_save_events (const GArray *events)
{
  static const char *const effects[] = {
    [M24_SAVE_EFFECT_NO_COPY] = N_ ("Your progress is saved, but has no last good copy."),
    [M24_SAVE_EFFECT_ONLY_COPY] =
        N_ ("For now, your progress is saved only in the last good copy."),
    [M24_SAVE_EFFECT_NOT_SAVED] = N_ ("You can play, but nothing will be saved."),
    [M24_SAVE_EFFECT_NO_FOLDER] = N_ ("Nothing can be saved until it is back."),
  };
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < events->len; i++)
    {
      const M24SaveEvent *event = &g_array_index (events, M24SaveEvent, i);

      g_ptr_array_add (sentences, describe (event));
      if (event->effect != M24_SAVE_EFFECT_NONE)
        g_ptr_array_add (sentences, g_strdup (_ (effects[event->effect])));
    }
  return sentences->len > 0 ? g_strjoinv (" ", (char **) sentences->pdata) : NULL;
}
