/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/sheet.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "core/parse/list-phrase.h"
#include "ui/paper/paper-painter.h"
#include "ui/speech/class-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/set-words.h"

/* Lengths are in points, on paper of this width. Any other is filled with a scaled page. */
#define SHORTER_SIDE 595.0
#define MARGIN 38.0
#define TITLE_HEIGHT 56.0
#define TASK_PITCH 15.0
#define FOOTER_HEIGHT 22.0
#define KEY_PITCH 24.0
#define SHAPE_SIZE 18.0

#define GUTTER 8.0
#define PADDING 6.0
#define NUMBER_WIDTH 22.0
#define LINE_PITCH 17.0
#define EXAMPLE_HEIGHT 92.0
#define MOST_IN_TWO_COLUMNS 14
#define WIDEST_CARD 56.0

#define WIDEST_CUT_CARD 126.0
#define CUT_MARGIN 7.0

/* Large print is the same page, magnified so that its smallest text is over 18 points. */
#define LARGE_ZOOM 1.7
#define LARGE_LEAST_TEXT 11.0
#define LARGE_HANDS_PER_PAGE 3

/* One page of a worksheet. */
typedef struct
{
  const M24Worksheet *worksheet;
  M24WorksheetPlan plan;
  const M24Sheet *sheet;
  gboolean is_key;
  guint number; /* among that sheet's pages of hands, or of answers */
  guint n_pages;
  guint per_page;
  guint first; /* hand */
  guint count;
  double scale;
  double top;
  guint n_task_lines;
  M24Area body;
} Page;

static gboolean
is_large (const Page *page)
{
  return page->plan.layout == M24_LAYOUT_LARGE_PRINT;
}

/* The piece of paper that holds one card. */
static M24Area
measure_piece (const Page *page)
{
  const double width =
      MIN (page->body.width / (page->sheet->set->request.spec.n_cards + 1), WIDEST_CUT_CARD);

  return (M24Area){ .width = width,
                    .height = (width - 2 * CUT_MARGIN) * M24_CARD_ASPECT + 3 * CUT_MARGIN };
}

static guint
count_key_rows (const Page *page)
{
  return (guint) (page->body.height / KEY_PITCH);
}

static guint
count_per_page (const Page *page)
{
  if (page->is_key)
    return count_key_rows (page) * (is_large (page) ? 1 : 2);
  if (page->plan.layout == M24_LAYOUT_CUT_OUT)
    return (guint) MAX (page->body.height / measure_piece (page).height, 1);
  if (is_large (page))
    return LARGE_HANDS_PER_PAGE;

  /* A short set fills its page. */
  return MIN (page->plan.hands_per_page,
              MAX (page->sheet->set->deals->len, M24_MIN_HANDS_PER_PAGE));
}

/* The first page of one sheet's hands or answers. */
static Page
lay_out (const M24Worksheet *worksheet, M24Paper paper, guint sheet, gboolean is_key)
{
  Page page = { worksheet, worksheet->plan, &g_array_index (worksheet->sheets, M24Sheet, sheet),
                .is_key = is_key };
  const double zoom = is_large (&page) ? LARGE_ZOOM : 1;
  const double margin = MARGIN / zoom;
  double header;

  page.scale = MIN (paper.width, paper.height) / SHORTER_SIDE * zoom;
  page.top = margin;
  page.n_task_lines = is_large (&page) ? 3 : 2;
  header = TITLE_HEIGHT + page.n_task_lines * TASK_PITCH + PADDING;
  page.body = (M24Area){ margin, margin + header, paper.width / page.scale - 2 * margin,
                         paper.height / page.scale - 2 * margin - header - FOOTER_HEIGHT };
  page.per_page = count_per_page (&page);
  if (page.plan.key != (is_key ? M24_ANSWER_KEY_NONE : M24_ANSWER_KEY_ONLY))
    page.n_pages = (page.sheet->set->deals->len - 1) / page.per_page + 1;
  return page;
}

/* The pupils' pages of every sheet come first, and then the keys. Past the last page, the result's
 * number is how far past. */
static Page
find_page (const M24Worksheet *worksheet, M24Paper paper, guint number)
{
  const guint n_sheets = worksheet->sheets->len;

  for (guint part = 0; part < 2 * n_sheets; part++)
    {
      const gboolean is_key = part >= n_sheets;
      Page page = lay_out (worksheet, paper, is_key ? part - n_sheets : part, is_key);

      if (number < page.n_pages)
        {
          page.number = number;
          page.first = number * page.per_page;
          page.count = MIN (page.per_page, page.sheet->set->deals->len - page.first);
          return page;
        }
      number -= page.n_pages;
    }
  return (Page){ .number = number };
}

