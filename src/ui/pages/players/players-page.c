/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/players/players-page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "config.h"
#include "ui/base/visible-focus.h"
#include "ui/pages/players/import-export-box.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

struct _M24PlayersPage
{
  M24Page parent_instance;

  M24TileGrid *present;
  GtkEditable *new_name;
  GtkWidget *class_box;
  GtkLabel *class_label;
  GtkWidget *class_button;
  GtkEditable *name;
  GtkWidget *portraits;
  M24ImportExportBox *import_export;
  GtkWidget *remove_button;
  GtkWidget *removed_section;
  M24TileGrid *removed;

  char *shown_name;
  GStrv class_names; /* pasted, and not added yet */
  M24Players *players;
  M24Player *player; /* whose page this is: switching builds another */
};

G_DEFINE_FINAL_TYPE (M24PlayersPage, m24_players_page, M24_TYPE_PAGE)

static void
show_player (M24ChoiceTile *tile, GParamSpec *pspec, M24Player *player)
{
  g_object_set (tile, "title", m24_words_verbatim (m24_player_get_name (player)), "art",
                m24_portrait_get_art (m24_player_get_portrait (player)), NULL);
}

static void
mark_current_player (GtkWidget *tile, GParamSpec *pspec, M24Player *player)
{
  M24PlayersPage *self = M24_PLAYERS_PAGE (gtk_widget_get_ancestor (tile, M24_TYPE_PLAYERS_PAGE));

  if (self == NULL)
    return;

  m24_widget_set_css_class (tile, "current", player == self->player);
  if (player == self->player)
    g_object_set (tile, "detail", _ ("Playing now"), NULL);
}

static GtkWidget *
create_tile (gpointer player, guint position)
{
  GtkWidget *tile = g_object_new (
      M24_TYPE_CHOICE_TILE, "detail",
      m24_player_is_removed (player) ? _ ("Bring back") : _ ("Switch"), "action-target",
      g_variant_new_string (m24_player_get_id (player)), "action-name", "players.switch", NULL);

  g_signal_connect_object (tile, "notify::parent", G_CALLBACK (mark_current_player), player,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (player, "notify", G_CALLBACK (show_player), tile, G_CONNECT_SWAPPED);
  show_player (M24_CHOICE_TILE (tile), NULL, player);
  return tile;
}

static GListModel *
list_players (M24PlayersPage *self, gboolean removed)
{
  GtkBoolFilter *filter =
      gtk_bool_filter_new (gtk_property_expression_new (M24_TYPE_PLAYER, NULL, "removed"));

  gtk_bool_filter_set_invert (filter, !removed);
  return G_LIST_MODEL (gtk_filter_list_model_new (
      g_object_ref (m24_players_get_list (self->players)), GTK_FILTER (filter)));
}

static void
show_current (M24PlayersPage *self)
{
  const char *name = m24_player_get_name (self->player);

  /* Keep the field up to date, or leaving it would undo a rename from another computer. */
  if (g_strcmp0 (self->shown_name, name) != 0)
    gtk_editable_set_text (self->name, name);
  g_free (self->shown_name);
  self->shown_name = g_strdup (name);
  gtk_widget_set_visible (self->remove_button, m24_players_are_several (self->players));
}

/* Why the name in @field cannot be had. */
static char *
word_refusal (const GError *error, GtkEditable *field)
{
  GString *text = g_string_new (error->message);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  if (m24_words_verbatim (name) != name)
    g_string_replace (text, name, m24_words_verbatim (name), 1);
  return g_string_free (text, FALSE);
}

static void
add_player (M24PlayersPage *self)
{
  g_autoptr (GError) error = NULL;
  M24Player *player =
      m24_players_add (self->players, gtk_editable_get_text (self->new_name), &error);
  /* Translators: %s is a player's name. */
  g_autofree char *message =
      player != NULL ? g_strdup_printf (_ ("%s has been added"),
                                        m24_words_verbatim (m24_player_get_name (player)))
                     : word_refusal (error, self->new_name);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", message);
  if (player != NULL)
    gtk_editable_set_text (self->new_name, "");
}

static void
close_class (M24PlayersPage *self)
{
  if (m24_widget_contains_focus (self->class_box))
    gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
  gtk_widget_set_visible (self->class_box, FALSE);
  g_clear_pointer (&self->class_names, g_strfreev);
}

/* Players cannot be deleted, so a list is shown before it is added. */
static void
offer_class (M24PlayersPage *self, const char *list)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *names = NULL;
  guint count;

  close_class (self);
  self->class_names = m24_players_read_class (self->players, list, &error);
  if (self->class_names == NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", error->message);
      return;
    }

  count = g_strv_length (self->class_names);
  names = g_strjoinv (" · ", self->class_names);
  /* Translators: %s is a list of names. */
  m24_label_show_take (
      self->class_label,
      g_strdup_printf (ngettext ("%u new player: %s", "%u new players: %s", count), count, names));
  m24_widget_reveal (self->class_box);
  gtk_widget_grab_focus (self->class_button);
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->class_label));
}

static void
on_name_inserted (GtkEditable *field, const char *text, int n_bytes, int *at, M24PlayersPage *self)
{
  g_autofree char *list =
      g_strstrip (g_strndup (text, n_bytes < 0 ? strlen (text) : (gsize) n_bytes));

  if (strpbrk (list, "\r\n") == NULL || self->player == NULL)
    return;

  g_signal_stop_emission_by_name (field, "insert-text");
  offer_class (self, list);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (M24PlayersPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->player != NULL && text != NULL)
    offer_class (self, text);
  else if (self->player != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                _ ("Copy the names first, one on each line."));
}

