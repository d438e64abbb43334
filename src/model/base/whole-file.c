/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/whole-file.h"

#define MAX_LINKS 40

/* GIO would write in place through a link, and so lose the old file to a failure. */
static GFile *
follow_links (GFile *link)
{
  GFile *file = g_object_ref (link);

  for (guint i = 0; i < MAX_LINKS && g_file_is_native (file); i++)
    {
      g_autofree char *target = g_file_read_link (g_file_peek_path (file), NULL);
      g_autoptr (GFile) folder = g_file_get_parent (file);

      if (target == NULL)
        break;
      g_object_unref (file);
      file = g_file_resolve_relative_path (folder, target);
    }
  return file;
}

/* And so it would with a file that has several names. */
static GFileCreateFlags
choose_flags (GFileInfo *info)
{
  return info != NULL && g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) > 1 &&
                 g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
             ? G_FILE_CREATE_REPLACE_DESTINATION
             : G_FILE_CREATE_NONE;
}

/* g_file_replace_contents() puts the file in place even after a failed write. */
gboolean
m24_write_whole_file (GFile *destination, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = follow_links (destination);
  g_autoptr (GFileInfo) before =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_UNIX_NLINK,
                         G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autoptr (GFileOutputStream) opened =
      g_file_replace (file, NULL, FALSE, choose_flags (before), NULL, error);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  GOutputStream *stream = G_OUTPUT_STREAM (opened);

  if (opened == NULL)
    return FALSE;

  if (g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL),
                                 g_bytes_get_size (contents), NULL, NULL, error) &&
      g_output_stream_close (stream, NULL, error))
    return TRUE;

  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  if (before == NULL)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}
