/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/play-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/solver.h"
#include "model/modes/daily-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/pack-mode.h"
#include "ui/base/keys.h"
#include "ui/speech/narrator.h"
#include "ui/table/table.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/util.h"

struct _M24PlayPage
{
  M24Page parent_instance;

  M24Table *table;
  GtkWidget *next_button;
  GtkWidget *copy_button;
  GtkWidget *outcome;
  GtkLabel *answers_found;
  GtkWidget *another_button;
  GtkWidget *rest_button;

  M24Mode *mode;
  GSignalGroup *mode_signals;
  GSignalGroup *round_signals;
};

G_DEFINE_FINAL_TYPE (M24PlayPage, m24_play_page, M24_TYPE_PAGE)

static M24Round *
current_round (M24PlayPage *self)
{
  return m24_mode_get_round (self->mode);
}

static gboolean
has_answers_to_show (M24PlayPage *self)
{
  return m24_mode_collects_answers (self->mode) &&
         m24_round_get_state (current_round (self)) == M24_ROUND_MADE;
}

static void
show_answers_found (M24PlayPage *self)
{
  const M24Hand *hand = m24_round_get_hand (current_round (self));
  const guint n_answers = m24_solver_count_answers (hand, M24_STANDARD_RULES);
  g_autoptr (GPtrArray) found = m24_progress_list_found (m24_mode_get_progress (self->mode), hand);
  g_autofree char *text =
      /* Translators: the answers that the player has found, then all the hand's answers. */
      g_strdup_printf (ngettext ("%u of %u answer found", "%u of %u answers found", n_answers),
                       found->len, n_answers);

  gtk_label_set_label (self->answers_found,
                       n_answers == 1 ? _ ("You found the only answer") : text);
  gtk_widget_set_visible (self->another_button, found->len < n_answers);
  gtk_widget_set_visible (self->rest_button, found->len < n_answers);
}

static void
show_next_button (M24PlayPage *self)
{
  const M24Next next = m24_mode_get_next (self->mode);
  const gboolean is_over = m24_round_is_over (current_round (self));
  const char *text = _ ("Next");

  if (next == M24_NEXT_NEW_RUN)
    text = _ ("New Run");
  else if (next != M24_NEXT_NOT_YET && !is_over)
    text = _ ("Skip");
  else if (next == M24_NEXT_FINISH)
    text = _ ("Done");

  g_object_set (self->next_button, "text", text, "art",
                is_over || next == M24_NEXT_NOT_YET ? "m24-next-symbolic" : "m24-skip-symbolic",
                NULL);
  m24_widget_set_css_class (self->next_button, "lit", is_over);
  m24_widget_set_css_class (self->next_button, "idle", next == M24_NEXT_NOT_YET);
}

static void
show_mode (M24PlayPage *self)
{
  g_autofree char *title = m24_mode_dup_title (self->mode);
  g_autofree char *status = m24_mode_dup_status (self->mode);
  g_autofree char *result = m24_mode_dup_result (self->mode);

  m24_page_set_titles (M24_PAGE (self), title, status);
  gtk_widget_set_visible (self->copy_button, result != NULL);
  show_next_button (self);

  if (has_answers_to_show (self))
    show_answers_found (self);
  m24_table_set_shows_outcome (self->table, has_answers_to_show (self));
}

static void
give_advice (M24PlayPage *self)
{
  g_autofree char *advice = m24_mode_dup_advice (self->mode);
  const gboolean is_over = m24_round_is_over (current_round (self));

  if (advice == NULL)
    return;

  m24_table_say (self->table, advice, is_over ? M24_POSE_PLEASED : M24_POSE_HINTING);
  if (is_over)
    /* Translators: spoken at the end of the lesson. */
    m24_narrator_say (GTK_WIDGET (self), _ ("After any hand, Enter goes on."));
}

static void
on_round_event (M24PlayPage *self, const M24RoundEvent *event)
{
  if (event->kind != M24_EVENT_REFUSED && event->kind != M24_EVENT_HINTED)
    give_advice (self);
}

