/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/derived.h"

/* Above the ids that a class gives its own properties. The getter is found through the pspec. */
#define DERIVED_ID 1000

#define GETTER g_quark_from_static_string ("m24-getter")
#define LAST_VALUES g_quark_from_static_string ("m24-last-values")
#define FLAGS (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

static void
install (GObjectClass *klass, GParamSpec *pspec, GCallback get)
{
  /* GObject starts each class off with none, whatever its parent has. */
  if (klass->get_property == NULL)
    klass->get_property = m24_derived_get_property;

  g_param_spec_set_qdata (pspec, GETTER, get);
  g_object_class_install_property (klass, DERIVED_ID, pspec);
}

void
m24_derived_boolean (gpointer klass, const char *name, GCallback get)
{
  install (klass, g_param_spec_boolean (name, NULL, NULL, FALSE, FLAGS), get);
}

void
m24_derived_uint (gpointer klass, const char *name, GCallback get)
{
  install (klass, g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, FLAGS), get);
}

void
m24_derived_enum (gpointer klass, const char *name, GType type, GCallback get)
{
  install (klass, g_param_spec_enum (name, NULL, NULL, type, 0, FLAGS), get);
}

void
m24_derived_object (gpointer klass, const char *name, GType type, GCallback get)
{
  install (klass, g_param_spec_object (name, NULL, NULL, type, FLAGS), get);
}

void
m24_derived_string (gpointer klass, const char *name, GCallback dup)
{
  install (klass, g_param_spec_string (name, NULL, NULL, NULL, FLAGS), dup);
}

void
m24_derived_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const GCallback get = g_param_spec_get_qdata (pspec, GETTER);

  if (get == NULL)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, ((gboolean (*) (gpointer)) get) (object));
  else if (G_VALUE_HOLDS_UINT (value))
    g_value_set_uint (value, ((guint (*) (gpointer)) get) (object));
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, ((int (*) (gpointer)) get) (object));
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_take_string (value, ((char *(*) (gpointer)) get) (object));
  else
    g_value_set_object (value, ((gpointer (*) (gpointer)) get) (object));
}

static GArray *
get_last_values (GObject *object, guint n_properties)
{
  GArray *values = g_object_get_qdata (object, LAST_VALUES);

  if (values == NULL)
    {
      values = g_array_new (FALSE, TRUE, sizeof (GValue));
      g_array_set_clear_func (values, (GDestroyNotify) g_value_unset);
      g_array_set_size (values, n_properties);
      g_object_set_qdata_full (object, LAST_VALUES, values, (GDestroyNotify) g_array_unref);
    }
  return values;
}

/* Replaces @last, and says whether that changed it. */
static gboolean
update (GObject *object, GParamSpec *pspec, GValue *last)
{
  g_auto (GValue) before = *last;

  *last = (GValue) G_VALUE_INIT;
  m24_derived_get_property (object, DERIVED_ID, g_value_init (last, pspec->value_type), pspec);
  return !G_IS_VALUE (&before) || g_param_values_cmp (pspec, &before, last) != 0;
}

void
m24_derived_notify (gpointer object)
{
  guint n_properties = 0;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_properties);
  GArray *last_values = get_last_values (object, n_properties);

  /* A handler may change the object again, so none runs until all values are up to date. */
  g_object_freeze_notify (object);
  for (guint i = 0; i < n_properties; i++)
    if (g_param_spec_get_qdata (pspecs[i], GETTER) != NULL &&
        update (object, pspecs[i], &g_array_index (last_values, GValue, i)))
      g_object_notify_by_pspec (object, pspecs[i]);
  g_object_thaw_notify (object);
}
