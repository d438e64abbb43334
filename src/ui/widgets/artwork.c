/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/artwork.h"

#include "ui/base/compat.h"
#include "ui/widgets/widget-util.h"

/* So that resizing the window does not draw every picture again at every size. */
#define LARGE_SIZE 64
#define LARGE_STEP 32

struct _M24Artwork
{
  GtkWidget parent_instance;

  char *icon_name;
  GtkIconPaintable *icon;
  int icon_pixels;
};

enum
{
  PROP_ICON_NAME = 1,
};

G_DEFINE_FINAL_TYPE (M24Artwork, m24_artwork, GTK_TYPE_WIDGET)

static int
count_pixels (GtkWidget *widget, int size)
{
  const int pixels = m24_widget_count_pixels (widget, size);

  return pixels <= LARGE_SIZE ? pixels : (pixels + LARGE_STEP - 1) / LARGE_STEP * LARGE_STEP;
}

static int
get_size (GtkWidget *widget)
{
  return MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
}

/* FALSE if there is nothing to draw. */
static gboolean
find_icon (M24Artwork *self, GtkIconLookupFlags flags)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int pixels = count_pixels (widget, get_size (widget));

  if (self->icon_name == NULL || pixels <= 0)
    return FALSE;

  if (self->icon == NULL || self->icon_pixels != pixels)
    {
      GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (widget));

      g_clear_object (&self->icon);
      self->icon = gtk_icon_theme_lookup_icon (theme, self->icon_name, NULL, pixels, 1,
                                               gtk_widget_get_direction (widget), flags);
      self->icon_pixels = pixels;
    }
  return TRUE;
}

/* Threads draw the pictures while the rest is laid out. */
static void
m24_artwork_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  find_icon (M24_ARTWORK (widget), GTK_ICON_LOOKUP_PRELOAD);
}

static void
m24_artwork_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24Artwork *self = M24_ARTWORK (widget);
  const int size = get_size (widget);
  const int left = (gtk_widget_get_width (widget) - size) / 2;
  const int top = (gtk_widget_get_height (widget) - size) / 2;
  const GdkRGBA color = m24_compat_get_color (widget);

  if (!find_icon (self, 0))
    return;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) left, (float) top));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (self->icon), snapshot, size,
                                            size, (GdkRGBA[]){ color, color, color, color }, 4);
}

static void
m24_artwork_finalize (GObject *object)
{
  g_free (M24_ARTWORK (object)->icon_name);
  g_clear_object (&M24_ARTWORK (object)->icon);

  G_OBJECT_CLASS (m24_artwork_parent_class)->finalize (object);
}

static void
m24_artwork_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ICON_NAME)
    m24_artwork_set_icon_name (M24_ARTWORK (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_artwork_class_init (M24ArtworkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = m24_artwork_finalize;
  object_class->set_property = m24_artwork_set_property;
  widget_class->size_allocate = m24_artwork_size_allocate;
  widget_class->snapshot = m24_artwork_snapshot;

  g_object_class_install_property (object_class, PROP_ICON_NAME,
                                   g_param_spec_string ("icon-name", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_artwork_init (M24Artwork *self)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

GtkWidget *
m24_artwork_new (const char *icon_name)
{
  return g_object_new (M24_TYPE_ARTWORK, "icon-name", icon_name, NULL);
}

void
m24_artwork_set_icon_name (M24Artwork *self, const char *icon_name)
{
  if (g_strcmp0 (self->icon_name, icon_name) == 0)
    return;

  g_free (self->icon_name);
  self->icon_name = g_strdup (icon_name);
  g_clear_object (&self->icon);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
