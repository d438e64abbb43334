/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static const M24CliCommand commands[] = {
  { "solve", "CARD…", N_ ("List a hand’s answers, the likeliest first"), 1, G_MAXUINT,
    M24_OPTIONS_RULES | M24_OPTIONS_FACES_TEN | M24_OPTIONS_ALL | M24_OPTIONS_JSON, m24_cli_solve },
  { "check", "CARDS SUM", N_ ("Say whether a sum is right, or why not"), 2, 2,
    M24_OPTIONS_RULES | M24_OPTIONS_FACES_TEN, m24_cli_check },
  { "hands", NULL, N_ ("Count the answers of every hand, as tab-separated rows"), 0, 0,
    M24_OPTIONS_RULES | M24_OPTIONS_SCOPE | M24_OPTIONS_GRADES, m24_cli_hands },
  { "census", NULL, N_ ("Add up what all the hands can make and need"), 0, 0,
    M24_OPTIONS_RULES | M24_OPTIONS_SCOPE | M24_OPTIONS_JSON, m24_cli_census },
  { "daily", "[YYYY-MM-DD]", N_ ("Show the four hands of today or of another date"), 0, 1,
    M24_OPTIONS_JSON, m24_cli_daily },
  { "deal", NULL, N_ ("List the hands of a deck or a set, each with an answer"), 0, 0,
    M24_OPTIONS_DEAL | M24_OPTIONS_RULES | M24_OPTIONS_JSON, m24_cli_deal },
};

static M24Exit
finish_output (M24Exit status)
{
  if (fflush (stdout) != 0 || ferror (stdout))
    return m24_print_error (M24_EXIT_ERROR, _ ("The output could not be written: %s"),
                            g_strerror (errno));
  return status;
}

/* GLib would convert a command's help to the locale's character set, and then exit with success
 * whether or not it was written. */
static void
print_command_help (const char *text)
{
  fputs (text, stdout);
  if (finish_output (M24_EXIT_SUCCESS) != M24_EXIT_SUCCESS)
    exit (M24_EXIT_ERROR);
}

static M24Exit
print_help (void)
{
  printf ("%s\n  " M24_CLI_NAME " %s\n\n%s\n\n%s\n", _ ("Usage:"),
          _ ("COMMAND [OPTION…] [ARGUMENT…]"), _ ("Solve, check and grade hands of the 24 game."),
          _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-12s%s\n", commands[i].name, _ (commands[i].summary));

  printf ("\n%s\n", _ ("Options:"));
  printf ("  %-12s%s\n", "--help",
          _ ("Show this help, or after a command, that command’s options"));
  printf ("  %-12s%s\n", "--version", _ ("Show the version"));

  printf ("\n%s\n", _ ("Examples:"));
  puts ("  " M24_CLI_NAME " solve 3 3 8 8\n"
        "  " M24_CLI_NAME " solve --target 952 3 6 25 50 75 100\n"
        "  " M24_CLI_NAME " check \"A 5 5 5\" \"5 x (5 - A/5)\"");
  return M24_EXIT_SUCCESS;
}

static M24Exit
run_command (const M24CliCommand *command, char **words)
{
  g_auto (M24Arguments) arguments = { 0 };
  g_autoptr (GError) error = NULL;

  if (!m24_arguments_parse (&arguments, command, words, &error))
    return m24_print_error (M24_EXIT_ERROR, "%s", error->message);
  return command->run (&arguments);
}

static M24Exit
run (const char *name, char **words)
{
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, name))
    return print_help ();

  if (g_str_equal (name, "--version"))
    {
      puts (M24_CLI_NAME " " PACKAGE_VERSION);
      return M24_EXIT_SUCCESS;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autofree char *full_name = g_strconcat (M24_CLI_NAME " ", name, NULL);

        g_set_prgname (full_name);
        return run_command (&commands[i], words);
      }

  return m24_print_error (M24_EXIT_ERROR, _ ("“%s” is not a command. Try “make24-cli --help”."),
                          name);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_print_handler (print_command_help);

  if (argc < 2)
    return m24_print_error (M24_EXIT_ERROR, _ ("A command is missing. Try “make24-cli --help”."));

  return finish_output (run (argv[1], argv + 2));
}
