/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/player.h"

#include "model/base/derived-properties.h"

struct _M24Player
{
  GObject parent_instance;

  char *id;
  char *given_name;
  char *name;
  guint portrait;
  gboolean is_removed;
};

G_DEFINE_FINAL_TYPE (M24Player, m24_player, G_TYPE_OBJECT)

static char *
dup_name (M24Player *self)
{
  return g_strdup (m24_player_get_name (self));
}

static void
m24_player_finalize (GObject *object)
{
  g_free (M24_PLAYER (object)->name);
  g_free (M24_PLAYER (object)->given_name);
  g_free (M24_PLAYER (object)->id);

  G_OBJECT_CLASS (m24_player_parent_class)->finalize (object);
}

static void
m24_player_class_init (M24PlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_player_finalize;

  m24_derived_string (klass, "name", G_CALLBACK (dup_name));
  m24_derived_uint (klass, "portrait", G_CALLBACK (m24_player_get_portrait));
  m24_derived_boolean (klass, "removed", G_CALLBACK (m24_player_is_removed));
}

static void
m24_player_init (M24Player *self)
{
}

M24Player *
m24_player_new (const char *id)
{
  M24Player *self = g_object_new (M24_TYPE_PLAYER, NULL);

  self->id = g_strdup (id);
  return self;
}

const char *
m24_player_get_id (M24Player *self)
{
  return self->id;
}

const char *
m24_player_get_given_name (M24Player *self)
{
  return self->given_name;
}

const char *
m24_player_get_name (M24Player *self)
{
  return self->name;
}

guint
m24_player_get_portrait (M24Player *self)
{
  return self->portrait;
}

gboolean
m24_player_is_removed (M24Player *self)
{
  return self->is_removed;
}

void
m24_player_update (
    M24Player *self, const char *given_name, const char *name, guint portrait, gboolean is_removed)
{
  g_free (self->given_name);
  g_free (self->name);
  self->given_name = g_strdup (given_name);
  self->name = g_strdup (name);
  self->portrait = portrait % M24_N_PORTRAITS;
  self->is_removed = is_removed;
  m24_derived_notify (self);
}
