/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib.h>

/* data/NAME.inc is what src/tools/print-NAME prints. */
static void
test_table_is_what_the_tool_prints (gconstpointer name)
{
  g_autofree char *tool_name = g_strconcat ("print-", name, NULL);
  g_autofree char *table_name = g_strconcat (name, ".inc", NULL);
  const char *tool = g_test_get_filename (G_TEST_BUILT, "..", "src", "tools", tool_name, NULL);
  const char *table = g_test_get_filename (G_TEST_DIST, "..", "data", table_name, NULL);
  g_autofree char *printed = NULL;
  g_autofree char *committed = NULL;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ (char *) tool, NULL }, NULL, G_SPAWN_DEFAULT, NULL,
                               NULL, &printed, NULL, NULL, NULL));
  g_assert_true (g_file_get_contents (table, &committed, NULL, NULL));
  g_assert_cmpstr (printed, ==, committed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tables/pack-table", "pack-table", test_table_is_what_the_tool_prints);
  g_test_add_data_func ("/tables/catalog", "catalog", test_table_is_what_the_tool_prints);
  return g_test_run ();
}