static void
paste_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
add_class (M24PlayersPage *self)
{
  g_auto (GStrv) names = g_steal_pointer (&self->class_names);

  close_class (self);
  if (names == NULL)
    return;

  m24_players_add_class (self->players, (const char *const *) names);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", _ ("The class has been added"));
}

static void
rename_player (M24PlayersPage *self)
{
  g_autoptr (GError) error = NULL;

  if (self->player == NULL ||
      g_str_equal (gtk_editable_get_text (self->name), m24_player_get_name (self->player)))
    return;

  if (!m24_players_rename (self->players, self->player, gtk_editable_get_text (self->name), &error))
    {
      g_autofree char *message = word_refusal (error, self->name);

      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", message);
    }
  gtk_editable_set_text (self->name, m24_player_get_name (self->player));
}

static void
on_portrait_toggled (M24PlayersPage *self, GtkCheckButton *button)
{
  if (self->player != NULL && gtk_check_button_get_active (button))
    m24_players_set_portrait (self->players, self->player, m24_radios_get_choice (self->portraits));
}

static void
switch_action (GtkWidget *widget, const char *action, GVariant *id)
{
  g_autoptr (M24PlayersPage) self = g_object_ref (M24_PLAYERS_PAGE (widget));
  M24Player *player = m24_players_find_id (self->players, g_variant_get_string (id, NULL));

  if (player == self->player && !m24_player_is_removed (player))
    gtk_widget_activate_action (widget, "win.back", NULL);
  else if (player != NULL)
    m24_players_switch_to (self->players, player);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (M24PlayersPage) self = g_object_ref (M24_PLAYERS_PAGE (widget));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  /* Translators: %s is a player's name. */
  g_autofree char *message =
      g_strdup_printf (_ ("%s was removed, and can be brought back here"),
                       m24_words_verbatim (m24_player_get_name (self->player)));

  m24_players_remove (self->players, self->player);
  gtk_widget_activate_action (window, "win.show", "s", "players");
  gtk_widget_activate_action (window, "win.toast", "s", message);
}

static gboolean
m24_players_page_open (M24Page *page, const char *argument)
{
  M24PlayersPage *self = M24_PLAYERS_PAGE (page);
  g_autoptr (GListModel) present = NULL;
  g_autoptr (GListModel) removed = NULL;

  self->players = m24_page_get_players (page);
  if (self->players == NULL)
    return FALSE;

  self->player = m24_players_get_current (self->players);
  present = list_players (self, FALSE);
  removed = list_players (self, TRUE);
  m24_tile_grid_bind_model (self->present, present, create_tile);
  m24_tile_grid_bind_model (self->removed, removed, create_tile);
  g_object_bind_property (removed, "n-items", self->removed_section, "visible",
                          G_BINDING_SYNC_CREATE);

  m24_radios_set_choice (self->portraits, m24_player_get_portrait (self->player));
  m24_import_export_box_set_players (self->import_export, self->players);
  show_current (self);
  g_signal_connect_swapped (self->players, "changed", G_CALLBACK (show_current), self);
  return TRUE;
}

static void
m24_players_page_close (M24Page *page)
{
  M24PlayersPage *self = M24_PLAYERS_PAGE (page);

  if (self->players != NULL)
    g_signal_handlers_disconnect_by_data (self->players, self);
  m24_import_export_box_set_players (self->import_export, NULL);
  close_class (self);
  g_clear_pointer (&self->shown_name, g_free);
  self->player = NULL;
}

static void
m24_players_page_class_init (M24PlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_players_page_open;
  M24_PAGE_CLASS (klass)->close = m24_players_page_close;

  g_type_ensure (M24_TYPE_IMPORT_EXPORT_BOX);
  gtk_widget_class_install_action (widget_class, "players.switch", "s", switch_action);
  gtk_widget_class_install_action (widget_class, "page.paste", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "players.remove", NULL, remove_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/players/players-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, present);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, new_name);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, class_box);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, class_label);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, class_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, name);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, portraits);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, import_export);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, removed_section);
  gtk_widget_class_bind_template_child (widget_class, M24PlayersPage, removed);
  gtk_widget_class_bind_template_callback (widget_class, add_class);
  gtk_widget_class_bind_template_callback (widget_class, add_player);
  gtk_widget_class_bind_template_callback (widget_class, close_class);
  gtk_widget_class_bind_template_callback (widget_class, rename_player);
}

static void
m24_players_page_init (M24PlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_editable_get_delegate (self->new_name), "insert-text",
                    G_CALLBACK (on_name_inserted), self);
  m24_entry_set_limit (self->new_name, M24_MAX_PLAYER_NAME);
  m24_entry_set_limit (self->name, M24_MAX_PLAYER_NAME);

  for (guint i = 0; i < M24_N_PORTRAITS; i++)
    {
      GtkWidget *button =
          m24_radio_new (m24_portrait_get_name (i), gtk_widget_get_last_child (self->portraits));

      gtk_check_button_set_child (GTK_CHECK_BUTTON (button),
                                  m24_artwork_new (m24_portrait_get_art (i)));
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_portrait_toggled), self);
      gtk_widget_set_parent (button, self->portraits);
    }
}
