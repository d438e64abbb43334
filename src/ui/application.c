/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

#include "config.h"
#include "core/deal/set-code.h"
#include "core/parse/typed-input.h"
#include "model/base/system-clock.h"
#include "model/modes/daily-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/practice-mode.h"
#include "model/modes/set-mode.h"
#include "model/sets/set-job.h"
#include "ui/base/compat.h"
#include "ui/base/file-chooser.h"
#include "ui/base/key-commands.h"
#include "ui/base/settings.h"
#include "ui/command-line.h"
#include "ui/speech/screen-reader-probe.h"
#include "ui/widgets/switch-access.h"
#include "ui/window.h"

#define EXIT_USAGE 2

struct _M24Application
{
  AdwApplication parent_instance;

  M24Players *players;
  M24Window *window; /* weak */
  GThread *icon_reader;
  guint signal_ids[3];
};

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

G_DEFINE_FINAL_TYPE (M24Application, m24_application, ADW_TYPE_APPLICATION)

static M24Profile *
get_profile (M24Application *self)
{
  return m24_players_get_profile (self->players);
}

static void
set_window_icon (gpointer unused)
{
  gtk_window_set_default_icon_name (APPLICATION_ID);
}

/* X11 wants the icon in several sizes, and the first frame should not wait for them. */
static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  g_idle_add_once (set_window_icon, NULL);
  return G_SOURCE_REMOVE;
}

static void
show_screen (M24Application *self, const char *screen)
{
  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window,
                          m24_window_new (GTK_APPLICATION (self), get_profile (self)));
      m24_window_set_players (self->window, self->players);
      gtk_widget_add_tick_callback (GTK_WIDGET (self->window), on_first_frame, NULL, NULL);
    }

  m24_window_show (self->window, screen);
  m24_screen_reader_present_window (GTK_WINDOW (self->window));
}

/* For an action that has the name of its page, and the page's argument if it takes one. */
static void
page_action (GSimpleAction *action, GVariant *argument, gpointer data)
{
  g_autofree char *screen =
      g_strjoin ("/", g_action_get_name (G_ACTION (action)),
                 argument != NULL ? g_variant_get_string (argument, NULL) : NULL, NULL);

  show_screen (data, screen);
}

/* Cards that are passed in start from the standard rules, whatever the solver last used. */
static void
solver_action (GSimpleAction *action, GVariant *cards, gpointer data)
{
  static const char *const keys[] = { "solver-target", "solver-powers", "solver-missing-ops",
                                      "solver-whole", "solver-spare" };

  if (*g_variant_get_string (cards, NULL) != '\0')
    for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
      g_settings_reset (m24_settings (), keys[i]);
  page_action (action, cards, data);
}

static void
daily_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  M24Application *self = data;
  M24DailyMode *daily = m24_profile_lookup (get_profile (self), M24_DAILY_MODE_ID);

  m24_daily_mode_resume (daily);
  show_screen (self, m24_daily_mode_is_finished (daily) ? "daily" : "play/" M24_DAILY_MODE_ID);
}

static void
practice_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  m24_mode_resume (m24_profile_lookup (get_profile (data), M24_PRACTICE_MODE_ID));
  show_screen (data, "play/" M24_PRACTICE_MODE_ID);
}

static void
show_error (M24Application *self, const char *reason)
{
  g_application_activate (G_APPLICATION (self));
  m24_window_show_notice (self->window, reason);
}

static void
play_cards (M24Application *self, const char *cards, M24Rules rules)
{
  M24Hand hand;

  if (!m24_typed_parse_cards (cards, FALSE, &hand, NULL) || rules.target > M24_MAX_TARGET)
    {
      show_error (
          self,
          _ ("That hand cannot be played. It takes two to six cards and a target from 0 to 9999."));
      return;
    }

  m24_own_hand_mode_play (m24_profile_lookup (get_profile (self), M24_OWN_HAND_MODE_ID), &hand,
                          rules);
  show_screen (self, "play/" M24_OWN_HAND_MODE_ID);
}

static void
play_hand_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *cards = NULL;
  M24Rules rules = { 0 };

  g_variant_get (parameter, "(&sub)", &cards, &rules.target, &rules.powers);
  play_cards (data, cards, rules);
}

static void
play_by_rules_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *cards = NULL;
  const char *ops = NULL;
  M24Rules rules = { 0 };

  g_variant_get (parameter, "(&su&sbb)", &cards, &rules.target, &ops, &rules.whole, &rules.spare);
  if (m24_rules_read_ops (&rules, ops))
    play_cards (data, cards, rules);
  else
    show_error (data, _ ("At least one token must stay."));
}