static void
on_round_state_changed (M24PlayPage *self)
{
  if (!has_answers_to_show (self))
    return;

  if (m24_mode_made_known_answer (self->mode))
    m24_table_say_also (self->table, _ ("It is the same idea as an answer you found before."));
  m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->answers_found));
}

static void
show_round (M24PlayPage *self)
{
  m24_table_set_round (self->table, current_round (self));
  g_signal_group_set_target (self->round_signals, current_round (self));
  show_mode (self);
}

static void
offer_way_back (M24PlayPage *self)
{
  M24Round *put_away = m24_mode_get_put_away (self->mode);
  g_autofree char *cards = NULL;
  g_autofree char *label = NULL;

  m24_undo_offer_withdraw (GTK_WIDGET (self));
  if (put_away == NULL)
    return;

  cards = m24_hand_to_string (m24_round_get_hand (put_away));
  /* Translators: a menu item. %s is the cards of a hand that another has replaced: “3 3 8 8”. */
  label = g_strdup_printf (_ ("Bring Back Hand %s"), cards);
  m24_undo_offer_make (GTK_WIDGET (self), "play.bring-back", label);

  /* Someone who leafs through the hands has lost nothing, and need not be told each time. */
  if (m24_mode_has_just_put_away (self->mode))
    m24_undo_offer_present (GTK_WIDGET (self),
                            /* Translators: a note, with room for about twenty letters. */
                            m24_round_is_begun (put_away) ? _ ("Hand put away") : NULL);
}

static void
m24_play_page_greet (M24Page *page)
{
  offer_way_back (M24_PLAY_PAGE (page));
  m24_table_introduce (M24_PLAY_PAGE (page)->table);
  give_advice (M24_PLAY_PAGE (page));

  if (M24_IS_LESSON_MODE (M24_PLAY_PAGE (page)->mode))
    m24_narrator_say (
        GTK_WIDGET (page),
        /* Translators: spoken at the start of the lesson. The keys are the same in every language.
         */
        _ ("The token keys are plus, dash, star and slash. C reads the cards, and L repeats."));
}

static void
on_new_round (M24PlayPage *self)
{
  show_round (self);
  m24_play_page_greet (M24_PAGE (self));
  m24_narrator_say_take (GTK_WIDGET (self), m24_mode_dup_status (self->mode));
}

static void
on_news (M24PlayPage *self, const char *news, gboolean celebrate)
{
  if (celebrate)
    m24_table_say (self->table, news, M24_POSE_PLEASED);
  else
    m24_table_say_also (self->table, news);
}

static char *
m24_play_page_dup_parent (M24Page *page)
{
  M24Mode *mode = M24_PLAY_PAGE (page)->mode;

  return M24_IS_PACK_MODE (mode) ? g_strconcat ("pack/", m24_page_get_argument (page), NULL) : NULL;
}

static void
on_exhausted (M24PlayPage *self)
{
  g_autofree char *pack = m24_play_page_dup_parent (M24_PAGE (self));
  const char *overview = M24_IS_DAILY_MODE (self->mode) ? "daily" : "home";

  gtk_widget_activate_action (GTK_WIDGET (self), "win.replace", "s",
                              pack != NULL ? pack : overview);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24PlayPage *self = M24_PLAY_PAGE (widget);
  const M24Next next = m24_mode_get_next (self->mode);

  if (next == M24_NEXT_NOT_YET)
    {
      m24_table_say (self->table, _ ("This hand comes first."), M24_POSE_THINKING);
      return;
    }

  /* A new hand is played from the table; someone who skips one may want to skip the next. */
  if (next != M24_NEXT_FINISH &&
      (m24_round_is_over (current_round (self)) || !gtk_widget_is_focus (self->next_button)))
    m24_table_focus_cards (self->table);
  m24_mode_next (self->mode);
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  M24PlayPage *self = M24_PLAY_PAGE (widget);

  if (m24_mode_get_put_away (self->mode) == NULL)
    return;

  m24_table_focus_cards (self->table);
  /* Translators: spoken, before the cards of a hand that had been put away. */
  m24_narrator_say (widget, _ ("Your hand is back."));
  m24_mode_bring_back (self->mode);
}

