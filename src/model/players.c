/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players.h"

#include <glib/gi18n.h>

#include "core/random.h"
#include "model/base/derived.h"
#include "model/base/name.h"
#include "model/roster/roster-file.h"

#define MAX_PLAYERS 100

struct _M24Players
{
  GObject parent_instance;

  char *folder;
  M24Clock *clock;
  M24Random random;
  GListStore *list;
  M24Player *current;
  gboolean was_list_unread;
  GHashTable *profiles; /* by M24Player, of those who have played since the start */
};

enum
{
  CHANGED,
  UNSAVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Players, m24_players, G_TYPE_OBJECT)

G_DEFINE_QUARK (m24_players_error, m24_players_error)

static guint
count_all (M24Players *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->list));
}

static M24Player *
player_at (M24Players *self, guint index)
{
  g_autoptr (M24Player) player = g_list_model_get_item (G_LIST_MODEL (self->list), index);

  return player;
}

static guint
count_present (M24Players *self)
{
  guint count = 0;

  for (guint i = 0; i < count_all (self); i++)
    count += !m24_player_is_removed (player_at (self, i));
  return count;
}

static M24Player *
find_first_present (M24Players *self)
{
  for (guint i = 0; i < count_all (self); i++)
    if (!m24_player_is_removed (player_at (self, i)))
      return player_at (self, i);
  return player_at (self, 0);
}

M24Profile *
m24_players_open_profile (M24Players *self, M24Player *player)
{
  M24Profile *profile = g_hash_table_lookup (self->profiles, player);

  if (profile == NULL)
    {
      g_autofree char *folder = m24_roster_file_get_folder (self->folder, player);

      profile = m24_profile_new (self->clock, m24_random_next (&self->random));
      g_hash_table_insert (self->profiles, player, profile);
      m24_profile_open (profile, folder);
    }
  return profile;
}

static void
seat (M24Players *self, M24Player *player)
{
  m24_players_open_profile (self, player);
  self->current = player;
  m24_player_set_removed (player, FALSE);
}

/* Another copy of the game may have added some. */
static void
adopt_newcomers (M24Players *self)
{
  m24_roster_file_read (self->folder, self->list, NULL);
}

static void
publish (M24Players *self)
{
  g_autoptr (GError) error = NULL;

  adopt_newcomers (self);
  m24_roster_file_write (self->folder, G_LIST_MODEL (self->list),
                         m24_player_get_number (self->current), &error);
  m24_derived_notify (self);
  g_signal_emit (self, signals[CHANGED], 0);
  if (error != NULL)
    g_signal_emit (self, signals[UNSAVED], 0, error->message);
}

static void
m24_players_finalize (GObject *object)
{
  M24Players *self = M24_PLAYERS (object);

  g_hash_table_unref (self->profiles);
  g_object_unref (self->list);
  g_object_unref (self->clock);
  g_free (self->folder);

  G_OBJECT_CLASS (m24_players_parent_class)->finalize (object);
}

