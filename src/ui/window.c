/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/daily-mode.h"
#include "model/progress/suggestion.h"
#include "ui/base/click-guard.h"
#include "ui/base/compat.h"
#include "ui/base/key-listener.h"
#include "ui/base/settings.h"
#include "ui/base/visible-focus.h"
#include "ui/page-types.h"
#include "ui/pages/sets/list-input.h"
#include "ui/router.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/old-controls.h"
#include "ui/widgets/player-menu.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

#define NARROW_WIDTH 480

struct _M24Window
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header;
  GtkMenuButton *menu_button;
  GtkWidget *restore_button;
  GMenuModel *primary_menu;
  AdwWindowTitle *title;
  AdwBin *header_slot;
  GtkWidget *unsaved;
  GtkLabel *unsaved_label;
  GtkWidget *retry_button;
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkWidget *daily_button;
  GtkWidget *dismiss_button;
  AdwToastOverlay *toasts;
  AdwToastOverlay *bare_toasts;
  M24Router *router;
  GMenu *undo_section;
  GMenu *players_section;

  M24Profile *profile;
  AdwToast *toast; /* the one on show */
};

G_DEFINE_FINAL_TYPE (M24Window, m24_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dismiss_toast (M24Window *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (g_steal_pointer (&self->toast));
}

/* This drops the narrator's queued messages, so those of the banners are queued again. */
static void
wait_for_screen_reader (M24Window *self)
{
  m24_narrator_wait_for_screen_reader (GTK_WINDOW (self));
  if (gtk_widget_get_visible (self->unsaved))
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->unsaved_label));
  if (gtk_widget_get_visible (self->notice))
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->notice_label));
}

static void
hide_notice (M24Window *self)
{
  gtk_label_set_label (self->notice_label, "");
  gtk_widget_set_visible (self->notice, FALSE);
  gtk_widget_set_visible (self->daily_button, FALSE);
}

/* Those screens show the day themselves, and any other notice matters more. */
static void
tell_of_new_day (M24Window *self)
{
  const char *screen = m24_profile_get_screen (self->profile);
  M24DailyMode *daily = m24_profile_lookup (self->profile, M24_DAILY_MODE_ID);

  if (screen == NULL || g_str_has_prefix (screen, "home") || g_str_equal (screen, "daily") ||
      (g_str_equal (screen, "play/" M24_DAILY_MODE_ID) && m24_daily_mode_get_past (daily) == NULL &&
       m24_daily_mode_get_current (daily)->day == m24_daily_mode_get_today (daily)) ||
      gtk_widget_get_visible (self->notice) ||
      !m24_new_day_waits (m24_profile_get_save (self->profile)))
    return;

  m24_window_show_notice (self, _ ("A new Today’s Four is waiting."));
  gtk_widget_set_visible (self->daily_button, TRUE);
}

static void
on_leaving (M24Window *self, M24Page *next)
{
  if (gtk_widget_get_visible (self->daily_button))
    hide_notice (self);
  if (!gtk_window_is_active (GTK_WINDOW (self)))
    wait_for_screen_reader (self);
  /* The page may have queued a message about the change, which its announcement repeats. */
  else if (next == m24_router_get_page (self->router))
    m24_narrator_discard_pending (GTK_WIDGET (self));

  /* A paste or a command may change the screen while the menu is open. */
  gtk_menu_button_popdown (self->menu_button);
  dismiss_toast (self);
  m24_undo_offer_withdraw (GTK_WIDGET (self));
  if (!m24_widget_contains_focus (self->router))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

/* GTK's search for a control to focus passes over any that is not yet mapped. */
static void
focus_and_announce (M24Window *self, gboolean is_return)
{
  M24Page *page = m24_router_get_page (self->router);

  if (page == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!is_return || !m24_page_restore_focus (page))
    m24_page_take_focus (page);
  m24_page_announce (page);
}

static gboolean
can_copy_hand (M24Window *self)
{
  return M24_PAGE_GET_CLASS (m24_router_get_page (self->router))->get_hand != NULL;
}

static void
on_arrived (M24Window *self, gboolean is_return)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back",
                                 m24_router_can_go_back (self->router));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.copy-hand", can_copy_hand (self));
  m24_compat_fix_names (GTK_WIDGET (self->header_slot));
  focus_and_announce (self, is_return);
}

