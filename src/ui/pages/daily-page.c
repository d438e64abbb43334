/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/daily-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/calendar.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/hand-tile.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/util.h"

struct _M24DailyPage
{
  M24Page parent_instance;

  M24DayBanner *day_banner;
  M24TileGrid *grid;
  GtkButton *other_day_button;
  M24Calendar *calendar;

  M24DailyMode *mode;
};

G_DEFINE_FINAL_TYPE (M24DailyPage, m24_daily_page, M24_TYPE_PAGE)

static void
show_hand (M24DailyPage *self, const M24DaySheet *sheet, guint index)
{
  const M24Hand *hand = m24_round_get_hand (sheet->rounds[index]);
  const M24Pack *pack = m24_pack_find (hand, NULL);
  const char *level = pack->set == M24_SET_FULL_DECK ? m24_set_get_name (pack->set)
                                                     : m24_level_get_name (pack->level);

  m24_hand_tile_show (M24_HAND_TILE (m24_tile_grid_get_tile (self->grid, index)), hand,
                      m24_daily_mode_get_mark (self->mode, index), level, level);
}

static void
show_day (M24DailyPage *self)
{
  const M24DaySheet *sheet = m24_daily_mode_get_sheet (self->mode);
  const M24Day today = m24_daily_mode_get_today (self->mode);
  const M24Day other_day = m24_daily_mode_get_other_day (self->mode);
  g_autofree char *title = m24_mode_dup_title (M24_MODE (self->mode));

  m24_page_set_titles (M24_PAGE (self), title, NULL);
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    show_hand (self, sheet, i);

  gtk_widget_set_visible (GTK_WIDGET (self->other_day_button),
                          other_day != M24_NO_DAY &&
                              (other_day != today || !m24_day_sheet_is_finished (sheet)));
  gtk_button_set_label (self->other_day_button,
                        other_day == today ? _ ("Go to Today") : _ ("Finish Yesterday"));
  m24_calendar_show (self->calendar, m24_daily_mode_get_streak (self->mode), today);
}

static void
on_mode_changed (M24DailyPage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    show_day (self);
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
  g_autofree char *result = m24_mode_dup_result (M24_MODE (M24_DAILY_PAGE (widget)->mode));

  m24_widget_copy_text (widget, result, _ ("Result copied"));
}

static gboolean
m24_daily_page_open (M24Page *page, const char *argument)
{
  m24_mode_enter (M24_MODE (M24_DAILY_PAGE (page)->mode));
  show_day (M24_DAILY_PAGE (page));
  return TRUE;
}

static void
m24_daily_page_greet (M24Page *page)
{
  m24_narrator_say_take (GTK_WIDGET (page),
                         m24_day_banner_describe (M24_DAILY_PAGE (page)->day_banner));
}

static void
m24_daily_page_constructed (GObject *object)
{
  M24DailyPage *self = M24_DAILY_PAGE (object);

  G_OBJECT_CLASS (m24_daily_page_parent_class)->constructed (object);

  self->mode = m24_profile_lookup (m24_page_get_profile (M24_PAGE (self)), M24_DAILY_MODE_ID);
  m24_day_banner_set_mode (self->day_banner, self->mode);
  g_signal_connect_object (self->mode, "changed", G_CALLBACK (on_mode_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
m24_daily_page_class_init (M24DailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = m24_daily_page_constructed;
  M24_PAGE_CLASS (klass)->open = m24_daily_page_open;
  M24_PAGE_CLASS (klass)->greet = m24_daily_page_greet;

  gtk_widget_class_install_action (widget_class, "daily.choose", "u", choose_action);
  gtk_widget_class_install_action (widget_class, "daily.switch-day", NULL, switch_day_action);
  gtk_widget_class_install_action (widget_class, "daily.copy-result", NULL, copy_result_action);

  g_type_ensure (M24_TYPE_CALENDAR);
  g_type_ensure (M24_TYPE_DAY_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, day_banner);
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, grid);
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, other_day_button);
  gtk_widget_class_bind_template_child (widget_class, M24DailyPage, calendar);
}

static void
m24_daily_page_init (M24DailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      GtkWidget *tile = m24_hand_tile_new ();

      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "daily.choose");
      m24_tile_grid_append (self->grid, tile);
    }
}
