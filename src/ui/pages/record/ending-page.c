/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/ending-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/deal/pack.h"
#include "ui/pages/record/hazelnut-jar.h"
#include "ui/sound/sound-effects.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/mark-strip.h"
#include "ui/widgets/widget-util.h"

struct _M24EndingPage
{
  M24Page parent_instance;

  M24Artwork *ada;
  GtkDrawingArea *jar;
  GtkWidget *trophy;
  GtkLabel *headline;
  GtkBox *marks;
  GtkLabel *summary;
  GtkLabel *milestones;
  GtkWidget *ladder;
  GtkLabel *standing;
  GtkWidget *side_deck;

  M24PracticeEnding ending;
};

G_DEFINE_FINAL_TYPE (M24EndingPage, m24_ending_page, M24_TYPE_PAGE)

static gboolean
has_achievement (const M24PracticeEnding *ending)
{
  return ending->is_new_level || ending->new_milestones != 0;
}

static void
show_ladder (M24EndingPage *self, M24Rung reached)
{
  GtkWidget *art = gtk_widget_get_first_child (self->ladder);

  for (M24Rung rung = 0; rung < M24_N_RUNGS; rung++, art = gtk_widget_get_next_sibling (art))
    {
      m24_widget_set_css_class (art, "ahead", rung > reached);
      m24_widget_set_css_class (art, "current", rung == reached);
    }
}

static void
show_side_deck (M24EndingPage *self, const M24DeckSpec *deck)
{
  /* Translators: a button. %s is a deck, such as “Six Numbers”. */
  g_autofree char *text = deck != NULL ? g_strdup_printf (_ ("Try %s"), _ (deck->name)) : NULL;

  gtk_widget_set_visible (self->side_deck, deck != NULL);
  if (deck != NULL)
    g_object_set (self->side_deck, "text", text, "action-target",
                  g_variant_new_printf ("deck/%s", deck->id), NULL);
}

static gboolean
m24_ending_page_open (M24Page *page, const char *argument)
{
  M24EndingPage *self = M24_ENDING_PAGE (page);
  const M24PracticeEnding *ending = &self->ending;
  g_autofree char *milestones = NULL;

  if (!m24_practice_end (m24_profile_get_save (m24_page_get_profile (page)), &self->ending))
    return FALSE;

  milestones = m24_words_for_new_milestones (ending);
  m24_artwork_set_icon_name (self->ada, ending->n_made > 0 ? "m24-ada-pleased" : "m24-ada-waiting");
  gtk_widget_set_visible (self->trophy, has_achievement (ending));
  m24_mark_strip_fill (
      self->marks, (M24MarkRow){ ending->session.marks, M24_PRACTICE_HANDS, M24_PRACTICE_HANDS });
  m24_label_show_take (self->headline, m24_words_for_ending_headline (ending));
  m24_label_show_take (self->summary, m24_words_for_ending (ending));
  /* Translators: %s is one milestone or several, such as “100 hazelnuts”. */
  m24_label_show_take (self->milestones,
                       milestones != NULL ? g_strdup_printf (_ ("Earned: %s"), milestones) : NULL);
  m24_label_show_take (self->standing, m24_words_for_standing (ending->level));
  show_ladder (self, m24_rung_of_level (ending->level));
  show_side_deck (self, ending->side_deck);
  return TRUE;
}

static void
m24_ending_page_announce (M24Page *page)
{
  M24EndingPage *self = M24_ENDING_PAGE (page);
  GtkLabel *const labels[] = { self->headline, self->summary, self->milestones, self->standing };
  GString *speech = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      m24_words_append_lines (speech, gtk_label_get_label (labels[i]));
  m24_narrator_say_take (GTK_WIDGET (self), g_string_free (speech, FALSE));

  m24_hazelnut_jar_show (self->jar, self->ending.n_hazelnuts, self->ending.session.n_hazelnuts);
  if (has_achievement (&self->ending))
    m24_play_sound (self, M24_SOUND_WIN);
}

static void
m24_ending_page_class_init (M24EndingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_ending_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_ending_page_announce;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/record/ending-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, ada);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, jar);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, trophy);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, headline);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, marks);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, summary);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, milestones);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, standing);
  gtk_widget_class_bind_template_child (widget_class, M24EndingPage, side_deck);
}

static void
m24_ending_page_init (M24EndingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (M24Rung rung = 0; rung < M24_N_RUNGS; rung++)
    {
      const M24DeckSpec *deck = m24_rung_get_deck (rung);
      g_autofree char *art =
          deck != NULL
              ? g_strconcat ("m24-deck-", deck->id, NULL)
              : g_strconcat ("m24-level-", m24_pack_tier_get_id (rung - M24_RUNG_GENTLE), NULL);

      gtk_box_append (GTK_BOX (self->ladder), m24_artwork_new (art));
    }
}
