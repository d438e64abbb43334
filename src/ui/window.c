/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window.h"

#include <glib/gi18n.h>
#include <string.h>

#include "config.h"
#include "ui/base/click-guard.h"
#include "ui/base/compat.h"
#include "ui/base/focus-ring.h"
#include "ui/base/keys.h"
#include "ui/base/settings.h"
#include "ui/page-types.h"
#include "ui/pages/page.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/util.h"

#define HOME "home"

struct _M24Window
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  AdwBin *header_slot;
  GtkWidget *banner;
  GtkLabel *notice;
  GtkWidget *dismiss_button;
  AdwToastOverlay *toasts;
  GtkBox *page_box;
  GMenu *undo_section;

  M24Profile *profile;
  AdwToast *toast;   /* the one on show */
  GHashTable *pages; /* by name */
  M24Page *page;     /* the one that is visible */
  GPtrArray *trail;  /* the screens that Back leads through, and last the one on show */
  GBindingGroup *page_bindings;
  GSignalGroup *page_signals;
};

G_DEFINE_FINAL_TYPE (M24Window, m24_window, ADW_TYPE_APPLICATION_WINDOW)

static M24Page *
find_or_build_page (M24Window *self, const char *name)
{
  M24Page *page = g_hash_table_lookup (self->pages, name);

  if (page == NULL && m24_page_type_from_name (name) != G_TYPE_INVALID)
    {
      page = g_object_new (m24_page_type_from_name (name), "profile", self->profile, "visible",
                           FALSE, "hexpand", TRUE, NULL);
      m24_compat_mend_names (GTK_WIDGET (page));
      gtk_box_append (self->page_box, GTK_WIDGET (page));
      g_hash_table_insert (self->pages, g_strdup (name), page);
    }
  return page;
}

static char *
page_name_of (const char *screen)
{
  return g_strndup (screen, strcspn (screen, "/"));
}

static gboolean
has_page_name (gconstpointer screen, gconstpointer name)
{
  g_autofree char *own_name = page_name_of (screen);

  return g_str_equal (own_name, name);
}

static void
remember_screen (M24Window *self)
{
  char **last = (char **) &g_ptr_array_index (self->trail, self->trail->len - 1);
  const char *argument = m24_page_get_argument (self->page);
  g_autofree char *name = page_name_of (*last);

  g_free (*last);
  *last = g_strjoin ("/", name, *argument != '\0' ? argument : NULL, NULL);
  m24_profile_set_screen (self->profile, *last);
}

static void
extend_trail (M24Window *self, const char *name)
{
  guint index = 0;

  /* Each page stands in the trail once, so that Back never goes round in circles. */
  if (g_str_equal (name, HOME))
    g_ptr_array_set_size (self->trail, 0);
  else if (g_ptr_array_find_with_equal_func (self->trail, name, has_page_name, &index))
    g_ptr_array_remove_index (self->trail, index);

  g_ptr_array_add (self->trail, g_strdup (name));
}

/* GTK's search for a control to focus passes over any that is not yet mapped. */
static void
arrive (M24Window *self, gboolean is_return)
{
  if (!is_return || !m24_page_restore_focus (self->page))
    m24_page_take_focus (self->page);
  m24_page_greet (self->page);
}

static void
dismiss_toast (M24Window *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (g_steal_pointer (&self->toast));
}

static void
show_screen (M24Window *self, const char *screen, gboolean is_return)
{
  g_autofree char *name = page_name_of (screen);
  g_autofree char *argument =
      g_strdup (strchr (screen, '/') != NULL ? strchr (screen, '/') + 1 : "");
  M24Page *page = find_or_build_page (self, name);

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    m24_narrator_await_listener (GTK_WINDOW (self));

  /* The page may have told of a change already, and its greeting will say it all again. */
  if (page == self->page)
    m24_narrator_take_back (GTK_WIDGET (self));

  dismiss_toast (self);
  m24_undo_offer_withdraw (GTK_WIDGET (self));
  g_signal_group_set_target (self->page_signals, NULL);
  if (self->page != NULL)
    m24_page_close (self->page);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->page = page;

  if (page == NULL || !m24_page_open (page, argument))
    {
      show_screen (self, HOME, FALSE);
      return;
    }

  g_binding_group_set_source (self->page_bindings, page);
  g_signal_group_set_target (self->page_signals, page);
  extend_trail (self, name);
  remember_screen (self);

  gtk_widget_set_visible (self->back_button, !g_str_equal (name, HOME));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back", !g_str_equal (name, HOME));
  m24_compat_mend_names (GTK_WIDGET (self->header_slot));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    arrive (self, is_return);
}

void
m24_window_show (M24Window *self, const char *screen)
{
  show_screen (self, screen, FALSE);
}

static void
leave_screen (M24Window *self)
{
  g_ptr_array_remove_index (self->trail, self->trail->len - 1);
}

static void
show_action (GtkWidget *widget, const char *action, GVariant *screen)
{
  m24_window_show (M24_WINDOW (widget), g_variant_get_string (screen, NULL));
}

