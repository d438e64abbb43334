/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/result-panel.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/math/expr-format.h"
#include "ui/speech/match-names.h"

#define ASPECT 2.2F /* of a result panel with a short name */
#define CLEARANCE 4

struct _M24ResultPanel
{
  AdwBin parent_instance;

  GtkWidget *trophy;
  GtkLabel *caption;
  GtkLabel *headline;
};

G_DEFINE_FINAL_TYPE (M24ResultPanel, m24_result_panel, ADW_TYPE_BIN)

static void
m24_result_panel_class_init (M24ResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "resultpanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ResultPanel, trophy);
  gtk_widget_class_bind_template_child (widget_class, M24ResultPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, M24ResultPanel, headline);
}

static void
m24_result_panel_init (M24ResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_winners (M24ResultPanel *self, M24Match *match)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_winners = 0;

  for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
    if (m24_match_is_winner (match, seat))
      {
        g_autofree char *name = m24_name_seat (m24_match_get_setup (match), seat);

        g_string_append_printf (names, "%s%s", n_winners++ > 0 ? "\n" : "", name);
      }

  gtk_label_set_label (self->caption, ngettext ("The winner", "The winners", n_winners));
  gtk_label_set_label (self->headline, names->str);
}

static void
show_way (M24ResultPanel *self, M24Match *match, const M24Expr *way)
{
  const guint *cards = m24_round_get_hand (m24_match_get_round (match))->cards;
  g_autofree char *text =
      way != NULL ? m24_expr_format_equation (way)
                  : g_strdup_printf ("%u, %u, %u, %u", cards[0], cards[1], cards[2], cards[3]);

  gtk_label_set_label (self->caption,
                       /* Translators: captions, over a sum and over four cards. */
                       way != NULL ? _ ("There was a way") : _ ("There is no way to 24 with"));
  gtk_label_set_label (self->headline, text);
}

void
m24_result_panel_show (M24ResultPanel *self, M24Match *match)
{
  const M24Phase phase = m24_match_get_phase (match);
  const M24Expr *way = NULL;
  const gboolean is_unsolved = phase == M24_PHASE_SETTLED && !m24_match_is_paused (match) &&
                               m24_match_is_unsolved (match, &way);

  gtk_widget_set_visible (GTK_WIDGET (self), is_unsolved || phase == M24_PHASE_OVER);
  gtk_widget_set_visible (self->trophy, phase == M24_PHASE_OVER);
  gtk_widget_set_direction (GTK_WIDGET (self->headline),
                            is_unsolved ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);

  if (is_unsolved)
    show_way (self, match, way);
  else if (phase == M24_PHASE_OVER)
    show_winners (self, match);
}

static float
width_in (const graphene_rect_t *room)
{
  return MIN (room->size.width, room->size.height * ASPECT);
}

graphene_rect_t
m24_result_panel_find_room (const graphene_rect_t *area, const graphene_rect_t *card)
{
  const float x = area->origin.x;
  const float y = area->origin.y;
  const float right = card->origin.x + card->size.width + CLEARANCE;
  const float below = card->origin.y + card->size.height + CLEARANCE;
  const graphene_rect_t sides[] = {
    { { x, y }, { card->origin.x - CLEARANCE - x, area->size.height } },
    { { right, y }, { x + area->size.width - right, area->size.height } },
    { { x, y }, { area->size.width, card->origin.y - CLEARANCE - y } },
    { { x, below }, { area->size.width, y + area->size.height - below } },
  };
  const graphene_rect_t *best = sides;

  for (guint i = 1; i < G_N_ELEMENTS (sides); i++)
    if (width_in (&sides[i]) > width_in (best))
      best = &sides[i];
  return *best;
}
