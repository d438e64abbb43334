/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/achievement-banner.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narrator.h"

struct _M24AchievementBanner
{
  GtkBox parent_instance;

  GtkLabel *achievement;
  GtkActionable *button;
  GtkLabel *invitation;
};

G_DEFINE_FINAL_TYPE (M24AchievementBanner, m24_achievement_banner, GTK_TYPE_BOX)

static void
m24_achievement_banner_class_init (M24AchievementBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "achievementbanner");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/achievement-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, M24AchievementBanner, achievement);
  gtk_widget_class_bind_template_child (widget_class, M24AchievementBanner, button);
  gtk_widget_class_bind_template_child (widget_class, M24AchievementBanner, invitation);
}

static void
m24_achievement_banner_init (M24AchievementBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

char *
m24_achievement_banner_present (M24AchievementBanner *self, const char *achievement, M24Mode *next)
{
  g_autofree char *invitation = m24_words_for_mode_invitation (next);

  gtk_label_set_label (self->achievement, achievement);
  gtk_label_set_label (self->invitation, invitation);
  m24_narrator_name (self->button, invitation);
  gtk_actionable_set_action_target (self->button, "s", m24_saveable_get_id (M24_SAVEABLE (next)));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  /* Translators: spoken. %s is a button, such as “Practise with Ada”. */
  return g_strdup_printf (_ ("Shift Tab goes to: %s."), invitation);
}
