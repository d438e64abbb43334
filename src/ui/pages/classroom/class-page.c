/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/class-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/parse/typed-input.h"
#include "model/classroom/class-board.h"
#include "model/classroom/request-text.h"
#include "ui/base/key-commands.h"
#include "ui/speech/class-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define MOST_IN_ONE_COLUMN 5

struct _M24ClassPage
{
  M24Page parent_instance;

  GtkBox *cards;
  GtkLabel *rules;
  GtkGrid *board;
  GtkLabel *status;
  GtkEditable *sum;

  M24ClassBoard *model;
  char *deck_name;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (M24ClassPage, m24_class_page, M24_TYPE_PAGE)

/* The target comes last. Until they are dealt, all lie face down. */
static void
show_cards (M24ClassPage *self, const M24DeckSpec *spec, const M24Deal *deal)
{
  const gboolean with_pips = (spec->flags & M24_DECK_WITH_PIPS) != 0;
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
  M24Card cards[M24_MAX_CARDS];

  if (deal != NULL)
    m24_deal_to_cards (deal, spec, cards);

  for (guint place = 0; view != NULL; view = gtk_widget_get_next_sibling (view), place++)
    {
      M24CardPicture picture = { M24_PICTURE_BACK };

      if (deal != NULL && place < spec->n_cards)
        picture = (M24CardPicture){ M24_PICTURE_CARD, cards[place], .with_pips = with_pips };
      else if (deal != NULL)
        picture = (M24CardPicture){ M24_PICTURE_TARGET,
                                    .value = m24_rational_from_int (deal->rules.target),
                                    .with_pips = with_pips };

      gtk_widget_set_visible (view, place < spec->n_cards || place == M24_MAX_CARDS);
      m24_card_view_show (M24_CARD_VIEW (view), &picture);
    }
}

static void
show_board (M24ClassPage *self, const GArray *lines)
{
  const int n_rows = (int) (lines->len > MOST_IN_ONE_COLUMN ? (lines->len + 1) / 2 : lines->len);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->board)) != NULL)
    gtk_grid_remove (self->board, gtk_widget_get_first_child (GTK_WIDGET (self->board)));

  for (int i = 0; i < (int) lines->len; i++)
    {
      const M24BoardLine *line = &g_array_index (lines, M24BoardLine, i);
      g_autofree char *text = m24_words_for_board_line (line);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

      m24_widget_set_css_class (label, "found", line->was_found);
      m24_narrator_name (label, text);
      gtk_grid_attach (self->board, label, i / n_rows, i % n_rows, 1, 1);
    }
}

static void
show_all (M24ClassPage *self)
{
  const M24DealRequest *request = m24_class_board_get_request (self->model);
  g_autofree char *argument = m24_deal_request_to_text (request);
  g_autofree char *subtitle = m24_words_for_board (self->model, self->deck_name);
  g_autofree char *rules = m24_words_for_task (request->spec.rules);
  g_autofree char *status = m24_words_for_answers_left (self->model);

  m24_page_set_argument (M24_PAGE (self), argument);
  m24_page_set_titles (M24_PAGE (self), _ ("Show the Class"), subtitle);
  show_cards (self, &request->spec, m24_class_board_get_deal (self->model));
  show_board (self, m24_class_board_get_lines (self->model));
  gtk_label_set_label (self->rules, rules);
  gtk_label_set_label (self->status, status);
}

static void
tell_hand (M24ClassPage *self)
{
  if (m24_class_board_get_deal (self->model) == NULL)
    return;

  m24_narrator_say_take (GTK_WIDGET (self), m24_words_for_shown_hand (self->model));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->status));
}

static void
on_dealt (M24ClassPage *self)
{
  gtk_editable_set_text (self->sum, "");
  tell_hand (self);
}

static void
on_sum_entered (M24ClassPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *verdict = NULL;
  gboolean is_new = FALSE;
  guint line = 0;

  if (*gtk_editable_get_text (self->sum) == '\0' || m24_class_board_get_deal (self->model) == NULL)
    {
      tell_hand (self);
      return;
    }

  if (m24_class_board_add_sum (self->model, gtk_editable_get_text (self->sum), &line, &is_new,
                               &error))
    gtk_editable_set_text (self->sum, "");
  verdict = error != NULL ? g_strdup (error->message)
                          : m24_words_for_right_sum (self->model, line, is_new);
  gtk_label_set_label (self->status, verdict);
  m24_narrator_say (GTK_WIDGET (self), verdict);
}

