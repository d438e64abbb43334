/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/classroom/class-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/parse/command-options.h"
#include "core/parse/typed-input.h"
#include "model/classroom/class-board.h"
#include "model/sets/own-sets.h"
#include "ui/base/key-commands.h"
#include "ui/base/key-listener.h"
#include "ui/speech/class-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define MOST_IN_ONE_COLUMN 5

struct _M24ClassPage
{
  M24Page parent_instance;

  GtkWidget *fullscreen_button;
  GtkLabel *place;
  GtkBox *cards;
  GtkLabel *rules;
  GtkGrid *board;
  GtkLabel *status;
  GtkEditable *sum;
  GtkLabel *forward_label;

  M24ClassBoard *model;
  guint shown_index;
  gboolean has_wrong_sum;
  GBinding *fullscreen_binding; /* while the page is mapped */
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (M24ClassPage, m24_class_page, M24_TYPE_PAGE)

/* The target comes last. */
static void
show_cards (M24ClassPage *self, const M24DeckSpec *spec, const M24Deal *deal)
{
  const gboolean with_pips = (spec->flags & M24_DECK_WITH_PIPS) != 0;
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
  M24Card cards[M24_MAX_CARDS];

  m24_deal_to_cards (deal, spec, cards);
  for (guint place = 0; view != NULL; view = gtk_widget_get_next_sibling (view), place++)
    {
      M24CardPicture picture = { M24_PICTURE_TARGET,
                                 .value = m24_rational_from_int (deal->rules.target),
                                 .with_pips = with_pips };

      if (place < deal->hand.n_cards)
        picture = (M24CardPicture){ M24_PICTURE_CARD, cards[place], .with_pips = with_pips };
      gtk_widget_set_visible (view, place < deal->hand.n_cards || place == M24_MAX_CARDS);
      m24_card_view_show (M24_CARD_VIEW (view), &picture);
    }
}

static void
show_board (M24ClassPage *self, const GArray *lines)
{
  const gboolean has_columns = lines->len > MOST_IN_ONE_COLUMN;
  const int n_rows = (int) (has_columns ? (lines->len + 1) / 2 : lines->len);
  const double xalign = has_columns ? 0 : 0.5;
  const GtkJustification justification = has_columns ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->board)) != NULL)
    gtk_grid_remove (self->board, gtk_widget_get_first_child (GTK_WIDGET (self->board)));

  for (int i = 0; i < (int) lines->len; i++)
    {
      const M24BoardLine *line = &g_array_index (lines, M24BoardLine, i);
      g_autofree char *text = m24_words_for_board_line (line);
      g_autofree char *working = i + 1 == (int) lines->len ? m24_words_for_working (line) : NULL;
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", working != NULL ? working : text,
                                       "xalign", xalign, "justify", justification, NULL);

      m24_widget_set_css_class (label, "found", line->was_found);
      m24_narrator_name (label, text);
      gtk_grid_attach (self->board, label, i / n_rows, i % n_rows, 1, 1);
    }
}

static gboolean
is_at_end (M24ClassPage *self)
{
  return m24_class_board_get_index (self->model) + 1 ==
             m24_class_board_get_set (self->model)->deals->len &&
         m24_class_board_is_solved (self->model) && !m24_class_board_can_reveal (self->model);
}

static const char *
word_forward (M24ClassPage *self)
{
  if (is_at_end (self))
    return _ ("Done");
  return m24_class_board_is_solved (self->model) && !m24_class_board_can_reveal (self->model)
             ? _ ("Next Hand")
             : _ ("Reveal a Step");
}

static void
set_blank (M24ClassPage *self, gboolean is_blank)
{
  m24_widget_set_css_class (self, "blank", is_blank);
}

static void
show_all (M24ClassPage *self)
{
  const M24HandSet *set = m24_class_board_get_set (self->model);
  const M24Deal *deal = m24_class_board_get_deal (self->model);
  const guint index = m24_class_board_get_index (self->model);
  g_autofree char *argument = g_strdup_printf ("%s/%u", set->id, index + 1);
  g_autofree char *place = m24_words_for_place (set, index);
  g_autofree char *rules = m24_hand_set_dup_task (set, deal->rules);
  g_autofree char *status = m24_words_for_answers_left (self->model);

  if (index != self->shown_index)
    gtk_editable_set_text (self->sum, "");
  self->shown_index = index;

  m24_page_set_argument (M24_PAGE (self), argument);
  m24_page_set_titles (M24_PAGE (self), _ ("Show the Class"), m24_words_verbatim (set->title));
  set_blank (self, FALSE);
  show_cards (self, &set->request.spec, deal);
  show_board (self, m24_class_board_get_lines (self->model));
  gtk_label_set_label (self->place, place);
  gtk_label_set_label (self->rules, rules);
  gtk_label_set_label (self->status, status);
  gtk_label_set_label (self->forward_label, word_forward (self));
}

