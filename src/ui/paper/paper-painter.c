/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/paper-painter.h"

#define FAMILY "Cantarell, Adwaita Sans, Sans"

/* Text is laid out this large and then scaled, so that no glyph is rounded to a pixel. */
#define LAYOUT_SIZE 200.0

M24Painter
m24_painter_new (cairo_t *cr, double least_text_size)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FAMILY " Bold");

  return (M24Painter){ cr, m24_card_painter_new_layout (font), m24_card_painter_new_layout (font),
                       least_text_size };
}

void
m24_painter_clear (M24Painter *self)
{
  g_clear_object (&self->text);
  g_clear_object (&self->cards);
}

double
m24_paint_text (M24Painter *self, const char *text, M24Area area, M24TextStyle style)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FAMILY);
  double baseline;
  double scale;
  int width = 0;

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->text, font);
  pango_layout_set_text (self->text, text, -1);
  pango_layout_get_pixel_size (self->text, &width, NULL);
  baseline = pango_units_to_double (pango_layout_get_baseline (self->text));
  scale = MIN (MAX (style.size, self->least_text_size) / LAYOUT_SIZE, area.width / MAX (width, 1));

  cairo_save (self->cr);
  cairo_set_source_rgb (self->cr, style.grey, style.grey, style.grey);
  cairo_translate (self->cr, area.x + (area.width - width * scale) * style.align,
                   area.y + area.height / 2);
  cairo_scale (self->cr, scale, scale);
  cairo_move_to (self->cr, 0, 0.35 * LAYOUT_SIZE - baseline);
  pango_cairo_show_layout (self->cr, self->text);
  cairo_restore (self->cr);
  return width * scale;
}

void
m24_paint_paragraph (
    M24Painter *self, const char *text, M24Area area, guint n_lines, M24TextStyle style)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FAMILY);
  g_autoptr (PangoLayout) lines = pango_layout_copy (self->text);
  const double size = MAX (style.size, self->least_text_size);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (lines, font);
  pango_layout_set_text (lines, text, -1);
  pango_layout_set_width (lines, pango_units_from_double (area.width * LAYOUT_SIZE / size));

  area.height /= n_lines;
  for (guint i = 0; i < MIN (n_lines, (guint) pango_layout_get_line_count (lines)); i++)
    {
      const PangoLayoutLine *line = pango_layout_get_line_readonly (lines, (int) i);

      /* The last line takes all that is left. */
      g_autofree char *part = i + 1 < n_lines
                                  ? g_strndup (text + line->start_index, (gsize) line->length)
                                  : g_strdup (text + line->start_index);

      m24_paint_text (self, g_strchomp (part), area, style);
      area.y += area.height;
    }
}

void
m24_paint_stroke (M24Painter *self, double thickness, double grey)
{
  cairo_set_source_rgb (self->cr, grey, grey, grey);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
}

void
m24_paint_rule (M24Painter *self, double x, double y, double width)
{
  cairo_move_to (self->cr, x, y);
  cairo_rel_line_to (self->cr, width, 0);
  m24_paint_stroke (self, 0.5, 0.65);
}

void
m24_paint_frame (M24Painter *self, M24Area area, double radius, double thickness, double grey)
{
  const double left = area.x + radius;
  const double right = area.x + area.width - radius;
  const double top = area.y + radius;
  const double bottom = area.y + area.height - radius;

  cairo_new_path (self->cr);
  cairo_arc (self->cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (self->cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (self->cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
  m24_paint_stroke (self, thickness, grey);
}

/* As outlines, so that a PDF reader does not speak the number again. Each card's are recorded once
 * for the whole document, since a PDF then holds them once. */
static void
draw_corners (M24Painter *self, const M24Card *card)
{
  static const cairo_user_data_key_t key;
  GHashTable *recordings = cairo_get_user_data (self->cr, &key);
  g_autofree char *name = m24_card_to_code (card);

  if (recordings == NULL)
    {
      recordings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify) cairo_surface_destroy);
      cairo_set_user_data (self->cr, &key, recordings, (cairo_destroy_func_t) g_hash_table_unref);
    }

  if (!g_hash_table_contains (recordings, name))
    {
      cairo_surface_t *recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, M24_CARD_WIDTH, M24_CARD_HEIGHT });
      cairo_t *cr = cairo_create (recording);

      cairo_set_source (cr, cairo_get_source (self->cr));
      m24_card_paint_corners (cr, self->cards, card);
      cairo_destroy (cr);
      g_hash_table_insert (recordings, g_strdup (name), recording);
    }

  cairo_set_source_surface (self->cr, g_hash_table_lookup (recordings, name), 0, 0);
  cairo_paint (self->cr);
}

void
m24_paint_card (M24Painter *self, const M24CardPicture *picture, M24Area area)
{
  const gboolean is_target = picture->kind == M24_PICTURE_TARGET;
  const gboolean is_red = m24_card_picture_is_red (picture);
  M24CardPicture middle = *picture;

  /* The heavy edge sets the target apart without colour, and the red is dark enough to copy. */
  m24_paint_frame (self, area, area.width / 10, is_target ? 0.8 + area.width / 40 : 0.7,
                   is_target ? 0 : 0.25);
  cairo_save (self->cr);
  cairo_translate (self->cr, area.x, area.y);
  cairo_scale (self->cr, area.width / M24_CARD_WIDTH, area.width / M24_CARD_WIDTH);
  cairo_set_source_rgb (self->cr, is_red ? 0.62 : 0, 0, is_red ? 0.08 : 0);
  middle.is_small = TRUE;
  m24_card_paint (self->cr, self->cards, &middle);
  if (!is_target && !picture->is_small && !picture->with_pips)
    draw_corners (self, &picture->card);
  cairo_restore (self->cr);
}
