/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/compat.h"

/* Asks the running GTK, which after an upgrade is not the one that the game was built with. */
static gboolean
has_newer_roles (void)
{
  return gtk_get_minor_version () >= 12;
}

gboolean
m24_compat_announce (GtkWindow *window, const char *words)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (window), words,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
  return GTK_CHECK_VERSION (4, 14, 0);
}

/* Before 1.3, libadwaita uses freed memory if a toast is dismissed while it slides in. An overlay
 * that is not mapped skips the slide. Later ones announce a toast, which is heard only from an
 * overlay that contains the focus. */
void
m24_compat_add_toast (AdwToastOverlay *overlay,
                      AdwToastOverlay *bare_overlay,
                      AdwToast *toast,
                      int clearance)
{
  AdwToastOverlay *chosen = adw_get_minor_version () >= 3 ? overlay : bare_overlay;

  gtk_widget_set_child_visible (GTK_WIDGET (bare_overlay), FALSE);
  adw_toast_overlay_add_toast (chosen, toast);
  gtk_widget_set_child_visible (GTK_WIDGET (bare_overlay), TRUE);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (chosen)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child != adw_toast_overlay_get_child (chosen))
      gtk_widget_set_margin_bottom (child, clearance);
}

gboolean
m24_compat_toasts_speak (void)
{
  return adw_get_minor_version () >= 6;
}

gboolean
m24_compat_old_orca_names_groups (void)
{
  return !has_newer_roles ();
}

GtkAccessibleRole
m24_compat_get_quiet_role (void)
{
  return has_newer_roles () ? GTK_ACCESSIBLE_ROLE_TOOLBAR : GTK_ACCESSIBLE_ROLE_WIDGET;
}

GtkAccessibleRole
m24_compat_get_layout_role (void)
{
  return has_newer_roles () ? GTK_ACCESSIBLE_ROLE_GROUP : GTK_ACCESSIBLE_ROLE_WIDGET;
}

GtkAccessibleRole
m24_compat_get_combo_role (void)
{
  return has_newer_roles () ? GTK_ACCESSIBLE_ROLE_BUTTON : GTK_ACCESSIBLE_ROLE_COMBO_BOX;
}

void
m24_compat_silence_group_labels (gpointer group)
{
  if (has_newer_roles ())
    gtk_accessible_update_property (group, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, " ", -1);
}

/* GTK takes that for the Delete key, and so does not join the steps. */
static void
put_cursor_first (GtkTextBuffer *buffer, GtkTextIter *start)
{
  if (!gtk_text_buffer_get_has_selection (buffer))
    gtk_text_buffer_place_cursor (buffer, start);
}

void
m24_compat_fix_undo (GtkTextBuffer *buffer)
{
  if (gtk_check_version (4, 18, 0) == NULL)
    return;

  g_signal_connect (buffer, "delete-range", G_CALLBACK (put_cursor_first), NULL);

  /* One held key would use up the usual 200. */
  gtk_text_buffer_set_max_undo_levels (buffer, 0);
}

GdkRGBA
m24_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

static void
for_each_descendant (GtkWidget *widget, void (*func) (GtkWidget *widget))
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      func (child);
      for_each_descendant (child, func);
    }
}

static void
set_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* m24_compat_fix_names() may be called more than once for a widget. */
static void
connect_once (GtkWidget *widget, const char *signal, GCallback handler)
{
  g_signal_handlers_disconnect_by_func (widget, handler, NULL);
  g_signal_connect (widget, signal, handler, NULL);
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;

  g_object_get (item, "text", &text, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  set_name (item, text);
}

static void
name_button (GtkButton *button)
{
  if (gtk_button_get_label (button) == NULL || gtk_button_get_use_underline (button))
    return;

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  set_name (button, gtk_button_get_label (button));
}

/* A menu item is named only through its label, and Orca 43 then takes all items for one. GTK sets
 * that up afresh until the menu opens. */
static void
fix_name_on_newer_gtk (GtkWidget *widget)
{
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
          GTK_ACCESSIBLE_ROLE_MENU_ITEM &&
      g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "text") != NULL)
    connect_once (widget, "map", G_CALLBACK (name_menu_item));

  /* GTK does not report that a new label changes the name, and Orca then reads both. */
  if (GTK_IS_BUTTON (widget))
    connect_once (widget, "notify::label", G_CALLBACK (name_button));
}

/* A stack's pages would be read as “GtkStackPage”, and those out of sight would be reviewed. */
static void
fix_stack (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const gboolean is_hidden = child != gtk_stack_get_visible_child (stack);

      set_name (gtk_stack_get_page (stack, child), "");
      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, is_hidden,
                                   -1);
    }
}