static void
m24_players_class_init (M24PlayersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_players_finalize;

  m24_derived_object (klass, "current", M24_TYPE_PLAYER, G_CALLBACK (m24_players_get_current));
  m24_derived_object (klass, "profile", M24_TYPE_PROFILE, G_CALLBACK (m24_players_get_profile));
  m24_derived_boolean (klass, "several", G_CALLBACK (m24_players_are_several));

  signals[CHANGED] = g_signal_new ("changed", M24_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[UNSAVED] = g_signal_new ("unsaved", M24_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
m24_players_init (M24Players *self)
{
  self->list = g_list_store_new (M24_TYPE_PLAYER);
  self->profiles = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

M24Players *
m24_players_new (const char *folder, M24Clock *clock, guint64 seed)
{
  M24Players *self = g_object_new (M24_TYPE_PLAYERS, NULL);
  M24Player *last;

  self->folder = g_strdup (folder);
  self->clock = g_object_ref (clock);
  self->random.state = seed;

  last = m24_players_find_number (
      self, m24_roster_file_read (folder, self->list, &self->was_list_unread));
  seat (self, last != NULL && !m24_player_is_removed (last) ? last : find_first_present (self));
  m24_derived_notify (self);
  return self;
}

GArray *
m24_players_close (M24Players *self)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (M24SaveEvent));

  for (guint i = 0; i < count_all (self); i++)
    {
      M24Profile *profile = g_hash_table_lookup (self->profiles, player_at (self, i));
      g_autoptr (GArray) notices = NULL;

      if (profile == NULL)
        continue;

      m24_profile_close (profile);
      notices = m24_profile_take_notices (profile);
      g_array_append_vals (events, notices->data, notices->len);
    }
  return events;
}

GListModel *
m24_players_get_list (M24Players *self)
{
  return G_LIST_MODEL (self->list);
}

M24Player *
m24_players_get_current (M24Players *self)
{
  return self->current;
}

M24Profile *
m24_players_get_profile (M24Players *self)
{
  return g_hash_table_lookup (self->profiles, self->current);
}

gboolean
m24_players_are_several (M24Players *self)
{
  return count_present (self) > 1;
}

gboolean
m24_players_was_list_unread (M24Players *self)
{
  return self->was_list_unread;
}

M24Player *
m24_players_find (M24Players *self, const char *name)
{
  for (guint i = 0; i < count_all (self); i++)
    if (m24_player_is_called (player_at (self, i), name))
      return player_at (self, i);
  return NULL;
}

M24Player *
m24_players_find_number (M24Players *self, guint number)
{
  for (guint i = 0; i < count_all (self); i++)
    if (m24_player_get_number (player_at (self, i)) == number)
      return player_at (self, i);
  return NULL;
}

static gboolean
check_name (M24Players *self, M24Player *player, const char *name, GError **error)
{
  g_autofree char *tidy = m24_name_tidy (name, M24_MAX_PLAYER_NAME);
  M24Player *holder = m24_players_find (self, tidy);

  if (*tidy == '\0')
    g_set_error_literal (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NO_NAME,
                         _ ("A player needs a name."));
  else if (holder != NULL && holder != player)
    g_set_error (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NAME_TAKEN,
                 m24_player_is_removed (holder)
                     ? _ ("A player called %s was removed, and can be brought back.")
                     : _ ("There is a player called %s already."),
                 m24_player_get_name (holder));
  else
    return TRUE;
  return FALSE;
}

M24Player *
m24_players_add (M24Players *self, const char *name, GError **error)
{
  g_autoptr (M24Player) player = NULL;
  guint number;

  adopt_newcomers (self);
  number = m24_player_get_number (player_at (self, count_all (self) - 1)) + 1;
  if (name != NULL && !check_name (self, NULL, name, error))
    return NULL;
  if (count_present (self) >= MAX_PLAYERS || number > M24_MAX_PLAYER_NUMBER)
    {
      g_set_error_literal (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_FULL,
                           _ ("There is no room for another player."));
      return NULL;
    }

  player = m24_player_new (number);
  m24_player_set_name (player, name != NULL ? name : "");
  g_list_store_append (self->list, player);
  publish (self);
  return player;
}

void
m24_players_switch_to (M24Players *self, M24Player *player)
{
  g_return_if_fail (M24_IS_PLAYERS (self) && M24_IS_PLAYER (player));

  if (player == self->current)
    return;

  seat (self, player);
  publish (self);
}

gboolean
m24_players_rename (M24Players *self, M24Player *player, const char *name, GError **error)
{
  if (!check_name (self, player, name, error))
    return FALSE;

  m24_player_set_name (player, name);
  publish (self);
  return TRUE;
}

void
m24_players_set_portrait (M24Players *self, M24Player *player, guint portrait)
{
  if (portrait == m24_player_get_portrait (player))
    return;

  m24_player_set_portrait (player, portrait);
  publish (self);
}

void
m24_players_remove (M24Players *self, M24Player *player)
{
  g_return_if_fail (M24_IS_PLAYERS (self) && m24_players_are_several (self));

  m24_player_set_removed (player, TRUE);
  if (player == self->current)
    seat (self, find_first_present (self));
  publish (self);
}
