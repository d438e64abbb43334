/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/felt-background.h"

#include "config.h"
#include "ui/widgets/widget-util.h"

/* Without a GPU, a move redraws all that lies under the cards. So the layers are widgets of their
 * own, which GTK need not draw again when the game changes, and the wood and the rounded corners
 * are drawn only along the edges. The sizes are those of the style sheet. */
#define RIM 8
#define CORNER 16
#define OVERLAP 4

struct _M24FeltBackground
{
  AdwBin parent_instance;

  GtkWidget *wood;
  GtkWidget *cloth;
  GtkWidget *lip;
  GtkViewport *viewport;
};

static void m24_felt_background_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24FeltBackground,
                               m24_felt_background,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_felt_background_buildable_init))

static void
m24_felt_background_add_child (GtkBuildable *buildable,
                               GtkBuilder *builder,
                               GObject *child,
                               const char *type)
{
  gtk_viewport_set_child (M24_FELT_BACKGROUND (buildable)->viewport, GTK_WIDGET (child));
}

static void
m24_felt_background_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_felt_background_add_child;
}

static void
snapshot_part (GtkWidget *layer, GtkSnapshot *snapshot, const graphene_rect_t *part)
{
  gtk_snapshot_push_clip (snapshot, part);
  gtk_widget_snapshot_child (gtk_widget_get_parent (layer), layer, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_end (M24FeltBackground *self,
              GtkSnapshot *snapshot,
              const graphene_rect_t *end,
              const GskRoundedRect *inside)
{
  snapshot_part (self->wood, snapshot, end);
  gtk_snapshot_push_rounded_clip (snapshot, inside);
  snapshot_part (self->cloth, snapshot, end);
  gtk_snapshot_pop (snapshot);
  snapshot_part (self->lip, snapshot, end);
}

static void
m24_felt_background_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24FeltBackground *self = M24_FELT_BACKGROUND (widget);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const float side = RIM + OVERLAP;
  const float top = RIM + CORNER;
  GskRoundedRect inside;

  gsk_rounded_rect_init_from_rect (
      &inside, &GRAPHENE_RECT_INIT (RIM, RIM, width - 2 * RIM, height - 2 * RIM), CORNER);
  snapshot_part (self->wood, snapshot, &GRAPHENE_RECT_INIT (0, 0, side, height));
  snapshot_part (self->wood, snapshot, &GRAPHENE_RECT_INIT (width - side, 0, side, height));
  snapshot_end (self, snapshot, &GRAPHENE_RECT_INIT (0, 0, width, top + OVERLAP), &inside);
  snapshot_end (self, snapshot,
                &GRAPHENE_RECT_INIT (0, height - top - OVERLAP, width, top + OVERLAP), &inside);
  snapshot_part (self->cloth, snapshot, &GRAPHENE_RECT_INIT (0, top, width, height - 2 * top));
  snapshot_part (self->lip, snapshot, &GRAPHENE_RECT_INIT (0, top, side, height - 2 * top));
  snapshot_part (self->lip, snapshot,
                 &GRAPHENE_RECT_INIT (width - side, top, side, height - 2 * top));

  gtk_widget_snapshot_child (widget, adw_bin_get_child (ADW_BIN (self)), snapshot);
}

static void
m24_felt_background_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_felt_background_parent_class)->dispose (object);
}

static void
m24_felt_background_class_init (M24FeltBackgroundClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_felt_background_dispose;
  widget_class->snapshot = m24_felt_background_snapshot;

  gtk_widget_class_set_css_name (widget_class, "rim");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/felt-background.ui");
  gtk_widget_class_bind_template_child (widget_class, M24FeltBackground, viewport);
}

static GtkWidget *
add_layer (M24FeltBackground *self, const char *css_class)
{
  GtkWidget *layer =
      g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (layer, css_class);
  gtk_widget_insert_before (layer, GTK_WIDGET (self), adw_bin_get_child (ADW_BIN (self)));
  return layer;
}

static void
m24_felt_background_init (M24FeltBackground *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->wood = add_layer (self, "wood");
  self->cloth = add_layer (self, "cloth");
  self->lip = add_layer (self, "lip");
}