static void
tell_hand (M24ClassPage *self)
{
  if (!m24_class_board_is_solved (self->model))
    return;

  m24_narrator_say_take (GTK_WIDGET (self),
                         m24_words_for_numbered_hand (m24_class_board_get_deal (self->model),
                                                      m24_class_board_get_index (self->model)));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->status));
}

static void
m24_class_page_announce (M24Page *page)
{
  m24_narrator_say (GTK_WIDGET (page), gtk_label_get_label (M24_CLASS_PAGE (page)->rules));
  tell_hand (M24_CLASS_PAGE (page));
}

static void
read_board (M24ClassPage *self)
{
  const GArray *lines = m24_class_board_get_lines (self->model);

  if (lines->len == 0)
    m24_narrator_say (GTK_WIDGET (self), _ ("Nothing is written yet."));
  for (guint i = 0; i < lines->len; i++)
    m24_narrator_say_take (GTK_WIDGET (self),
                           m24_words_for_board_line (&g_array_index (lines, M24BoardLine, i)));
}

static void
read_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (g_str_equal (action, "class.read-board"))
    read_board (M24_CLASS_PAGE (widget));
  else
    m24_class_page_announce (M24_PAGE (widget));
}

/* With Alt, the same keys work in the middle of a sum. */
static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  const M24Command *command = m24_key_find_command (key, "class.read-");

  if (command != NULL && !key->is_repeat)
    read_action (widget, command->action, NULL);
  return command != NULL;
}

/* While a sum is being typed, these keys are for that. Once it has been found wrong, only Left is,
 * to begin mending it. */
static void
enable_keys (M24ClassPage *self, gboolean is_checked)
{
  const gboolean is_empty = *gtk_editable_get_text (self->sum) == '\0';

  self->has_wrong_sum = is_checked && !is_empty;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.back-key", is_empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.forward-key", is_empty || is_checked);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.blank", is_empty || is_checked);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.read-hand", is_empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.read-board", is_empty);
}

static void
on_sum_edited (M24ClassPage *self)
{
  enable_keys (self, FALSE);
}

static void
on_sum_entered (M24ClassPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *verdict = NULL;
  gboolean is_new = FALSE;
  guint line = 0;

  set_blank (self, FALSE);

  if (*gtk_editable_get_text (self->sum) == '\0')
    {
      tell_hand (self);
      return;
    }

  if (m24_class_board_add_sum (self->model, gtk_editable_get_text (self->sum), &line, &is_new,
                               &error))
    gtk_editable_set_text (self->sum, "");
  verdict = error != NULL ? g_strdup (error->message)
                          : m24_words_for_right_sum (self->model, line, is_new);
  enable_keys (self, TRUE);
  gtk_label_set_label (self->status, verdict);
  m24_narrator_say (GTK_WIDGET (self), verdict);
}

/* The first press only brings a blank screen back. */
static gboolean
unblank (M24ClassPage *self)
{
  const gboolean was_blank = gtk_widget_has_css_class (GTK_WIDGET (self), "blank");

  set_blank (self, FALSE);
  return was_blank;
}

static void
forward_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24ClassPage *self = M24_CLASS_PAGE (widget);
  const guint index = m24_class_board_get_index (self->model);
  const M24Expr *step;

  if (unblank (self))
    return;

  if (self->has_wrong_sum)
    gtk_editable_set_text (self->sum, "");
  step = m24_class_board_go_forward (self->model);
  if (step != NULL)
    m24_narrator_say_take (widget, m24_words_for_step (step));
  if (index == m24_class_board_get_index (self->model) && !m24_class_board_can_reveal (self->model))
    m24_narrator_say (widget, gtk_label_get_label (self->status));
}

/* Only the button leaves, so that one click too many does not show the room the set's page. */
static void
on_forward_clicked (M24ClassPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), is_at_end (self) ? "win.back" : "class.forward",
                              NULL);
}

static void
blank_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (unblank (M24_CLASS_PAGE (widget)))
    tell_hand (M24_CLASS_PAGE (widget));
  else
    {
      set_blank (M24_CLASS_PAGE (widget), TRUE);
      m24_narrator_say (widget, _ ("The screen is blank."));
    }
}

