/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/sheet.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "core/math/expr.h"
#include "ui/speech/class-words.h"
#include "ui/speech/deck-words.h"
#include "ui/widgets/card-painter.h"

#define FAMILY "Cantarell, Adwaita Sans, Sans"

/* Text is laid out this large and then scaled, so that no glyph is rounded to a pixel. */
#define LAYOUT_SIZE 200.0

/* Lengths are in points. */
#define MARGIN 38.0
#define HEADER_HEIGHT 84.0
#define FOOTER_HEIGHT 22.0
#define KEY_COLUMNS 2
#define KEY_PITCH 24.0

/* Any other paper is filled with a scaled page of this width. */
#define SHORTER_SIDE 595.0

#define GUTTER 8.0
#define PADDING 6.0
#define NUMBER_WIDTH 20.0
#define LINE_PITCH 17.0
#define MOST_IN_TWO_COLUMNS 14
#define WIDEST_CARD 56.0
#define WIDEST_CUT_CARD 126.0
#define CUT_MARGIN 7.0

typedef struct
{
  cairo_t *cr;
  PangoLayout *text;
  PangoLayout *cards;
} Painter;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} Area;

typedef struct
{
  double size;
  gboolean is_bold;
  double align; /* from 0 for the left to 1 for the right */
  double grey;  /* 0 is black */
} TextStyle;

static Painter
painter_new (cairo_t *cr)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FAMILY " Bold");

  return (Painter){ cr, m24_card_painter_new_layout (font), m24_card_painter_new_layout (font) };
}

static void
painter_clear (Painter *self)
{
  g_clear_object (&self->text);
  g_clear_object (&self->cards);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Painter, painter_clear)

/* One line of plain text, midway down @area, and smaller if it must be. Returns its width. */
static double
draw_text (Painter *self, const char *text, Area area, TextStyle style)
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
  scale = MIN (style.size / LAYOUT_SIZE, area.width / MAX (width, 1));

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

static void
stroke (Painter *self, double thickness, double grey)
{
  cairo_set_source_rgb (self->cr, grey, grey, grey);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
}

/* A faint line to write on. */
static void
draw_rule (Painter *self, double x, double y, double width)
{
  cairo_move_to (self->cr, x, y);
  cairo_rel_line_to (self->cr, width, 0);
  stroke (self, 0.5, 0.65);
}

static void
draw_frame (Painter *self, Area area, double radius, double thickness, double grey)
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
  stroke (self, thickness, grey);
}

/* As outlines, so that a PDF reader does not speak the number again. Each card's are recorded once
 * for the whole document, since a PDF then holds them once. */
static void
draw_corners (Painter *self, const M24Card *card)
{
  static const cairo_user_data_key_t key;
  GHashTable *recordings = cairo_get_user_data (self->cr, &key);
  gpointer name = GUINT_TO_POINTER (card->value << 8 | card->suit);

  if (recordings == NULL)
    {
      recordings = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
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
      g_hash_table_insert (recordings, name, recording);
    }

  cairo_set_source_surface (self->cr, g_hash_table_lookup (recordings, name), 0, 0);
  cairo_paint (self->cr);
}