static void
fix_name_on_older_gtk (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* A tooltip would be read after the name that it repeats, and an icon as “GtkImage”. */
  if (GTK_IS_BUTTON (widget) && gtk_widget_get_tooltip_text (widget) != NULL)
    {
      gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    }

  if (GTK_IS_POPOVER_MENU (widget) && gtk_widget_get_tooltip_text (parent) != NULL)
    set_name (widget, gtk_widget_get_tooltip_text (parent));

  if (GTK_IS_STACK (widget))
    {
      connect_once (widget, "notify::visible-child", G_CALLBACK (fix_stack));
      fix_stack (GTK_STACK (widget));
    }
}

#if !ADW_CHECK_VERSION(1, 5, 0)
/* libadwaita 1.2 names few of the About window's parts. */
static void
name_about_part (GtkWidget *widget)
{
  GtkWidget *child = GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;

  fix_name_on_older_gtk (widget);
  if (child != NULL && gtk_widget_get_tooltip_text (widget) != NULL &&
      !gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS))
    set_name (widget, gtk_widget_get_tooltip_text (widget));
  else if (GTK_IS_LABEL (child))
    set_name (widget, gtk_label_get_text (GTK_LABEL (child)));
  else if (GTK_IS_LIST_BOX (widget))
    set_name (widget, "");
  else if (GTK_IS_IMAGE (widget) || GTK_IS_TEXT_VIEW (widget) /* of a page that is unused */)
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}
#endif

/* GTK does not report that the menu has closed. */
static void
report_closed_menu (GtkWidget *toggle)
{
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
    return;

  gtk_accessible_update_state (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_widget_get_parent (toggle)),
                               GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
}

/* A group's title names only its list of rows, and is cut short on a phone. */
static void
fix_group_title (GtkWidget *part)
{
  if (!GTK_IS_LABEL (part) || !gtk_widget_has_css_class (part, "h4"))
    return;

  g_object_set (part, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  set_name (gtk_widget_get_ancestor (part, ADW_TYPE_PREFERENCES_GROUP),
            gtk_label_get_text (GTK_LABEL (part)));
}

static void
fix_widget (GtkWidget *widget)
{
  if (has_newer_roles ())
    fix_name_on_newer_gtk (widget);
  else
    fix_name_on_older_gtk (widget);
  if (GTK_IS_TOGGLE_BUTTON (widget) && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)))
    connect_once (widget, "notify::active", G_CALLBACK (report_closed_menu));
  if (ADW_IS_PREFERENCES_GROUP (widget))
    {
      m24_compat_silence_group_labels (widget);
      for_each_descendant (widget, fix_group_title);
    }
}

void
m24_compat_fix_names (GtkWidget *widget)
{
  for_each_descendant (widget, fix_widget);
}

#if GTK_CHECK_VERSION(4, 22, 0)
static void
follow_reduced_motion (GtkSettings *settings)
{
  static gboolean has_turned_off;
  GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;
  gboolean animates = FALSE;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, "gtk-enable-animations",
                &animates, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE && animates)
    {
      has_turned_off = TRUE;
      g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
    }
  else if (motion != GTK_REDUCED_MOTION_REDUCE && has_turned_off)
    {
      has_turned_off = FALSE;
      gtk_settings_reset_property (settings, "gtk-enable-animations");
    }
}

#endif

void
m24_compat_obey_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect (gtk_settings_get_default (), "notify::gtk-interface-reduced-motion",
                    G_CALLBACK (follow_reduced_motion), NULL);
  follow_reduced_motion (gtk_settings_get_default ());
#endif
}

GtkWindow *
m24_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  GtkWindow *about = NULL;
  va_list args;

  va_start (args, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (
      ADW_DIALOG (g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, args)),
      GTK_WIDGET (parent));
#else
  about = GTK_WINDOW (g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, args));
  if (!has_newer_roles ())
    for_each_descendant (GTK_WIDGET (about), name_about_part);
  gtk_window_set_transient_for (about, parent);
  gtk_window_set_destroy_with_parent (about, TRUE);
  gtk_window_present (about);
#endif
  va_end (args);
  return about;
}

void
m24_compat_close_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)));
#else
  gtk_window_close (window);
#endif
}

gboolean
m24_compat_has_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return ADW_IS_APPLICATION_WINDOW (window) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}

/* In software, GTK 4.8 converts every pixel of a texture in every frame, changed or not. */
GskRenderNode *
m24_compat_new_image_node (cairo_surface_t *image)
{
  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
#if GTK_CHECK_VERSION(4, 12, 0)
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, width, height));
#else
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
#endif
}
