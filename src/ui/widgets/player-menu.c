/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/player-menu.h"

#include <glib/gi18n.h>

/* With more players than this, as in a school class, only the players' page lists them. */
#define MAX_ITEMS 5

static void
add_item (GMenu *section, M24Player *player)
{
  g_autoptr (GString) label = g_string_new (NULL);
  g_autoptr (GMenuItem) item = NULL;

  /* Translators: a menu item. %s is a player's name. */
  g_string_printf (label, _ ("Switch to %s"), m24_player_get_name (player));
  g_string_replace (label, "_", "__", 0);

  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "app.player", "s", m24_player_get_name (player));
  g_menu_append_item (section, item);
}

static void
fill (GMenu *section, M24Players *players)
{
  GListModel *list = m24_players_get_list (players);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (M24Player) player = g_list_model_get_item (list, i);

      if (player != m24_players_get_current (players) && !m24_player_is_removed (player))
        g_ptr_array_add (others, g_steal_pointer (&player));
    }

  g_menu_remove_all (section);
  for (guint i = 0; i < others->len && others->len <= MAX_ITEMS; i++)
    add_item (section, g_ptr_array_index (others, i));
}

void
m24_player_menu_bind (GMenu *section, M24Players *players)
{
  g_signal_connect_object (players, "changed", G_CALLBACK (fill), section, G_CONNECT_SWAPPED);
  fill (section, players);
}
