/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printing and files by way of the desktop's portal, as in the Flatpak. */

#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "driver/driver.h"

typedef struct
{
  E2eGame *game;
  E2ePortal *portal;
} Desktop;

static void
set_up (Desktop *self, gconstpointer screen)
{
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, 1000);

  self->game = e2e_game_new ();
  e2e_game_use_portal (self->game);
  e2e_game_start_with_set (self->game, screen, set);
}

static void
tear_down (Desktop *self, gconstpointer screen)
{
  e2e_game_free (self->game);
  e2e_portal_free (self->portal);
}

static void
test_printing_refused (Desktop *self, gconstpointer screen)
{
  self->portal = e2e_portal_new (E2E_PATHS (NULL));
  e2e_press ("ctrl+p");
  e2e_wait (self->game, .text = "The desktop would not do that: Printing disabled");
}

static void
save (Desktop *self, const char *screen, const char *path)
{
  self->portal = e2e_portal_new (E2E_PATHS (path));
  e2e_activate (self->game, .role = ATSPI_ROLE_PUSH_BUTTON,
                .prefix = g_str_equal (screen, "players") ? "Export" : "Save");
}

static void
test_saving_refused (Desktop *self, gconstpointer screen)
{
  save (self, screen, NULL);
  e2e_wait (self->game, .text = "The desktop would not do that: File saving disabled");
}

static void
test_failure_is_told (Desktop *self, gconstpointer screen)
{
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (self->game), ".no/file", NULL);

  save (self, screen, path);
  e2e_wait (self->game, .text = "The file could not be written: No such file or directory");
}

static gboolean
has_bytes (gpointer pipe)
{
  int n_bytes = 0;

  return ioctl (GPOINTER_TO_INT (pipe), FIONREAD, &n_bytes) == 0 && n_bytes > 0;
}

/* The pipe holds less than the PDF, so the game cannot finish before the test reads it. */
static void
test_quitting_waits (Desktop *self, gconstpointer screen)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (self->game), ".pipe", NULL);
  char block[4096];
  gssize n_read;
  int pipe;

  g_assert_no_errno (mkfifo (path, 0600));
  pipe = open (path, O_RDONLY | O_NONBLOCK);
  g_assert_cmpint (pipe, >=, 0);

  save (self, screen, path);
  e2e_poll (self->game, has_bytes, GINT_TO_POINTER (pipe), "the PDF to begin");
  e2e_press ("ctrl+q");
  e2e_wait_gone (self->game, .role = ATSPI_ROLE_FRAME);

  g_assert_no_errno (fcntl (pipe, F_SETFL, 0));
  while ((n_read = read (pipe, block, sizeof block)) > 0)
    g_string_append_len (pdf, block, n_read);
  close (pipe);
  g_assert_cmpstr (pdf->str + pdf->len - strlen ("%%EOF\n"), ==, "%%EOF\n");
  e2e_game_await_exit (self->game);
}

int
main (int argc, char **argv)
{
  static const char *const sheet = "worksheet/@";

  e2e_init (&argc, &argv);
  g_test_add ("/portal/refused/print", Desktop, sheet, set_up, test_printing_refused, tear_down);
  g_test_add ("/portal/refused/pdf", Desktop, sheet, set_up, test_saving_refused, tear_down);
  g_test_add ("/portal/refused/export", Desktop, "players", set_up, test_saving_refused, tear_down);
  g_test_add ("/portal/failure/pdf", Desktop, sheet, set_up, test_failure_is_told, tear_down);
  g_test_add ("/portal/failure/set", Desktop, "set/@", set_up, test_failure_is_told, tear_down);
  g_test_add ("/portal/failure/export", Desktop, "players", set_up, test_failure_is_told,
              tear_down);
  g_test_add ("/portal/quitting-waits", Desktop, sheet, set_up, test_quitting_waits, tear_down);
  return g_test_run ();
}