/* With its edge, and as wide as @area. */
static void
draw_card (Painter *self, const M24CardPicture *picture, Area area)
{
  const gboolean is_target = picture->kind == M24_PICTURE_TARGET;
  const gboolean is_red = m24_card_picture_is_red (picture);
  M24CardPicture middle = *picture;

  /* The heavy edge sets the target apart without colour, and the red is dark enough to copy. */
  draw_frame (self, area, area.width / 10, is_target ? 0.8 + area.width / 40 : 0.7,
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

static guint
count_cards_and_target (const M24Worksheet *worksheet)
{
  return worksheet->plan.request.spec.n_cards + 1;
}

/* With numbers for aces and pictures, which a pupil may not know. The last is the target. */
static M24CardPicture
get_picture (const M24Worksheet *worksheet, guint hand, guint place)
{
  const M24DeckSpec *spec = &worksheet->plan.request.spec;
  const M24Deal *deal = &g_array_index (worksheet->deals, M24Deal, hand);
  const gboolean with_pips = (spec->flags & M24_DECK_WITH_PIPS) != 0;
  M24Card cards[M24_MAX_CARDS];

  if (place == deal->hand.n_cards)
    return (M24CardPicture){ M24_PICTURE_TARGET,
                             .value = m24_rational_from_int (deal->rules.target),
                             .with_pips = with_pips };

  m24_deal_to_cards (deal, spec, cards);
  cards[place].face = M24_FACE_NUMBER;
  return (M24CardPicture){ M24_PICTURE_CARD, cards[place], .with_pips = with_pips,
                           .is_small = !worksheet->plan.is_for_cutting };
}

static void
draw_number (Painter *painter, guint hand, Area area, TextStyle style)
{
  g_autofree char *number = g_strdup_printf ("(%u)", hand + 1);

  draw_text (painter, number, area, style);
}

static void
draw_task (Painter *painter, const M24Worksheet *worksheet, guint hand, Area box)
{
  const guint n_cards = count_cards_and_target (worksheet);
  const double pitch_that_fits = (box.width - 2 * PADDING - NUMBER_WIDTH) / (n_cards + 0.1);
  const double height =
      MIN (MIN (pitch_that_fits * 0.92, WIDEST_CARD) * M24_CARD_ASPECT, box.height * 0.48);
  const double width = height / M24_CARD_ASPECT;
  const double room = box.height - 2 * PADDING - height;
  const int n_lines = MAX ((int) (room / LINE_PITCH), 1);
  Area card = { box.x + PADDING + NUMBER_WIDTH, box.y + PADDING, width, height };

  draw_frame (painter, box, 6, 0.5, 0.55);
  draw_number (painter, hand, (Area){ box.x + PADDING - 1, card.y, NUMBER_WIDTH - 2, 12 },
               (TextStyle){ 10, .is_bold = TRUE });
  for (guint place = 0; place < n_cards; place++)
    {
      const M24CardPicture picture = get_picture (worksheet, hand, place);

      if (picture.kind == M24_PICTURE_TARGET)
        card.x = box.x + box.width - PADDING - width;
      draw_card (painter, &picture, card);
      card.x += width / 0.92;
    }

  for (int line = 1; line <= n_lines; line++)
    draw_rule (painter, box.x + PADDING, card.y + height + room * line / n_lines - 1,
               box.width - 2 * PADDING);
}

static void
draw_tasks (Painter *painter, const M24Worksheet *worksheet, guint first, guint count, Area body)
{
  const guint per_page = worksheet->plan.hands_per_page;
  const guint n_columns = per_page > MOST_IN_TWO_COLUMNS ? 3 : 2;
  const guint n_rows = (per_page + n_columns - 1) / n_columns;
  const double across = (body.width + GUTTER) / n_columns;
  const double down = (body.height + GUTTER) / n_rows;

  for (guint i = 0; i < count; i++)
    {
      const guint row = i / n_columns;

      draw_task (painter, worksheet, first + i,
                 (Area){ body.x + i % n_columns * across, body.y + row * down, across - GUTTER,
                         down - GUTTER });
    }
}

/* The piece of paper that holds one card. */
static Area
measure_piece (const M24Worksheet *worksheet, Area body)
{
  const double width = MIN (body.width / count_cards_and_target (worksheet), WIDEST_CUT_CARD);

  return (Area){ .width = width,
                 .height = (width - 2 * CUT_MARGIN) * M24_CARD_ASPECT + 3 * CUT_MARGIN };
}

/* Each piece bears its hand's number, so that they can be sorted again when mixed up. */
static void
draw_pieces (Painter *painter, const M24Worksheet *worksheet, guint first, guint count, Area body)
{
  const guint n_cards = count_cards_and_target (worksheet);
  const Area piece = measure_piece (worksheet, body);
  const double left = body.x + (body.width - n_cards * piece.width) / 2;
  const double width = piece.width - 2 * CUT_MARGIN;

  for (guint row = 0; row < count; row++)
    for (guint place = 0; place < n_cards; place++)
      {
        const M24CardPicture picture = get_picture (worksheet, first + row, place);
        const double x = left + place * piece.width + CUT_MARGIN;
        const double y = body.y + row * piece.height;

        draw_number (painter, first + row, (Area){ x, y, width, 2 * CUT_MARGIN },
                     (TextStyle){ 7, .align = 0.5, .grey = 0.3 });
        draw_card (painter, &picture,
                   (Area){ x, y + 2 * CUT_MARGIN, width, width * M24_CARD_ASPECT });
      }

  cairo_save (painter->cr);
  cairo_set_dash (painter->cr, (const double[]){ 4, 3 }, 2, 0);
  for (guint row = 0; row <= count; row++)
    {
      cairo_move_to (painter->cr, left, body.y + row * piece.height);
      cairo_rel_line_to (painter->cr, n_cards * piece.width, 0);
    }
  for (guint place = 0; place <= n_cards; place++)
    {
      cairo_move_to (painter->cr, left + place * piece.width, body.y);
      cairo_rel_line_to (painter->cr, 0, count * piece.height);
    }
  stroke (painter, 0.5, 0.4);
  cairo_restore (painter->cr);
}

static double
get_scale (M24Paper paper)
{
  return MIN (paper.width, paper.height) / SHORTER_SIDE;
}

static Area
get_body (M24Paper paper)
{
  return (Area){ MARGIN, MARGIN + HEADER_HEIGHT, paper.width / get_scale (paper) - 2 * MARGIN,
                 paper.height / get_scale (paper) - 2 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT };
}

static guint
count_per_page (const M24Worksheet *worksheet, M24Paper paper, gboolean of_key)
{
  const Area body = get_body (paper);

  if (of_key)
    return KEY_COLUMNS * (guint) (body.height / KEY_PITCH);
  if (worksheet->plan.is_for_cutting)
    return (guint) MAX (body.height / measure_piece (worksheet, body).height, 1);
  return worksheet->plan.hands_per_page;
}

static guint
count_pages (const M24Worksheet *worksheet, M24Paper paper, gboolean of_key)
{
  return (worksheet->deals->len - 1) / count_per_page (worksheet, paper, of_key) + 1;
}

static gboolean
is_key_page (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  return page >= count_pages (worksheet, paper, FALSE);
}

static guint
find_first_hand (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = is_key_page (worksheet, paper, page);

  return (page - (is_key ? count_pages (worksheet, paper, FALSE) : 0)) *
         count_per_page (worksheet, paper, is_key);
}

static void
draw_blank (Painter *painter, const char *label, Area area)
{
  const double used = draw_text (painter, label, area, (TextStyle){ .size = 11 }) + 5;

  draw_rule (painter, area.x + used, area.y + area.height - 4, area.width - used);
}

static void
draw_header (Painter *painter, const M24WorksheetPlan *plan, gboolean is_key, Area body)
{
  g_autofree char *task = m24_words_for_task (plan->request.spec.rules);
  const Area blanks = { body.x, MARGIN + 30, body.width * 0.66, 20 };
  const Area note = { body.x, MARGIN + 56, body.width, 20 };

  draw_text (painter, *plan->title != '\0' ? plan->title : plan->deck_name,
             (Area){ body.x, MARGIN, body.width, 22 }, (TextStyle){ 22, .is_bold = TRUE });
  if (is_key)
    {
      draw_text (painter, _ ("Answer key"), blanks, (TextStyle){ 15, .is_bold = TRUE });
      draw_text (painter, _ ("Many hands have other right answers too."), note,
                 (TextStyle){ .size = 11 });
      return;
    }

  if (plan->is_for_cutting)
    draw_text (painter, _ ("Cut along the dashed lines. Each row is one hand."), blanks,
               (TextStyle){ .size = 11 });
  else
    {
      draw_blank (painter, C_ ("worksheet", "Name"), blanks);
      draw_blank (painter, C_ ("worksheet", "Date"),
                  (Area){ body.x + body.width * 0.7, blanks.y, body.width * 0.3, 20 });
    }
  draw_text (painter, task, note, (TextStyle){ .size = 11 });
}

static char *
word_page (guint page, guint n_pages)
{
  return g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages);
}

static void
draw_footer (Painter *painter, const M24WorksheetPlan *plan, const char *page, Area body)
{
  g_autofree char *level = m24_words_for_request (&plan->request);
  /* Translators: at the foot of a worksheet. A deck, its level, and a number. */
  g_autofree char *source = g_strdup_printf (_ ("Play these hands in Make 24: %s, %s, seed %u"),
                                             plan->deck_name, level, plan->request.seed);
  const double y = body.y + body.height + 8;

  draw_text (painter, source, (Area){ body.x, y, body.width - 90, 14 },
             (TextStyle){ 9, .grey = 0.25 });
  draw_text (painter, page, (Area){ body.x + body.width - 80, y, 80, 14 },
             (TextStyle){ 9, .align = 1, .grey = 0.25 });
}

static void
draw_key (Painter *painter, const M24Worksheet *worksheet, guint first, guint per_page, Area body)
{
  const guint n_rows = per_page / KEY_COLUMNS;
  const double width = body.width / KEY_COLUMNS;

  for (guint i = 0; i < per_page && first + i < worksheet->ways->len; i++)
    {
      g_autofree char *sum = m24_expr_format_equation (worksheet->ways->pdata[first + i]);
      const guint column = i / n_rows;
      const double x = body.x + column * width;
      const double y = body.y + i % n_rows * KEY_PITCH;

      draw_number (painter, first + i, (Area){ x, y, 28, KEY_PITCH },
                   (TextStyle){ 10, .is_bold = TRUE });
      draw_text (painter, sum, (Area){ x + 34, y, width - 48, KEY_PITCH },
                 (TextStyle){ .size = 12 });
      draw_rule (painter, x, y + KEY_PITCH, width - 14);
    }
}

M24Paper
m24_paper_get_usual (void)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (NULL);

  return (M24Paper){ gtk_paper_size_get_width (size, GTK_UNIT_POINTS),
                     gtk_paper_size_get_height (size, GTK_UNIT_POINTS) };
}

