/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/help/help-page.h"

#include <glib/gi18n.h>

#include "core/deal/pack.h"
#include "core/math/expr.h"
#include "ui/base/key-commands.h"
#include "ui/pages/focusable-text.h"
#include "ui/pages/help/article.h"
#include "ui/pages/help/example-hands.h"
#include "ui/pages/help/topics.h"
#include "ui/pages/worked-example.h"
#include "ui/speech/math-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/choice-tile.h"
#include "ui/widgets/progress-tiles.h"
#include "ui/widgets/tile-grid.h"
#include "ui/widgets/wrap-box.h"

#define N_FIGURES 4

/* Narrow enough for a tactic's course to lie beside it. */
#define TACTIC_WIDTH 480

struct _M24HelpPage
{
  M24Page parent_instance;

  const M24Topic *topic; /* NULL for the contents */
};

struct _M24ShortcutsPage
{
  M24Page parent_instance;
};

G_DEFINE_FINAL_TYPE (M24HelpPage, m24_help_page, M24_TYPE_PAGE)
G_DEFINE_FINAL_TYPE (M24ShortcutsPage, m24_shortcuts_page, M24_TYPE_PAGE)

/* @names keeps the first column as wide in every row, and the figures share what is left. */
static GtkWidget *
create_table_row (GtkWidget *name, const char *const figures[N_FIGURES], GtkSizeGroup *names)
{
  GtkWidget *cells =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, "hexpand", TRUE, NULL);

  for (guint i = 0; i < N_FIGURES; i++)
    {
      GtkWidget *cell = m24_help_label_new (figures[i], "figure");

      g_object_set (cell, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "max-width-chars", 1, NULL);
      gtk_box_append (GTK_BOX (cells), cell);
    }

  gtk_size_group_add_widget (names, name);
  return m24_help_row_new (NULL, name, cells);
}

static GtkWidget *
create_pack_row (const M24Pack *pack, GtkSizeGroup *names)
{
  const M24PackFacts *facts = &m24_pack_facts[pack->range][pack->tier];
  const char *tier = m24_pack_tier_get_name (pack->tier);
  g_autofree char *emblem = g_strconcat ("m24-level-", m24_pack_tier_get_id (pack->tier), NULL);
  g_autofree char *hands = g_strdup_printf ("%u", pack->n_hands);
  g_autofree char *answers = g_strdup_printf ("%.1f", (double) facts->n_answers / pack->n_hands);
  g_autofree char *division = g_strdup_printf ("%u", facts->n_need_division);
  g_autofree char *over = g_strdup_printf ("%u", facts->n_go_over);
  g_autofree char *words = g_strdup_printf (
      /* Translators: spoken. A row of a table: a pack's level and set, then four figures. */
      _ ("%s, %s. Hands: %s. Answers per hand: %s. Need division: %s. Go over 24: %s."), tier,
      m24_pack_range_get_name (pack->range), hands, answers, division, over);
  GtkWidget *name =
      m24_help_row_new ("name", m24_artwork_new (emblem), m24_help_label_new (tier, "heading"));

  return m24_focusable_text_new (
      create_table_row (name, (const char *[]){ hands, answers, division, over }, names), words);
}

