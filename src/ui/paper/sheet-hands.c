/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/sheet-hands.h"

#define GUTTER 8.0
#define PADDING 6.0
#define NUMBER_WIDTH 20.0
#define LINE_PITCH 17.0
#define MOST_IN_TWO_COLUMNS 14
#define WIDEST_CARD 56.0
#define WIDEST_CUT_CARD 126.0
#define CUT_MARGIN 7.0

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
write_number (M24SheetPainter *painter, guint hand, M24Area area, M24TextStyle style)
{
  g_autofree char *number = g_strdup_printf ("(%u)", hand + 1);

  m24_sheet_painter_write (painter, number, area, style);
}

static void
draw_task (M24SheetPainter *painter, const M24Worksheet *worksheet, guint hand, M24Area box)
{
  const guint n_cards = count_cards_and_target (worksheet);
  const double pitch_that_fits = (box.width - 2 * PADDING - NUMBER_WIDTH) / (n_cards + 0.1);
  const double height =
      MIN (MIN (pitch_that_fits * 0.92, WIDEST_CARD) * M24_CARD_ASPECT, box.height * 0.48);
  const double width = height / M24_CARD_ASPECT;
  const double room = box.height - 2 * PADDING - height;
  const int n_lines = MAX ((int) (room / LINE_PITCH), 1);
  M24Area card = { box.x + PADDING + NUMBER_WIDTH, box.y + PADDING, width, height };

  m24_sheet_painter_frame (painter, box, 6, 0.5, 0.55);
  write_number (painter, hand, (M24Area){ box.x + PADDING - 1, card.y, NUMBER_WIDTH - 2, 12 },
                (M24TextStyle){ 10, .is_bold = TRUE });
  for (guint place = 0; place < n_cards; place++)
    {
      const M24CardPicture picture = get_picture (worksheet, hand, place);

      if (picture.kind == M24_PICTURE_TARGET)
        card.x = box.x + box.width - PADDING - width;
      m24_sheet_painter_draw_card (painter, &picture, card);
      card.x += width / 0.92;
    }

  for (int line = 1; line <= n_lines; line++)
    m24_sheet_painter_rule (painter, box.x + PADDING, card.y + height + room * line / n_lines - 1,
                            box.width - 2 * PADDING);
}

static void
draw_tasks (
    M24SheetPainter *painter, const M24Worksheet *worksheet, guint first, guint count, M24Area body)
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
                 (M24Area){ body.x + i % n_columns * across, body.y + row * down, across - GUTTER,
                            down - GUTTER });
    }
}

/* The piece of paper that holds one card. */
static M24Area
measure_piece (const M24Worksheet *worksheet, M24Area body)
{
  const double width = MIN (body.width / count_cards_and_target (worksheet), WIDEST_CUT_CARD);

  return (M24Area){ .width = width,
                    .height = (width - 2 * CUT_MARGIN) * M24_CARD_ASPECT + 3 * CUT_MARGIN };
}

/* Each piece bears its hand's number, so that a heap of them can be sorted again. */
static void
draw_pieces (
    M24SheetPainter *painter, const M24Worksheet *worksheet, guint first, guint count, M24Area body)
{
  const guint n_cards = count_cards_and_target (worksheet);
  const M24Area piece = measure_piece (worksheet, body);
  const double left = body.x + (body.width - n_cards * piece.width) / 2;
  const double width = piece.width - 2 * CUT_MARGIN;

  for (guint row = 0; row < count; row++)
    for (guint place = 0; place < n_cards; place++)
      {
        const M24CardPicture picture = get_picture (worksheet, first + row, place);
        const double x = left + place * piece.width + CUT_MARGIN;
        const double y = body.y + row * piece.height;

        write_number (painter, first + row, (M24Area){ x, y, width, 2 * CUT_MARGIN },
                      (M24TextStyle){ 7, .align = 0.5, .grey = 0.3 });
        m24_sheet_painter_draw_card (
            painter, &picture, (M24Area){ x, y + 2 * CUT_MARGIN, width, width * M24_CARD_ASPECT });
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
  cairo_set_source_rgb (painter->cr, 0.4, 0.4, 0.4);
  cairo_set_line_width (painter->cr, 0.5);
  cairo_stroke (painter->cr);
  cairo_restore (painter->cr);
}

guint
m24_sheet_count_hands_per_page (const M24Worksheet *worksheet, M24Area body)
{
  return worksheet->plan.is_for_cutting
             ? (guint) MAX (body.height / measure_piece (worksheet, body).height, 1)
             : worksheet->plan.hands_per_page;
}

void
m24_sheet_draw_hands (M24SheetPainter *painter,
                      const M24Worksheet *worksheet,
                      guint first,
                      M24Area body)
{
  const guint count =
      MIN (m24_sheet_count_hands_per_page (worksheet, body), worksheet->deals->len - first);

  (worksheet->plan.is_for_cutting ? draw_pieces : draw_tasks) (painter, worksheet, first, count,
                                                               body);
}
