/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/daily-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/calendar.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/widget-util.h"

struct _M24DailyPage
{
  M24Page parent_instance;

  M24DayBanner *day_banner;
  M24TileGrid *grid;
  M24Calendar *calendar;

  M24DailyMode *mode;
};

G_DEFINE_FINAL_TYPE (M24DailyPage, m24_daily_page, M24_TYPE_PAGE)

static char *
word_caption (M24HandItem *item, guint position, char **spoken)
{
  const M24Pack *pack = m24_pack_find (m24_hand_item_get_hand (item), NULL);

  *spoken = g_strdup (pack->range == M24_RANGE_FULL_DECK ? m24_pack_range_get_name (pack->range)
                                                         : m24_pack_tier_get_name (pack->tier));
  return g_strdup (*spoken);
}

static GtkWidget *
create_tile (gpointer item, guint position)
{
  return m24_hand_tile_new (item, position, "daily.choose", word_caption);
}

static char *
word_other_day (M24DailyPage *self, M24Day other_day, M24Day today)
{
  return g_strdup (other_day == today ? _ ("Go to Today") : _ ("Finish Yesterday"));
}

/* From a finished yesterday, the banner's own button leads to today. */
static gboolean
offers_other_day (M24DailyPage *self, M24Day other_day, M24Day today, gboolean is_finished)
{
  return other_day != M24_NO_DAY && (other_day != today || !is_finished);
}

static void
show_mode (M24DailyPage *self)
{
  g_autofree char *title = m24_words_for_daily_title (self->mode);

  m24_page_set_titles (M24_PAGE (self), title, NULL);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    m24_calendar_show (self->calendar, m24_mode_get_record (M24_MODE (self->mode)),
                       m24_daily_mode_get_today (self->mode));
}

static void
play (GtkWidget *page)
{
  gtk_widget_activate_action (page, "win.show", "s", "play/" M24_DAILY_MODE_ID);
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *index)
{
  m24_daily_mode_choose (M24_DAILY_PAGE (widget)->mode, g_variant_get_uint32 (index));
  play (widget);
}

static void
switch_day_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_daily_mode_switch_day (M24_DAILY_PAGE (widget)->mode);
  play (widget);
}

static void
copy_result_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *result = m24_words_for_daily_result (M24_DAILY_PAGE (widget)->mode);

  m24_widget_copy_text (widget, result, _ ("Result copied"));
}

static gboolean
m24_daily_page_open (M24Page *page, const char *argument)
{
  m24_mode_enter (M24_MODE (M24_DAILY_PAGE (page)->mode));
  return TRUE;
}

static void
m24_daily_page_announce (M24Page *page)
{
  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_day_banner_describe (M24_DAILY_PAGE (page)->day_banner));
}

static void
m24_daily_page_constructed (GObject *object)
{
  M24DailyPage *self = M24_DAILY_PAGE (object);

  G_OBJECT_CLASS (m24_daily_page_parent_class)->constructed (object);

  self->mode = m24_page_lookup (M24_PAGE (self), M24_DAILY_MODE_ID);
  m24_day_banner_set_mode (self->day_banner, self->mode);
  m24_tile_grid_bind_model (self->grid, m24_daily_mode_get_hands (self->mode), create_tile);
  g_signal_connect (self, "show", G_CALLBACK (show_mode), NULL);
  g_signal_connect_object (self->mode, "changed", G_CALLBACK (show_mode), self, G_CONNECT_SWAPPED);
}

static void
m24_daily_page_class_init (M24DailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_daily_page_constructed;
  M24_PAGE_CLASS (klass)->open = m24_daily_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_daily_page_announce;

  gtk_widget_class_install_action (widget_class, "daily.choose", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "daily.switch-day", NULL, switch_day_action);
  gtk_widget_class_install_action (widget_class, "daily.copy-result", NULL, copy_result_action);

  g_type_ensure (M24_TYPE_CALENDAR);
  g_type_ensure (M24_TYPE_DAY_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, day_banner);
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, grid);
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, calendar);
  gtk_widget_class_bind_template_callback (widget_class, word_other_day);
  gtk_widget_class_bind_template_callback (widget_class, offers_other_day);
}

static void
m24_daily_page_init (M24DailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
