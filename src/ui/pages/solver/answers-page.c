/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/answers-page.h"

#include "config.h"
#include "core/parse/typed-input.h"
#include "ui/pages/solver/way-list-view.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/card-row.h"

struct _M24AnswersPage
{
  M24Page parent_instance;

  M24CardRow *cards;
  GtkLabel *tally;
  M24WayListView *ways;
};

G_DEFINE_FINAL_TYPE (M24AnswersPage, m24_answers_page, M24_TYPE_PAGE)

static gboolean
m24_answers_page_open (M24Page *page, const char *argument)
{
  M24AnswersPage *self = M24_ANSWERS_PAGE (page);
  g_autoptr (M24WayList) list = NULL;
  g_autofree char *tally = NULL;
  M24Card cards[M24_MAX_CARDS];
  M24Hand hand;

  if (m24_typed_parse_cards (argument, FALSE, &hand, NULL))
    list = m24_way_list_uncover (m24_profile_get_record (m24_page_get_profile (page)), &hand);
  if (list == NULL)
    return FALSE;

  tally = m24_words_for_count_found (m24_way_list_count_found (list),
                                     g_list_model_get_n_items (G_LIST_MODEL (list)));
  gtk_label_set_label (self->tally, tally);
  m24_cards_from_hand (&hand, cards);
  m24_card_row_show (self->cards, cards, hand.n_cards);
  g_object_set (self->ways, "list", list, NULL);
  return TRUE;
}

static void
m24_answers_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_ANSWERS_PAGE (page)->tally));
  m24_way_list_view_announce (M24_ANSWERS_PAGE (page)->ways);
}

static void
m24_answers_page_class_init (M24AnswersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  M24_PAGE_CLASS (klass)->open = m24_answers_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_answers_page_announce;

  g_type_ensure (M24_TYPE_WAY_LIST_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/answers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24AnswersPage, cards);
  gtk_widget_class_bind_template_child (widget_class, M24AnswersPage, tally);
  gtk_widget_class_bind_template_child (widget_class, M24AnswersPage, ways);
}

static void
m24_answers_page_init (M24AnswersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
