/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The system's file chooser, which in a Flatpak is the portal, and messages on the result. */

typedef void (*M24FileFunc) (gpointer widget, GFile *file);

/* With @name, it asks where to save a file of that name; with NULL, which file to open. @on_chosen
 * is not called if the player cancels, or @widget has left its window. */
void m24_choose_file (GtkWidget *widget,
                      const char *title,
                      const char *name,
                      M24FileFunc on_chosen);

/* The same for opening any number: @files is a list of GFile. */
typedef void (*M24FilesFunc) (gpointer widget, GListModel *files);

void m24_choose_files (GtkWidget *widget, const char *title, M24FilesFunc on_chosen);

/* A name to offer for a file about @title, which may hold anything. @suffix is such as ".pdf". */
char *m24_file_name_from_title (const char *title, const char *suffix);

/* Runs on a thread. */
typedef GBytes *(*M24BytesFunc) (gconstpointer source, GError **error);

/* Writes the bytes that are made of @source, which it takes, and then shows @success or the
 * failure. Meanwhile the game stays running, even if the player quits. */
void m24_file_write (GFile *file,
                     M24BytesFunc make_bytes,
                     gpointer source,
                     GDestroyNotify free_source,
                     const char *success);

/* From now on, the active window gets a win.notice when the desktop's portal refuses to print or to
 * choose a file, as it does under GNOME's lockdown. GTK neither reports that nor calls back. */
void m24_portal_report_refusals (GtkApplication *application);
