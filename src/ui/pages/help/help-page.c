/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/help-page.h"

#include <glib/gi18n.h>

#include "ui/pages/help/article-builder.h"

struct _M24HelpPage
{
  M24Page parent_instance;

  const M24Topic *topic; /* NULL for the contents */
};

G_DEFINE_FINAL_TYPE (M24HelpPage, m24_help_page, M24_TYPE_PAGE)

static M24Article *
create_article (M24Page *page, const M24Topic *topic)
{
  M24Article *article;

  if (topic == NULL)
    return m24_help_build_contents ();

  article = m24_help_build_topic (topic, m24_page_get_profile (page));
  if (m24_topic_get_next (topic) != NULL)
    m24_article_append (article, m24_help_build_next_tile (m24_topic_get_next (topic)));
  return article;
}

static gboolean
m24_help_page_open (M24Page *page, const char *argument)
{
  M24HelpPage *self = M24_HELP_PAGE (page);
  const M24Topic *topic = m24_topic_find (argument);

  if (topic == NULL && *argument != '\0')
    return FALSE;

  /* Someone who comes back from trying a hand finds the article as they left it. */
  if (topic != self->topic || adw_bin_get_child (ADW_BIN (self)) == NULL)
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (create_article (page, topic)));

  self->topic = topic;
  m24_page_set_titles (page, topic != NULL ? _ (topic->title) : _ ("How to Play"), NULL);
  return TRUE;
}

static void
m24_help_page_take_focus (M24Page *page)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (page)));
}

static void
m24_help_page_class_init (M24HelpPageClass *klass)
{
  M24_PAGE_CLASS (klass)->open = m24_help_page_open;
  M24_PAGE_CLASS (klass)->take_focus = m24_help_page_take_focus;
}

static void
m24_help_page_init (M24HelpPage *self)
{
}