guint
m24_sheet_count_pages (const M24Worksheet *worksheet, M24Paper paper)
{
  return count_pages (worksheet, paper, FALSE) + count_pages (worksheet, paper, TRUE);
}

void
m24_sheet_paint (cairo_t *cr, const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = is_key_page (worksheet, paper, page);
  const guint first = find_first_hand (worksheet, paper, page);
  const guint per_page = count_per_page (worksheet, paper, is_key);
  const guint count = MIN (per_page, worksheet->deals->len - first);
  const Area body = get_body (paper);
  g_autofree char *page_label = word_page (page, m24_sheet_count_pages (worksheet, paper));
  g_auto (Painter) painter = painter_new (cr);

  cairo_save (cr);
  cairo_scale (cr, get_scale (paper), get_scale (paper));
  draw_header (&painter, &worksheet->plan, is_key, body);
  if (is_key)
    draw_key (&painter, worksheet, first, per_page, body);
  else if (worksheet->plan.is_for_cutting)
    draw_pieces (&painter, worksheet, first, count, body);
  else
    draw_tasks (&painter, worksheet, first, count, body);
  draw_footer (&painter, &worksheet->plan, page_label, body);
  cairo_restore (cr);
}

char *
m24_sheet_describe (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = is_key_page (worksheet, paper, page);
  const guint first = find_first_hand (worksheet, paper, page);
  const guint last = MIN (first + count_per_page (worksheet, paper, is_key), worksheet->deals->len);
  g_autofree char *page_label = word_page (page, m24_sheet_count_pages (worksheet, paper));

  /* Translators: %s is such as “Page 1 of 2”, and the numbers count hands. */
  return g_strdup_printf (is_key ? _ ("%s: answers %u to %u") : _ ("%s: hands %u to %u"),
                          page_label, first + 1, last);
}
