/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/play-page.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/derived-properties.h"
#include "model/match/match-store.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/set-mode.h"
#include "model/progress/suggestion.h"
#include "model/round/guide.h"
#include "ui/base/key-listener.h"
#include "ui/speech/math-words.h"
#include "ui/speech/mode-words.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/table/table.h"
#include "ui/widgets/achievement-banner.h"
#include "ui/widgets/mark-strip.h"
#include "ui/widgets/undo-offer.h"
#include "ui/widgets/widget-util.h"

/* A child may press Next twice, by when it has become Skip. */
#define SKIP_DELAY G_TIME_SPAN_SECOND

struct _M24PlayPage
{
  M24Page parent_instance;

  GtkWidget *stage;
  GtkWidget *all_hands_button;
  GtkBox *marks;
  M24Table *table;
  GtkWidget *next_button;
  GtkWidget *outcome;
  GtkLabel *answers_found;
  M24AchievementBanner *achievement_banner;

  M24Mode *mode;
  GSignalGroup *mode_signals;
  GSignalGroup *round_signals;
  char *dealt_status; /* as it was when the hand came */
  gint64 went_on;     /* when Next last led on from a finished hand */
};

G_DEFINE_FINAL_TYPE (M24PlayPage, m24_play_page, M24_TYPE_PAGE)

static M24Round *
current_round (M24PlayPage *self)
{
  return m24_mode_get_round (self->mode);
}

static M24Mode *
get_mode (M24PlayPage *self)
{
  return self->mode;
}

static gboolean
has_result (M24PlayPage *self)
{
  g_autofree char *result = self->mode != NULL ? m24_words_for_mode_result (self->mode) : NULL;

  return result != NULL;
}

static gboolean
is_over (M24PlayPage *self)
{
  return self->mode != NULL && current_round (self) != NULL &&
         m24_round_is_over (current_round (self));
}

/* Whether there is nothing to do but go on. */
static gboolean
awaits_next (M24PlayPage *self)
{
  return is_over (self) || (self->mode != NULL && m24_mode_get_next (self->mode) == M24_NEXT_STEP);
}

static char *
word_answers_found (M24PlayPage *self, guint n_found, guint n_answers)
{
  return n_answers == 1 ? g_strdup (_ ("You found the only answer"))
                        : m24_words_for_count_found (n_found, n_answers);
}

static gboolean
is_less (M24PlayPage *self, guint a, guint b)
{
  return a < b;
}

static gboolean
has_next (M24PlayPage *self, M24Next next)
{
  return next != M24_NEXT_NOT_YET;
}

static char *
word_next (M24PlayPage *self, M24Next next, gboolean is_awaited)
{
  if (next == M24_NEXT_NEW_RUN)
    return g_strdup (_ ("New Run"));
  if (has_next (self, next) && !is_awaited)
    return g_strdup (_ ("Skip"));
  return g_strdup (next == M24_NEXT_FINISH ? _ ("Done") : _ ("Next"));
}

static char *
choose_next_art (M24PlayPage *self, M24Next next, gboolean is_awaited)
{
  return g_strdup (has_next (self, next) && !is_awaited ? "m24-skip-symbolic"
                                                        : "m24-next-symbolic");
}

static const M24HandSet *
get_set (M24PlayPage *self)
{
  return M24_IS_SET_MODE (self->mode) ? m24_set_mode_get_set (M24_SET_MODE (self->mode)) : NULL;
}

static void
show_mode (M24PlayPage *self)
{
  g_autofree char *title = m24_words_for_mode_title (self->mode);
  g_autofree char *status = m24_words_for_mode_status (self->mode);
  const M24MarkRow row = m24_mode_get_marks (self->mode);

  m24_page_set_titles (M24_PAGE (self), title, status);
  gtk_widget_set_visible (self->all_hands_button, get_set (self) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->marks), row.n_hands > 0);
  m24_widget_set_css_class (self->stage, "under-marks", row.n_hands > 0);
  if (row.n_hands > 0)
    m24_mark_strip_fill (self->marks, row);
  m24_derived_notify (self);
}

