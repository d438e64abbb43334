/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/home-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/pack-mode.h"
#include "model/modes/run-mode.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/util.h"

struct _M24HomePage
{
  M24Page parent_instance;

  M24DayBanner *day_banner;
  M24TileGrid *one_to_nine_grid;
  M24TileGrid *full_deck_grid;
  GtkWidget *run_tile;
};

G_DEFINE_FINAL_TYPE (M24HomePage, m24_home_page, M24_TYPE_PAGE)

static M24TileGrid *
grid_of (M24HomePage *self, M24Set set)
{
  return set == M24_SET_ONE_TO_NINE ? self->one_to_nine_grid : self->full_deck_grid;
}

static void
add_pack (M24HomePage *self, const M24Pack *pack)
{
  g_autofree char *id = m24_pack_mode_id_for (pack);
  g_autofree char *screen = g_strconcat ("pack/", id, NULL);
  GtkWidget *tile = g_object_new (M24_TYPE_CHOICE_TILE, "title", m24_level_get_name (pack->level),
                                  "action-target", g_variant_new_string (screen), "action-name",
                                  "win.show", NULL);

  m24_tile_grid_append (grid_of (self, pack->set), tile);
}

static void
show_pack (M24HomePage *self, const M24Pack *pack)
{
  GtkWidget *tile = m24_tile_grid_get_tile (grid_of (self, pack->set), pack->level);
  const guint n_made = m24_progress_count_made (
      m24_profile_get_progress (m24_page_get_profile (M24_PAGE (self))), pack);
  /* Translators: how many of a pack's hands have been made. */
  g_autofree char *detail = g_strdup_printf (_ ("%u of %u"), n_made, pack->n_hands);
  g_autofree char *art = g_strconcat ("m24-level-", m24_level_get_id (pack->level), NULL);

  g_object_set (tile, "detail", detail, "art", n_made == pack->n_hands ? "m24-trophy" : art, NULL);
  m24_choice_tile_set_fraction (M24_CHOICE_TILE (tile), (double) n_made / pack->n_hands);
}

static void
for_each_pack (M24HomePage *self, void (*func) (M24HomePage *self, const M24Pack *pack))
{
  for (M24Set set = 0; set < M24_N_SETS; set++)
    for (M24Level level = 0; level < M24_N_LEVELS; level++)
      func (self, m24_pack_get (set, level));
}

static void
show_records (M24HomePage *self)
{
  const guint best = m24_run_mode_get_best (
      m24_profile_lookup (m24_page_get_profile (M24_PAGE (self)), M24_RUN_MODE_ID));
  g_autofree char *with_best =
      g_strdup_printf (_ ("Make 24 or call No Answer. Best run: %u"), best);

  for_each_pack (self, show_pack);
  g_object_set (self->run_tile, "detail", best > 0 ? with_best : _ ("Make 24 or call No Answer"),
                NULL);
}

/* A save from elsewhere may be merged in while the page is on show. */
static void
on_records_changed (M24HomePage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show_records (self);
}

static gboolean
m24_home_page_open (M24Page *page, const char *argument)
{
  m24_mode_enter (m24_profile_lookup (m24_page_get_profile (page), M24_DAILY_MODE_ID));
  show_records (M24_HOME_PAGE (page));
  return TRUE;
}

static void
m24_home_page_greet (M24Page *page)
{
  if (!m24_widget_contains_focus (M24_HOME_PAGE (page)->day_banner))
    return;

  m24_narrator_say_take (GTK_WIDGET (page), m24_mode_dup_title (m24_profile_lookup (
                                                m24_page_get_profile (page), M24_DAILY_MODE_ID)));
  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_day_banner_describe (M24_HOME_PAGE (page)->day_banner));
}

static void
m24_home_page_constructed (GObject *object)
{
  M24Profile *profile = m24_page_get_profile (M24_PAGE (object));

  G_OBJECT_CLASS (m24_home_page_parent_class)->constructed (object);

  m24_day_banner_set_mode (M24_HOME_PAGE (object)->day_banner,
                           m24_profile_lookup (profile, M24_DAILY_MODE_ID));
  g_signal_connect_object (m24_profile_get_progress (profile), "changed",
                           G_CALLBACK (on_records_changed), object, G_CONNECT_SWAPPED);
  g_signal_connect_object (m24_profile_lookup (profile, M24_RUN_MODE_ID), "changed",
                           G_CALLBACK (on_records_changed), object, G_CONNECT_SWAPPED);
}

static void
m24_home_page_class_init (M24HomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_home_page_constructed;
  M24_PAGE_CLASS (klass)->open = m24_home_page_open;
  M24_PAGE_CLASS (klass)->greet = m24_home_page_greet;

  g_type_ensure (M24_TYPE_DAY_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, day_banner);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, one_to_nine_grid);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, full_deck_grid);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, run_tile);
}

static void
m24_home_page_init (M24HomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for_each_pack (self, add_pack);
}
