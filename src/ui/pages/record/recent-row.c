/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/recent-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/card-row.h"

struct _M24RecentRow
{
  AdwBin parent_instance;

  M24CardRow *cards;
  GtkLabel *target;
  GtkLabel *result;
  GtkWidget *replay;
  GtkWidget *again;
};

G_DEFINE_FINAL_TYPE (M24RecentRow, m24_recent_row, ADW_TYPE_BIN)

static void
m24_recent_row_class_init (M24RecentRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "recentrow");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/record/recent-row.ui");
  gtk_widget_class_bind_template_child (widget_class, M24RecentRow, cards);
  gtk_widget_class_bind_template_child (widget_class, M24RecentRow, target);
  gtk_widget_class_bind_template_child (widget_class, M24RecentRow, result);
  gtk_widget_class_bind_template_child (widget_class, M24RecentRow, replay);
  gtk_widget_class_bind_template_child (widget_class, M24RecentRow, again);
}

static void
m24_recent_row_init (M24RecentRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

M24RecentRow *
m24_recent_row_new (guint index)
{
  M24RecentRow *self = g_object_new (M24_TYPE_RECENT_ROW, NULL);

  g_object_set (self->replay, "action-target", g_variant_new_uint32 (index), "action-name",
                "record.replay", NULL);
  g_object_set (self->again, "action-target", g_variant_new_uint32 (index), "action-name",
                "record.try-again", NULL);
  return self;
}

static void
name_button (M24RecentRow *self, GtkWidget *button, const char *label, const M24Hand *hand)
{
  g_autofree char *cards = m24_hand_to_string (hand);
  g_autoptr (GString) list = g_string_new (cards);
  g_autoptr (GString) name = g_string_new (label);

  g_string_replace (list, " ", ", ", 0);
  m24_words_append (name, list->str);
  m24_words_append (name, gtk_label_get_label (self->target));
  m24_words_append (name, gtk_label_get_label (self->result));
  m24_narrator_name (button, name->str);
}

void
m24_recent_row_show (M24RecentRow *self, const M24Attempt *attempt)
{
  g_autofree char *target = NULL;
  M24Card cards[M24_MAX_CARDS];

  gtk_widget_set_visible (GTK_WIDGET (self), attempt != NULL);
  if (attempt == NULL)
    return;

  target = g_strdup_printf (_ ("Target %u"), attempt->rules.target);
  m24_cards_from_hand (&attempt->hand, cards);
  m24_card_row_show (self->cards, cards, attempt->hand.n_cards);
  gtk_label_set_label (self->target, target);
  gtk_label_set_label (self->result, m24_words_for_result (attempt->result));
  gtk_widget_set_visible (self->replay, *attempt->sum != '\0');
  name_button (self, self->replay, _ ("Watch"), &attempt->hand);
  name_button (self, self->again, _ ("Try Again"), &attempt->hand);
}
