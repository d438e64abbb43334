/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/merge-picture.h"

#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

struct _M24MergePicture
{
  GtkBox parent_instance;

  M24CardView *cards[3];
  GtkLabel *sign;
  GtkLabel *equals;
};

G_DEFINE_FINAL_TYPE (M24MergePicture, m24_merge_picture, GTK_TYPE_BOX)

static void
m24_merge_picture_class_init (M24MergePictureClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mergepicture");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static GtkLabel *
append_sign (M24MergePicture *self, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static M24CardView *
append_card (M24MergePicture *self)
{
  GtkWidget *card = m24_card_view_new ();

  gtk_box_append (GTK_BOX (self), card);
  return M24_CARD_VIEW (card);
}

static void
m24_merge_picture_init (M24MergePicture *self)
{
  self->cards[0] = append_card (self);
  self->sign = append_sign (self, "?");
  self->cards[1] = append_card (self);
  self->equals = append_sign (self, "=");
  self->cards[2] = append_card (self);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

static void
show_merge (M24MergePicture *self, M24Round *round, M24Merge merge, M24HintKind kind)
{
  gtk_label_set_label (self->sign, kind == M24_HINT_STEP ? m24_op_get_symbol (merge.op) : "?");
  for (guint i = 0; i < 2; i++)
    {
      const guint place = i == 0 ? merge.from : merge.to;
      M24CardPicture picture = { .kind = M24_PICTURE_BACK };

      if (kind != M24_HINT_IDEA)
        picture = m24_card_picture_of (m24_round_get_place (round, place),
                                       &m24_round_get_cards (round)[place], TRUE);
      m24_card_view_show (self->cards[i], &picture);
    }
}

/* With no @value, a cross. */
static void
show_result (M24MergePicture *self, const M24Rational *value)
{
  gtk_label_set_label (self->equals, value != NULL ? "=" : "✘");
  m24_widget_set_css_class (self->equals, "refused", value == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->cards[2]), value != NULL);
  if (value != NULL)
    m24_card_view_show (self->cards[2],
                        &(M24CardPicture){ M24_PICTURE_VALUE, .value = *value, .with_pips = TRUE });
}

gboolean
m24_merge_picture_show_hint (M24MergePicture *self, M24Round *round)
{
  const M24Hints *hints = m24_round_get_hints (round);
  M24Expr *cards[M24_MAX_CARDS];
  const gboolean is_last = m24_history_list_cards (m24_round_get_history (round), cards) == 2;
  M24Rational value;

  if (!m24_round_is_for_children (round) || hints->way == NULL || hints->kind > M24_HINT_STEP)
    return FALSE;

  m24_rational_apply (m24_round_get_place (round, hints->next.from)->value, hints->next.op,
                      m24_round_get_place (round, hints->next.to)->value, &value);
  show_merge (self, round, hints->next, is_last ? MAX (hints->kind, M24_HINT_CARDS) : hints->kind);
  show_result (self, &value);
  return TRUE;
}

gboolean
m24_merge_picture_show_refusal (M24MergePicture *self, M24Round *round, const M24RoundEvent *event)
{
  if (!m24_round_is_for_children (round) || event->refusal != M24_REFUSAL_NEGATIVE)
    return FALSE;

  show_merge (self, round, event->merge, M24_HINT_STEP);
  show_result (self, NULL);
  return TRUE;
}
