/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/players/import-export-box.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/players/import-export.h"
#include "model/save/save-format.h"
#include "ui/base/file-chooser.h"
#include "ui/base/visible-focus.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/widget-util.h"

/* A player's name is never part of a path. */
#define EXPORT_NAME "make24-player.json"

struct _M24ImportExportBox
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *import_button;
  GtkWidget *preview;
  GtkLabel *report;
  GtkWidget *name;
  GtkWidget *merge_button;
  GtkWidget *add_button;
  GtkWidget *close_button;

  M24Players *players;
  GCancellable *cancellable;
  GFile *file;
  M24Player *recipient; /* the player named in the file, or else the current one */
  M24Import *import;
};

G_DEFINE_FINAL_TYPE (M24ImportExportBox, m24_import_export_box, ADW_TYPE_PREFERENCES_GROUP)

static void
close_preview (M24ImportExportBox *self)
{
  if (m24_widget_contains_focus (self->preview))
    gtk_widget_grab_focus (self->import_button);
  gtk_widget_set_visible (self->preview, FALSE);
  m24_background_cancel (&self->cancellable);
  g_clear_pointer (&self->import, m24_import_unref);
}

/* That in the file, or else the one that was typed for it. */
static const char *
get_name (M24ImportExportBox *self, const M24Import *import)
{
  return *import->name != '\0' ? import->name : gtk_editable_get_text (GTK_EDITABLE (self->name));
}

/* Frees @text. Adding to a player is suggested only where the name is theirs. */
static void
show_report (M24ImportExportBox *self, char *text)
{
  const gboolean is_new_player =
      self->import != NULL &&
      m24_players_find (self->players, get_name (self, self->import)) == NULL;
  const gboolean asks_for_name = is_new_player && *self->import->name == '\0';

  gtk_label_set_label (self->report, text);
  m24_widget_reveal (self->preview);
  if (asks_for_name)
    gtk_widget_set_visible (self->name, TRUE);
  gtk_widget_grab_focus (asks_for_name ? self->name : self->close_button);
  gtk_widget_set_visible (self->name, asks_for_name);
  gtk_widget_set_visible (self->merge_button, self->import != NULL);
  gtk_widget_set_visible (self->add_button, is_new_player);
  m24_widget_set_css_class (self->merge_button, "suggested-action", !is_new_player);
  m24_narrator_say_take (GTK_WIDGET (self), text);
}

static char *
word_import (M24ImportExportBox *self)
{
  const char *name = m24_words_verbatim (m24_player_get_name (self->recipient));
  g_autofree char *gains = m24_words_for_gains (&self->import->before, &self->import->after);
  GString *text = g_string_new (NULL);

  if (*get_name (self, self->import) != '\0')
    /* Translators: %s is a player's name, here and in the next two. */
    g_string_printf (text, _ ("This file holds the progress of %s."),
                     m24_words_verbatim (get_name (self, self->import)));
  else
    g_string_append (text, _ ("This file does not say whose progress it holds. Type their name."));
  g_string_append_c (text, '\n');

  g_string_append_printf (text,
                          gains != NULL ? _ ("For %s, nothing would be lost, and these would rise:")
                                        : _ ("For %s, it would raise none of the totals."),
                          name);
  if (gains != NULL)
    g_string_append_printf (text, "\n%s", gains);
  return g_string_free (text, FALSE);
}

static void read_for (M24ImportExportBox *self, M24Player *recipient);

static void
on_read (gpointer box, gpointer job)
{
  M24ImportExportBox *self = box;
  M24Import *import = job;
  M24Player *owner =
      import->error == NULL ? m24_players_find (self->players, get_name (self, import)) : NULL;

  if (owner != NULL && owner != self->recipient)
    {
      read_for (self, owner);
      return;
    }

  g_clear_pointer (&self->import, m24_import_unref);
  self->import = import->error == NULL ? m24_import_ref (import) : NULL;
  show_report (
      self, import->error == NULL
                ? word_import (self)
                /* Translators: %s is a sentence that gives the cause. */
                : g_strdup_printf (_ ("That file cannot be imported, and nothing has changed. %s"),
                                   import->error->message));
}

