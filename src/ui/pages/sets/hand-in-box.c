/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/hand-in-box.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/classroom/hand-in.h"
#include "model/modes/set-mode.h"
#include "ui/base/file-chooser.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/widget-util.h"

struct _M24HandInBox
{
  GtkBox parent_instance;

  GtkWidget *tile;
  GtkWidget *question;
  GtkWidget *name;

  M24Players *players; /* the page's */
  M24HandSet *set;
};

G_DEFINE_FINAL_TYPE (M24HandInBox, m24_hand_in_box, GTK_TYPE_BOX)

static const char *
get_name (M24HandInBox *self)
{
  return m24_player_get_given_name (m24_players_get_current (self->players));
}

static gboolean
has_name (M24HandInBox *self)
{
  return *get_name (self) != '\0';
}

static GBytes *
print (gconstpointer hand_in, GError **error)
{
  return m24_hand_in_print (hand_in, error);
}

static void
save_to (gpointer widget, GFile *file)
{
  M24HandInBox *self = widget;

  if (self->set != NULL)
    m24_file_write (
        file, print,
        m24_hand_in_new (m24_profile_get_record (m24_players_get_profile (self->players)),
                         self->set, get_name (self)),
        (GDestroyNotify) m24_hand_in_unref, _ ("Saved. Give that file to your teacher."));
}

/* The next child at this computer must see whose results they are. */
static void
show_name (M24HandInBox *self)
{
  /* Translators: %s is a player's name. */
  g_autofree char *named = g_strdup_printf (_ ("Save the results of %s as a file for your teacher"),
                                            m24_words_verbatim (get_name (self)));

  g_object_set (self->tile, "detail",
                has_name (self) ? named : _ ("Save these results as a file for your teacher"),
                NULL);
}

/* Takes the answer if the question is showing, and asks while there is no name. */
static void
ask_for_name (M24HandInBox *self)
{
  g_autoptr (GError) error = NULL;

  if (gtk_widget_get_visible (self->question) && !has_name (self) &&
      !m24_players_rename (self->players, m24_players_get_current (self->players),
                           gtk_editable_get_text (GTK_EDITABLE (self->name)), &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", error->message);

  show_name (self);
  if (has_name (self))
    {
      gtk_widget_grab_focus (self->tile);
      gtk_widget_set_visible (self->question, FALSE);
    }
  else
    {
      gtk_widget_set_visible (self->question, TRUE);
      gtk_widget_grab_focus (self->name);
    }
}

static void
hand_in (M24HandInBox *self)
{
  g_autofree char *title = NULL;
  g_autofree char *file_name = NULL;

  if (self->set == NULL)
    return;

  ask_for_name (self);
  if (!has_name (self))
    return;

  m24_set_mode_note_tries (
      m24_profile_lookup (m24_players_get_profile (self->players), M24_SET_MODE_ID));
  title = g_strjoin (" - ", get_name (self), self->set->title, NULL);
  file_name = m24_file_name_from_title (title, ".json");
  m24_choose_file (GTK_WIDGET (self), _ ("Hand In"), file_name, save_to);
}

static void
m24_hand_in_box_finalize (GObject *object)
{
  g_clear_pointer (&M24_HAND_IN_BOX (object)->set, m24_hand_set_unref);

  G_OBJECT_CLASS (m24_hand_in_box_parent_class)->finalize (object);
}

static void
m24_hand_in_box_class_init (M24HandInBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_hand_in_box_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/sets/hand-in-box.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HandInBox, tile);
  gtk_widget_class_bind_template_child (widget_class, M24HandInBox, question);
  gtk_widget_class_bind_template_child (widget_class, M24HandInBox, name);
  gtk_widget_class_bind_template_callback (widget_class, hand_in);
}

static void
m24_hand_in_box_init (M24HandInBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->name, M24_MAX_PLAYER_NAME);
}

void
m24_hand_in_box_show (M24HandInBox *self, M24Players *players, M24HandSet *set)
{
  g_autoptr (M24HandSet) before = self->set;

  self->players = players;
  self->set = players != NULL && set != NULL ? m24_hand_set_ref (set) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), self->set != NULL);
  if (self->set != NULL)
    show_name (self);
  if (self->set != before)
    gtk_widget_set_visible (self->question, FALSE);
}