/* How the four packs of a set differ. A screen reader hears each row as sentences. */
static GtkWidget *
create_pack_table (M24PackRange range)
{
  /* Translators: the heads of narrow columns, in a table of the packs. */
  const char *const heads[N_FIGURES] = { _ ("Hands"), _ ("Answers per hand"), _ ("Need division"),
                                         _ ("Go over 24") };
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *head = create_table_row (gtk_label_new (NULL), heads, names);
  GtkWidget *table = m24_help_box_new ("card", head, NULL);

  gtk_widget_add_css_class (head, "head");
  gtk_accessible_update_state (GTK_ACCESSIBLE (head), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_add_css_class (table, "rows");
  for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
    gtk_box_append (GTK_BOX (table), create_pack_row (m24_pack_get (range, tier), names));
  return table;
}

static void
append_example (GtkWidget *box, GString *words, const M24Example *example)
{
  g_autoptr (M24Expr) way = m24_example_to_expr (example);
  g_autofree char *sum = m24_expr_format_equation (way);
  GtkWidget *line = g_object_new (M24_TYPE_WRAP_BOX, "halign", GTK_ALIGN_START, NULL);

  gtk_widget_set_parent (m24_help_label_new (_ ("For example:"), "lead-in"), line);
  gtk_widget_set_parent (m24_help_sums_new (sum), line);
  gtk_box_append (GTK_BOX (box), line);
  m24_words_append (words, _ ("For example:"));
  m24_words_append_take (words, m24_words_for_way (way));
}

static GtkWidget *
create_paragraph (const M24TopicItem *item, const char *heading)
{
  GtkWidget *box = m24_help_box_new ("words", m24_help_label_new (heading, "title"), NULL);
  g_autoptr (GString) words = g_string_new (heading);

  if (item->text != NULL)
    {
      gtk_box_append (GTK_BOX (box), m24_help_label_new (_ (item->text), NULL));
      m24_words_append (words, _ (item->text));
    }
  if (item->example.sum != NULL)
    append_example (box, words, &item->example);

  if (item->art != NULL)
    {
      GtkWidget *art = m24_artwork_new (item->art);

      gtk_widget_set_hexpand (box, TRUE);
      gtk_widget_set_valign (art, GTK_ALIGN_START);
      box = m24_help_row_new ("illustrated", art, box);
      gtk_widget_add_css_class (box, "card");
    }
  return m24_focusable_text_new (box, words->str);
}

/* clang-format off */
static const struct
{
  const char *title;
  const char *note;
} key_groups[] = {
  [M24_COMMANDS_MERGING] = { N_("Merging"), N_("The keypad works too, and so do Shift and Caps Lock.") },
  [M24_COMMANDS_HAND] = { N_("During a hand"), NULL },
  [M24_COMMANDS_LISTENING] = { N_("With a screen reader"), N_("With Alt, these also work while you type a sum.") },
  [M24_COMMANDS_MATCH] = { N_("At the card table"), N_("Each person has two keys of their own, shown at their seat. These are the first person’s on a QWERTY keyboard.") },
  [M24_COMMANDS_SOLVER] = { N_("In the solver"), NULL },
  [M24_COMMANDS_CLASS] = { N_("In a classroom"), NULL },
  [M24_COMMANDS_ANYWHERE] = { N_("Anywhere"), NULL },
};
/* clang-format on */

/* What is printed on a key, or NULL for one that few keyboards have. */
static char *
name_key_cap (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  switch (keyval)
    {
    case GDK_KEY_Back:
      return NULL;
    case GDK_KEY_minus:
      return g_strdup ("−");
    case GDK_KEY_Escape:
      /* Translators: this and the like are printed on keys. */
      return g_strdup (_ ("Esc"));
    case GDK_KEY_Return:
      return g_strdup (_ ("Enter"));
    default:
      return gtk_accelerator_get_label (keyval, modifiers);
    }
}

static GtkWidget *
create_key_row (const M24Command *command)
{
  g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);
  g_autofree char *first = name_key_cap (keys[0]);
  g_autofree char *words =
      command->spoken != NULL
          ? g_strdup_printf ("%s: %s", _ (command->does), _ (command->spoken))
          /* Translators: spoken. What a key does, then the key: “Hint: key H”. */
          : g_strdup_printf (_ ("%s: key %s"), _ (command->does), first);
  GtkWidget *does = m24_help_label_new (_ (command->does), NULL);
  GtkWidget *caps = g_object_new (M24_TYPE_WRAP_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (does, "hexpand", TRUE, "max-width-chars", 12, NULL);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *name = name_key_cap (keys[i]);
      const char *classes[] = { "cap", NULL };

      if (name != NULL)
        gtk_widget_set_parent (
            g_object_new (GTK_TYPE_LABEL, "label", name, "css-classes", classes, NULL), caps);
    }
  return m24_focusable_text_new (m24_help_row_new ("key-row", does, caps), words);
}

/* Every key of the game, in groups: for How to Play and Keyboard Shortcuts alike. */
static GtkWidget *
create_key_list (void)
{
  GtkWidget *list = m24_help_box_new ("key-list", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (key_groups); i++)
    {
      const M24TopicItem note = { .text = key_groups[i].note };
      GtkWidget *rows = m24_help_box_new ("card", NULL);

      gtk_widget_add_css_class (rows, "rows");
      for (const M24Command *command = m24_commands_list (); command->keys != NULL; command++)
        if (command->group == i && command->does != NULL)
          gtk_box_append (GTK_BOX (rows), create_key_row (command));

      gtk_box_append (GTK_BOX (list), create_paragraph (&note, _ (key_groups[i].title)));
      gtk_box_append (GTK_BOX (list), rows);
    }
  return list;
}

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

