/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/decks/decks-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/deck-mode.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/progress-tiles.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/undo-offer.h"

struct _M24DecksPage
{
  M24Page parent_instance;

  M24TileGrid *full_deck;
  M24TileGrid *one_to_nine;
  M24TileGrid *children;
  M24TileGrid *standard;
  M24TileGrid *teaching;
  M24TileGrid *larger;
  M24TileGrid *own;

  M24DeckMode *mode;
};

G_DEFINE_FINAL_TYPE (M24DecksPage, m24_decks_page, M24_TYPE_PAGE)

static void
show_deck (M24ChoiceTile *tile, GParamSpec *pspec, M24DeckProgress *deck)
{
  const M24DeckSpec *spec = m24_deck_progress_get_spec (deck);
  const guint n_made = m24_deck_progress_count_made (deck, M24_LEVEL_MIXED);
  g_autofree char *summary = m24_words_for_deck (spec);
  g_autofree char *made = n_made > 0 ? m24_words_for_hands_made (n_made) : NULL;
  g_autofree char *detail = g_strjoin (
      "\n", m24_deck_progress_is_own (deck) ? summary : m24_words_for_age_group (spec), made, NULL);

  g_object_set (tile, "title", m24_words_verbatim (m24_deck_progress_get_name (deck)), "detail",
                detail, NULL);
}

static GtkWidget *
create_tile (gpointer deck, guint position)
{
  g_autofree char *emblem = m24_deck_dup_emblem (deck);
  GtkWidget *tile = g_object_new (M24_TYPE_CHOICE_TILE, "art", emblem, "action-target",
                                  g_variant_new_printf ("deck/%s", m24_deck_progress_get_id (deck)),
                                  "action-name", "win.show", NULL);

  gtk_widget_add_css_class (tile, "deck");
  g_signal_connect_object (deck, "notify", G_CALLBACK (show_deck), tile, G_CONNECT_SWAPPED);
  show_deck (M24_CHOICE_TILE (tile), NULL, deck);
  return tile;
}

static M24TileGrid *
choose_grid (M24DecksPage *self, const M24DeckSpec *spec)
{
  if (spec->flags & M24_DECK_FOR_CHILDREN)
    return self->children;
  if (spec->flags & M24_DECK_TEACHES)
    return self->teaching;
  return spec->n_cards > M24_CLASSIC_CARDS ? self->larger : self->standard;
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.toast", "s",
                              m24_deck_mode_bring_back_removed (M24_DECKS_PAGE (widget)->mode)
                                  ? _ ("The deck is back")
                                  : _ ("There is no room for another deck. Remove one first."));
}

static void
m24_decks_page_announce (M24Page *page)
{
  M24DeckProgress *removed = m24_deck_mode_get_removed (M24_DECKS_PAGE (page)->mode);
  g_autofree char *label = NULL;

  if (removed == NULL)
    return;

  /* Translators: a menu item. %s is the name of a deck or a player. */
  label = g_strdup_printf (_ ("Bring Back %s"),
                           m24_words_verbatim (m24_deck_progress_get_name (removed)));
  m24_undo_offer_make (GTK_WIDGET (page), "decks.bring-back", label);
  m24_undo_offer_present (GTK_WIDGET (page), NULL);
}

static void
m24_decks_page_constructed (GObject *object)
{
  M24DecksPage *self = M24_DECKS_PAGE (object);
  g_autoptr (GtkSliceListModel) own = NULL;
  M24Profile *profile = m24_page_get_profile (M24_PAGE (self));
  GListModel *decks;

  G_OBJECT_CLASS (m24_decks_page_parent_class)->constructed (object);

  self->mode = m24_page_lookup (M24_PAGE (self), M24_DECK_MODE_ID);
  decks = m24_deck_mode_get_decks (self->mode);
  m24_pack_tiles_fill (self->one_to_nine, profile, M24_RANGE_ONE_TO_NINE);
  m24_pack_tiles_fill (self->full_deck, profile, M24_RANGE_FULL_DECK);
  for (guint i = 0; i < M24_N_DECKS; i++)
    if ((m24_deck_specs[i].flags & M24_DECK_FROM_PACKS) == 0)
      m24_tile_grid_append (choose_grid (self, &m24_deck_specs[i]),
                            create_tile (m24_deck_mode_find (self->mode, m24_deck_specs[i].id), i));

  own = gtk_slice_list_model_new (g_object_ref (decks), M24_N_DECKS, M24_MAX_OWN_DECKS);
  m24_tile_grid_bind_model (self->own, G_LIST_MODEL (own), create_tile);
  g_object_bind_property (own, "n-items", self->own, "visible", G_BINDING_SYNC_CREATE);
}

static void
m24_decks_page_class_init (M24DecksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_decks_page_constructed;
  M24_PAGE_CLASS (klass)->announce = m24_decks_page_announce;

  gtk_widget_class_install_action (widget_class, "decks.bring-back", NULL, bring_back_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/decks/decks-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, children);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, standard);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, larger);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, own);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, teaching);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, one_to_nine);
  gtk_widget_class_bind_template_child (widget_class, M24DecksPage, full_deck);
}

static void
m24_decks_page_init (M24DecksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