static void
point (M24PlayPage *self)
{
  static const char *const actions[] = {
    [M24_PRESS_FIRST_CARD] = "table.pick",  [M24_PRESS_TOKEN] = "table.token",
    [M24_PRESS_SECOND_CARD] = "table.pick", [M24_PRESS_HELD_CARD] = "table.pick",
    [M24_PRESS_UNDO] = "table.undo",        [M24_PRESS_RESET] = "table.reset",
    [M24_PRESS_NUDGE] = "table.nudge",      [M24_PRESS_NEXT] = "play.next",
  };
  M24Round *round = current_round (self);
  M24Press press = { M24_PRESS_NOTHING, 0 };

  if (M24_IS_LESSON_MODE (self->mode))
    press = m24_guide_every_press (round);
  else if (round != NULL && m24_round_is_for_children (round))
    press = m24_guide_child (round);
  m24_table_point_at (self->table, actions[press.kind], press.number);
}

static void
give_advice (M24PlayPage *self)
{
  g_autofree char *advice = m24_words_for_mode_advice (self->mode);

  if (advice != NULL)
    m24_table_say (self->table, advice, is_over (self) ? M24_POSE_PLEASED : M24_POSE_HINTING);

  /* A child's lesson shows no keys, but by ear they are needed. */
  if (M24_IS_LESSON_MODE (self->mode) && m24_round_is_for_children (current_round (self)))
    {
      const M24Press press = m24_guide_every_press (current_round (self));

      if (press.kind == M24_PRESS_FIRST_CARD || press.kind == M24_PRESS_SECOND_CARD)
        /* Translators: spoken. The key that picks the card which Ada has just named. */
        m24_narrator_say_take (GTK_WIDGET (self),
                               g_strdup_printf (_ ("That is key %u."), press.number + 1));
    }
}

static void
on_round_event (M24PlayPage *self, const M24RoundEvent *event)
{
  point (self);
  if (event->kind != M24_EVENT_REFUSED && event->kind != M24_EVENT_HINTED &&
      event->kind != M24_EVENT_NUDGED)
    give_advice (self);
}

static void
tell_answers_found (M24PlayPage *self)
{
  const gboolean is_brief = m24_narrator_is_brief ();
  const char *known =
      is_brief ? _ ("Found before.") : _ ("It is the same idea as an answer you found before.");

  if (m24_mode_made_known_answer (self->mode))
    {
      m24_dealer_add_text (m24_table_get_dealer (self->table), known);
      m24_narrator_say (GTK_WIDGET (self), known);
    }
  else if (is_brief)
    m24_narrator_say_take (GTK_WIDGET (self),
                           m24_words_for_count (m24_mode_count_found (self->mode),
                                                m24_mode_count_answers (self->mode)));
  if (!is_brief)
    m24_narrator_say (GTK_WIDGET (self), gtk_label_get_label (self->answers_found));
}

static void
hide_achievement_banner (M24PlayPage *self)
{
  if (m24_widget_contains_focus (self->achievement_banner))
    m24_table_focus_cards (self->table);
  gtk_widget_set_visible (GTK_WIDGET (self->achievement_banner), FALSE);
}

static void
on_round_state_changed (M24PlayPage *self)
{
  if (!is_over (self))
    hide_achievement_banner (self);
  m24_dealer_show_hazelnut (m24_table_get_dealer (self->table),
                            m24_mode_has_earned_hazelnut (self->mode));
  if (m24_mode_shows_answers (self->mode))
    tell_answers_found (self);
  if (is_over (self) && !m24_narrator_is_brief ())
    m24_narrator_say (GTK_WIDGET (self), m24_prompt_for_next (m24_mode_get_next (self->mode)));
}

static char *
on_asked (M24PlayPage *self, M24Question question)
{
  if (question != M24_QUESTION_WHAT_NOW)
    return NULL;
  return awaits_next (self) ? g_strdup (m24_prompt_for_next (m24_mode_get_next (self->mode)))
                            : m24_words_for_mode_advice (self->mode);
}

static void
show_round (M24PlayPage *self)
{
  hide_achievement_banner (self);
  m24_dealer_show_hazelnut (m24_table_get_dealer (self->table), FALSE);
  m24_table_point_at (self->table, NULL, 0);
  m24_table_set_round (self->table, current_round (self));
  g_signal_group_set_target (self->round_signals, current_round (self));
  show_mode (self);
  g_free (self->dealt_status);
  self->dealt_status = m24_words_for_mode_status (self->mode);
}