static GtkWidget *
create_course (M24Tactic tactic, M24Profile *profile)
{
  const char *name = m24_tactic_get_name (tactic);
  /* Translators: %s is a tactic, such as “Pairs”. */
  g_autofree char *title = g_strdup_printf (_ ("Course: %s"), name);
  GtkWidget *course = g_object_new (M24_TYPE_WRAP_BOX, NULL);
  GtkWidget *paragraph = g_object_new (ADW_TYPE_CLAMP, "maximum-size", TACTIC_WIDTH,
                                       "tightening-threshold", TACTIC_WIDTH, "child",
                                       create_paragraph (&m24_course_items[tactic], name), NULL);
  GtkWidget *link =
      m24_course_tile_new (m24_course_mode_find (m24_profile_get_save (profile), tactic), title);

  gtk_widget_set_valign (link, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (course, "card");
  gtk_widget_add_css_class (course, "tactic");
  gtk_widget_set_parent (paragraph, course);
  gtk_widget_set_parent (link, course);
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

static void
append_item (M24Article *article, const M24TopicItem *item, M24Profile *profile)
{
  switch (item->kind)
    {
    case M24_ITEM_PARAGRAPH:
      m24_article_append (article, create_paragraph (item, _ (item->title)));
      break;
    case M24_ITEM_LINK:
      m24_article_append (article,
                          create_link (item->art, _ (item->title), _ (item->text), item->screen));
      break;
    case M24_ITEM_MERGES:
      m24_article_append (article, m24_worked_example_new (&item->example, NULL));
      break;
    case M24_ITEM_COURSES:
      for (guint i = 0; i < M24_N_TACTICS; i++)
        m24_article_append (article, create_course (m24_teaching_order[i], profile));
      break;
    case M24_ITEM_FRACTION_HANDS:
      m24_article_append (article, create_fraction_hands (m24_profile_get_record (profile)));
      break;
    case M24_ITEM_PACK_TABLE:
      for (M24PackRange range = 0; range < M24_N_RANGES; range++)
        {
          m24_article_append (article,
                              m24_help_label_new (m24_pack_range_get_name (range), "section"));
          m24_article_append (article, create_pack_table (range));
        }
      break;
    case M24_ITEM_KEYS:
      m24_article_append (article, create_key_list ());
      break;
    case M24_ITEM_END:
    default:
      g_assert_not_reached ();
    }
}

static M24Article *
create_contents (void)
{
  M24Article *article = m24_article_new (
      "m24-ada-pleased", _ ("Four cards, and one number to reach. What would you like to know?"));
  GtkWidget *grid = g_object_new (M24_TYPE_TILE_GRID, NULL);

  for (const M24Topic *topic = m24_topic_get_first (); topic != NULL;
       topic = m24_topic_get_next (topic))
    m24_tile_grid_append (M24_TILE_GRID (grid), create_topic_link (topic, _ (topic->title)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Topics"), -1);
  gtk_widget_add_css_class (grid, "topics");
  m24_article_append (article, grid);
  return article;
}

/* It ends with a tile that leads on to @next, unless that is NULL. */
static M24Article *
create_topic (const M24Topic *topic, const M24Topic *next, M24Profile *profile)
{
  M24Article *article = m24_article_new (topic->ada_art, _ (topic->ada_says));

  for (const M24TopicItem *item = topic->items; item->kind != M24_ITEM_END; item++)
    append_item (article, item, profile);

  if (next != NULL)
    {
      /* Translators: leads to the next topic of How to Play, such as “Tactics”. */
      g_autofree char *title = g_strdup_printf (_ ("Next: %s"), _ (next->title));
      GtkWidget *link = create_topic_link (next, title);

      gtk_widget_set_halign (link, GTK_ALIGN_END);
      m24_article_append (article, link);
    }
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
    {
      M24Article *article = topic != NULL ? create_topic (topic, m24_topic_get_next (topic),
                                                          m24_page_get_profile (page))
                                          : create_contents ();

      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (article));
    }

  self->topic = topic;
  m24_page_set_titles (page, topic != NULL ? _ (topic->title) : _ ("How to Play"), NULL);
  return TRUE;
}

static void
focus_article (M24Page *page)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (page)));
}

static void
m24_help_page_class_init (M24HelpPageClass *klass)
{
  M24_PAGE_CLASS (klass)->open = m24_help_page_open;
  M24_PAGE_CLASS (klass)->take_focus = focus_article;
}

static void
m24_help_page_init (M24HelpPage *self)
{
}

static gboolean
m24_shortcuts_page_open (M24Page *page, const char *argument)
{
  const M24Topic *topic = m24_topic_find ("keys");

  if (adw_bin_get_child (ADW_BIN (page)) == NULL)
    adw_bin_set_child (ADW_BIN (page),
                       GTK_WIDGET (create_topic (topic, NULL, m24_page_get_profile (page))));
  m24_page_set_titles (page, _ (topic->title), NULL);
  return TRUE;
}

static void
m24_shortcuts_page_class_init (M24ShortcutsPageClass *klass)
{
  M24_PAGE_CLASS (klass)->open = m24_shortcuts_page_open;
  M24_PAGE_CLASS (klass)->take_focus = focus_article;
}

static void
m24_shortcuts_page_init (M24ShortcutsPage *self)
{
}
