/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/shortcuts-page.h"

#include <glib/gi18n.h>

#include "ui/pages/help/article-builder.h"

struct _M24ShortcutsPage
{
  M24Page parent_instance;
};

G_DEFINE_FINAL_TYPE (M24ShortcutsPage, m24_shortcuts_page, M24_TYPE_PAGE)

static void
m24_shortcuts_page_constructed (GObject *object)
{
  M24Page *page = M24_PAGE (object);
  const M24Topic *topic = m24_topic_find ("keys");

  G_OBJECT_CLASS (m24_shortcuts_page_parent_class)->constructed (object);

  m24_page_set_titles (page, _ (topic->title), NULL);
  adw_bin_set_child (ADW_BIN (page),
                     GTK_WIDGET (m24_help_build_topic (topic, m24_page_get_profile (page))));
}

static void
m24_shortcuts_page_take_focus (M24Page *page)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (page)));
}

static void
m24_shortcuts_page_class_init (M24ShortcutsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = m24_shortcuts_page_constructed;
  M24_PAGE_CLASS (klass)->take_focus = m24_shortcuts_page_take_focus;
}

static void
m24_shortcuts_page_init (M24ShortcutsPage *self)
{
}
