/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/sheet.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "core/math/expr-format.h"
#include "ui/paper/sheet-hands.h"
#include "ui/speech/class-words.h"
#include "ui/speech/deck-words.h"

#define MARGIN 38.0
#define HEAD_HEIGHT 84.0
#define FOOT_HEIGHT 22.0
#define KEY_COLUMNS 2
#define KEY_PITCH 24.0

/* Any other paper is filled with a scaled page of this width. */
#define SHORTER_SIDE 595.0

M24Paper
m24_paper_get_usual (void)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (NULL);

  return (M24Paper){ gtk_paper_size_get_width (size, GTK_UNIT_POINTS),
                     gtk_paper_size_get_height (size, GTK_UNIT_POINTS) };
}

static double
get_scale (M24Paper paper)
{
  return MIN (paper.width, paper.height) / SHORTER_SIDE;
}

static M24Area
get_body (M24Paper paper)
{
  return (M24Area){ MARGIN, MARGIN + HEAD_HEIGHT, paper.width / get_scale (paper) - 2 * MARGIN,
                    paper.height / get_scale (paper) - 2 * MARGIN - HEAD_HEIGHT - FOOT_HEIGHT };
}

static guint
count_per_page (const M24Worksheet *worksheet, M24Paper paper, gboolean of_key)
{
  return of_key ? KEY_COLUMNS * (guint) (get_body (paper).height / KEY_PITCH)
                : m24_sheet_count_hands_per_page (worksheet, get_body (paper));
}

static guint
count_pages (const M24Worksheet *worksheet, M24Paper paper, gboolean of_key)
{
  return (worksheet->deals->len - 1) / count_per_page (worksheet, paper, of_key) + 1;
}

guint
m24_sheet_count_pages (const M24Worksheet *worksheet, M24Paper paper)
{
  return count_pages (worksheet, paper, FALSE) + count_pages (worksheet, paper, TRUE);
}

gboolean
m24_sheet_is_key (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  return page >= count_pages (worksheet, paper, FALSE);
}

static guint
find_first_hand (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = m24_sheet_is_key (worksheet, paper, page);

  return (page - (is_key ? count_pages (worksheet, paper, FALSE) : 0)) *
         count_per_page (worksheet, paper, is_key);
}

static void
draw_blank (M24SheetPainter *painter, const char *label, M24Area area)
{
  const double used =
      m24_sheet_painter_write (painter, label, area, (M24TextStyle){ .size = 11 }) + 5;

  m24_sheet_painter_rule (painter, area.x + used, area.y + area.height - 4, area.width - used);
}

static void
draw_head (M24SheetPainter *painter, const M24WorksheetPlan *plan, gboolean is_key, M24Area body)
{
  g_autofree char *task = m24_words_for_task (plan->request.spec.rules);
  const M24Area blanks = { body.x, MARGIN + 30, body.width * 0.66, 20 };
  const M24Area note = { body.x, MARGIN + 56, body.width, 20 };

  m24_sheet_painter_write (painter, *plan->title != '\0' ? plan->title : plan->deck_name,
                           (M24Area){ body.x, MARGIN, body.width, 22 },
                           (M24TextStyle){ 22, .is_bold = TRUE });
  if (is_key)
    {
      m24_sheet_painter_write (painter, _ ("Answer key"), blanks,
                               (M24TextStyle){ 15, .is_bold = TRUE });
      m24_sheet_painter_write (painter, _ ("Many hands have other right answers too."), note,
                               (M24TextStyle){ .size = 11 });
      return;
    }

  if (plan->is_for_cutting)
    m24_sheet_painter_write (painter, _ ("Cut along the dashed lines. Each row is one hand."),
                             blanks, (M24TextStyle){ .size = 11 });
  else
    {
      draw_blank (painter, C_ ("worksheet", "Name"), blanks);
      draw_blank (painter, C_ ("worksheet", "Date"),
                  (M24Area){ body.x + body.width * 0.7, blanks.y, body.width * 0.3, 20 });
    }
  m24_sheet_painter_write (painter, task, note, (M24TextStyle){ .size = 11 });
}

static char *
word_page (guint page, guint n_pages)
{
  return g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages);
}

static void
draw_foot (M24SheetPainter *painter, const M24WorksheetPlan *plan, const char *page, M24Area body)
{
  g_autofree char *level = m24_words_for_request (&plan->request);
  /* Translators: at the foot of a worksheet. A deck, its level, and a number. */
  g_autofree char *source = g_strdup_printf (_ ("Play these hands in Make 24: %s, %s, seed %u"),
                                             plan->deck_name, level, plan->request.seed);
  const double y = body.y + body.height + 8;

  m24_sheet_painter_write (painter, source, (M24Area){ body.x, y, body.width - 90, 14 },
                           (M24TextStyle){ 9, .grey = 0.25 });
  m24_sheet_painter_write (painter, page, (M24Area){ body.x + body.width - 80, y, 80, 14 },
                           (M24TextStyle){ 9, .align = 1, .grey = 0.25 });
}

static void
draw_key (M24SheetPainter *painter,
          const M24Worksheet *worksheet,
          guint first,
          guint per_page,
          M24Area body)
{
  const guint n_rows = per_page / KEY_COLUMNS;
  const double width = body.width / KEY_COLUMNS;

  for (guint i = 0; i < per_page && first + i < worksheet->ways->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("(%u)", first + i + 1);
      g_autofree char *sum = m24_expr_format_equation (worksheet->ways->pdata[first + i]);
      const guint column = i / n_rows;
      const double x = body.x + column * width;
      const double y = body.y + i % n_rows * KEY_PITCH;

      m24_sheet_painter_write (painter, number, (M24Area){ x, y, 28, KEY_PITCH },
                               (M24TextStyle){ 10, .is_bold = TRUE });
      m24_sheet_painter_write (painter, sum, (M24Area){ x + 34, y, width - 48, KEY_PITCH },
                               (M24TextStyle){ .size = 12 });
      m24_sheet_painter_rule (painter, x, y + KEY_PITCH, width - 14);
    }
}

void
m24_sheet_paint (cairo_t *cr, const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = m24_sheet_is_key (worksheet, paper, page);
  const guint first = find_first_hand (worksheet, paper, page);
  const M24Area body = get_body (paper);
  g_autofree char *place = word_page (page, m24_sheet_count_pages (worksheet, paper));
  g_auto (M24SheetPainter) painter = m24_sheet_painter_new (cr);

  cairo_save (cr);
  cairo_scale (cr, get_scale (paper), get_scale (paper));
  draw_head (&painter, &worksheet->plan, is_key, body);
  if (is_key)
    draw_key (&painter, worksheet, first, count_per_page (worksheet, paper, TRUE), body);
  else
    m24_sheet_draw_hands (&painter, worksheet, first, body);
  draw_foot (&painter, &worksheet->plan, place, body);
  cairo_restore (cr);
}

char *
m24_sheet_describe (const M24Worksheet *worksheet, M24Paper paper, guint page)
{
  const gboolean is_key = m24_sheet_is_key (worksheet, paper, page);
  const guint first = find_first_hand (worksheet, paper, page);
  const guint last = MIN (first + count_per_page (worksheet, paper, is_key), worksheet->deals->len);
  g_autofree char *place = word_page (page, m24_sheet_count_pages (worksheet, paper));

  /* Translators: %s is such as “Page 1 of 2”, and the numbers count hands. */
  return g_strdup_printf (is_key ? _ ("%s: answers %u to %u") : _ ("%s: hands %u to %u"), place,
                          first + 1, last);
}
