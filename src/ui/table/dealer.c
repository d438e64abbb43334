/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/dealer.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/base/settings.h"
#include "ui/speech/hint-words.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"
#include "ui/table/merge-picture.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

#define SHORT_SUM_LENGTH 20

struct _M24Dealer
{
  GtkWidget parent_instance;

  GtkWidget *ada;
  GtkWidget *bubble_room;
  GtkLabel *bubble;
  M24MergePicture *picture;
  GtkWidget *undo_note;
  GtkLabel *undo_message;
  GtkWidget *hazelnut;

  M24Round *round;
  M24Round *last_round; /* weak */
  char *last_move;      /* in words, or NULL if the round's history tells it */
  M24Remark own_remark; /* the page's, in place of those on the round */
  guint turn; /* set by the first cards, and moved on by each deal, to vary what Ada says */
};

G_DEFINE_FINAL_TYPE (M24Dealer, m24_dealer, GTK_TYPE_WIDGET)

/* @start is measured from the side where reading starts. */
static void
allocate_column (GtkWidget *child, int start, int width, int whole_width, int height)
{
  const gboolean mirrored = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_get_preferred_size (child, NULL, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ mirrored ? whole_width - start - width : start, 0, width, height },
      -1);
}

static void
m24_dealer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24Dealer *self = M24_DEALER (widget);
  const int ada_width = MIN (height, width / 4);
  const int nut_width =
      m24_widget_get_minimum_size (self->hazelnut, GTK_ORIENTATION_HORIZONTAL, -1);

  allocate_column (self->ada, 0, ada_width, width, height);
  allocate_column (self->hazelnut, 0, MAX (ada_width, nut_width), width, height);
  allocate_column (self->bubble_room, ada_width, width - ada_width, width, height);
}

static void
ask_for_nudge (GtkWidget *dealer)
{
  gtk_widget_activate_action (dealer, "table.nudge", NULL);
}

static void
m24_dealer_dispose (GObject *object)
{
  M24Dealer *self = M24_DEALER (object);

  g_clear_object (&self->round);
  g_clear_weak_pointer (&self->last_round);
  g_clear_pointer (&self->last_move, g_free);
  g_clear_pointer (&self->own_remark.text, g_free);
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_dealer_parent_class)->dispose (object);
}

static void
m24_dealer_class_init (M24DealerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_dealer_dispose;
  widget_class->size_allocate = m24_dealer_size_allocate;

  g_type_ensure (M24_TYPE_MERGE_PICTURE);
  gtk_widget_class_set_css_name (widget_class, "dealer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/dealer.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, ada);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, bubble_room);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, bubble);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, undo_note);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, undo_message);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, hazelnut);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, picture);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_nudge);
}

static void
m24_dealer_init (M24Dealer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->ada, "pointer");
}

