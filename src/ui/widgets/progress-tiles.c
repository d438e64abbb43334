/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/progress-tiles.h"

#include "ui/speech/math-words.h"
#include "ui/widgets/choice-tile.h"

static void
show_pack_progress (M24ChoiceTile *tile, GParamSpec *pspec, M24PackMode *mode)
{
  const guint n_made = m24_pack_mode_count_made (mode);
  const guint n_hands = m24_pack_mode_get_pack (mode)->n_hands;
  g_autofree char *detail = m24_words_for_count (n_made, n_hands);
  g_autofree char *emblem = m24_pack_dup_emblem (mode);

  g_object_set (tile, "detail", detail, "art", emblem, NULL);
  m24_choice_tile_set_fraction (tile, (double) n_made / n_hands);
}

static GtkWidget *
create_pack_tile (gpointer mode, guint position)
{
  GtkWidget *tile = g_object_new (
      M24_TYPE_CHOICE_TILE, "title", m24_pack_tier_get_name (m24_pack_mode_get_pack (mode)->tier),
      "action-target", g_variant_new_printf ("pack/%s", m24_saveable_get_id (mode)), "action-name",
      "win.show", NULL);

  g_signal_connect_object (mode, "notify::n-made", G_CALLBACK (show_pack_progress), tile,
                           G_CONNECT_SWAPPED);
  show_pack_progress (M24_CHOICE_TILE (tile), NULL, mode);
  return tile;
}

void
m24_pack_tiles_fill (M24TileGrid *grid, M24Profile *profile, M24PackRange range)
{
  g_autoptr (GListModel) packs = m24_profile_list_packs (profile, range);

  m24_tile_grid_bind_model (grid, packs, create_pack_tile);
}

char *
m24_pack_dup_emblem (M24PackMode *mode)
{
  if (m24_pack_mode_is_finished (mode))
    return g_strdup ("m24-trophy");
  return g_strconcat ("m24-level-", m24_pack_tier_get_id (m24_pack_mode_get_pack (mode)->tier),
                      NULL);
}

static void
show_course_progress (M24ChoiceTile *tile, GParamSpec *pspec, M24CourseMode *course)
{
  g_autofree char *detail =
      m24_words_for_count_made (m24_course_mode_count_made (course), M24_COURSE_LENGTH);

  g_object_set (tile, "detail", detail, NULL);
  m24_choice_tile_set_fraction (tile,
                                (double) m24_course_mode_count_made (course) / M24_COURSE_LENGTH);
}

GtkWidget *
m24_course_tile_new (M24CourseMode *course, const char *title)
{
  g_autofree char *art =
      g_strconcat ("m24-tactic-", m24_tactic_get_id (m24_course_mode_get_tactic (course)), NULL);
  GtkWidget *tile =
      g_object_new (M24_TYPE_CHOICE_TILE, "art", art, "title", title, "action-target",
                    g_variant_new_printf ("play/%s", m24_saveable_get_id (M24_SAVEABLE (course))),
                    "action-name", "win.show", NULL);

  g_signal_connect_object (course, "notify::n-made", G_CALLBACK (show_course_progress), tile,
                           G_CONNECT_SWAPPED);
  show_course_progress (M24_CHOICE_TILE (tile), NULL, course);
  return tile;
}
