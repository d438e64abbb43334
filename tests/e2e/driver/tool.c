/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/tool.h"

GStrv
e2e_tool_words (const char *first, va_list rest)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const char *word = first; word != NULL; word = va_arg (rest, const char *))
    g_strv_builder_add (words, word);
  return g_strv_builder_end (words);
}

char *
e2e_tool_read (const char *program, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *complaint = NULL;
  g_auto (GStrv) argv = NULL;
  char *output = NULL;
  int status = 0;
  va_list rest;

  va_start (rest, program);
  argv = e2e_tool_words (program, rest);
  va_end (rest);

  if (!g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaint,
                     &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s\n%s", g_strjoinv (" ", argv), error->message, complaint ? complaint : "");
  return output;
}

void
e2e_call_bus (const char *method, GVariant *parameters)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
      parameters, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  g_assert_nonnull (reply);
}