/* A longer sum may wrap, or the whole bubble would have to shrink. */
static void
keep_short_sums_whole (GtkLabel *label)
{
  g_autoptr (GRegex) sum =
      g_regex_new ("[0-9(−][0-9()/+−×÷^= ]*[0-9)]", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  const char *text = gtk_label_get_label (label);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  for (g_regex_match (sum, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (g_match_info_fetch_pos (match, 0, &start, &end) &&
        g_utf8_strlen (text + start, end - start) <= SHORT_SUM_LENGTH)
      {
        PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

        whole->start_index = (guint) start;
        whole->end_index = (guint) end;
        pango_attr_list_insert (attributes, whole);
      }
  gtk_label_set_attributes (label, attributes);
}

static void
set_text (M24Dealer *self, const char *text)
{
  gtk_label_set_label (self->bubble, text != NULL ? text : "");
  keep_short_sums_whole (self->bubble);
  gtk_widget_set_visible (GTK_WIDGET (self->bubble), text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
}

static void
show_picture_for_text (M24Dealer *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->bubble), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), TRUE);
}

void
m24_dealer_show_text (M24Dealer *self, const char *text, M24Pose pose)
{
  static const char *const pictures[] = {
    [M24_POSE_WAITING] = "m24-ada-waiting", [M24_POSE_DEALING] = "m24-ada-dealing",
    [M24_POSE_HINTING] = "m24-ada-hinting", [M24_POSE_THINKING] = "m24-ada-thinking",
    [M24_POSE_PLEASED] = "m24-ada-pleased",
  };

  m24_artwork_set_icon_name (M24_ARTWORK (self->ada), pictures[pose]);
  set_text (self, text);
}

void
m24_dealer_add_text (M24Dealer *self, const char *text)
{
  const char *before = gtk_label_get_label (self->bubble);
  g_autofree char *both = g_strjoin ("\n", before, text, NULL);

  set_text (self, *before != '\0' ? both : text);
}

void
m24_dealer_show_remark (M24Dealer *self)
{
  M24Remark remark = { NULL, M24_POSE_WAITING };

  if (self->own_remark.text != NULL)
    remark = (M24Remark){ g_strdup (self->own_remark.text), self->own_remark.pose };
  else if (self->round != NULL)
    remark = m24_remark_on_round (self->round, self->turn,
                                  g_settings_get_boolean (m24_settings (), "small-talk"));

  m24_dealer_show_text (self, remark.text, remark.pose);
  g_free (remark.text);
  if (self->own_remark.text == NULL && self->round != NULL &&
      m24_merge_picture_show_hint (self->picture, self->round))
    show_picture_for_text (self);
}

void
m24_dealer_illustrate_refusal (M24Dealer *self, const M24RoundEvent *event)
{
  if (m24_merge_picture_show_refusal (self->picture, self->round, event))
    show_picture_for_text (self);
}

void
m24_dealer_set_remark (M24Dealer *self, const char *text, M24Pose pose)
{
  g_free (self->own_remark.text);
  self->own_remark = (M24Remark){ g_strdup (text), pose };
  m24_dealer_show_remark (self);
}

void
m24_dealer_set_last_move (M24Dealer *self, const char *words)
{
  g_free (self->last_move);
  self->last_move = g_strdup (words);
}

void
m24_dealer_set_round (M24Dealer *self, M24Round *round)
{
  g_set_object (&self->round, round);
  self->turn += self->turn == 0 && round != NULL
                    ? (guint) ABS (m24_round_get_hand (round)->cards[0].numerator) + 1
                    : 1;

  /* A round that is only covered for a while keeps its last move. */
  if (round != NULL && g_set_weak_pointer (&self->last_round, round))
    m24_dealer_set_last_move (self, NULL);
  m24_dealer_show_remark (self);
}

void
m24_dealer_narrate (M24Dealer *self, const M24RoundEvent *event)
{
  g_autofree char *words = m24_narrate_event (self->round, event);

  if ((event->kind >= M24_EVENT_MERGED && event->kind <= M24_EVENT_WAY_PLAYED) ||
      event->kind == M24_EVENT_CALLED)
    m24_dealer_set_last_move (self, words);

  /* Merges on a locked round are an opponent's, and would sound like the player's own. */
  if (event->kind == M24_EVENT_MERGED && !m24_round_is_open (self->round))
    return;
  m24_narrator_say_take (GTK_WIDGET (self), m24_narrator_is_brief ()
                                                ? m24_narrate_event_briefly (self->round, event)
                                                : g_steal_pointer (&words));
}

void
m24_dealer_comment (M24Dealer *self, const M24RoundEvent *event)
{
  g_autofree char *text = NULL;

  m24_dealer_show_remark (self);
  /* A hint that is on show stays, so the nudge is not the round's remark. */
  if (event->kind == M24_EVENT_NUDGED && m24_round_get_hints (self->round)->kind >= M24_HINT_STEP &&
      !m24_round_is_for_children (self->round))
    {
      text = m24_words_for_hint_nudge (self->round);
      m24_dealer_show_text (self, text, M24_POSE_HINTING);
    }
  else if (event->kind == M24_EVENT_AIMED)
    {
      text = m24_remark_on_aim (self->round, m24_rational_to_string);
      m24_dealer_show_text (self, text, M24_POSE_WAITING);
    }
}

char *
m24_dealer_answer (M24Dealer *self, M24Question question, gboolean is_typing)
{
  if (question == M24_QUESTION_TIME)
    return g_strdup (_ ("There is no clock running."));
  if (question == M24_QUESTION_LAST_MOVE)
    return self->last_move != NULL ? g_strdup (self->last_move)
                                   : m24_narrate_last_move (self->round);
  if (self->round == NULL)
    return g_strdup (_ ("The cards are face down."));
  if (question == M24_QUESTION_CARDS)
    return m24_narrate_table (self->round);
  if (question == M24_QUESTION_SCOREPAD)
    return m24_narrate_scorepad (self->round);
  if (is_typing)
    return g_strdup (_ ("Type the whole sum, and press Enter. Escape goes back to the cards."));
  return m24_prompt_for_round (self->round);
}

void
m24_dealer_offer_undo (M24Dealer *self, const char *message)
{
  gtk_label_set_label (self->undo_message, message != NULL ? message : "");
  gtk_widget_set_visible (self->undo_note, message != NULL);
}

void
m24_dealer_show_hazelnut (M24Dealer *self, gboolean is_earned)
{
  gtk_widget_set_visible (self->hazelnut, is_earned);
}
