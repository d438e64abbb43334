/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/preferences-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/settings.h"
#include "ui/base/visible-focus.h"

struct _M24PreferencesPage
{
  M24Page parent_instance;

  GtkWidget *restore_button;
  GtkWidget *reset_button;
};

G_DEFINE_FINAL_TYPE (M24PreferencesPage, m24_preferences_page, M24_TYPE_PAGE)

static void
move_focus_to_reset (M24PreferencesPage *self)
{
  if (gtk_widget_is_focus (self->restore_button))
    gtk_widget_grab_focus (self->reset_button);
}

static void
reset_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_profile_erase_progress (m24_page_get_profile (M24_PAGE (widget)));
  gtk_widget_activate_action (widget, "win.toast", "s", _ ("Progress reset"));
  m24_widget_reveal (
      gtk_widget_get_ancestor (M24_PREFERENCES_PAGE (widget)->restore_button, ADW_TYPE_ACTION_ROW));
}

static void
restore_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_profile_restore_progress (m24_page_get_profile (M24_PAGE (widget)));
  gtk_widget_activate_action (widget, "win.toast", "s", _ ("Progress restored"));
}

static void
m24_preferences_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (m24_preferences_page_parent_class)->constructed (object);

  g_object_bind_property (m24_page_get_profile (M24_PAGE (object)), "can-restore-progress",
                          M24_PREFERENCES_PAGE (object)->restore_button, "visible",
                          G_BINDING_SYNC_CREATE);
}

static void
m24_preferences_page_class_init (M24PreferencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_preferences_page_constructed;

  gtk_widget_class_install_action (widget_class, "progress.reset", NULL, reset_action);
  gtk_widget_class_install_action (widget_class, "progress.restore", NULL, restore_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/preferences-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PreferencesPage, restore_button);
  gtk_widget_class_bind_template_child (widget_class, M24PreferencesPage, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, move_focus_to_reset);
}

static void
m24_preferences_page_init (M24PreferencesPage *self)
{
  static const char *const keys[] = {
    "brief-speech",  "color-scheme",  "show-keys", "small-talk", "sound-with-screen-reader",
    "switch-access", "switch-seconds"
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (m24_settings (), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
}
