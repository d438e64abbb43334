/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/derived-properties.h"

/* Above the ids that a class gives its own properties. The getter is found through the pspec. */
#define DERIVED_ID 1000

#define GETTER g_quark_from_static_string ("m24-getter")
#define FLAGS (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

/* A property uses one of these. GValues would make every move several times as slow. */
typedef struct
{
  guint number;
  char *string;
  GObject *object;
} Value;

typedef struct
{
  GParamSpec *pspec;
  GType kind;
  GCallback get;
  gboolean is_read;
  Value last;
} Watch;

static GQuark m24_watches_quark (void);
G_DEFINE_QUARK (m24_watches, m24_watches)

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

static Value
read_value (GObject *object, GType kind, GCallback get)
{
  switch (kind)
    {
    case G_TYPE_BOOLEAN:
      return (Value){ .number = ((gboolean (*) (gpointer)) get) (object) != FALSE };
    case G_TYPE_UINT:
      return (Value){ .number = ((guint (*) (gpointer)) get) (object) };
    case G_TYPE_ENUM:
      return (Value){ .number = (guint) ((int (*) (gpointer)) get) (object) };
    case G_TYPE_STRING:
      return (Value){ .string = ((char *(*) (gpointer)) get) (object) };
    default:
      return (Value){ .object = ((gpointer (*) (gpointer)) get) (object) };
    }
}

void
m24_derived_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const GCallback get = g_param_spec_get_qdata (pspec, GETTER);
  const GType kind = G_TYPE_FUNDAMENTAL (pspec->value_type);
  const Value now = get != NULL ? read_value (object, kind, get) : (Value){ 0 };

  if (get == NULL)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (kind == G_TYPE_BOOLEAN)
    g_value_set_boolean (value, (gboolean) now.number);
  else if (kind == G_TYPE_UINT)
    g_value_set_uint (value, now.number);
  else if (kind == G_TYPE_ENUM)
    g_value_set_enum (value, (int) now.number);
  else if (kind == G_TYPE_STRING)
    g_value_take_string (value, now.string);
  else
    g_value_set_object (value, now.object);
}

static void
watch_clear (gpointer data)
{
  Watch *self = data;

  g_free (self->last.string);
  g_clear_object (&self->last.object);
}

static GArray *
get_watches (GObject *object)
{
  GArray *watches = g_object_get_qdata (object, m24_watches_quark ());
  g_autofree GParamSpec **pspecs = NULL;
  guint n_properties = 0;

  if (watches != NULL)
    return watches;

  watches = g_array_new (FALSE, FALSE, sizeof (Watch));
  g_array_set_clear_func (watches, watch_clear);
  g_object_set_qdata_full (object, m24_watches_quark (), watches, (GDestroyNotify) g_array_unref);

  pspecs = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_properties);
  for (guint i = 0; i < n_properties; i++)
    {
      const Watch watch = { .pspec = pspecs[i],
                            .kind = G_TYPE_FUNDAMENTAL (pspecs[i]->value_type),
                            .get = g_param_spec_get_qdata (pspecs[i], GETTER) };

      if (watch.get != NULL)
        g_array_append_val (watches, watch);
    }
  return watches;
}

/* Reads the property again, and says whether it has changed. */
static gboolean
watch_update (Watch *self, GObject *object)
{
  const Value now = read_value (object, self->kind, self->get);
  Watch before = *self;

  if (self->is_read && now.number == self->last.number && now.object == self->last.object &&
      g_strcmp0 (now.string, self->last.string) == 0)
    {
      g_free (now.string);
      return FALSE;
    }

  /* Without a reference, a new object could take the address of the old one unnoticed. */
  if (now.object != NULL)
    g_object_ref (now.object);
  self->last = now;
  self->is_read = TRUE;
  watch_clear (&before);
  return TRUE;
}

void
m24_derived_notify (gpointer object)
{
  GArray *watches = get_watches (object);
  gboolean is_frozen = FALSE;

  for (guint i = 0; i < watches->len; i++)
    if (watch_update (&g_array_index (watches, Watch, i), object))
      {
        /* A handler may change the object again, so none runs until all values are up to date. */
        if (!is_frozen)
          g_object_freeze_notify (object);
        is_frozen = TRUE;
        g_object_notify_by_pspec (object, g_array_index (watches, Watch, i).pspec);
      }
  if (is_frozen)
    g_object_thaw_notify (object);
}