static void
show_action (GtkWidget *widget, const char *action, GVariant *screen)
{
  m24_router_show (M24_WINDOW (widget)->router, g_variant_get_string (screen, NULL));
}

static void
replace_action (GtkWidget *widget, const char *action, GVariant *screen)
{
  m24_router_replace (M24_WINDOW (widget)->router, g_variant_get_string (screen, NULL));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *id)
{
  gpointer mode =
      m24_profile_lookup (M24_WINDOW (widget)->profile, g_variant_get_string (id, NULL));
  g_autofree char *screen = g_strconcat ("play/", g_variant_get_string (id, NULL), NULL);

  if (M24_IS_DAILY_MODE (mode))
    m24_daily_mode_resume (mode);
  else if (M24_IS_MODE (mode))
    m24_mode_resume (mode);
  m24_router_show (M24_WINDOW (widget)->router, screen);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_router_go_back (M24_WINDOW (widget)->router);
}

static void
fullscreen_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
copy_hand_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text =
      m24_page_dup_hand_text (m24_router_get_page (M24_WINDOW (widget)->router));

  if (text != NULL)
    m24_widget_copy_text (widget, text, _ ("Hand copied"));
  else
    gtk_widget_activate_action (widget, "win.toast", "s", _ ("No hand is on show."));
}

static void
paste_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!gtk_widget_activate_action (GTK_WIDGET (m24_router_get_page (M24_WINDOW (widget)->router)),
                                   "page.paste", NULL))
    m24_list_input_paste (widget);
}

static void
show_and_activate (M24Window *self, const char *screen, const char *action, GVariant *parameter)
{
  m24_router_show (self->router, screen);
  gtk_widget_activate_action_variant (GTK_WIDGET (m24_router_get_page (self->router)), action,
                                      parameter);
}

static void
open_list_action (GtkWidget *widget, const char *action, GVariant *text_and_path)
{
  M24Window *self = M24_WINDOW (widget);
  const gboolean is_for_race = g_strcmp0 (m24_profile_get_screen (self->profile), "sets/race") == 0;

  show_and_activate (self, is_for_race ? "sets/race" : "sets/list", "set.read", text_and_path);
}

static void
open_hand_ins_action (GtkWidget *widget, const char *action, GVariant *uris)
{
  show_and_activate (M24_WINDOW (widget), "results", "results.read", uris);
}

static void
forget_toast (M24Window *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

/* As it is drawn, so that a toast can keep clear of its buttons. */
static int
measure_bottom_bar (M24Window *self)
{
  M24Page *page = m24_router_get_page (self->router);
  GtkWidget *content = page != NULL ? adw_bin_get_child (ADW_BIN (page)) : NULL;
  GtkWidget *bar = content != NULL ? gtk_widget_get_last_child (content) : NULL;
  graphene_rect_t bounds;

  return bar != NULL && gtk_widget_has_css_class (bar, "deal-bar") &&
                 gtk_widget_get_visible (bar) &&
                 gtk_widget_compute_bounds (bar, GTK_WIDGET (self), &bounds)
             ? (int) bounds.size.height
             : 0;
}

static void
toast_action (GtkWidget *widget, const char *action, GVariant *text)
{
  M24Window *self = M24_WINDOW (widget);
  g_autofree char *markup = g_markup_escape_text (g_variant_get_string (text, NULL), -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 3);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  dismiss_toast (self);
  self->toast = toast;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), self, G_CONNECT_SWAPPED);
  m24_compat_add_toast (self->toasts, self->bare_toasts, toast, measure_bottom_bar (self));
  m24_narrator_say_toast (widget, g_variant_get_string (text, NULL));
}

static void
notice_action (GtkWidget *widget, const char *action, GVariant *text)
{
  m24_window_show_notice (M24_WINDOW (widget), g_variant_get_string (text, NULL));
}

static void
repeat_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_narrator_repeat (widget);
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_undo_offer_take (widget);
}