/* With numbers for aces and pictures, which a pupil may not know. The last is the target. */
static M24CardPicture
get_picture (const Page *page, const M24Deal *deal, guint place)
{
  const M24DeckSpec *spec = &page->sheet->set->request.spec;
  const gboolean with_pips = (spec->flags & M24_DECK_WITH_PIPS) != 0;
  M24Card cards[M24_MAX_CARDS];

  if (place == deal->hand.n_cards)
    return (M24CardPicture){ M24_PICTURE_TARGET,
                             .value = m24_rational_from_int (deal->rules.target),
                             .with_pips = with_pips };

  m24_deal_to_cards (deal, spec, cards);
  cards[place].face = M24_FACE_NUMBER;
  return (M24CardPicture){ M24_PICTURE_CARD, cards[place], .with_pips = with_pips,
                           .is_small = page->plan.layout != M24_LAYOUT_CUT_OUT };
}

static void
draw_number (M24Painter *painter, guint hand, M24Area area, M24TextStyle style)
{
  g_autofree char *number = g_strdup_printf ("(%u)", hand + 1);

  m24_paint_text (painter, number, area, style);
}

/* The heading has the rules of the set's first hand, so a hand with others says its own. */
static char *
word_other_rules (const Page *page, const M24Deal *deal)
{
  return m24_rules_equal_but_for_target (m24_hand_set_get (page->sheet->set, 0)->rules, deal->rules)
             ? NULL
             : m24_hand_set_dup_task (NULL, deal->rules);
}

/* Draws the cards after @indent, and the target at the far side. Returns the room below them. */
static M24Area
draw_hand (M24Painter *painter, const Page *page, const M24Deal *deal, M24Area box, double indent)
{
  const double pitch_that_fits = (box.width - 2 * PADDING - indent) / (deal->hand.n_cards + 1.1);
  g_autofree char *rules = word_other_rules (page, deal);
  const gboolean has_words = rules != NULL || deal == &page->worksheet->example;
  const double height = MIN (MIN (pitch_that_fits * 0.92, WIDEST_CARD) * M24_CARD_ASPECT,
                             box.height * (is_large (page) && !has_words ? 0.6 : 0.48));
  const double width = height / M24_CARD_ASPECT;
  M24Area card = { box.x + PADDING + indent, box.y + PADDING, width, height };

  m24_paint_frame (painter, box, 6, 0.5, 0.55);
  for (guint place = 0; place <= deal->hand.n_cards; place++)
    {
      const M24CardPicture picture = get_picture (page, deal, place);

      if (picture.kind == M24_PICTURE_TARGET)
        card.x = box.x + box.width - PADDING - width;
      m24_paint_card (painter, &picture, card);
      card.x += width / 0.92;
    }
  return (M24Area){ box.x + PADDING, card.y + height, box.width - 2 * PADDING,
                    box.height - 2 * PADDING - height };
}

static void
draw_task (M24Painter *painter, const Page *page, guint hand, M24Area box)
{
  const M24Deal *deal = m24_hand_set_get (page->sheet->set, hand);
  g_autofree char *rules = word_other_rules (page, deal);
  M24Area room;
  int n_lines;

  draw_number (painter, hand,
               (M24Area){ box.x + PADDING - 1, box.y + PADDING, NUMBER_WIDTH - 2, 12 },
               (M24TextStyle){ 10, .is_bold = TRUE });
  room = draw_hand (painter, page, deal, box, NUMBER_WIDTH);
  n_lines = MAX ((int) (room.height / LINE_PITCH), 1);
  if (rules != NULL)
    m24_paint_text (painter, rules,
                    (M24Area){ room.x, room.y, room.width, is_large (page) ? 26 : 12 },
                    (M24TextStyle){ .size = 8 });
  for (int line = 1; line <= n_lines; line++)
    m24_paint_rule (painter, room.x, room.y + room.height * line / n_lines - 1, room.width);
}

static gboolean
append_raised (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *exponent = g_match_info_fetch (match, 1);

  for (const char *digit = exponent; *digit != '\0'; digit++)
    g_string_append_unichar (
        text, g_utf8_get_char (g_utf8_offset_to_pointer ("⁰¹²³⁴⁵⁶⁷⁸⁹", *digit - '0')));
  return FALSE;
}