static void
offer_undo (M24PlayPage *self)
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

  /* Someone who skips through the hands has lost nothing, and need not be told each time. */
  if (m24_mode_has_just_put_away (self->mode))
    m24_undo_offer_present (GTK_WIDGET (self),
                            /* Translators: a note, with room for about twenty letters. */
                            m24_round_is_begun (put_away) ? _ ("Hand put away") : NULL);
}

static void
m24_play_page_announce (M24Page *page)
{
  offer_undo (M24_PLAY_PAGE (page));
  m24_table_deal_in (M24_PLAY_PAGE (page)->table);
  point (M24_PLAY_PAGE (page));
  give_advice (M24_PLAY_PAGE (page));
  m24_narrator_say (GTK_WIDGET (page), m24_words_for_mode_welcome (M24_PLAY_PAGE (page)->mode));
}

static void
on_new_round (M24PlayPage *self)
{
  g_autofree char *before = g_steal_pointer (&self->dealt_status);

  show_round (self);
  m24_play_page_announce (M24_PAGE (self));
  if (g_strcmp0 (self->dealt_status, before) != 0)
    m24_narrator_say (GTK_WIDGET (self), self->dealt_status);
}

static void
on_mode_event (M24PlayPage *self, const M24ModeEvent *event)
{
  const M24ModeEventKind kind = event->kind;
  M24Dealer *dealer = m24_table_get_dealer (self->table);
  g_autofree char *message = m24_words_for_mode_event (event, FALSE);

  if (kind == M24_MODE_USED_NEW_TACTIC)
    {
      m24_dealer_show_text (dealer, message, M24_POSE_PLEASED);
      m24_dealer_add_text (dealer, m24_tactic_get_summary (event->tactic));
    }
  else if (!m24_mode_event_is_achievement (event))
    m24_dealer_add_text (dealer, message);

  if (kind != M24_MODE_USED_TACTIC || !m24_narrator_is_brief ())
    m24_narrator_say_take (GTK_WIDGET (self), m24_words_for_mode_event (event, TRUE));
  if (kind == M24_MODE_USED_NEW_TACTIC && !m24_narrator_is_brief ())
    m24_narrator_say (GTK_WIDGET (self), m24_tactic_get_summary (event->tactic));
  if (m24_mode_event_is_achievement (event))
    m24_narrator_say_take (
        GTK_WIDGET (self),
        m24_achievement_banner_present (
            self->achievement_banner, message,
            m24_suggest_mode (m24_profile_get_save (m24_page_get_profile (M24_PAGE (self))),
                              self->mode)));
}

static char *
explain_lock (M24PlayPage *self)
{
  return m24_mode_get_next (self->mode) == M24_NEXT_STEP
             ? g_strdup (m24_prompt_for_next (M24_NEXT_STEP))
             : NULL;
}

static gboolean
plays_missed_hands (M24PlayPage *self)
{
  M24Match *match = m24_match_store_get_match (m24_page_lookup (M24_PAGE (self), "card-table"));

  return match != NULL && get_set (self) != NULL &&
         m24_match_is_replayed_by (match, get_set (self));
}

static void
on_exhausted (M24PlayPage *self)
{
  g_autofree char *screen =
      plays_missed_hands (self) ? g_strdup ("match") : m24_mode_dup_closing_screen (self->mode);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.replace", "s",
                              screen != NULL ? screen : "home");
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

  if (is_over (self))
    self->went_on = g_get_monotonic_time ();
  else if (m24_round_is_for_children (current_round (self)) &&
           g_get_monotonic_time () - self->went_on < SKIP_DELAY)
    return;

  /* A new hand is played from the table; someone who skips one may want to skip the next. */
  if (next != M24_NEXT_FINISH && (is_over (self) || !gtk_widget_is_focus (self->next_button)))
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
show_all_hands (M24PlayPage *self)
{
  g_autofree char *screen = m24_mode_dup_parent_screen (self->mode);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", screen);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (get_set (M24_PLAY_PAGE (widget)) != NULL)
    m24_page_show_set (M24_PAGE (widget), "worksheet", get_set (M24_PLAY_PAGE (widget)));
  else
    gtk_widget_activate_action (widget, "win.show", "s", "sets/deal");
}