/* A clicker's one button for starting and ending a talk sends F5 and Escape in turn. */
static void
present_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  unblank (M24_CLASS_PAGE (widget));
  g_object_set (gtk_widget_get_root (widget), "fullscreened", g_str_equal (action, "class.present"),
                NULL);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!unblank (M24_CLASS_PAGE (widget)))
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
  m24_page_show_set (M24_PAGE (widget), "worksheet",
                     m24_class_board_get_set (M24_CLASS_PAGE (widget)->model));
}

/* The argument is a set's ID, and then perhaps a slash and the number of a hand. */
static gboolean
m24_class_page_open (M24Page *page, const char *argument)
{
  M24ClassPage *self = M24_CLASS_PAGE (page);
  g_auto (GStrv) parts = g_strsplit (argument, "/", 2);
  g_autoptr (M24HandSet) set =
      m24_own_sets_find (m24_page_lookup (page, M24_OWN_SETS_ID), parts[0]);
  guint number = 1;

  if (set == NULL)
    return FALSE;

  /* A return from another page does not wipe the board. */
  m24_option_read_number ("", parts[1], 1, M24_MAX_SET_SIZE, &number, NULL);
  if (self->model == NULL || parts[1] == NULL ||
      m24_class_board_get_index (self->model) != number - 1 ||
      !g_str_equal (m24_class_board_get_set (self->model)->id, set->id))
    {
      g_clear_object (&self->model);
      self->model = m24_class_board_new (set, number - 1);
      self->shown_index = G_MAXUINT;
      g_signal_connect_swapped (self->model, "changed", G_CALLBACK (show_all), self);
      g_signal_connect_swapped (self->model, "solved", G_CALLBACK (tell_hand), self);
    }

  show_all (self);
  return TRUE;
}

static char *
m24_class_page_dup_parent (M24Page *page)
{
  return g_strconcat ("set/", m24_class_board_get_set (M24_CLASS_PAGE (page)->model)->id, NULL);
}

static gboolean
m24_class_page_get_hand (M24Page *page, M24Hand *hand, M24Rules *rules)
{
  *hand = m24_class_board_get_deal (M24_CLASS_PAGE (page)->model)->hand;
  *rules = m24_class_board_get_deal (M24_CLASS_PAGE (page)->model)->rules;
  return TRUE;
}

static void
m24_class_page_map (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (m24_class_page_parent_class)->map (widget);

  /* The window has its own button for leaving. */
  M24_CLASS_PAGE (widget)->fullscreen_binding =
      g_object_bind_property (window, "fullscreened", M24_CLASS_PAGE (widget)->fullscreen_button,
                              "visible", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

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
  g_clear_pointer (&self->fullscreen_binding, g_binding_unbind);

  GTK_WIDGET_CLASS (m24_class_page_parent_class)->unmap (widget);
}

static void
m24_class_page_dispose (GObject *object)
{
  g_clear_object (&M24_CLASS_PAGE (object)->model);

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
  M24_PAGE_CLASS (klass)->dup_parent = m24_class_page_dup_parent;
  M24_PAGE_CLASS (klass)->get_hand = m24_class_page_get_hand;

  gtk_widget_class_install_action (widget_class, "class.forward", NULL, forward_action);
  gtk_widget_class_install_action (widget_class, "class.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "class.forward-key", NULL, forward_action);
  gtk_widget_class_install_action (widget_class, "class.back-key", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "class.blank", NULL, blank_action);
  gtk_widget_class_install_action (widget_class, "class.read-hand", NULL, read_action);
  gtk_widget_class_install_action (widget_class, "class.read-board", NULL, read_action);
  gtk_widget_class_install_action (widget_class, "class.present", NULL, present_action);
  gtk_widget_class_install_action (widget_class, "class.end", NULL, present_action);
  gtk_widget_class_install_action (widget_class, "class.skip", NULL, skip_action);
  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/classroom/class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, fullscreen_button);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, place);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, cards);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, rules);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, board);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, status);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, sum);
  gtk_widget_class_bind_template_child (widget_class, M24ClassPage, forward_label);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_forward_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_entered);
}

static void
m24_class_page_init (M24ClassPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_entry_set_limit (self->sum, M24_TYPED_MAX_LENGTH);
  m24_commands_bind_throughout (GTK_WIDGET (self), "class.");
  m24_keys_listen (GTK_WIDGET (self), on_key);
  for (guint place = 0; place <= M24_MAX_CARDS; place++)
    gtk_box_append (self->cards, m24_card_view_new ());
}