static void
read_for (M24ImportExportBox *self, M24Player *recipient)
{
  /* Translators: a button. %s is a player's name. */
  g_autofree char *label =
      g_strdup_printf (_ ("Add to %s"), m24_words_verbatim (m24_player_get_name (recipient)));

  self->recipient = recipient;
  g_object_set (self->merge_button, "text", label, NULL);
  m24_import_read (self->file, m24_players_open_profile (self->players, recipient),
                   &self->cancellable, on_read, self);
}

static void
import_from (gpointer widget, GFile *file)
{
  M24ImportExportBox *self = widget;

  if (self->players == NULL)
    return;

  close_preview (self);
  g_set_object (&self->file, file);
  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  read_for (self, m24_players_get_current (self->players));
}

static GBytes *
print (gconstpointer root, GError **error)
{
  return m24_save_format_print ((JsonObject *) root, error);
}

static void
export_to (gpointer widget, GFile *file)
{
  M24ImportExportBox *self = widget;

  if (self->players == NULL)
    return;

  close_preview (self);
  m24_file_write (file, print,
                  m24_export_new (m24_players_get_profile (self->players),
                                  m24_players_get_current (self->players)),
                  (GDestroyNotify) json_object_unref, _ ("Exported"));
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_choose_file (widget, _ ("Export a Player"), EXPORT_NAME, export_to);
}

static void
import_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_choose_file (widget, _ ("Import a Player"), NULL, import_from);
}

static void
apply_to (M24ImportExportBox *self, M24Player *player)
{
  g_autoptr (M24Import) import = g_steal_pointer (&self->import);

  close_preview (self);
  m24_import_apply (import, m24_players_open_profile (self->players, player));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", _ ("Imported"));
}

/* If a typed name is a player's already, it first says what they would gain. */
static void
add_player (M24ImportExportBox *self)
{
  const char *name = self->import != NULL ? get_name (self, self->import) : NULL;
  M24Player *player = name != NULL ? m24_players_find (self->players, name) : NULL;
  g_autoptr (GError) error = NULL;

  if (player != NULL)
    read_for (self, player);
  else if (name != NULL && (player = m24_players_add (self->players, name, &error)) != NULL)
    {
      m24_players_set_portrait (self->players, player, self->import->portrait);
      apply_to (self, player);
    }
  else if (error != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", error->message);
}

static void
apply_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24ImportExportBox *self = M24_IMPORT_EXPORT_BOX (widget);

  if (g_str_equal (action, "import-export.add"))
    add_player (self);
  else if (self->import != NULL)
    apply_to (self, self->recipient);
}

static void
close_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  close_preview (M24_IMPORT_EXPORT_BOX (widget));
}

static void
m24_import_export_box_finalize (GObject *object)
{
  m24_background_cancel (&M24_IMPORT_EXPORT_BOX (object)->cancellable);
  g_clear_pointer (&M24_IMPORT_EXPORT_BOX (object)->import, m24_import_unref);
  g_clear_object (&M24_IMPORT_EXPORT_BOX (object)->file);

  G_OBJECT_CLASS (m24_import_export_box_parent_class)->finalize (object);
}

static void
m24_import_export_box_class_init (M24ImportExportBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_import_export_box_finalize;

  gtk_widget_class_install_action (widget_class, "import-export.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "import-export.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "import-export.merge", NULL, apply_action);
  gtk_widget_class_install_action (widget_class, "import-export.add", NULL, apply_action);
  gtk_widget_class_install_action (widget_class, "import-export.close", NULL, close_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/players/import-export-box.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, import_button);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, preview);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, report);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, name);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, merge_button);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, add_button);
  gtk_widget_class_bind_template_child (widget_class, M24ImportExportBox, close_button);
  gtk_widget_class_bind_template_callback (widget_class, add_player);
}

static void
m24_import_export_box_init (M24ImportExportBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->name, M24_MAX_PLAYER_NAME);
}

void
m24_import_export_box_set_players (M24ImportExportBox *self, M24Players *players)
{
  self->players = players;
  close_preview (self);
}
