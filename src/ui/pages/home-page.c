/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/home-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/practice-mode.h"
#include "model/modes/run-mode.h"
#include "model/progress/suggestion.h"
#include "ui/speech/math-words.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widget-util.h"

struct _M24HomePage
{
  M24Page parent_instance;

  GtkWidget *practice_tile;
  GtkWidget *player_button;
  M24Artwork *portrait;
  M24DayBanner *day_banner;
  GtkActionable *suggestion;
  GtkWidget *run_tile;
};

G_DEFINE_FINAL_TYPE (M24HomePage, m24_home_page, M24_TYPE_PAGE)

static void
show_best_run (GtkWidget *tile, GParamSpec *pspec, M24RunMode *run)
{
  const guint best = m24_run_mode_get_best (run);
  g_autofree char *detail = g_strdup_printf (_ ("Make 24 or call No Answer. Best run: %u"), best);

  g_object_set (tile, "detail", best > 0 ? detail : _ ("Make 24 or call No Answer"), NULL);
}

/* With one player, nothing says who is playing. */
static void
show_player (M24HomePage *self, M24Players *players)
{
  M24Player *player = m24_players_get_current (players);
  const gboolean are_several = m24_players_are_several (players);
  /* Translators: the name of a button. %s is a player's name. */
  g_autofree char *name = g_strdup_printf (_ ("Players. %s is playing"),
                                           m24_words_verbatim (m24_player_get_name (player)));

  gtk_widget_set_visible (self->player_button, are_several);
  m24_artwork_set_icon_name (self->portrait,
                             m24_portrait_get_art (m24_player_get_portrait (player)));
  m24_narrator_name (self->player_button, name);
  m24_page_set_titles (M24_PAGE (self), _ ("Make 24"), m24_page_get_player_name (M24_PAGE (self)));
}

static void
show_suggestion (M24HomePage *self)
{
  M24Save *save = m24_profile_get_save (m24_page_get_profile (M24_PAGE (self)));
  const gboolean has_daily = m24_suggests_daily (save);
  M24Mode *mode = m24_suggest_other_than_daily (save);
  g_autofree char *invitation = m24_words_for_mode_invitation (mode);

  gtk_widget_set_visible (GTK_WIDGET (self->day_banner), has_daily);
  m24_widget_set_css_class (self->suggestion, "foremost", !has_daily);
  m24_widget_set_css_class (
      self->suggestion, "lit",
      !has_daily || m24_daily_mode_is_finished (m24_save_lookup (save, M24_DAILY_MODE_ID)));
  gtk_widget_set_visible (self->practice_tile, !M24_IS_PRACTICE_MODE (mode));
  g_object_set (self->suggestion, "title", invitation, "detail", _ ("Ada suggests this next"),
                NULL);
  gtk_actionable_set_action_target (self->suggestion, "s",
                                    m24_saveable_get_id (M24_SAVEABLE (mode)));
}

static gboolean
m24_home_page_open (M24Page *page, const char *argument)
{
  M24HomePage *self = M24_HOME_PAGE (page);

  m24_page_set_argument (page, "");
  m24_mode_enter (m24_page_lookup (page, M24_DAILY_MODE_ID));
  show_suggestion (self);
  if (m24_page_get_players (page) != NULL)
    show_player (self, m24_page_get_players (page));

  return TRUE;
}

static void
m24_home_page_announce (M24Page *page)
{
  if (!m24_widget_contains_focus (M24_HOME_PAGE (page)->day_banner))
    return;

  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_words_for_daily_title (m24_page_lookup (page, M24_DAILY_MODE_ID)));
  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_day_banner_describe (M24_HOME_PAGE (page)->day_banner));
}

static void
m24_home_page_constructed (GObject *object)
{
  M24HomePage *self = M24_HOME_PAGE (object);
  M24Profile *profile = m24_page_get_profile (M24_PAGE (self));
  M24RunMode *run = m24_profile_lookup (profile, M24_RUN_MODE_ID);

  G_OBJECT_CLASS (m24_home_page_parent_class)->constructed (object);

  m24_day_banner_set_mode (self->day_banner, m24_profile_lookup (profile, M24_DAILY_MODE_ID));
  g_signal_connect_object (m24_profile_lookup (profile, M24_DAILY_MODE_ID), "notify::finished",
                           G_CALLBACK (show_suggestion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "notify::best", G_CALLBACK (show_best_run), self->run_tile,
                           G_CONNECT_SWAPPED);
  show_best_run (self->run_tile, NULL, run);
}

static void
m24_home_page_class_init (M24HomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_home_page_constructed;
  M24_PAGE_CLASS (klass)->open = m24_home_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_home_page_announce;

  g_type_ensure (M24_TYPE_DAY_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, player_button);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, portrait);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, day_banner);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, suggestion);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, run_tile);
  gtk_widget_class_bind_template_child (widget_class, M24HomePage, practice_tile);
}

static void
m24_home_page_init (M24HomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