static void
show_answers_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *cards =
      m24_hand_to_string (m24_round_get_hand (current_round (M24_PLAY_PAGE (widget))));
  g_autofree char *screen = g_strconcat ("answers/", cards, NULL);

  gtk_widget_activate_action (widget, "win.show", "s", screen);
}

static void
copy_result (M24PlayPage *self)
{
  g_autofree char *result = m24_mode_dup_result (self->mode);

  m24_widget_copy_text (self, result, _ ("Result copied"));
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  M24PlayPage *self = M24_PLAY_PAGE (widget);

  /* Someone who has tabbed to a button for the finished hand, or out of the page, means that. */
  if (!m24_key_is_for (key, "play.next") || !m24_round_is_over (current_round (self)) ||
      m24_widget_contains_focus (self->outcome) || !m24_widget_contains_focus (self))
    return FALSE;

  /* The Enter that made the hand may still be down. */
  return key->is_repeat || gtk_widget_activate_action (widget, "play.next", NULL);
}

static gboolean
m24_play_page_open (M24Page *page, const char *argument)
{
  M24PlayPage *self = M24_PLAY_PAGE (page);
  gpointer mode = m24_profile_lookup (m24_page_get_profile (page), argument);

  if (!M24_IS_MODE (mode))
    return FALSE;

  self->mode = mode;
  m24_mode_enter (mode);
  g_signal_group_set_target (self->mode_signals, mode);
  show_round (self);
  return TRUE;
}

static void
m24_play_page_take_focus (M24Page *page)
{
  m24_table_focus_cards (M24_PLAY_PAGE (page)->table);
}

static void
m24_play_page_close (M24Page *page)
{
  M24PlayPage *self = M24_PLAY_PAGE (page);

  g_signal_group_set_target (self->mode_signals, NULL);
  g_signal_group_set_target (self->round_signals, NULL);
}

static void
m24_play_page_finalize (GObject *object)
{
  g_object_unref (M24_PLAY_PAGE (object)->mode_signals);
  g_object_unref (M24_PLAY_PAGE (object)->round_signals);

  G_OBJECT_CLASS (m24_play_page_parent_class)->finalize (object);
}

static void
m24_play_page_class_init (M24PlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  M24PageClass *page_class = M24_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_play_page_finalize;
  page_class->close = m24_play_page_close;
  page_class->dup_parent = m24_play_page_dup_parent;
  page_class->open = m24_play_page_open;
  page_class->take_focus = m24_play_page_take_focus;
  page_class->greet = m24_play_page_greet;

  gtk_widget_class_install_action (widget_class, "play.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "play.bring-back", NULL, bring_back_action);
  gtk_widget_class_install_action (widget_class, "play.show-answers", NULL, show_answers_action);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, answers_found);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, another_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, rest_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
}

static void
m24_play_page_init (M24PlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  m24_keys_listen (GTK_WIDGET (self), on_key);

  self->mode_signals = g_signal_group_new (M24_TYPE_MODE);
  g_signal_group_connect_swapped (self->mode_signals, "changed", G_CALLBACK (show_mode), self);
  g_signal_group_connect_swapped (self->mode_signals, "notify::round", G_CALLBACK (on_new_round),
                                  self);
  g_signal_group_connect_swapped (self->mode_signals, "news", G_CALLBACK (on_news), self);
  g_signal_group_connect_swapped (self->mode_signals, "exhausted", G_CALLBACK (on_exhausted), self);

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "event", G_CALLBACK (on_round_event), self);
  g_signal_group_connect_swapped (self->round_signals, "notify::state",
                                  G_CALLBACK (on_round_state_changed), self);
}
