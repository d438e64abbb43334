/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-place.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/settings.h"
#include "ui/speech/braille-name.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

struct _M24CardPlace
{
  GtkButton parent_instance;

  GtkWidget *slot;
  GtkWidget *card;
  GtkWidget *key;
  GtkWidget *hint_badge;

  guint index;
  gboolean is_empty;
  M24CardTransform transform;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (M24CardPlace,
                               m24_card_place,
                               GTK_TYPE_BUTTON,
                               m24_braille_name_add_caret (g_define_type_id);)

static void
allocate_badge (GtkWidget *badge, int center_x, int center_y)
{
  GtkRequisition size;

  if (!gtk_widget_should_layout (badge))
    return;

  gtk_widget_get_preferred_size (badge, NULL, &size);
  gtk_widget_size_allocate (badge,
                            &(GtkAllocation){ center_x - size.width / 2, center_y - size.height / 2,
                                              size.width, size.height },
                            -1);
}

static void
allocate_filling (GtkWidget *child, int width, int height, GskTransform *transform)
{
  gtk_widget_get_preferred_size (child, NULL, NULL);
  gtk_widget_allocate (child, width, height, -1, transform);
}

static void
m24_card_place_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24CardPlace *self = M24_CARD_PLACE (widget);
  const graphene_point_t center = GRAPHENE_POINT_INIT ((float) width / 2, (float) height / 2);
  GskTransform *transform = gsk_transform_translate (NULL, &self->transform.offset);

  transform = gsk_transform_translate (transform, &center);
  transform = gsk_transform_rotate (transform, self->transform.degrees);
  transform = gsk_transform_scale (transform, self->transform.scale, self->transform.scale);
  transform = gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-center.x, -center.y));

  allocate_filling (self->slot, width, height, NULL);
  allocate_filling (self->card, width, height, transform);
  allocate_badge (self->key, width / 2, height + 2);
  allocate_badge (self->hint_badge, width - 4, 4);
}

static void
m24_card_place_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_card_place_parent_class)->dispose (object);
}

static void
m24_card_place_class_init (M24CardPlaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_card_place_dispose;
  widget_class->size_allocate = m24_card_place_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "place");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/card-place.ui");
  gtk_widget_class_bind_template_child (widget_class, M24CardPlace, slot);
  gtk_widget_class_bind_template_child (widget_class, M24CardPlace, card);
  gtk_widget_class_bind_template_child (widget_class, M24CardPlace, key);
  gtk_widget_class_bind_template_child (widget_class, M24CardPlace, hint_badge);
}

static void
m24_card_place_init (M24CardPlace *self)
{
  self->transform = M24_CARD_AT_REST;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);

  /* A button holds one child of its own, and these are four. */
  gtk_widget_set_parent (self->slot, GTK_WIDGET (self));
  gtk_widget_set_parent (self->card, GTK_WIDGET (self));
  gtk_widget_set_parent (self->key, GTK_WIDGET (self));
  gtk_widget_set_parent (self->hint_badge, GTK_WIDGET (self));
  g_settings_bind (m24_settings (), "show-keys", self->key, "visible", G_SETTINGS_BIND_GET);
}

M24CardPlace *
m24_card_place_new (guint index)
{
  M24CardPlace *self = g_object_new (M24_TYPE_CARD_PLACE, NULL);
  g_autofree char *key = g_strdup_printf ("%u", index + 1);

  self->index = index;
  gtk_label_set_label (GTK_LABEL (self->key), key);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "table.pick");
  m24_card_place_show (self, NULL, NULL);
  return self;
}

static void
update_card_visibility (M24CardPlace *self)
{
  gtk_widget_set_opacity (
      self->card, self->is_empty && !self->transform.is_leaving ? 0 : self->transform.opacity);

  /* A card at rest hides its slot, which then need not be drawn. */
  m24_widget_set_css_class (self, "covered",
                            !self->is_empty && self->transform.offset.x == 0 &&
                                self->transform.offset.y == 0);
}

