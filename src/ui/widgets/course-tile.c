/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/course-tile.h"

#include "ui/speech/tally.h"
#include "ui/widgets/choice-tile.h"

static void
show_tally (M24ChoiceTile *tile, GParamSpec *pspec, M24CourseMode *course)
{
  g_autofree char *tally =
      m24_words_for_count_made (m24_course_mode_count_made (course), M24_COURSE_LENGTH);

  g_object_set (tile, "detail", tally, NULL);
  m24_choice_tile_set_fraction (tile,
                                (double) m24_course_mode_count_made (course) / M24_COURSE_LENGTH);
}

GtkWidget *
m24_course_tile_new (M24CourseMode *course, const char *title)
{
  g_autofree char *art =
      g_strconcat ("m24-tactic-", m24_tactic_get_id (m24_course_mode_get_tactic (course)), NULL);
  GtkWidget *tile =
      g_object_new (M24_TYPE_CHOICE_TILE, "art", art, "title", title, "action-target",
                    g_variant_new_printf ("play/%s", m24_saveable_get_id (M24_SAVEABLE (course))),
                    "action-name", "win.show", NULL);

  g_signal_connect_object (course, "notify::n-made", G_CALLBACK (show_tally), tile,
                           G_CONNECT_SWAPPED);
  show_tally (M24_CHOICE_TILE (tile), NULL, course);
  return tile;
}
