/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/card-view.h"

#include "ui/base/compat.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/cached-image.h"
#include "ui/widgets/widget-util.h"

struct _M24CardView
{
  GtkWidget parent_instance;

  GtkWidget *face_art;
  M24CardPicture picture;
  M24CachedImage image;
};

G_DEFINE_FINAL_TYPE (M24CardView, m24_card_view, GTK_TYPE_WIDGET)

void
m24_card_draw_image (cairo_t *cr, GtkWidget *widget, gconstpointer picture)
{
  g_autoptr (PangoLayout) layout = m24_card_painter_new_layout (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));

  cairo_scale (cr, 1 / M24_CARD_WIDTH, 1 / M24_CARD_HEIGHT);
  m24_card_paint (cr, layout, picture);
}

static void
m24_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24CardView *self = M24_CARD_VIEW (widget);
  const GdkRGBA color = m24_compat_get_color (widget);

  m24_cached_image_snapshot (
      &self->image, snapshot, widget,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      &color, m24_card_draw_image, &self->picture);
  gtk_widget_snapshot_child (widget, self->face_art, snapshot);
}

static void
m24_card_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24CardView *self = M24_CARD_VIEW (widget);
  const int size = width * (self->picture.kind == M24_PICTURE_BACK ? 70 : 56) / 100;
  const int top = self->picture.kind == M24_PICTURE_BACK ? (height - size) / 2 : height / 10;

  gtk_widget_measure (self->face_art, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->face_art, &(GtkAllocation){ (width - size) / 2, top, size, size },
                            -1);
}

static void
m24_card_view_dispose (GObject *object)
{
  m24_cached_image_clear (&M24_CARD_VIEW (object)->image);
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_card_view_parent_class)->dispose (object);
}

static void
m24_card_view_class_init (M24CardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_card_view_dispose;
  widget_class->snapshot = m24_card_view_snapshot;
  widget_class->size_allocate = m24_card_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_card_view_init (M24CardView *self)
{
  self->face_art = m24_artwork_new (NULL);
  gtk_widget_set_parent (self->face_art, GTK_WIDGET (self));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  self->picture.kind = M24_PICTURE_VALUE; /* so that the back counts as a change */
  m24_card_view_show_back (self);
}

GtkWidget *
m24_card_view_new (void)
{
  return g_object_new (M24_TYPE_CARD_VIEW, NULL);
}

static gboolean
pictures_equal (const M24CardPicture *a, const M24CardPicture *b)
{
  return a->kind == b->kind && m24_card_equal (&a->card, &b->card) &&
         m24_rational_equal (a->value, b->value) && a->with_pips == b->with_pips &&
         a->op == b->op && a->right == b->right && a->is_small == b->is_small;
}

void
m24_card_view_show (M24CardView *self, const M24CardPicture *picture)
{
  static const char *const face_arts[] = {
    NULL, NULL, "m24-face-jack", "m24-face-queen", "m24-face-king", "m24-face-joker"
  };
  const M24CardPictureKind kind = picture->kind;
  const char *face_art = kind == M24_PICTURE_CARD ? face_arts[picture->card.face] : NULL;

  if (pictures_equal (&self->picture, picture))
    return;

  self->picture = *picture;
  m24_cached_image_clear (&self->image);
  m24_artwork_set_icon_name (M24_ARTWORK (self->face_art),
                             kind == M24_PICTURE_BACK ? "m24-card-back" : face_art);
  m24_widget_set_css_class (self, "back", kind == M24_PICTURE_BACK);
  m24_widget_set_css_class (self, "merged", kind == M24_PICTURE_VALUE);
  m24_widget_set_css_class (self, "goal", kind == M24_PICTURE_TARGET);
  m24_widget_set_css_class (self, "red", m24_card_picture_is_red (picture));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
m24_card_view_show_card (M24CardView *self, const M24Card *card)
{
  m24_card_view_show (self, &(M24CardPicture){ M24_PICTURE_CARD, .card = *card });
}

void
m24_card_view_show_back (M24CardView *self)
{
  m24_card_view_show (self, &(M24CardPicture){ .kind = M24_PICTURE_BACK });
}
