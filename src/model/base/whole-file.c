/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/whole-file.h"

/* g_file_replace_contents() puts the file in place even after a failed write. */
gboolean
m24_write_whole_file (GFile *file, GBytes *contents, GError **error)
{
  const gboolean existed = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                                                   NULL) != G_FILE_TYPE_UNKNOWN;
  g_autoptr (GFileOutputStream) opened =
      g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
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
  if (!existed)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}