static void
dismiss_notice_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Window *self = M24_WINDOW (widget);

  if (m24_widget_contains_focus (self->notice))
    m24_page_take_focus (m24_router_get_page (self->router));
  hide_notice (self);
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  m24_narrator_note_key (widget);
  if (m24_key_is_for (key, "win.undo"))
    return !key->is_repeat && m24_undo_offer_is_current (widget) &&
           gtk_widget_activate_action (widget, "win.undo", NULL);

  if (m24_key_is_for (key, "page.print"))
    return key->is_repeat ||
           gtk_widget_activate_action (
               GTK_WIDGET (m24_router_get_page (M24_WINDOW (widget)->router)), "page.print", NULL);

  if (m24_key_is_for (key, "win.paste"))
    return key->is_repeat || gtk_widget_activate_action (widget, "win.paste", NULL);

  /* The solver's answers have their own use for the key. */
  if (m24_key_is_for (key, "win.copy-hand"))
    return can_copy_hand (M24_WINDOW (widget)) &&
           gtk_widget_activate_action (widget, "win.copy-hand", NULL);

  return m24_key_is_for (key, "win.repeat") &&
         gtk_widget_activate_action (widget, "win.repeat", NULL);
}

static void
on_back_button_pressed (M24Window *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

/* The alarm makes the model check the date and the save folder again. */
static void
emit_clock_alarm (M24Window *self)
{
  m24_clock_emit_alarm (m24_profile_get_clock (self->profile));
}

static void
on_active_changed (M24Window *self)
{
  /* The time zone may have changed while the player was away. */
  if (gtk_window_is_active (GTK_WINDOW (self)))
    emit_clock_alarm (self);
}

static void
follow_style (M24Window *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  m24_widget_set_css_class (self, "dark", adw_style_manager_get_dark (style));
  m24_widget_set_css_class (self, "high-contrast", adw_style_manager_get_high_contrast (style));
}

/* A title is five letters wide or more, which with large text crowds out a phone's buttons. */
static void
let_labels_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_width_chars (GTK_LABEL (widget), -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_labels_shrink (child);
}

/* A surface is one pixel wide until it has first been laid out. Until then the default size has to
 * do, though a phone maximizes every window and never changes that. */
static int
get_width (M24Window *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  double shadow = 0;
  double top = 0;
  int width = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || gdk_surface_get_width (surface) <= 1)
    {
      g_object_get (self, "default-width", &width, NULL);
      return width;
    }

  gtk_native_get_surface_transform (GTK_NATIVE (self), &shadow, &top);
  return gdk_surface_get_width (surface) - 2 * (int) shadow;
}

/* Leaves only Close while the window is as narrow as a phone, so that its title fits. */
static void
update_window_buttons (M24Window *self)
{
  g_autofree char *usual = NULL;
  g_autoptr (GString) few = NULL;
  const char *layout;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &usual, NULL);
  few = g_string_new (usual);
  g_string_replace (few, "minimize", "", 0);
  g_string_replace (few, "maximize", "", 0);
  g_string_replace (few, "icon", "", 0);
  layout = get_width (self) < NARROW_WIDTH ? few->str : NULL;
  if (g_strcmp0 (adw_header_bar_get_decoration_layout (self->header), layout) == 0)
    return;

  adw_header_bar_set_decoration_layout (self->header, layout);
  m24_compat_fix_names (GTK_WIDGET (self->header));
}

static void
on_realize (M24Window *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::width",
                           G_CALLBACK (update_window_buttons), self, G_CONNECT_SWAPPED);
  update_window_buttons (self);
}

static void
m24_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (m24_window_parent_class)->map (widget);

  focus_and_announce (M24_WINDOW (widget), FALSE);
}

