/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pack-tile.h"

#include "ui/speech/tally.h"
#include "ui/widgets/choice-tile.h"

static void
show_tally (M24ChoiceTile *tile, GParamSpec *pspec, M24PackMode *mode)
{
  const guint n_made = m24_pack_mode_count_made (mode);
  const guint n_hands = m24_pack_mode_get_pack (mode)->n_hands;
  g_autofree char *detail = m24_words_for_count (n_made, n_hands);
  g_autofree char *emblem = m24_pack_dup_emblem (mode);

  g_object_set (tile, "detail", detail, "art", emblem, NULL);
  m24_choice_tile_set_fraction (tile, (double) n_made / n_hands);
}

GtkWidget *
m24_pack_tile_new (gpointer mode, guint position)
{
  GtkWidget *tile = g_object_new (
      M24_TYPE_CHOICE_TILE, "title", m24_pack_tier_get_name (m24_pack_mode_get_pack (mode)->tier),
      "action-target", g_variant_new_printf ("pack/%s", m24_saveable_get_id (mode)), "action-name",
      "win.show", NULL);

  g_signal_connect_object (mode, "notify::n-made", G_CALLBACK (show_tally), tile,
                           G_CONNECT_SWAPPED);
  show_tally (M24_CHOICE_TILE (tile), NULL, mode);
  return tile;
}

char *
m24_pack_dup_emblem (M24PackMode *mode)
{
  if (m24_pack_mode_is_finished (mode))
    return g_strdup ("m24-trophy");
  return g_strconcat ("m24-level-", m24_pack_tier_get_id (m24_pack_mode_get_pack (mode)->tier),
                      NULL);
}
