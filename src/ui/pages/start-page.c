/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/start-page.h"

#include "config.h"
#include "model/modes/lesson-mode.h"
#include "model/record/assessment.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24StartPage
{
  M24Page parent_instance;

  GtkLabel *question;
  GtkWidget *choices;
};

G_DEFINE_FINAL_TYPE (M24StartPage, m24_start_page, M24_TYPE_PAGE)

static void
choose_action (GtkWidget *widget, const char *action, GVariant *start)
{
  m24_start_choose (m24_profile_get_record (m24_page_get_profile (M24_PAGE (widget))),
                    MIN (g_variant_get_uint32 (start), M24_START_24));
  gtk_widget_activate_action (widget, "win.replace", "s", "play/" M24_LESSON_MODE_ID);
}

static gboolean
m24_start_page_open (M24Page *page, const char *argument)
{
  const M24Start chosen =
      m24_start_get (m24_profile_get_record (m24_page_get_profile (page)), NULL);
  GtkWidget *tile = gtk_widget_get_first_child (M24_START_PAGE (page)->choices);

  for (M24Start start = 0; tile != NULL; start++, tile = gtk_widget_get_next_sibling (tile))
    m24_widget_set_css_class (tile, "current", start == chosen);
  return TRUE;
}

static void
m24_start_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_START_PAGE (page)->question));
}

static void
m24_start_page_class_init (M24StartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_start_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_start_page_announce;

  gtk_widget_class_install_action (widget_class, "start.choose", "u", choose_action);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24StartPage, question);
  gtk_widget_class_bind_template_child (widget_class, M24StartPage, choices);
}

static void
m24_start_page_init (M24StartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