static void
m24_window_unmap (GtkWidget *widget)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set_int (m24_settings (), "window-width", width);
  g_settings_set_int (m24_settings (), "window-height", height);
  g_settings_set_boolean (m24_settings (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (m24_window_parent_class)->unmap (widget);
}

static void
m24_window_dispose (GObject *object)
{
  M24Window *self = M24_WINDOW (object);

  if (self->router != NULL)
    m24_router_close (g_steal_pointer (&self->router));

  G_OBJECT_CLASS (m24_window_parent_class)->dispose (object);
}

static void
m24_window_finalize (GObject *object)
{
  g_clear_object (&M24_WINDOW (object)->profile);

  G_OBJECT_CLASS (m24_window_parent_class)->finalize (object);
}

static void
m24_window_class_init (M24WindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = m24_window_finalize;
  widget_class->map = m24_window_map;
  widget_class->unmap = m24_window_unmap;

  gtk_widget_class_install_action (widget_class, "win.show", "s", show_action);
  gtk_widget_class_install_action (widget_class, "win.replace", "s", replace_action);
  gtk_widget_class_install_action (widget_class, "win.play", "s", play_action);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, fullscreen_action);
  gtk_widget_class_install_action (widget_class, "win.copy-hand", NULL, copy_hand_action);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "win.open-list", "(ss)", open_list_action);
  gtk_widget_class_install_action (widget_class, "win.open-hand-ins", "as", open_hand_ins_action);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", toast_action);
  gtk_widget_class_install_action (widget_class, "win.notice", "s", notice_action);
  gtk_widget_class_install_action (widget_class, "win.repeat", NULL, repeat_action);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "win.dismiss-notice", NULL, dismiss_notice_action);

  m24_ensure_widget_types ();
  g_type_ensure (M24_TYPE_PAGE);
  g_type_ensure (M24_TYPE_ROUTER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Window, header);
  gtk_widget_class_bind_template_child (widget_class, M24Window, menu_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, restore_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, M24Window, title);
  gtk_widget_class_bind_template_child (widget_class, M24Window, header_slot);
  gtk_widget_class_bind_template_child (widget_class, M24Window, unsaved);
  gtk_widget_class_bind_template_child (widget_class, M24Window, unsaved_label);
  gtk_widget_class_bind_template_child (widget_class, M24Window, retry_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, notice);
  gtk_widget_class_bind_template_child (widget_class, M24Window, notice_label);
  gtk_widget_class_bind_template_child (widget_class, M24Window, dismiss_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, toasts);
  gtk_widget_class_bind_template_child (widget_class, M24Window, bare_toasts);
  gtk_widget_class_bind_template_child (widget_class, M24Window, router);
  gtk_widget_class_bind_template_child (widget_class, M24Window, undo_section);
  gtk_widget_class_bind_template_child (widget_class, M24Window, players_section);
  gtk_widget_class_bind_template_child (widget_class, M24Window, daily_button);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_arrived);
  gtk_widget_class_bind_template_callback (widget_class, on_back_button_pressed);
  gtk_widget_class_bind_template_callback (widget_class, emit_clock_alarm);
  gtk_widget_class_bind_template_callback (widget_class, on_leaving);
  gtk_widget_class_bind_template_callback (widget_class, on_realize);
  gtk_widget_class_bind_template_callback (widget_class, update_window_buttons);
}

/* The first frame need not wait for the menu, and its items may change between openings. */
static void
prepare_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
  m24_compat_fix_names (GTK_WIDGET (button));
}

static void
m24_window_init (M24Window *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self->primary_menu, NULL);
  let_labels_shrink (GTK_WIDGET (self->title));
  g_object_bind_property (self, "fullscreened", self->restore_button, "visible", G_BINDING_DEFAULT);
  m24_keys_listen (GTK_WIDGET (self), on_key);
  m24_keys_extend_accelerators (GTK_WINDOW (self));
  m24_undo_offer_install (GTK_WINDOW (self), self->undo_section);
  m24_click_guard_install (GTK_WINDOW (self));
  m24_list_input_accept_drops (GTK_WIDGET (self));
  m24_visible_focus_install (GTK_WINDOW (self));
  m24_old_controls_install (GTK_WINDOW (self));
  m24_switch_access_install (GTK_WINDOW (self));
  m24_compat_fix_names (GTK_WIDGET (self));

  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-decoration-layout", G_CALLBACK (update_window_buttons),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (follow_style),
                           self, G_CONNECT_SWAPPED);
  follow_style (self);
}