/* Takes @sum, and writes 2 ^ 3 as a textbook does. */
static char *
raise_exponents (char *sum)
{
  static M24Pattern power = { .pattern = "[ ]\\^[ ] (\\d++) (?! [ ]\\^ )" };
  g_autofree char *plain = sum;

  return g_regex_replace_eval (m24_pattern_get_regex (&power), plain, -1, 0, G_REGEX_MATCH_DEFAULT,
                               append_raised, NULL, NULL);
}

static void
draw_example (M24Painter *painter, const Page *page, M24Area box)
{
  g_autofree char *steps = raise_exponents (m24_words_for_steps (page->worksheet->example_way, 0));
  g_autofree char *sum = raise_exponents (m24_words_for_answer (page->worksheet->example_way));
  const double indent = 6 + m24_paint_text (painter, _ ("Example"),
                                            (M24Area){ box.x + PADDING, box.y + PADDING, 70, 12 },
                                            (M24TextStyle){ 10, .is_bold = TRUE });
  M24Area line = draw_hand (painter, page, &page->worksheet->example, box, indent);

  line.y += 2;
  line.height /= 2;
  m24_paint_text (painter, steps, line, (M24TextStyle){ .size = 12 });
  line.y += line.height;
  m24_paint_text (painter, sum, line, (M24TextStyle){ 12, .is_bold = TRUE });
}

static void
draw_tasks (M24Painter *painter, const Page *page)
{
  const gboolean has_example =
      page->plan.has_example && page->number == 0 && page->worksheet->example_way != NULL;
  const double band = has_example ? EXAMPLE_HEIGHT + GUTTER : 0;
  const guint n_columns = is_large (page) ? 1 : page->per_page > MOST_IN_TWO_COLUMNS ? 3 : 2;
  const guint n_rows = (page->per_page + n_columns - 1) / n_columns;
  const M24Area body = page->body;
  const double across = (body.width + GUTTER) / n_columns;
  const double down = (body.height - band + GUTTER) / n_rows;

  if (has_example)
    draw_example (painter, page, (M24Area){ body.x, body.y, body.width, EXAMPLE_HEIGHT });

  for (guint i = 0; i < page->count; i++)
    {
      const guint row = i / n_columns;

      draw_task (painter, page, page->first + i,
                 (M24Area){ body.x + i % n_columns * across, body.y + band + row * down,
                            across - GUTTER, down - GUTTER });
    }
}

/* Each piece bears its hand's number, so that they can be sorted again when mixed up. */
static void
draw_pieces (M24Painter *painter, const Page *page)
{
  const guint n_across = page->sheet->set->request.spec.n_cards + 1;
  const M24Area body = page->body;
  const M24Area piece = measure_piece (page);
  const double left = body.x + (body.width - n_across * piece.width) / 2;
  const double width = piece.width - 2 * CUT_MARGIN;

  for (guint row = 0; row < page->count; row++)
    {
      const M24Deal *deal = m24_hand_set_get (page->sheet->set, page->first + row);
      g_autofree char *rules = word_other_rules (page, deal);

      for (guint place = 0; place <= deal->hand.n_cards; place++)
        {
          const M24CardPicture picture = get_picture (page, deal, place);
          const double x = left + place * piece.width + CUT_MARGIN;
          const double y = body.y + row * piece.height;
          const gboolean has_rules = rules != NULL && place == deal->hand.n_cards;
          const double size = has_rules ? width * 0.6 : width;
          const M24Area card = { x + (width - size) / 2, y + 2 * CUT_MARGIN, size,
                                 size * M24_CARD_ASPECT };

          draw_number (painter, page->first + row, (M24Area){ x, y, width, 2 * CUT_MARGIN },
                       (M24TextStyle){ 7, .align = 0.5, .grey = 0.3 });
          m24_paint_card (painter, &picture, card);

          /* Under the target, so that they stay with the hand when it is cut up. */
          if (has_rules)
            m24_paint_paragraph (
                painter, rules,
                (M24Area){ x, card.y + card.height + 2, width, (width - size) * M24_CARD_ASPECT },
                4, (M24TextStyle){ 7, .align = 0.5 });
        }
    }

  cairo_save (painter->cr);
  cairo_set_dash (painter->cr, (const double[]){ 4, 3 }, 2, 0);
  for (guint row = 0; row <= page->count; row++)
    {
      cairo_move_to (painter->cr, left, body.y + row * piece.height);
      cairo_rel_line_to (painter->cr, n_across * piece.width, 0);
    }
  for (guint place = 0; place <= n_across; place++)
    {
      cairo_move_to (painter->cr, left + place * piece.width, body.y);
      cairo_rel_line_to (painter->cr, 0, page->count * piece.height);
    }
  m24_paint_stroke (painter, 0.5, 0.4);
  cairo_restore (painter->cr);
}

