/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/saveable.h"

typedef struct
{
  char *id;
  JsonObject *json;
  guint played;
} M24SaveablePrivate;

static guint changed_signal;
static guint played_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (M24Saveable, m24_saveable, G_TYPE_OBJECT)

static void
m24_saveable_finalize (GObject *object)
{
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (M24_SAVEABLE (object));

  g_free (priv->id);
  g_clear_pointer (&priv->json, json_object_unref);

  G_OBJECT_CLASS (m24_saveable_parent_class)->finalize (object);
}

static void
m24_saveable_class_init (M24SaveableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_saveable_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  played_signal = g_signal_new ("played", M24_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
m24_saveable_init (M24Saveable *self)
{
}

gpointer
m24_saveable_new (GType type, const char *id)
{
  M24Saveable *self = g_object_new (type, NULL);
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  priv->id = g_strdup (id);
  return self;
}

const char *
m24_saveable_get_id (M24Saveable *self)
{
  const M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  return priv->id;
}

JsonObject *
m24_saveable_get_json (M24Saveable *self)
{
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  if (priv->json == NULL)
    {
      priv->json = json_object_new ();
      M24_SAVEABLE_GET_CLASS (self)->save (self, priv->json);
      if (priv->played != 0)
        json_object_set_int_member (priv->json, "played", priv->played);
    }
  return priv->json;
}

gboolean
m24_saveable_load (M24Saveable *self, JsonObject *object, M24LoadFlags flags)
{
  const gboolean all_valid =
      object != NULL && M24_SAVEABLE_GET_CLASS (self)->load (self, object, flags);

  m24_saveable_changed (self);
  return all_valid;
}

gboolean
m24_saveable_can_erase (M24Saveable *self)
{
  return M24_SAVEABLE_GET_CLASS (self)->erase != NULL;
}

void
m24_saveable_erase (M24Saveable *self)
{
  g_return_if_fail (m24_saveable_can_erase (self));

  M24_SAVEABLE_GET_CLASS (self)->erase (self);
  m24_saveable_set_played (self, 0);
  m24_saveable_changed (self);
}

guint
m24_saveable_get_played (M24Saveable *self)
{
  const M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  return priv->played;
}

void
m24_saveable_set_played (M24Saveable *self, guint time)
{
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  priv->played = time;
  g_clear_pointer (&priv->json, json_object_unref);
}

void
m24_saveable_changed (M24Saveable *self)
{
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (self);

  g_clear_pointer (&priv->json, json_object_unref);
  g_signal_emit (self, changed_signal, 0);
}

void
m24_saveable_note_move (M24Saveable *self)
{
  g_signal_emit (self, played_signal, 0);
  m24_saveable_changed (self);
}