static char *
name_place (M24CardPlace *self, M24Round *round)
{
  const M24Expr *expr = round != NULL ? m24_round_get_place (round, self->index) : NULL;
  g_autofree char *value = NULL;

  if (round != NULL && expr == NULL)
    return g_strdup_printf (_ ("Place %u: empty"), self->index + 1);

  value = round != NULL ? m24_words_for_number (expr->value) : g_strdup (_ ("face down"));
  if (round != NULL && m24_round_get_held (round) == self->index)
    /* Translators: spoken. A place from 1 to 6, then the card that is picked up there. */
    return g_strdup_printf (_ ("Card %u: %s, held"), self->index + 1, value);
  /* Translators: spoken. A place from 1 to 6, then its card or “face down”. */
  return g_strdup_printf (_ ("Card %u: %s"), self->index + 1, value);
}

static gboolean
is_hinted (M24CardPlace *self, M24Round *round)
{
  const M24Hints *hints = m24_round_get_hints (round);

  return hints->way != NULL && hints->kind >= M24_HINT_CARDS && m24_round_is_open (round) &&
         (hints->next.from == self->index || hints->next.to == self->index);
}

static void
show_card (M24CardPlace *self, M24Round *round, const M24Expr *expr)
{
  const M24RoundFlags with_pips =
      m24_expr_is_card (expr) ? M24_ROUND_WITH_PIPS : M24_ROUND_FOR_CHILDREN;
  const M24CardPicture picture =
      m24_card_picture_of (expr, &m24_round_get_cards (round)[self->index],
                           (m24_round_get_flags (round) & with_pips) != 0);

  m24_card_view_show (M24_CARD_VIEW (self->card), &picture);
}

static void
show_picture (M24CardPlace *self, M24Round *round)
{
  const M24Expr *expr = round != NULL ? m24_round_get_place (round, self->index) : NULL;
  const gboolean is_made = round != NULL && m24_round_get_state (round) == M24_ROUND_MADE;
  const gboolean hinted = round != NULL && is_hinted (self, round);

  self->is_empty = round != NULL && expr == NULL;

  /* An emptied place keeps its picture, to be seen leaving. */
  if (round == NULL)
    m24_card_view_show_back (M24_CARD_VIEW (self->card));
  else if (expr != NULL)
    show_card (self, round, expr);

  update_card_visibility (self);
  gtk_widget_set_visible (self->hint_badge, hinted);
  m24_widget_set_css_class (self, "hinted", hinted);
  m24_widget_set_css_class (self, "empty", self->is_empty);
  m24_widget_set_css_class (self, "made",
                            is_made && (expr == NULL || expr == m24_round_get_last_card (round)));
}

void
m24_card_place_show (M24CardPlace *self, M24Round *round, M24Round *replay)
{
  g_autofree char *name = name_place (self, round);

  show_picture (self, replay != NULL ? replay : round);
  m24_widget_set_css_class (self, "held",
                            round != NULL && m24_round_get_held (round) == self->index);
  m24_widget_set_css_class (self, "idle",
                            round == NULL || !m24_round_can_lift (round, self->index));
  m24_widget_set_css_class (self, "aimed-at",
                            round != NULL && m24_round_get_drop_target (round) == self->index);
  /* A child would read a key's number as part of the card. */
  gtk_widget_set_child_visible (self->key, round == NULL || !m24_round_is_for_children (round));
  m24_braille_name_set (self, name);
}

void
m24_card_place_set_transform (M24CardPlace *self, M24CardTransform transform)
{
  self->transform = transform;
  update_card_visibility (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  /* The place itself grows as its winning card moves to the middle, and its card must not blur. */
  if (gtk_widget_has_css_class (GTK_WIDGET (self), "made"))
    gtk_widget_queue_draw (self->card);
}

guint
m24_card_place_get_index (M24CardPlace *self)
{
  return self->index;
}