static void
replace_action (GtkWidget *widget, const char *action, GVariant *screen)
{
  leave_screen (M24_WINDOW (widget));
  show_action (widget, action, screen);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24Window *self = M24_WINDOW (widget);
  g_autofree char *parent = m24_page_dup_parent (self->page);

  leave_screen (self);
  if (self->trail->len > 0)
    show_screen (self, g_ptr_array_index (self->trail, self->trail->len - 1), TRUE);
  else
    show_screen (self, parent != NULL ? parent : HOME, FALSE);
}

static void
forget_toast (M24Window *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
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
  adw_toast_overlay_add_toast (self->toasts, toast);
  m24_narrator_say_toast (widget, g_variant_get_string (text, NULL));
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

  if (m24_widget_contains_focus (self->banner))
    m24_page_take_focus (self->page);
  gtk_widget_set_visible (self->banner, FALSE);
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  if (m24_key_is_for (key, "win.undo"))
    return !key->is_repeat && m24_undo_offer_is_at_hand (widget) &&
           gtk_widget_activate_action (widget, "win.undo", NULL);

  return m24_key_is_for (key, "win.repeat") &&
         gtk_widget_activate_action (widget, "win.repeat", NULL);
}

static void
on_back_button_pressed (M24Window *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
on_active_changed (M24Window *self)
{
  /* The time zone may have changed while the player was away. */
  if (gtk_window_is_active (GTK_WINDOW (self)))
    m24_clock_ring (m24_profile_get_clock (self->profile));
}

static void
follow_style (M24Window *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  m24_widget_set_css_class (self, "dark", adw_style_manager_get_dark (style));
  m24_widget_set_css_class (self, "high-contrast", adw_style_manager_get_high_contrast (style));
}

static void
m24_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (m24_window_parent_class)->map (widget);

  if (M24_WINDOW (widget)->page != NULL)
    arrive (M24_WINDOW (widget), FALSE);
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

  if (self->page != NULL)
    m24_page_close (g_steal_pointer (&self->page));
  g_clear_object (&self->page_bindings);
  g_clear_object (&self->page_signals);

  G_OBJECT_CLASS (m24_window_parent_class)->dispose (object);
}

static void
m24_window_finalize (GObject *object)
{
  M24Window *self = M24_WINDOW (object);

  g_hash_table_unref (self->pages);
  g_ptr_array_unref (self->trail);
  g_object_unref (self->profile);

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
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", toast_action);
  gtk_widget_class_install_action (widget_class, "win.repeat", NULL, repeat_action);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "win.dismiss-notice", NULL, dismiss_notice_action);

  m24_ensure_widget_types ();
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Window, title);
  gtk_widget_class_bind_template_child (widget_class, M24Window, back_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, header_slot);
  gtk_widget_class_bind_template_child (widget_class, M24Window, banner);
  gtk_widget_class_bind_template_child (widget_class, M24Window, notice);
  gtk_widget_class_bind_template_child (widget_class, M24Window, dismiss_button);
  gtk_widget_class_bind_template_child (widget_class, M24Window, toasts);
  gtk_widget_class_bind_template_child (widget_class, M24Window, page_box);
  gtk_widget_class_bind_template_child (widget_class, M24Window, undo_section);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_back_button_pressed);
}

/* A title insists on five letters, which with large text leave a phone no room for the buttons. */
static void
let_labels_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_width_chars (GTK_LABEL (widget), -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_labels_shrink (child);
}

static void
m24_window_init (M24Window *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  let_labels_shrink (GTK_WIDGET (self->title));
  m24_keys_listen (GTK_WIDGET (self), on_key);
  m24_keys_extend_accelerators (GTK_WINDOW (self));
  m24_undo_offer_install (GTK_WINDOW (self), self->undo_section);
  m24_click_guard_install (GTK_WINDOW (self));
  m24_focus_ring_keep (GTK_WINDOW (self));
  m24_compat_mend_names (GTK_WIDGET (self));

  self->pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->trail = g_ptr_array_new_with_free_func (g_free);

  self->page_bindings = g_binding_group_new ();
  g_binding_group_bind (self->page_bindings, "title", self->title, "title", G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->page_bindings, "subtitle", self->title, "subtitle",
                        G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->page_bindings, "header-widget", self->header_slot, "child",
                        G_BINDING_SYNC_CREATE);

  self->page_signals = g_signal_group_new (M24_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::argument",
                                  G_CALLBACK (remember_screen), self);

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

  self->profile = g_object_ref (profile);
  return self;
}

void
m24_window_show_notice (M24Window *self, const char *text)
{
  /* Translators: spoken. The name of the button that closes a notice, and then the notice. */
  g_autofree char *name = g_strdup_printf (_ ("Dismiss: %s"), text);

  gtk_label_set_label (self->notice, text);
  m24_narrator_name (self->dismiss_button, name);
  gtk_widget_set_visible (self->banner, TRUE);
  m24_narrator_say_first (GTK_WIDGET (self), text);
}
