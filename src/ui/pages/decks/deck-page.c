/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/decks/deck-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/modes/deck-mode.h"
#include "ui/pages/worked-example.h"
#include "ui/speech/deck-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/deal-picker.h"

struct _M24DeckPage
{
  M24Page parent_instance;

  M24Artwork *emblem;
  GtkLabel *age_group;
  GtkLabel *summary;
  GtkLabel *tally;
  M24DealPicker *picker;
  AdwBin *example;
  GtkWidget *remove_button;

  M24DeckMode *mode;
  M24DeckProgress *deck;
};

G_DEFINE_FINAL_TYPE (M24DeckPage, m24_deck_page, M24_TYPE_PAGE)

static char *
word_tally (M24DeckProgress *deck)
{
  const guint n_made = m24_deck_progress_count_made (deck, M24_LEVEL_MIXED);
  g_autofree char *all = m24_words_for_hands_made (n_made);
  GString *text = g_string_new (n_made > 0 ? all : _ ("Every hand can be made."));

  for (M24DeckLevel level = 0; level < M24_N_DECK_LEVELS; level++)
    if (m24_deck_progress_count_made (deck, level) > 0)
      /* Translators: a level, such as “Easy”, and how many hands were made at it. */
      m24_words_append_take (text, g_strdup_printf (C_ ("level and count", "%s: %u."),
                                                    m24_deck_level_get_name (level),
                                                    m24_deck_progress_count_made (deck, level)));
  return g_string_free (text, FALSE);
}

static void
show_deck (M24DeckPage *self)
{
  const M24DeckSpec *spec = m24_deck_progress_get_spec (self->deck);
  const M24DeckSession *session =
      m24_deck_progress_get_session (self->deck, m24_deck_progress_get_level (self->deck));
  g_autofree char *emblem = m24_deck_dup_emblem (self->deck);
  g_autofree char *summary = m24_words_for_deck (spec);
  g_autofree char *tally = word_tally (self->deck);

  m24_page_set_titles (M24_PAGE (self),
                       m24_words_verbatim (m24_deck_progress_get_name (self->deck)), NULL);
  m24_artwork_set_icon_name (self->emblem, emblem);
  gtk_label_set_label (self->age_group, m24_words_for_age_group (spec));
  gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->tally, tally);
  m24_deal_picker_set_request (self->picker, &session->request);
  adw_bin_set_child (self->example, spec->idea != NULL
                                        ? m24_worked_example_new (&spec->example, _ (spec->idea))
                                        : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->example), spec->idea != NULL);
  gtk_widget_set_visible (self->remove_button, m24_deck_progress_is_own (self->deck));
}

static gboolean
m24_deck_page_open (M24Page *page, const char *argument)
{
  M24DeckPage *self = M24_DECK_PAGE (page);

  self->mode = m24_page_lookup (page, M24_DECK_MODE_ID);
  self->deck = m24_deck_mode_find (self->mode, argument);
  if (self->deck != NULL)
    show_deck (self);
  return self->deck != NULL;
}

static void
m24_deck_page_announce (M24Page *page)
{
  M24DeckPage *self = M24_DECK_PAGE (page);

  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->age_group));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->summary));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->tally));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24DeckPage *self = M24_DECK_PAGE (widget);
  M24DealRequest request = m24_deal_picker_get_request (self->picker);
  const M24DeckSession *session = m24_deck_progress_get_session (self->deck, request.level);

  /* A count can come only from the command line, and lasts until its hands are made. */
  request.count = m24_deck_session_is_finished (session) ? 0 : session->request.count;
  m24_deck_mode_play (self->mode, &request, FALSE);
  gtk_widget_activate_action (widget, "win.show", "s", "play/" M24_DECK_MODE_ID);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24DealRequest request = m24_deal_picker_get_request (M24_DECK_PAGE (widget)->picker);

  request.seed = (guint32) g_random_int_range (0, M24_SHORT_SEEDS);
  request.count = M24_USUAL_SET_SIZE;
  m24_page_show_request (M24_PAGE (widget), &request);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_deck_mode_remove (M24_DECK_PAGE (widget)->mode, M24_DECK_PAGE (widget)->deck);
  gtk_widget_activate_action (widget, "win.replace", "s", "decks");
  gtk_widget_activate_action (widget, "win.toast", "s",
                              _ ("Deck removed. The menu can bring it back."));
}

static void
m24_deck_page_class_init (M24DeckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_deck_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_deck_page_announce;
  M24_PAGE_CLASS (klass)->parent_screen = "decks";

  gtk_widget_class_install_action (widget_class, "deck.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "deck.remove", NULL, remove_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/decks/deck-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, age_group);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, summary);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, tally);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, picker);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, M24DeckPage, example);
}

static void
m24_deck_page_init (M24DeckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
