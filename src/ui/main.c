/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "config.h"
#include "ui/application.h"
#include "ui/sound/sound-effects.h"

int
main (int argc, char **argv)
{
  const char *uninstalled_locale_dir = g_getenv ("MAKE24_LOCALEDIR");
  g_autoptr (M24Application) application = NULL;

  /* A write past the limit on file sizes should fail as any other does, not end the game. */
  signal (SIGXFSZ, SIG_IGN);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE,
                  uninstalled_locale_dir != NULL ? uninstalled_locale_dir : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Make 24"));
  m24_sound_name_streams ();

  application = m24_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
