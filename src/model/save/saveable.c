/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/saveable.h"

typedef struct
{
  char *id;
  JsonObject *json;
  guint played;
} M24SaveablePrivate;

enum
{
  PROP_ID = 1,
};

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
m24_saveable_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24SaveablePrivate *priv = m24_saveable_get_instance_private (M24_SAVEABLE (object));

  if (id == PROP_ID)
    priv->id = g_value_dup_string (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_saveable_class_init (M24SaveableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = m24_saveable_finalize;
  object_class->set_property = m24_saveable_set_property;

  g_object_class_install_property (
      object_class, PROP_ID,
      g_param_spec_string ("id", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  changed_signal = g_signal_new ("changed", M24_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  played_signal = g_signal_new ("played", M24_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
m24_saveable_init (M24Saveable *self)
{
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
