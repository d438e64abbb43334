/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/article-builder.h"

#include <glib/gi18n.h>

#include "core/math/expr-format.h"
#include "ui/pages/help/example-hands.h"
#include "ui/pages/help/focusable-text.h"
#include "ui/pages/help/key-list.h"
#include "ui/pages/help/pack-facts.h"
#include "ui/pages/help/pack-overview.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/progress-tiles.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/wrap-box.h"

/* Narrow enough for a tactic's course to lie beside it. */
#define TACTIC_WIDTH 480

static GtkWidget *
create_link (const char *art, const char *title, const char *detail, const char *screen)
{
  return g_object_new (M24_TYPE_CHOICE_TILE, "art", art, "title", title, "detail", detail,
                       "action-target", g_variant_new_string (screen), "action-name", "win.show",
                       NULL);
}

static GtkWidget *
create_topic_link (const M24Topic *topic, const char *title)
{
  g_autofree char *screen = g_strconcat ("help-topic/", topic->id, NULL);

  return create_link (topic->art, title, _ (topic->summary), screen);
}

static void
append_example (GtkWidget *box, GString *words, const M24Example *example)
{
  g_autoptr (M24Expr) way = m24_help_read_example (example);
  g_autofree char *sum = m24_expr_format_equation (way);
  GtkWidget *line = g_object_new (M24_TYPE_WRAP_BOX, "halign", GTK_ALIGN_START, NULL);

  gtk_widget_set_parent (m24_help_label_new (_ ("For example:"), "lead-in"), line);
  gtk_widget_set_parent (m24_help_sums_new (sum), line);
  gtk_box_append (GTK_BOX (box), line);
  m24_words_append (words, _ ("For example:"));
  m24_words_append_take (words, m24_words_for_way (way));
}

static GtkWidget *
create_paragraph (const M24TopicItem *entry, const char *heading)
{
  GtkWidget *title = m24_help_label_new (heading, "title");
  GtkWidget *text = m24_help_label_new (_ (entry->text), NULL);
  GtkWidget *box = m24_help_box_new ("words", title, text, NULL);
  g_autoptr (GString) words = g_string_new (heading);

  m24_words_append (words, _ (entry->text));
  if (entry->example.sum != NULL)
    append_example (box, words, &entry->example);

  if (entry->art != NULL)
    {
      GtkWidget *art = m24_art_new (entry->art);

      gtk_widget_set_hexpand (box, TRUE);
      gtk_widget_set_valign (art, GTK_ALIGN_START);
      box = m24_help_row_new ("illustrated", art, box);
      gtk_widget_add_css_class (box, "card");
    }
  return m24_focusable_text_new (box, words->str);
}

static GtkWidget *
create_course_link (M24Tactic tactic, M24Profile *profile)
{
  /* Translators: %s is a tactic, such as “Pairs”. */
  g_autofree char *title = g_strdup_printf (_ ("Course: %s"), m24_tactic_get_name (tactic));
  GtkWidget *link =
      m24_course_tile_new (m24_course_mode_find (m24_profile_get_save (profile), tactic), title);

  gtk_widget_set_valign (link, GTK_ALIGN_CENTER);
  return link;
}

static GtkWidget *
create_course (const M24TopicItem *entry, M24Profile *profile)
{
  GtkWidget *course = g_object_new (M24_TYPE_WRAP_BOX, NULL);
  GtkWidget *paragraph = g_object_new (
      ADW_TYPE_CLAMP, "maximum-size", TACTIC_WIDTH, "tightening-threshold", TACTIC_WIDTH, "child",
      create_paragraph (entry, m24_tactic_get_name (entry->tactic)), NULL);

  gtk_widget_add_css_class (course, "card");
  gtk_widget_add_css_class (course, "tactic");
  gtk_widget_set_parent (paragraph, course);
  gtk_widget_set_parent (create_course_link (entry->tactic, profile), course);
  return course;
}

static GtkWidget *
create_fraction_hands (M24Record *record)
{
  GtkWidget *hands = g_object_new (M24_TYPE_WRAP_BOX, NULL);

  for (guint i = 0; m24_fraction_hands[i] != NULL; i++)
    gtk_widget_set_parent (m24_example_hand_new (m24_fraction_hands[i], record), hands);
  return hands;
}

static GtkWidget *
create_pack_tables (void)
{
  GtkWidget *tables = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    {
      gtk_box_append (GTK_BOX (tables),
                      m24_help_label_new (m24_pack_range_get_name (range), "section"));
      gtk_box_append (GTK_BOX (tables), m24_help_pack_overview_new (range));
    }
  return tables;
}

static GtkWidget *
create_entry (const M24TopicItem *entry, M24Profile *profile)
{
  switch (entry->kind)
    {
    case M24_ITEM_PARAGRAPH:
      return create_paragraph (entry, _ (entry->title));
    case M24_ITEM_LINK:
      return create_link (entry->art, _ (entry->title), _ (entry->text), entry->screen);
    case M24_ITEM_MERGES:
      return m24_help_merges_new (&entry->example);
    case M24_ITEM_COURSE:
      return create_course (entry, profile);
    case M24_ITEM_FRACTION_HANDS:
      return create_fraction_hands (m24_profile_get_record (profile));
    case M24_ITEM_PACK_TABLE:
      return create_pack_tables ();
    case M24_ITEM_KEYS:
      return m24_help_key_list_new ();
    case M24_ITEM_END:
    default:
      g_assert_not_reached ();
    }
}

M24Article *
m24_help_build_contents (void)
{
  M24Article *article = m24_article_new (
      "m24-ada-pleased", _ ("Four cards, and one number to reach. What would you like to know?"));
  GtkWidget *grid = g_object_new (M24_TYPE_TILE_GRID, NULL);

  for (const M24Topic *topic = m24_topic_get (0); topic != NULL; topic = m24_topic_get_next (topic))
    m24_tile_grid_append (M24_TILE_GRID (grid), create_topic_link (topic, _ (topic->title)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Topics"), -1);
  gtk_widget_add_css_class (grid, "topics");
  m24_article_append (article, grid);
  return article;
}

M24Article *
m24_help_build_topic (const M24Topic *topic, M24Profile *profile)
{
  M24Article *article = m24_article_new (topic->ada_art, _ (topic->ada_says));

  for (const M24TopicItem *entry = topic->entries; entry->kind != M24_ITEM_END; entry++)
    m24_article_append (article, create_entry (entry, profile));
  return article;
}

GtkWidget *
m24_help_build_next_tile (const M24Topic *topic)
{
  /* Translators: leads to the next topic of How to Play, such as “Tactics”. */
  g_autofree char *title = g_strdup_printf (_ ("Next: %s"), _ (topic->title));
  GtkWidget *link = create_topic_link (topic, title);

  gtk_widget_set_halign (link, GTK_ALIGN_END);
  return link;
}
