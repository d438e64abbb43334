/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* All that differs between GTK 4.8 with libadwaita 1.2 and today's versions. */

/* FALSE if GTK is too old to make an announcement. */
gboolean m24_compat_announce (GtkWindow *window, const char *words);

/* Takes @toast. @overlay wraps the window's content, and @bare_overlay has no child. The toast
 * leaves @clearance free beneath it. */
void m24_compat_add_toast (AdwToastOverlay *overlay,
                           AdwToastOverlay *bare_overlay,
                           AdwToast *toast,
                           int clearance);

/* Whether libadwaita announces each toast by itself. */
gboolean m24_compat_toasts_speak (void);

/* Whether even an Orca before 47 reads the name of a group that the focus enters. */
gboolean m24_compat_old_orca_names_groups (void);

/* For a group of buttons: a role whose state changes Orca ignores. It depends on GTK's version. */
GtkAccessibleRole m24_compat_get_quiet_role (void);

/* For a group whose name Orca leaves out of the braille line. */
GtkAccessibleRole m24_compat_get_layout_role (void);

/* For a combo row that is named with its choice. Orca 48 would say a combo box's name twice. */
GtkAccessibleRole m24_compat_get_combo_role (void);

/* Keeps Orca 48 from reading every label in a named group that has no description. */
void m24_compat_silence_group_labels (gpointer group);

/* Old GTK garbles a long run of Backspaces that it joins into one step, so Undo loses the text. */
void m24_compat_fix_undo (GtkTextBuffer *buffer);

GdkRGBA m24_compat_get_color (GtkWidget *widget);

/* Fixes the names that GTK gives its own parts, for all that is inside @widget: old GTK names
 * some after their type, as in “GtkStackPage”, and new GTK leaves menu items unnamed. */
void m24_compat_fix_names (GtkWidget *widget);

/* Turns the game's animations off while the system asks for reduced motion, which AdwAnimation and
 * CSS transitions do not notice by themselves. Call it once. */
void m24_compat_obey_reduced_motion (void);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share, ended by NULL. Returns its
 * window, or NULL if it lies inside @parent. */
GtkWindow *m24_compat_show_about (GtkWindow *parent,
                                  const char *first_property,
                                  ...) G_GNUC_NULL_TERMINATED;

/* @window is the About window, or has that dialog inside it. */
void m24_compat_close_dialog (GtkWindow *window);

/* Whether a dialog covers the window's content from inside it. */
gboolean m24_compat_has_dialog (GtkWindow *window);

/* For an ARGB32 image surface that never changes again, at one unit to a pixel. */
GskRenderNode *m24_compat_new_image_node (cairo_surface_t *image);
