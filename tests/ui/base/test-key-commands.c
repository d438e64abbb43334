/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/key-commands.h"

static void
test_keys_parse (void)
{
  for (const M24Command *command = m24_commands_list (); command->keys != NULL; command++)
    {
      g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);

      for (guint i = 0; keys[i] != NULL; i++)
        g_assert_true (gtk_accelerator_parse (keys[i], NULL, NULL));
    }
}

static void
test_modifiers (void)
{
  g_assert_cmpstr (m24_commands_find ("table.", 'z', GDK_CONTROL_MASK)->action, ==, "table.undo");
  g_assert_cmpstr (m24_commands_find ("table.", 'z', GDK_CONTROL_MASK | GDK_SHIFT_MASK)->action, ==,
                   "table.redo");
  g_assert_cmpstr (m24_commands_find ("table.", 'y', GDK_SHIFT_MASK)->action, ==, "table.redo");
  g_assert_null (m24_commands_find ("table.", 'z', 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/key-commands/keys-parse", test_keys_parse);
  g_test_add_func ("/key-commands/modifiers", test_modifiers);
  return g_test_run ();
}