static void
play_set (M24Application *self, M24SetJob *job)
{
  if (m24_set_job_get_error (job) != NULL)
    show_error (self, m24_set_job_get_error (job)->message);
  else
    {
      m24_set_mode_play (m24_profile_lookup (get_profile (self), M24_SET_MODE_ID),
                         m24_set_job_get_set (job));
      show_screen (self, "play/" M24_SET_MODE_ID);
    }

  g_object_unref (job);
  g_application_release (G_APPLICATION (self));
}

static void
open_set (M24Application *self, const char *text)
{
  M24SetJob *job = g_object_new (M24_TYPE_SET_JOB, NULL);

  g_application_hold (G_APPLICATION (self));
  m24_set_job_read (job, &M24_PLAIN_LIST (text));
  g_signal_connect_swapped (job, "changed", G_CALLBACK (play_set), self);
}

static void
set_action (GSimpleAction *action, GVariant *text, gpointer data)
{
  open_set (data, g_variant_get_string (text, NULL));
}

static void
sets_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_screen (data, "sets/deal");
}

static void
deck_action (GSimpleAction *action, GVariant *options, gpointer data)
{
  M24Application *self = data;
  M24DeckMode *mode = m24_profile_lookup (get_profile (self), M24_DECK_MODE_ID);
  g_auto (M24DealOptions) deal = m24_deal_options_from_variant (options);
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  M24DealRequest request = { 0 };

  if (!m24_deal_request_read (&request, &deal, &error))
    {
      show_error (self, error->message);
      return;
    }

  /* With a seed and a count, they are the hands of a worksheet. */
  code = deal.seed != NULL ? m24_set_code_write (&request) : NULL;
  if (code != NULL)
    {
      open_set (self, code);
      return;
    }

  /* A seed must give the hands that make24-cli deals, which with no level are mixed. */
  if (deal.level == NULL && deal.seed == NULL)
    request.level = m24_deck_progress_get_level (m24_deck_mode_find (mode, request.spec.id));
  m24_deck_mode_play (mode, &request, deal.seed != NULL);
  show_screen (self, "play/" M24_DECK_MODE_ID);
}

static void
date_action (GSimpleAction *action, GVariant *date, gpointer data)
{
  M24Application *self = data;
  const M24Day day = m24_day_parse (g_variant_get_string (date, NULL));

  if (day != M24_NO_DAY &&
      m24_daily_mode_turn_to (m24_profile_lookup (get_profile (self), M24_DAILY_MODE_ID), day))
    show_screen (self, "play/" M24_DAILY_MODE_ID);
  else
    show_error (self, _ ("Only today and the days before it can be played."));
}

static void
player_action (GSimpleAction *action, GVariant *name, gpointer data)
{
  M24Application *self = data;
  M24Player *player = m24_players_find (self->players, g_variant_get_string (name, NULL));
  g_autoptr (GError) error = NULL;

  if (player == NULL)
    player = m24_players_add (self->players, g_variant_get_string (name, NULL), &error);
  if (player == NULL)
    {
      show_error (self, error->message);
      return;
    }

  m24_players_switch_to (self->players, player);
  g_application_activate (G_APPLICATION (self));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  M24Application *self = data;
  GtkWindow *about;

  g_application_activate (G_APPLICATION (self));
  about = m24_compat_show_about (
      GTK_WINDOW (self->window), "application-icon", APPLICATION_ID, "application-name",
      _ ("Make 24"), "version", PACKAGE_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
      _ ("Four cards, four operations, exactly 24. The difficulty of the hands is fitted to solving times from 4nums.com."),
      "translator-credits", _ ("translator-credits"), NULL);
  if (about != NULL)
    m24_switch_access_install (about);
}

/* With its window gone the game ends, once any file is written. Asked again, it does not wait. */
static gboolean
quit (gpointer data)
{
  M24Application *self = data;

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  else
    g_application_quit (G_APPLICATION (self));
  return G_SOURCE_CONTINUE;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  quit (data);
}

static void
add_actions (M24Application *self)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = about_action },
    { .name = "card-table", .activate = page_action },
    { .name = "daily", .activate = daily_action },
    { .name = "date", .activate = date_action, .parameter_type = "s" },
    { .name = "deck", .activate = deck_action, .parameter_type = "a{ss}" },
    { .name = "help", .activate = page_action },
    { .name = "play-by-rules", .activate = play_by_rules_action, .parameter_type = "(susbb)" },
    { .name = "play-hand", .activate = play_hand_action, .parameter_type = "(sub)" },
    { .name = "player", .activate = player_action, .parameter_type = "s" },
    { .name = "players", .activate = page_action },
    { .name = "practice", .activate = practice_action },
    { .name = "preferences", .activate = page_action },
    { .name = "quit", .activate = quit_action },
    { .name = "set", .activate = set_action, .parameter_type = "s" },
    { .name = "shortcuts", .activate = page_action },
    { .name = "solver", .activate = solver_action, .parameter_type = "s" },
    { .name = "worksheet", .activate = sets_action },
  };
  g_autoptr (GAction) sound = g_settings_create_action (m24_settings (), "sound");

  g_action_map_add_action (G_ACTION_MAP (self), sound);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  m24_commands_install_accelerators (GTK_APPLICATION (self));
}