static void
forward_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24ClassPage *self = M24_CLASS_PAGE (widget);
  const M24Expr *step = m24_class_board_go_forward (self->model);

  if (step == NULL)
    return;

  m24_narrator_say_take (widget, m24_words_for_step (step));
  if (!m24_class_board_can_reveal (self->model))
    m24_narrator_say (widget, gtk_label_get_label (self->status));
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_class_board_go_back (M24_CLASS_PAGE (widget)->model);
  tell_hand (M24_CLASS_PAGE (widget));
}

static void
skip_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  m24_class_board_turn (M24_CLASS_PAGE (widget)->model, 1);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24DealRequest request = *m24_class_board_get_request (M24_CLASS_PAGE (widget)->model);

  request.count = 0;
  m24_page_show_request (M24_PAGE (widget), "worksheet", &request);
}

static gboolean
m24_class_page_open (M24Page *page, const char *argument)
{
  M24ClassPage *self = M24_CLASS_PAGE (page);
  M24DealRequest request;
  M24DeckProgress *deck =
      m24_deal_request_from_text (&request, argument, m24_page_lookup (page, M24_DECK_MODE_ID));
  g_autofree char *shown =
      self->model != NULL ? m24_deal_request_to_text (m24_class_board_get_request (self->model))
                          : NULL;

  if (deck == NULL)
    return FALSE;

  /* A look at another page does not wipe the board. */
  if (g_strcmp0 (shown, argument) != 0)
    {
      g_clear_object (&self->model);
      self->model = m24_class_board_new (&request);
      g_signal_connect_swapped (self->model, "changed", G_CALLBACK (show_all), self);
      g_signal_connect_swapped (self->model, "dealt", G_CALLBACK (on_dealt), self);
    }

  g_free (self->deck_name);
  self->deck_name = g_strdup (m24_deck_progress_get_name (deck));
  show_all (self);
  return TRUE;
}

static void
m24_class_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_CLASS_PAGE (page)->rules));
  tell_hand (M24_CLASS_PAGE (page));
}

static void
m24_class_page_map (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (m24_class_page_parent_class)->map (widget);

  if (gtk_window_get_application (window) != NULL)
    M24_CLASS_PAGE (widget)->inhibit_cookie =
        gtk_application_inhibit (gtk_window_get_application (window), window,
                                 GTK_APPLICATION_INHIBIT_IDLE, _ ("Show the Class"));
}

static void
m24_class_page_unmap (GtkWidget *widget)
{
  M24ClassPage *self = M24_CLASS_PAGE (widget);

  /* A window that is closing has left its application already. */
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()),
                               self->inhibit_cookie);
  self->inhibit_cookie = 0;

  GTK_WIDGET_CLASS (m24_class_page_parent_class)->unmap (widget);
}

static void
m24_class_page_dispose (GObject *object)
{
  g_clear_object (&M24_CLASS_PAGE (object)->model);
  g_clear_pointer (&M24_CLASS_PAGE (object)->deck_name, g_free);

  G_OBJECT_CLASS (m24_class_page_parent_class)->dispose (object);
}

static void
m24_class_page_class_init (M24ClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_class_page_dispose;
  widget_class->map = m24_class_page_map;
  widget_class->unmap = m24_class_page_unmap;
  M24_PAGE_CLASS (klass)->open = m24_class_page_open;
  M24_PAGE_CLASS (klass)->announce = m24_class_page_announce;
  M24_PAGE_CLASS (klass)->parent_screen = "decks";

  gtk_widget_class_install_action (widget_class, "class.forward", NULL, forward_action);
  gtk_widget_class_install_action (widget_class, "class.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "class.skip", NULL, skip_action);
  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, cards);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, rules);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, board);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, status);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, sum);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_entered);
}

static void
m24_class_page_init (M24ClassPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->sum, M24_TYPED_MAX_LENGTH);
  m24_commands_bind_throughout (GTK_WIDGET (self), "class.");
  for (guint place = 0; place <= M24_MAX_CARDS; place++)
    gtk_box_append (self->cards, m24_card_view_new ());
}
