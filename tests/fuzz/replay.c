/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a fuzz target on each file of its kept corpus, as an ordinary test. */

#include "fuzz.h"

static void
replay (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  g_assert_cmpint (LLVMFuzzerTestOneInput ((const guint8 *) data, size), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) corpus = NULL;
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);
  if (argc != 2)
    g_error ("Usage: %s CORPUS", argv[0]);

  corpus = g_dir_open (argv[1], 0, &error);
  g_assert_no_error (error);
  for (const char *name = g_dir_read_name (corpus); name != NULL; name = g_dir_read_name (corpus))
    {
      g_autofree char *test_path = g_strconcat ("/corpus/", name, NULL);

      g_test_add_data_func_full (test_path, g_build_filename (argv[1], name, NULL), replay, g_free);
    }

  return g_test_run ();
}
