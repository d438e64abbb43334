/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/mark-strip.h"

#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

/* As many as fit a phone. */
#define MOST_SHOWN 12

const char *
m24_mark_get_art (M24SetMark mark)
{
  static const char *const names[M24_N_MARKS] = { NULL, "m24-skip-symbolic", "m24-hint-symbolic",
                                                  "m24-partly-symbolic", "m24-check-symbolic" };

  return names[mark];
}

void
m24_mark_set_style (M24SetMark mark, GtkWidget *widget)
{
  m24_widget_set_css_class (widget, "made", mark > M24_MARK_HINTED);
  m24_widget_set_css_class (widget, "with-hints", mark == M24_MARK_HINTED);
}

void
m24_mark_strip_fill (GtkBox *strip, M24MarkRow row)
{
  GtkWidget *art = gtk_widget_get_first_child (GTK_WIDGET (strip));
  const guint first = row.current / MOST_SHOWN * MOST_SHOWN;

  for (guint i = first; i < first + MOST_SHOWN; i++, art = gtk_widget_get_next_sibling (art))
    {
      const M24SetMark mark = i < row.n_hands ? row.marks[i] : M24_MARK_OPEN;

      if (art == NULL)
        {
          art = m24_artwork_new (NULL);
          gtk_box_append (strip, art);
        }
      gtk_widget_set_visible (art, i < row.n_hands);
      m24_artwork_set_icon_name (M24_ARTWORK (art), m24_mark_get_art (mark));
      m24_mark_set_style (mark, art);
      m24_widget_set_css_class (art, "current", i == row.current);
    }
}

GtkWidget *
m24_mark_new_cell (M24SetMark mark)
{
  return g_object_new (M24_TYPE_ARTWORK, "icon-name", m24_mark_get_art (mark), "css-classes",
                       M24_PATH ("mark-cell", m24_set_mark_get_id (mark)), NULL);
}
