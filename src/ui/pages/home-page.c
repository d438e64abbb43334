/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/home-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/derived.h"
#include "model/modes/run-mode.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/art.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/pack-tile.h"
#include "ui/widgets/player-menu.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/util.h"

struct _M24HomePage
{
  M24Page parent_instance;

  GtkWidget *player_button;
  M24Art *portrait;
  M24DayBanner *day_banner;
  M24TileGrid *one_to_nine_grid;
  M24TileGrid *full_deck_grid;

  M24RunMode *run;
};

G_DEFINE_FINAL_TYPE (M24HomePage, m24_home_page, M24_TYPE_PAGE)

static char *
word_run (M24HomePage *self, guint best)
{
  return best > 0 ? g_strdup_printf (_ ("Make 24 or call No Answer. Best run: %u"), best)
                  : g_strdup (_ ("Make 24 or call No Answer"));
}

static M24RunMode *
get_run (M24HomePage *self)
{
  return self->run;
}

/* With one player, nothing says who is playing. */
static void
show_player (M24HomePage *self, M24Players *players)
{
  M24Player *player = m24_players_get_current (players);
  const gboolean are_several = m24_players_are_several (players);
  /* Translators: the name of a button. %s is a player's name. */
  g_autofree char *name =
      g_strdup_printf (_ ("Players. %s is playing"), m24_player_get_name (player));

  gtk_widget_set_visible (self->player_button, are_several);
  m24_art_set_icon_name (self->portrait, m24_portrait_get_art (m24_player_get_portrait (player)));
  m24_narrator_name (self->player_button, name);
  m24_page_set_titles (M24_PAGE (self), _ ("Make 24"),
                       are_several ? m24_player_get_name (player) : NULL);
}

static gboolean
m24_home_page_open (M24Page *page, const char *argument)
{
  if (m24_page_get_players (page) != NULL)
    show_player (M24_HOME_PAGE (page), m24_page_get_players (page));
  m24_mode_enter (m24_profile_lookup (m24_page_get_profile (page), M24_DAILY_MODE_ID));
  return TRUE;
}

static void
m24_home_page_greet (M24Page *page)
{
  if (!m24_widget_contains_focus (M24_HOME_PAGE (page)->day_banner))
    return;

  m24_narrator_say_take (GTK_WIDGET (page), m24_mode_word_title (m24_profile_lookup (
                                                m24_page_get_profile (page), M24_DAILY_MODE_ID)));
  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_day_banner_describe (M24_HOME_PAGE (page)->day_banner));
}

static void
m24_home_page_constructed (GObject *object)
{
  M24HomePage *self = M24_HOME_PAGE (object);
  M24Profile *profile = m24_page_get_profile (M24_PAGE (self));
  g_autoptr (GListModel) one_to_nine = m24_profile_list_packs (profile, M24_SET_ONE_TO_NINE);
  g_autoptr (GListModel) full_deck = m24_profile_list_packs (profile, M24_SET_FULL_DECK);

  G_OBJECT_CLASS (m24_home_page_parent_class)->constructed (object);

  m24_day_banner_set_mode (self->day_banner, m24_profile_lookup (profile, M24_DAILY_MODE_ID));
  m24_tile_grid_bind_model (self->one_to_nine_grid, one_to_nine, m24_pack_tile_new);
  m24_tile_grid_bind_model (self->full_deck_grid, full_deck, m24_pack_tile_new);
  self->run = m24_profile_lookup (profile, M24_RUN_MODE_ID);
  m24_derived_notify (self);
}

static void
m24_home_page_class_init (M24HomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_home_page_constructed;
  M24_PAGE_CLASS (klass)->open = m24_home_page_open;
  M24_PAGE_CLASS (klass)->greet = m24_home_page_greet;

  m24_derived_object (klass, "run", M24_TYPE_RUN_MODE, G_CALLBACK (get_run));

  g_type_ensure (M24_TYPE_DAY_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, player_button);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, portrait);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, day_banner);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, one_to_nine_grid);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, full_deck_grid);
  gtk_widget_class_bind_template_callback (widget_class, word_run);
}

static void
m24_home_page_init (M24HomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
