/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/day-banner.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/words.h"
#include "ui/widgets/art.h"
#include "ui/widgets/util.h"

struct _M24DayBanner
{
  GtkBox parent_instance;

  M24Art *ada;
  GtkLabel *title;
  GtkLabel *date;
  GtkBox *pips;
  GtkLabel *made;
  GtkLabel *streak;
  GtkWidget *buttons;
  GtkButton *play_button;

  M24DailyMode *mode;
};

static void m24_day_banner_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24DayBanner,
                               m24_day_banner,
                               GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_day_banner_buildable_init))

static void
show_pips (M24DayBanner *self, const M24DaySheet *sheet)
{
  GtkWidget *pip = gtk_widget_get_first_child (GTK_WIDGET (self->pips));

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++, pip = gtk_widget_get_next_sibling (pip))
    {
      m24_art_set_icon_name (M24_ART (pip), sheet->made[i] ? "m24-check-symbolic" : NULL);
      m24_widget_set_css_class (pip, "made", sheet->made[i]);
    }
}

static void
show_day (M24DayBanner *self, M24DailyMode *mode)
{
  const M24DaySheet *sheet = m24_daily_mode_get_sheet (mode);
  const gboolean is_finished = m24_day_sheet_is_finished (sheet);
  M24Streak *days = m24_daily_mode_get_streak (mode);
  g_autofree char *title = m24_mode_dup_title (M24_MODE (mode));
  /* xgettext:no-c-format
   * Translators: a date such as “Friday, 25 December”, as a strftime format. */
  g_autofree char *date = m24_format_day (sheet->day, _ ("%A, %-d %B"));
  g_autofree char *made =
      g_strdup_printf (_ ("%u of %u made"), m24_day_sheet_count_made (sheet), M24_HANDS_PER_DAY);
  g_autofree char *streak = g_strdup_printf (
      /* Translators: the days in a row on which all four hands were made, now and at best. */
      _ ("Streak %u, best %u"), m24_streak_get_current (days, m24_daily_mode_get_today (mode)),
      m24_streak_get_best (days));

  m24_art_set_icon_name (self->ada, is_finished ? "m24-ada-pleased" : "m24-ada-dealing");
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->date, date);
  gtk_label_set_label (self->made, made);
  gtk_label_set_label (self->streak, streak);
  show_pips (self, sheet);

  if (is_finished && sheet->day != m24_daily_mode_get_today (mode))
    gtk_button_set_label (self->play_button, _ ("Go to Today"));
  else if (is_finished)
    gtk_button_set_label (self->play_button, _ ("Revisit"));
  else
    gtk_button_set_label (self->play_button, sheet->last_played != 0 ? _ ("Continue") : _ ("Play"));
  m24_widget_set_css_class (self->play_button, "lit", !is_finished);
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_daily_mode_resume (M24_DAY_BANNER (widget)->mode);
  gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_DAILY_MODE_ID);
}

static void
m24_day_banner_add_child (GtkBuildable *buildable,
                          GtkBuilder *builder,
                          GObject *child,
                          const char *type)
{
  if (g_strcmp0 (type, "button") == 0)
    gtk_widget_set_parent (GTK_WIDGET (child), M24_DAY_BANNER (buildable)->buttons);
  else
    gtk_box_append (GTK_BOX (buildable), GTK_WIDGET (child));
}

static void
m24_day_banner_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_day_banner_add_child;
}

static void
m24_day_banner_class_init (M24DayBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "day.play", NULL, play_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/day-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, ada);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, title);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, date);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, pips);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, made);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, streak);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, buttons);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, play_button);
}

static void
m24_day_banner_init (M24DayBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    gtk_box_append (self->pips, m24_art_new (NULL));
}

void
m24_day_banner_set_mode (M24DayBanner *self, M24DailyMode *mode)
{
  self->mode = mode;
  g_signal_connect_object (mode, "changed", G_CALLBACK (show_day), self, G_CONNECT_SWAPPED);
  show_day (self, mode);
}

char *
m24_day_banner_describe (M24DayBanner *self)
{
  GString *speech = g_string_new (NULL);

  m24_words_append (speech, gtk_label_get_label (self->made));
  m24_words_append (speech, gtk_label_get_label (self->streak));
  return g_string_free (speech, FALSE);
}

char *
m24_format_day (M24Day day, const char *format)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first, (int) day - 1);

  return g_date_time_format (date, format);
}
