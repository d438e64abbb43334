/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/art.h"
#include "ui/widgets/day-banner.h"
#include "ui/widgets/util.h"

#define DAYS_PER_WEEK 7

struct _M24Calendar
{
  GtkBox parent_instance;

  GtkLabel *month_name;
  GtkGrid *days;

  M24Streak *streak;
  M24Day today;
  GDate month; /* its first day */
};

G_DEFINE_FINAL_TYPE (M24Calendar, m24_calendar, GTK_TYPE_BOX)

/* 0 for Sunday. glibc counts from a day that is a Sunday in all its locales. */
static guint
first_weekday (void)
{
#ifdef __GLIBC__
  return (guint) (*nl_langinfo (_NL_TIME_FIRST_WEEKDAY) + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
#else
  return 1;
#endif
}

static void
add_cell (
    M24Calendar *self, guint cell, const char *text, const char *css_class, gboolean is_finished)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), m24_art_new (is_finished ? "m24-check-symbolic" : NULL));
  gtk_widget_add_css_class (box, css_class);
  m24_widget_set_css_class (box, "finished", is_finished);
  gtk_grid_attach (self->days, box, (int) (cell % DAYS_PER_WEEK), (int) (cell / DAYS_PER_WEEK), 1,
                   1);
}

/* Returns the month in words. */
static char *
show_month (M24Calendar *self)
{
  const M24Day first = g_date_get_julian (&self->month);
  const guint n_days =
      g_date_get_days_in_month (g_date_get_month (&self->month), g_date_get_year (&self->month));
  const guint n_blanks =
      (g_date_get_weekday (&self->month) + DAYS_PER_WEEK - first_weekday ()) % DAYS_PER_WEEK;
  /* xgettext:no-c-format
   * Translators: a month such as “December 2026”, as a strftime format. */
  g_autofree char *name = m24_format_day (first, _ ("%OB %Y"));
  g_autoptr (GString) finished = g_string_new (NULL);
  guint n_finished = 0;
  char *words;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->days)) != NULL)
    gtk_grid_remove (self->days, gtk_widget_get_first_child (GTK_WIDGET (self->days)));

  for (guint i = 0; i < DAYS_PER_WEEK; i++)
    {
      g_autofree char *weekday = m24_format_day (first + DAYS_PER_WEEK - n_blanks + i, "%a");

      add_cell (self, i, weekday, "weekday", FALSE);
    }

  for (guint i = 0; i < n_days; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      const gboolean is_finished = m24_streak_contains (self->streak, first + i);

      add_cell (self, DAYS_PER_WEEK + n_blanks + i, number,
                first + i == self->today ? "today" : "day", is_finished);
      n_finished += is_finished ? 1 : 0;
      if (is_finished)
        g_string_append_printf (finished, "%s%s", finished->len > 0 ? ", " : "", number);
    }

  words =
      n_finished == 0
          ? g_strdup_printf (_ ("%s. No days finished."), name)
          /* Translators: spoken. A month, how many of its days were finished, and a list of their
             numbers. */
          : g_strdup_printf (ngettext ("%s. %u day finished: day %s of the month.",
                                       "%s. %u days finished: days %s of the month.", n_finished),
                             name, n_finished, finished->str);
  gtk_label_set_label (self->month_name, name);
  m24_narrator_name (self->days, words);
  return words;
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *forward)
{
  M24Calendar *self = M24_CALENDAR (widget);

  if (g_variant_get_boolean (forward))
    g_date_add_months (&self->month, 1);
  else
    g_date_subtract_months (&self->month, 1);
  m24_narrator_say_take (widget, show_month (self));
}

static void
m24_calendar_class_init (M24CalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "calendar.turn", "b", turn_action);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Calendar, month_name);
  gtk_widget_class_bind_template_child (widget_class, M24Calendar, days);
}

static void
m24_calendar_init (M24Calendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
m24_calendar_show (M24Calendar *self, M24Streak *streak, M24Day today)
{
  self->streak = streak;
  self->today = today;
  g_date_clear (&self->month, 1);
  g_date_set_julian (&self->month, today);
  g_date_set_day (&self->month, 1);
  g_free (show_month (self));
}
