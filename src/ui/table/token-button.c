/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/token-button.h"

#include <glib/gi18n.h>

#include "ui/base/compat.h"
#include "ui/speech/braille-name.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/cached-image.h"
#include "ui/widgets/widget-util.h"

#define N_NOTCHES 8

struct _M24TokenButton
{
  GtkButton parent_instance;

  M24Op op;
  M24CachedImage image;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (M24TokenButton,
                               m24_token_button,
                               GTK_TYPE_BUTTON,
                               m24_braille_name_add_caret (g_define_type_id);)

/* The signs are drawn, not set in a font, in a circle of radius 1. */

static void
trace_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
draw_sign (cairo_t *cr, M24Op op)
{
  if (op == M24_OP_MULTIPLY)
    cairo_rotate (cr, G_PI_4);

  if (op == M24_OP_POWER)
    {
      trace_line (cr, -0.28, 0.16, 0, -0.26);
      cairo_line_to (cr, 0.28, 0.16);
    }
  else
    trace_line (cr, -0.35, 0, 0.35, 0);

  if (op == M24_OP_ADD || op == M24_OP_MULTIPLY)
    trace_line (cr, 0, -0.35, 0, 0.35);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.15);
  cairo_stroke (cr);

  if (op == M24_OP_DIVIDE)
    {
      cairo_arc (cr, 0, -0.29, 0.105, 0, 2 * G_PI);
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0.29, 0.105, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
draw_edge (cairo_t *cr)
{
  cairo_set_line_width (cr, 0.19);
  for (int i = 0; i < N_NOTCHES; i++)
    {
      const double angle = (i + 0.5) * 2 * G_PI / N_NOTCHES;

      cairo_arc (cr, 0, 0, 0.905, angle - 0.17, angle + 0.17);
      cairo_stroke (cr);
    }

  cairo_set_line_width (cr, 0.03);
  cairo_arc (cr, 0, 0, 0.69, 0, 2 * G_PI);
  cairo_stroke (cr);
}

static void
draw (cairo_t *cr, GtkWidget *widget, gconstpointer data)
{
  const GdkRGBA color = m24_compat_get_color (widget);

  cairo_scale (cr, 0.5, 0.5);
  cairo_translate (cr, 1, 1);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.75);
  draw_edge (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  draw_sign (cr, M24_TOKEN_BUTTON (widget)->op);
}

static void
m24_token_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA color = m24_compat_get_color (widget);

  m24_cached_image_snapshot (
      &M24_TOKEN_BUTTON (widget)->image, snapshot, widget,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      &color, draw, NULL);
}

static void
m24_token_button_finalize (GObject *object)
{
  m24_cached_image_clear (&M24_TOKEN_BUTTON (object)->image);

  G_OBJECT_CLASS (m24_token_button_parent_class)->finalize (object);
}

static void
m24_token_button_class_init (M24TokenButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_token_button_finalize;
  widget_class->snapshot = m24_token_button_snapshot;

  gtk_widget_class_set_css_name (widget_class, "token");
}

static void
m24_token_button_init (M24TokenButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

M24TokenButton *
m24_token_button_new (M24Op op)
{
  M24TokenButton *self = g_object_new (M24_TYPE_TOKEN_BUTTON, NULL);

  self->op = op;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", op);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "table.token");
  return self;
}

void
m24_token_button_show (M24TokenButton *self, M24Round *round)
{
  const M24Hints *hints = round != NULL ? m24_round_get_hints (round) : NULL;
  M24Op op;
  const gboolean is_chosen = round != NULL && m24_round_get_token (round, &op) && op == self->op;
  /* Translators: spoken. %s is a token, such as “plus”. */
  g_autofree char *name =
      g_strdup_printf (is_chosen ? _ ("%s, chosen") : "%s", m24_words_for_op (self->op));

  gtk_widget_set_visible (
      GTK_WIDGET (self),
      m24_rules_allow (round != NULL ? m24_round_get_rules (round) : M24_STANDARD_RULES, self->op));
  m24_braille_name_set (self, name);
  m24_widget_set_css_class (self, "chosen", is_chosen);
  m24_widget_set_css_class (self, "idle", round == NULL || !m24_round_awaits_token (round));
  m24_widget_set_css_class (self, "hinted",
                            hints != NULL && hints->way != NULL && hints->kind >= M24_HINT_STEP &&
                                m24_round_is_open (round) && hints->next.op == self->op);
}

M24Op
m24_token_button_get_op (M24TokenButton *self)
{
  return self->op;
}