static void
copy_result (M24PlayPage *self)
{
  g_autofree char *result = m24_words_for_mode_result (self->mode);

  m24_widget_copy_text (self, result, _ ("Result copied"));
}

static gboolean
on_key (GtkWidget *widget, const M24Key *key)
{
  M24PlayPage *self = M24_PLAY_PAGE (widget);

  /* Someone who has tabbed to a button for the finished hand, or out of the page, means Enter for
   * that. */
  if (!m24_key_is_for (key, "play.next") || !awaits_next (self) ||
      m24_widget_contains_focus (self->outcome) ||
      m24_widget_contains_focus (self->achievement_banner) || !m24_widget_contains_focus (self))
    return FALSE;

  /* The Enter that made the hand may still be down. */
  return key->is_repeat || gtk_widget_activate_action (widget, "play.next", NULL);
}

static gboolean
m24_play_page_open (M24Page *page, const char *argument)
{
  M24PlayPage *self = M24_PLAY_PAGE (page);
  gpointer mode = m24_page_lookup (page, argument);

  if (!M24_IS_MODE (mode))
    return FALSE;

  m24_mode_enter (mode);
  if (M24_IS_SET_MODE (mode) && m24_set_mode_get_set (mode) == NULL)
    return FALSE;

  self->mode = mode;
  g_signal_group_set_target (self->mode_signals, mode);
  show_round (self);
  return TRUE;
}

static void
m24_play_page_take_focus (M24Page *page)
{
  m24_table_focus_cards (M24_PLAY_PAGE (page)->table);
}

static gboolean
m24_play_page_get_hand (M24Page *page, M24Hand *hand, M24Rules *rules)
{
  return m24_page_get_hand_of (current_round (M24_PLAY_PAGE (page)), hand, rules);
}

static char *
m24_play_page_dup_parent (M24Page *page)
{
  return m24_mode_dup_parent_screen (M24_PLAY_PAGE (page)->mode);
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
  g_free (M24_PLAY_PAGE (object)->dealt_status);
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
  page_class->get_hand = m24_play_page_get_hand;
  page_class->open = m24_play_page_open;
  page_class->take_focus = m24_play_page_take_focus;
  page_class->announce = m24_play_page_announce;

  m24_derived_object (klass, "mode", M24_TYPE_MODE, G_CALLBACK (get_mode));
  m24_derived_boolean (klass, "has-result", G_CALLBACK (has_result));
  m24_derived_boolean (klass, "awaits-next", G_CALLBACK (awaits_next));

  gtk_widget_class_install_action (widget_class, "page.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "play.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "play.bring-back", NULL, bring_back_action);
  gtk_widget_class_install_action (widget_class, "play.show-answers", NULL, show_answers_action);
  g_type_ensure (M24_TYPE_ACHIEVEMENT_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, all_hands_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, marks);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, answers_found);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, achievement_banner);
  gtk_widget_class_bind_template_child (widget_class, M24PlayPage, stage);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
  gtk_widget_class_bind_template_callback (widget_class, show_all_hands);
  gtk_widget_class_bind_template_callback (widget_class, choose_next_art);
  gtk_widget_class_bind_template_callback (widget_class, has_next);
  gtk_widget_class_bind_template_callback (widget_class, is_less);
  gtk_widget_class_bind_template_callback (widget_class, word_answers_found);
  gtk_widget_class_bind_template_callback (widget_class, word_next);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
  gtk_widget_class_bind_template_callback (widget_class, explain_lock);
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
  g_signal_group_connect_swapped (self->mode_signals, "event", G_CALLBACK (on_mode_event), self);
  g_signal_group_connect_swapped (self->mode_signals, "exhausted", G_CALLBACK (on_exhausted), self);

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "event", G_CALLBACK (on_round_event), self);
  g_signal_group_connect_swapped (self->round_signals, "notify::state",
                                  G_CALLBACK (on_round_state_changed), self);
}