static void
follow_color_scheme (M24Application *self)
{
  adw_style_manager_set_color_scheme (
      adw_application_get_style_manager (ADW_APPLICATION (self)),
      (AdwColorScheme) g_settings_get_enum (m24_settings (), "color-scheme"));
}

/* GTK would read it during the first frame. This overlaps with loading the save. */
static gpointer
read_icon_theme (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, APPLICATION_ID);
  return NULL;
}

static void
m24_application_startup (GApplication *application)
{
  M24Application *self = M24_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "make24", NULL);
  g_autofree char *state_folder = g_build_filename (g_get_user_state_dir (), "make24", NULL);
  g_autoptr (M24Clock) clock = m24_system_clock_new ();

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], quit, self);

  G_APPLICATION_CLASS (m24_application_parent_class)->startup (application);

  self->icon_reader = g_thread_new ("icons", read_icon_theme,
                                    gtk_icon_theme_get_for_display (gdk_display_get_default ()));
  m24_compat_obey_reduced_motion ();
  m24_portal_report_refusals (GTK_APPLICATION (self));
  add_actions (self);
  g_signal_connect_object (m24_settings (), "changed::color-scheme",
                           G_CALLBACK (follow_color_scheme), self, G_CONNECT_SWAPPED);
  follow_color_scheme (self);

  self->players = m24_players_new (folder, state_folder, clock,
                                   (guint64) g_random_int () << 32 | g_random_int ());
}

/* The window is gone, so any failure goes to standard error. */
static void
save_and_print_notices (M24Players *players)
{
  g_autofree char *cause = m24_players_flush (players) ? NULL : m24_players_dup_failure (players);
  g_autofree char *notice = m24_players_take_notice (players);

  if (notice != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), notice);
  if (cause != NULL)
    g_printerr ("%s: %s %s\n", g_get_prgname (), _ ("Your latest progress could not be saved."),
                cause);
}

static void
m24_application_shutdown (GApplication *application)
{
  M24Application *self = M24_APPLICATION (application);

  save_and_print_notices (self->players);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  g_clear_pointer (&self->icon_reader, g_thread_join);
  g_clear_object (&self->players);
  g_clear_weak_pointer (&self->window);

  G_APPLICATION_CLASS (m24_application_parent_class)->shutdown (application);
}

static void
m24_application_activate (GApplication *application)
{
  M24Application *self = M24_APPLICATION (application);

  if (self->window != NULL)
    m24_screen_reader_present_window (GTK_WINDOW (self->window));
  else
    show_screen (self, NULL);
}

static int
print_error (const GError *error, int status)
{
  g_printerr ("%s: %s\n", g_get_prgname (), error->message);
  return status;
}

static void
activate_command (GApplication *application, const M24CommandLine *command)
{
  if (command->player != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "player",
                                    g_variant_new_string (command->player));

  if (command->action != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), command->action,
                                    command->parameter);
  else if (command->player == NULL)
    g_application_activate (application);
}

/* A command line is checked here, before any window opens, and then sent on as an action, whether
 * the game is this process or one that is running already. */
static gboolean
m24_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  g_auto (M24CommandLine) command = { 0 };
  g_autoptr (GError) error = NULL;

  if (g_strv_contains ((const char *const *) *arguments, "--gapplication-service"))
    return G_APPLICATION_CLASS (m24_application_parent_class)
        ->local_command_line (application, arguments, status);

  *status = EXIT_SUCCESS;
  if (!m24_command_line_parse (&command, *arguments, &error))
    *status = print_error (error, EXIT_USAGE);
  else if (command.wants_version)
    g_print ("make24 %s\n", PACKAGE_VERSION);
  else if (command.result_files != NULL)
    *status = m24_command_line_print_results (&command) ? EXIT_SUCCESS : EXIT_USAGE;
  else if (command.worksheet_path != NULL)
    *status = m24_command_line_write_worksheet (&command, &error) ? EXIT_SUCCESS
                                                                  : print_error (error, EXIT_USAGE);
  else if (!g_application_register (application, NULL, &error))
    *status = print_error (error, EXIT_FAILURE);
  else
    activate_command (application, &command);

  return TRUE;
}

static void
m24_application_class_init (M24ApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = m24_application_local_command_line;
  application_class->startup = m24_application_startup;
  application_class->activate = m24_application_activate;
  application_class->shutdown = m24_application_shutdown;
}

static void
m24_application_init (M24Application *self)
{
}

M24Application *
m24_application_new (void)
{
  return g_object_new (M24_TYPE_APPLICATION, "application-id", APPLICATION_ID, NULL);
}
