/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/day-banner.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/derived-properties.h"
#include "ui/speech/math-words.h"
#include "ui/speech/mode-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

struct _M24DayBanner
{
  GtkBox parent_instance;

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
show_pips (M24DayBanner *self)
{
  const M24DayResults results = m24_daily_mode_get_results (self->mode);
  GtkWidget *pip = gtk_widget_get_first_child (GTK_WIDGET (self->pips));

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++, pip = gtk_widget_get_next_sibling (pip))
    {
      m24_artwork_set_icon_name (M24_ARTWORK (pip), results.made[i] ? "m24-check-symbolic" : NULL);
      m24_widget_set_css_class (pip, "made", results.made[i]);
    }
  m24_widget_set_css_class (self->play_button, "lit", results.n_made < M24_HANDS_PER_DAY);
}

static char *
choose_pose (M24DayBanner *self, gboolean is_finished)
{
  return g_strdup (is_finished ? "m24-ada-pleased" : "m24-ada-dealing");
}

static char *
word_title (M24DayBanner *self, M24Day day, M24Day today)
{
  return m24_words_for_daily_title (self->mode);
}

static char *
word_date (M24DayBanner *self, M24Day day)
{
  /* xgettext:no-c-format
   * Translators: a date such as “Friday, 25 December”, as a strftime format. */
  return m24_day_format (day, _ ("%A, %-d %B"));
}

static char *
word_made (M24DayBanner *self, guint n_made)
{
  return m24_words_for_count_made (n_made, M24_HANDS_PER_DAY);
}

static char *
word_streak (M24DayBanner *self, guint streak, guint best)
{
  /* Translators: the days in a row on which all four hands were made, now and at best. */
  return g_strdup_printf (_ ("Streak %u, best %u"), streak, best);
}

static char *
word_play (M24DayBanner *self, gboolean is_begun, gboolean is_finished, M24Day day, M24Day today)
{
  if (is_finished)
    return g_strdup (day != today ? _ ("Go to Today") : _ ("Revisit"));
  return g_strdup (is_begun ? _ ("Continue") : _ ("Play"));
}

static M24DailyMode *
get_mode (M24DayBanner *self)
{
  return self->mode;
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

  m24_derived_object (klass, "mode", M24_TYPE_DAILY_MODE, G_CALLBACK (get_mode));

  gtk_widget_class_install_action (widget_class, "day.play", NULL, play_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/day-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, pips);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, made);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, streak);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, buttons);
  gtk_widget_class_bind_template_child (widget_class, M24DayBanner, play_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_pose);
  gtk_widget_class_bind_template_callback (widget_class, word_title);
  gtk_widget_class_bind_template_callback (widget_class, word_date);
  gtk_widget_class_bind_template_callback (widget_class, word_made);
  gtk_widget_class_bind_template_callback (widget_class, word_streak);
  gtk_widget_class_bind_template_callback (widget_class, word_play);
}

static void
m24_day_banner_init (M24DayBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    gtk_box_append (self->pips, m24_artwork_new (NULL));
}

void
m24_day_banner_set_mode (M24DayBanner *self, M24DailyMode *mode)
{
  self->mode = mode;
  g_signal_connect_object (mode, "changed", G_CALLBACK (show_pips), self, G_CONNECT_SWAPPED);
  show_pips (self);
  m24_derived_notify (self);
}

char *
m24_day_banner_describe (M24DayBanner *self)
{
  return m24_words_join_take (g_strdup (gtk_label_get_label (self->made)),
                              g_strdup (gtk_label_get_label (self->streak)));
}