static void
draw_key (M24Painter *painter, const Page *page)
{
  const guint n_rows = count_key_rows (page);
  const double width = page->body.width * n_rows / page->per_page;

  for (guint i = 0; i < page->count; i++)
    {
      g_autofree char *sum =
          raise_exponents (m24_words_for_answer (page->sheet->ways->pdata[page->first + i]));
      const guint column = i / n_rows;
      const double x = page->body.x + column * width;
      const double y = page->body.y + i % n_rows * KEY_PITCH;

      draw_number (painter, page->first + i, (M24Area){ x, y, 28, KEY_PITCH },
                   (M24TextStyle){ 10, .is_bold = TRUE });
      m24_paint_text (painter, sum, (M24Area){ x + 34, y, width - 48, KEY_PITCH },
                      (M24TextStyle){ .size = 12 });
      m24_paint_rule (painter, x, y + KEY_PITCH, width - 14);
    }
}

static void
draw_blank (M24Painter *painter, const char *label, M24Area area)
{
  const double used = m24_paint_text (painter, label, area, (M24TextStyle){ .size = 11 }) + 5;

  m24_paint_rule (painter, area.x + used, area.y + area.height - 4, area.width - used);
}

/* A circle, a triangle or a square. */
static void
draw_shape (M24Painter *painter, guint shape, double x, double y)
{
  cairo_new_path (painter->cr);
  if (shape == 0)
    cairo_arc (painter->cr, x + SHAPE_SIZE / 2, y + SHAPE_SIZE / 2, SHAPE_SIZE / 2, 0, 2 * G_PI);
  else if (shape == 1)
    {
      cairo_move_to (painter->cr, x + SHAPE_SIZE / 2, y);
      cairo_rel_line_to (painter->cr, SHAPE_SIZE / 2, SHAPE_SIZE);
      cairo_rel_line_to (painter->cr, -SHAPE_SIZE, 0);
      cairo_close_path (painter->cr);
    }
  else
    cairo_rectangle (painter->cr, x, y, SHAPE_SIZE, SHAPE_SIZE);
  m24_paint_stroke (painter, 2, 0);
}

/* "Easy, marked with a circle". NULL unless the worksheet has three levels. */
static char *
word_level (const M24Sheet *sheet)
{
  const char *level = m24_deck_level_get_name (sheet->level);

  if (sheet->level == M24_LEVEL_MIXED)
    return NULL;

  /* Translators: in these three, %s is a level, such as “Easy”. */
  return g_strdup_printf (sheet->shape == 0   ? _ ("%s, marked with a circle")
                          : sheet->shape == 1 ? _ ("%s, marked with a triangle")
                                              : _ ("%s, marked with a square"),
                          level);
}

static void
draw_header (M24Painter *painter, const Page *page)
{
  const M24HandSet *set = page->sheet->set;
  const M24Area body = page->body;
  const M24Area blanks = { body.x, page->top + 30, body.width * 0.66, 20 };
  const M24Area note = { body.x, page->top + TITLE_HEIGHT, body.width,
                         page->n_task_lines * TASK_PITCH };
  const M24TextStyle plain = { .size = 11 };
  g_autofree char *task = m24_hand_set_dup_task (set, m24_hand_set_get (set, 0)->rules);
  g_autofree char *level = word_level (page->sheet);

  m24_paint_text (
      painter, set->title,
      (M24Area){ body.x, page->top, body.width - (level != NULL ? SHAPE_SIZE + GUTTER : 0), 22 },
      (M24TextStyle){ 22, .is_bold = TRUE });
  if (level != NULL)
    draw_shape (painter, page->sheet->shape, body.x + body.width - SHAPE_SIZE - 1, page->top + 2);

  if (page->is_key)
    {
      g_autofree char *heading = g_strjoin (" · ", _ ("Answer key"), level, NULL);

      m24_paint_text (painter, heading, (M24Area){ body.x, blanks.y, body.width, 20 },
                      (M24TextStyle){ 15, .is_bold = TRUE });
    }
  else if (page->plan.layout == M24_LAYOUT_CUT_OUT)
    m24_paint_text (painter, _ ("Cut along the dashed lines. Each row is one hand."), blanks,
                    plain);
  else
    {
      draw_blank (painter, C_ ("worksheet", "Name"), blanks);
      draw_blank (painter, C_ ("worksheet", "Date"),
                  (M24Area){ body.x + body.width * 0.7, blanks.y, body.width * 0.3, 20 });
    }
  m24_paint_paragraph (painter,
                       page->is_key ? _ ("Many hands have other right answers too.") : task, note,
                       page->n_task_lines, plain);
}