M24Window *
m24_window_new (GtkApplication *application, M24Profile *profile)
{
  M24Window *self =
      g_object_new (M24_TYPE_WINDOW, "application", application, "default-width",
                    g_settings_get_int (m24_settings (), "window-width"), "default-height",
                    g_settings_get_int (m24_settings (), "window-height"), "maximized",
                    g_settings_get_boolean (m24_settings (), "window-maximized"), NULL);

  m24_window_set_profile (self, profile);
  return self;
}

static void
go_home (M24Window *self)
{
  m24_router_show (self->router, "home");
}

void
m24_window_set_profile (M24Window *self, M24Profile *profile)
{
  /* Kept until its pages have been destroyed. */
  g_autoptr (M24Profile) previous = NULL;

  g_return_if_fail (M24_IS_WINDOW (self) && M24_IS_PROFILE (profile));

  if (profile == self->profile)
    return;

  previous = self->profile;
  if (previous != NULL)
    g_signal_handlers_disconnect_by_data (m24_profile_get_save (previous), self);

  self->profile = g_object_ref (profile);
  g_signal_connect_object (m24_profile_get_save (profile), "erasing-screen", G_CALLBACK (go_home),
                           self, G_CONNECT_SWAPPED);
  m24_router_set_profile (self->router, profile);
}

static void
take_notice (M24Window *self, M24Players *players)
{
  g_autofree char *text = m24_players_take_notice (players);

  if (text != NULL)
    m24_window_show_notice (self, text);
}

static void
show_failure (M24Window *self, GParamSpec *pspec, M24Players *players)
{
  g_autofree char *cause = m24_players_dup_failure (players);

  if (cause != NULL)
    {
      g_autofree char *text = g_strdup_printf (
          /* Translators: %s is the cause, such as “No space left on device”. */
          _ ("Progress is not saved yet. The game will keep trying. The cause: %s"), cause);
      g_autofree char *name = g_strjoin (": ", _ ("Try Again"), text, NULL);

      m24_narrator_name (self->retry_button, name);
      gtk_label_set_label (self->unsaved_label, text);
      m24_narrator_say_first (GTK_WIDGET (self), text);
    }
  else if (gtk_widget_get_visible (self->unsaved))
    {
      if (gtk_widget_is_focus (self->retry_button))
        m24_page_take_focus (m24_router_get_page (self->router));
      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                  _ ("Your progress is saved again."));
    }
  gtk_widget_set_visible (self->unsaved, cause != NULL);
}

static void
on_player_changed (M24Window *self, GParamSpec *pspec, M24Players *players)
{
  /* Translators: %s is a player's name. */
  g_autofree char *text = g_strdup_printf (
      _ ("%s is playing"),
      m24_words_verbatim (m24_player_get_name (m24_players_get_current (players))));

  m24_window_set_profile (self, m24_players_get_profile (players));
  tell_of_new_day (self);
  m24_narrator_say_first (GTK_WIDGET (self), text);
}

void
m24_window_set_players (M24Window *self, M24Players *players)
{
  g_return_if_fail (M24_IS_WINDOW (self) && M24_IS_PLAYERS (players));

  m24_router_set_players (self->router, players);
  m24_player_menu_bind (self->players_section, players);
  g_signal_connect_object (players, "notify::profile", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (players, "notify::failure", G_CALLBACK (show_failure), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (players, "notice", G_CALLBACK (take_notice), self, G_CONNECT_SWAPPED);
  show_failure (self, NULL, players);
  take_notice (self, players);
}

void
m24_window_show (M24Window *self, const char *screen)
{
  m24_router_show (self->router, screen);
  if (screen == NULL)
    tell_of_new_day (self);
}

void
m24_window_show_notice (M24Window *self, const char *text)
{
  /* Translators: spoken. The name of the button that closes a notice, and then the notice. */
  g_autofree char *name = g_strdup_printf (_ ("Dismiss: %s"), text);

  m24_narrator_name (self->dismiss_button, name);
  gtk_label_set_label (self->notice_label, text);
  gtk_widget_set_visible (self->notice, TRUE);
  gtk_widget_set_visible (self->daily_button, FALSE);
  m24_narrator_say_first (GTK_WIDGET (self), text);
}
