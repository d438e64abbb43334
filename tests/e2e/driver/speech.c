/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/speech.h"
#include "driver/input.h"

#include <glib/gstdio.h>
#include <string.h>

struct E2eListener
{
  E2eGame *game;
  GSubprocess *orca;
  GRegex *utterance;
  GPtrArray *heard;
  GRegex *display;
  GPtrArray *shown;
  gsize log_position;
  guint next;
  const char *awaited;
};

#define START_SECONDS 120

static const char *
log_path (void)
{
  const char *path = g_getenv ("ORCA_LOG");

  if (path == NULL)
    g_error ("This test needs `desktop --orca`");
  return path;
}

static gboolean
is_orca_listening (void)
{
  g_autofree char *log = NULL;

  return g_file_get_contents (log_path (), &log, NULL, NULL) &&
         g_regex_match_simple ("Starting (ATSPI registry|Atspi main event loop)", log, G_REGEX_RAW,
                               0);
}

static const char *
orca_command (void)
{
  return g_getenv ("MAKE24_ORCA") != NULL ? g_getenv ("MAKE24_ORCA") : "orca";
}

/* Orca 43 can spin for ever on the remains of a program that has quit, so each game gets its own.
 */
static GSubprocess *
start_orca (gboolean with_braille)
{
  const gint64 deadline = g_get_monotonic_time () + (gint64) START_SECONDS * G_USEC_PER_SEC;
  g_autoptr (GError) error = NULL;
  g_autofree char *command = g_strconcat ("exec ", orca_command (), " \"$@\"", NULL);
  GSubprocess *orca;

  g_remove (log_path ());
  orca = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "setpriv",
      "--pdeathsig", "KILL", "env", "-u", "G_DEBUG", "-u", "MALLOC_PERTURB_", "bash", "-c", command,
      "-", with_braille ? "--enable" : "--disable", "braille", "--debug-file", log_path (), NULL);
  g_assert_no_error (error);

  while (!is_orca_listening ())
    {
      if (g_subprocess_get_identifier (orca) == NULL || g_get_monotonic_time () > deadline)
        g_error ("Orca did not start");
      g_usleep (G_USEC_PER_SEC / 50);
    }
  return orca;
}

static E2eListener *
listener_new (E2eGame *game, gboolean with_braille)
{
  E2eListener *self = g_new0 (E2eListener, 1);

  self->game = game;
  /* The words are in quotes, which they may contain too; the voice's settings follow. */
  self->utterance = g_regex_new ("SPEECH OUTPUT: '(.*?)' ?(voice=\\w+ ?)?([{\\[].*|None)?$",
                                 G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  self->heard = g_ptr_array_new_with_free_func (g_free);
  self->display = g_regex_new ("VISIBLE:  '(.*)', cursor", G_REGEX_RAW, 0, NULL);
  self->shown = g_ptr_array_new_with_free_func (g_free);
  self->orca = start_orca (with_braille);
  return self;
}

E2eListener *
e2e_listener_new (E2eGame *game)
{
  return listener_new (game, FALSE);
}

E2eListener *
e2e_listener_new_with_braille (E2eGame *game)
{
  return listener_new (game, TRUE);
}

static void
add_matches (GPtrArray *found, GRegex *regex, const char *lines, const char *source)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, lines, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      char *words = g_match_info_fetch (match, 1);

      g_test_message ("%s: %s", source, words);
      g_ptr_array_add (found, words);
    }
}

static void
catch_up (E2eListener *self)
{
  g_autoptr (GMappedFile) log = g_mapped_file_new (log_path (), FALSE, NULL);
  const char *unread = g_mapped_file_get_contents (log) + self->log_position;
  gsize length = g_mapped_file_get_length (log) - self->log_position;
  g_autofree char *lines = NULL;

  while (length > 0 && unread[length - 1] != '\n')
    length--;
  lines = g_strndup (unread, length);
  self->log_position += length;
  add_matches (self->heard, self->utterance, lines, "Orca");
  add_matches (self->shown, self->display, lines, "Braille");
}

void
e2e_listener_free (E2eListener *self)
{
  g_subprocess_force_exit (self->orca);
  g_subprocess_wait (self->orca, NULL, NULL);
  g_object_unref (self->orca);

  catch_up (self);
  g_ptr_array_unref (self->heard);
  g_regex_unref (self->utterance);
  g_ptr_array_unref (self->shown);
  g_regex_unref (self->display);
  g_free (self);
}

static gboolean
has_heard (gpointer data)
{
  E2eListener *self = data;

  catch_up (self);
  while (self->next < self->heard->len)
    if (strstr (self->heard->pdata[self->next++], self->awaited) != NULL)
      return TRUE;
  return FALSE;
}

const char *
e2e_listener_wait (E2eListener *self, const char *words)
{
  g_autofree char *what = g_strdup_printf ("Orca to say “%s”", words);

  self->awaited = words;
  e2e_poll (self->game, has_heard, self, what);
  return self->heard->pdata[self->next - 1];
}

static gboolean
shows_braille (gpointer data)
{
  E2eListener *self = data;

  catch_up (self);
  return self->shown->len > 0 &&
         strstr (self->shown->pdata[self->shown->len - 1], self->awaited) != NULL;
}

void
e2e_listener_wait_for_braille (E2eListener *self, const char *text)
{
  g_autofree char *what = g_strdup_printf ("the braille display to show “%s”", text);

  self->awaited = text;
  e2e_poll (self->game, shows_braille, self, what);
}

guint
e2e_listener_count (E2eListener *self, const char *words)
{
  guint count = 0;

  catch_up (self);
  for (guint i = 0; i < self->heard->len; i++)
    if (strstr (self->heard->pdata[i], words) != NULL)
      count++;
  return count;
}

const GPtrArray *
e2e_listener_get_heard (E2eListener *self)
{
  catch_up (self);
  return self->heard;
}

const GPtrArray *
e2e_listener_get_shown (E2eListener *self)
{
  catch_up (self);
  return self->shown;
}

const char *
e2e_listener_hear (E2eListener *self, const char *keys, const char *words)
{
  e2e_press (keys);
  return e2e_listener_wait (self, words);
}