static char *
word_page (guint page, guint n_pages)
{
  return g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages);
}

/* It counts the pages of one sheet only, since their order would tell the levels. */
static void
draw_footer (M24Painter *painter, const Page *page)
{
  const char *code = page->sheet->set->code;
  /* Translators: at the foot of a worksheet. %s is the letters and digits that name its hands. */
  g_autofree char *source = code != NULL
                                ? g_strdup_printf (_ ("Play in Make 24 with the code %s"), code)
                                : g_strdup (_ ("Make 24"));
  g_autofree char *number = word_page (page->number, page->n_pages);
  const M24Area body = page->body;
  const double y = body.y + body.height + 8;

  m24_paint_text (painter, source, (M24Area){ body.x, y, body.width - 72, 14 },
                  (M24TextStyle){ .size = 10 });
  m24_paint_text (painter, number, (M24Area){ body.x + body.width - 68, y, 68, 14 },
                  (M24TextStyle){ 9, .align = 1, .grey = 0.25 });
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
  return G_MAXUINT - find_page (worksheet, paper, G_MAXUINT).number;
}

void
m24_sheet_paint (cairo_t *cr, const M24Worksheet *worksheet, M24Paper paper, guint number)
{
  const Page page = find_page (worksheet, paper, number);
  g_auto (M24Painter) painter = m24_painter_new (cr, is_large (&page) ? LARGE_LEAST_TEXT : 0);

  g_return_if_fail (page.sheet != NULL);

  cairo_save (cr);
  cairo_scale (cr, page.scale, page.scale);
  draw_header (&painter, &page);
  if (page.is_key)
    draw_key (&painter, &page);
  else if (page.plan.layout == M24_LAYOUT_CUT_OUT)
    draw_pieces (&painter, &page);
  else
    draw_tasks (&painter, &page);
  draw_footer (&painter, &page);
  cairo_restore (cr);
}

char *
m24_sheet_describe (const M24Worksheet *worksheet, M24Paper paper, guint number)
{
  const Page page = find_page (worksheet, paper, number);
  g_autofree char *page_label = word_page (number, m24_sheet_count_pages (worksheet, paper));

  /* Translators: %s is such as “Page 1 of 2”, and the numbers count hands. */
  return g_strdup_printf (page.is_key ? _ ("%s: answers %u to %u") : _ ("%s: hands %u to %u"),
                          page_label, page.first + 1, page.first + page.count);
}

char *
m24_sheet_read_aloud (const M24Worksheet *worksheet, M24Paper paper, guint number)
{
  const Page page = find_page (worksheet, paper, number);
  GString *speech = g_string_new (NULL);

  m24_words_append_take (speech, m24_sheet_describe (worksheet, paper, number));
  for (guint i = page.first; i < page.first + page.count; i++)
    {
      const M24Expr *way = page.sheet->ways->pdata[i];

      m24_words_append_take (
          speech, m24_words_for_numbered_hand (m24_hand_set_get (page.sheet->set, i), i));
      if (page.is_key)
        m24_words_append_take (speech,
                               way != NULL ? m24_words_for_way (way) : m24_words_for_answer (NULL));
    }
  return g_string_free (speech, FALSE);
}

static void
append_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

char *
m24_sheet_list_remarks (const M24Worksheet *worksheet)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < worksheet->sheets->len; i++)
    {
      const M24Sheet *sheet = &g_array_index (worksheet->sheets, M24Sheet, i);

      append_line (text, word_level (sheet));
      append_line (text, m24_words_for_repeats (sheet->set));
      append_line (text, m24_words_for_impossible (sheet->set));
    }
  return g_string_free (text, FALSE);
}
