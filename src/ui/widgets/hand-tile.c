/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/hand-tile.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/small-hand.h"
#include "ui/widgets/widget-util.h"

struct _M24HandTile
{
  GtkButton parent_instance;

  M24SmallHand *cards;
  GtkLabel *caption;
  M24Art *badge;

  guint position;
  M24CaptionFunc word_caption;
};

G_DEFINE_FINAL_TYPE (M24HandTile, m24_hand_tile, GTK_TYPE_BUTTON)

static void
m24_hand_tile_class_init (M24HandTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (M24_TYPE_SMALL_HAND);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/hand-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, cards);
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, caption);
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, badge);
}

static void
m24_hand_tile_init (M24HandTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_entry (M24HandTile *self, GParamSpec *pspec, M24HandEntry *entry)
{
  static const char *const badges[] = { NULL, "m24-hint-symbolic", "m24-check-symbolic",
                                        "m24-check-symbolic" };
  static const char *const marks[] = { NULL, N_ ("made with hints"), N_ ("made with a nudge"),
                                       N_ ("made") };
  const M24Result mark = m24_hand_entry_get_mark (entry);
  g_autofree char *spoken_caption = NULL;
  g_autofree char *caption = self->word_caption (entry, self->position, &spoken_caption);
  g_autofree char *cards = m24_hand_to_string (m24_hand_entry_get_hand (entry));
  g_autoptr (GString) name = g_string_new (cards);

  g_string_replace (name, " ", ", ", 0);
  if (marks[mark] != NULL)
    g_string_append_printf (name, ", %s", _ (marks[mark]));
  if (spoken_caption != NULL)
    g_string_append_printf (name, ". %s", spoken_caption);

  gtk_label_set_label (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), badges[mark] != NULL);
  m24_art_set_icon_name (self->badge, badges[mark]);
  m24_widget_set_css_class (self, "made", mark > M24_RESULT_HINTED);
  m24_widget_set_css_class (self, "with-hints", mark == M24_RESULT_HINTED);
  m24_widget_set_css_class (self, "current", m24_hand_entry_is_current (entry));
  m24_narrator_name (self, name->str);
}

GtkWidget *
m24_hand_tile_new (M24HandEntry *entry, guint position, const char *action, M24CaptionFunc caption)
{
  M24HandTile *self = g_object_new (M24_TYPE_HAND_TILE, "action-target",
                                    g_variant_new_uint32 (position), "action-name", action, NULL);

  m24_small_hand_show (self->cards, m24_hand_entry_get_hand (entry));
  self->position = position;
  self->word_caption = caption;
  g_signal_connect_object (entry, "notify", G_CALLBACK (show_entry), self, G_CONNECT_SWAPPED);
  show_entry (self, NULL, entry);
  return GTK_WIDGET (self);
}
