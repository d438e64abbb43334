/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The contrast of every label with what is behind it, in a picture of each screen. */

#include <adwaita.h>
#include <math.h>
#include <stdlib.h>

#include "frame.h"
#include "screens.h"
#include "ui/window.h"

#define LEAST_CONTRAST 4.5 /* WCAG's, for ordinary text */

/* So that thin strokes have pixels of pure ink. */
#define ZOOM 2

typedef struct
{
  guint32 *pixels;
  int width;
  int height;
} Picture;

static GtkWindow *window;

/* Some pages fill themselves over several frames, or from a thread. */
static void
await_labels (void)
{
  guint n_before = 0;

  for (guint n_stable = 0; n_stable < 4; n_stable++)
    {
      g_autoptr (GPtrArray) labels = NULL;

      await_frame (window);
      labels = find_all (window, GTK_TYPE_LABEL);
      if (labels->len != n_before)
        n_stable = 0;
      n_before = labels->len;
    }
}

/* Of the frame that has just been painted. */
static Picture
take_picture (GtkWidget *content)
{
  Picture picture = { NULL, gtk_widget_get_width (content) * ZOOM,
                      gtk_widget_get_height (content) * ZOOM };
  g_autoptr (GdkPaintable) view = gtk_widget_paintable_new (GTK_WIDGET (window));
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  graphene_rect_t frame;

  g_assert_true (gtk_widget_compute_bounds (content, content, &frame));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (frame.origin.x * ZOOM, frame.origin.y * ZOOM));
  gdk_paintable_snapshot (view, snapshot, gdk_paintable_get_intrinsic_width (view) * ZOOM,
                          gdk_paintable_get_intrinsic_height (view) * ZOOM);
  node = gtk_snapshot_free_to_node (g_steal_pointer (&snapshot));
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node,
                                         &GRAPHENE_RECT_INIT (0, 0, picture.width, picture.height));
  picture.pixels = g_new (guint32, (gsize) picture.width * (gsize) picture.height);
  gdk_texture_download (texture, (guchar *) picture.pixels,
                        (gsize) picture.width * sizeof (guint32));
  return picture;
}

static double
to_luminance (guint32 channel)
{
  static double luminances[256];
  const double value = (channel & 0xff) / 255.0;
  double *luminance = &luminances[channel & 0xff];

  if (*luminance == 0)
    *luminance = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
  return *luminance;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Most of a label is its background, and its ink is what differs most from that. */
static double
measure (const Picture *picture, const graphene_rect_t *bounds)
{
  g_autoptr (GArray) luminances = g_array_new (FALSE, FALSE, sizeof (double));
  double background;

  for (int y = (int) bounds->origin.y; y < (int) (bounds->origin.y + bounds->size.height); y++)
    for (int x = (int) bounds->origin.x; x < (int) (bounds->origin.x + bounds->size.width); x++)
      {
        const guint32 pixel = picture->pixels[y * picture->width + x];
        const double luminance = 0.05 + 0.2126 * to_luminance (pixel >> 16) +
                                 0.7152 * to_luminance (pixel >> 8) + 0.0722 * to_luminance (pixel);

        g_array_append_val (luminances, luminance);
      }

  g_array_sort (luminances, compare_numbers);
  background = g_array_index (luminances, double, luminances->len / 2);
  return MAX (background / g_array_index (luminances, double, 0),
              g_array_index (luminances, double, luminances->len - 1) / background);
}

/* FALSE unless all of the text is in view. */
static gboolean
find_text (GtkWidget *label, const Picture *picture, graphene_rect_t *bounds)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (label, GTK_TYPE_VIEWPORT);
  const graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, picture->width, picture->height);
  graphene_rect_t view = whole;
  graphene_matrix_t to_window;
  PangoRectangle text;
  int x = 0;
  int y = 0;

  gtk_label_get_layout_offsets (GTK_LABEL (label), &x, &y);
  pango_layout_get_pixel_extents (gtk_label_get_layout (GTK_LABEL (label)), NULL, &text);
  if (text.width < 2 || !gtk_widget_compute_transform (label, GTK_WIDGET (window), &to_window) ||
      (viewport != NULL && !gtk_widget_compute_bounds (viewport, GTK_WIDGET (window), &view)))
    return FALSE;

  graphene_matrix_transform_bounds (
      &to_window, &GRAPHENE_RECT_INIT (x + text.x, y + text.y, text.width, text.height), bounds);
  if (!graphene_rect_contains_rect (&view, bounds))
    return FALSE;

  graphene_rect_scale (bounds, ZOOM, ZOOM, bounds);
  return graphene_rect_contains_rect (&whole, bounds);
}

static gboolean
is_meant_to_be_read (GtkWidget *label)
{
  g_autoptr (GskRenderNode) node = drawing_of (label);

  return node != NULL && gtk_widget_is_sensitive (label);
}

static void
test_contrast (gconstpointer scheme)
{
  double least = G_MAXDOUBLE;
  guint n_labels = 0;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), GPOINTER_TO_UINT (scheme));
  for (guint i = 0; screens[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) labels = NULL;
      Picture picture;

      show_screen (window, screens[i]);
      await_labels ();
      picture = take_picture (GTK_WIDGET (window));
      labels = find_all (window, GTK_TYPE_LABEL);
      for (guint k = 0; k < labels->len; k++)
        {
          graphene_rect_t bounds;
          double contrast;

          if (!is_meant_to_be_read (labels->pdata[k]) ||
              !find_text (labels->pdata[k], &picture, &bounds))
            continue;

          contrast = measure (&picture, &bounds);
          if (contrast < LEAST_CONTRAST)
            g_test_message ("%s: “%s” has %.1f", screens[i], gtk_label_get_text (labels->pdata[k]),
                            contrast);
          least = MIN (least, contrast);
          n_labels++;
        }
      g_free (picture.pixels);
    }

  g_test_message ("%u labels; the least contrast is %.1f", n_labels, least);
  g_assert_cmpuint (n_labels, >, 800);
  g_assert_cmpfloat (least, >=, LEAST_CONTRAST);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  window = open_played_game (&application);
  gtk_window_set_default_size (window, 900, 900);

  g_test_add_data_func ("/contrast/light", GUINT_TO_POINTER (ADW_COLOR_SCHEME_FORCE_LIGHT),
                        test_contrast);
  if (g_test_thorough ())
    g_test_add_data_func ("/contrast/dark", GUINT_TO_POINTER (ADW_COLOR_SCHEME_FORCE_DARK),
                          test_contrast);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
