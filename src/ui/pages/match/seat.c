/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/pages/match/pile.h"
#include "ui/pages/match/portrait.h"
#include "ui/pages/match/seat-button.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/art.h"
#include "ui/widgets/util.h"

#define GAP 4
#define MIN_WIDTH 140
#define MIN_HEAD 38
#define MAX_HEAD 66
#define BUTTON 44
#define MAX_SLAP 88
#define URGENT_SECONDS 5

struct _M24SeatView
{
  GtkWidget parent_instance;

  GtkWidget *pile;
  GtkWidget *caption;
  GtkLabel *name;
  GtkLabel *status;
  GtkWidget *slap_button;
  GtkWidget *pass_button;
  GtkWidget *likeness;
  M24Art *portrait;
  GtkLabel *strength;

  guint seat;
};

G_DEFINE_FINAL_TYPE (M24SeatView, m24_seat_view, GTK_TYPE_WIDGET)

static int
least_head_height (M24SeatView *self)
{
  int height = 0;

  gtk_widget_measure (self->caption, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return MAX (height, MIN_HEAD);
}

static void
m24_seat_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  const int head = least_head_height (M24_SEAT_VIEW (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_WIDTH;
  else
    {
      *minimum = head + GAP + BUTTON;
      *natural = MAX (head, MAX_HEAD) + GAP + MAX_SLAP + GAP + BUTTON;
    }
}

static void
place_child (GtkWidget *child, int x, int y, int width, int height)
{
  if (!gtk_widget_should_layout (child))
    return;

  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (gtk_widget_get_parent (child)) - x - width;
  gtk_widget_get_preferred_size (child, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The buttons lie side by side, or one over the other where there is the height. */
static void
m24_seat_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24SeatView *self = M24_SEAT_VIEW (widget);
  const int least_head = least_head_height (self);
  const int spare = height - least_head - (2 * (GAP + BUTTON));
  const int head = CLAMP (least_head + (spare / 3), least_head, MAX (least_head, MAX_HEAD));
  const int pile_width = MIN (head, MAX_HEAD) * 7 / 8;
  const int top = head + GAP;
  const int rest = height - top;

  place_child (self->pile, 0, 0, pile_width, head);
  place_child (self->caption, pile_width + GAP, 0, width - pile_width - GAP, head);
  place_child (self->likeness, 0, top, width, rest);

  if (spare >= 0)
    {
      place_child (self->slap_button, 0, top, width, rest - GAP - BUTTON);
      place_child (self->pass_button, 0, height - BUTTON, width, BUTTON);
    }
  else
    {
      place_child (self->slap_button, 0, top, (width - GAP) / 2, rest);
      place_child (self->pass_button, (width + GAP) / 2, top, (width - GAP) / 2, rest);
    }
}

static void
m24_seat_view_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_seat_view_parent_class)->dispose (object);
}

static void
m24_seat_view_class_init (M24SeatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_seat_view_dispose;
  widget_class->measure = m24_seat_view_measure;
  widget_class->size_allocate = m24_seat_view_size_allocate;

  g_type_ensure (M24_TYPE_PILE);
  g_type_ensure (M24_TYPE_SEAT_BUTTON);

  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/pages/match/seat.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, pile);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, caption);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, name);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, status);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, slap_button);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, pass_button);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, likeness);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, portrait);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, strength);
}

static void
m24_seat_view_init (M24SeatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

M24SeatView *
m24_seat_view_new (guint seat)
{
  M24SeatView *self = g_object_new (M24_TYPE_SEAT_VIEW, NULL);

  self->seat = seat;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->slap_button), "u", seat);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->slap_button), "match.slap");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->pass_button), "u", seat);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->pass_button), "match.pass");
  return self;
}

/* The clock runs at the seat that is answering, or at each that has yet to reply to a call. */
static guint
seconds_left (M24Match *match, guint seat)
{
  const gint64 time = MIN (m24_match_get_time_left (match), m24_match_get_time_to_begin (match));
  const guint turn = m24_match_get_turn (match);
  const gboolean is_awaited = turn != M24_NO_SEAT
                                  ? turn == seat
                                  : m24_match_get_seat_state (match, seat) == M24_SEAT_THINKING;

  if (time == M24_NEVER || !is_awaited)
    return 0;
  return (guint) MAX ((time + 999) / 1000, 1);
}

static char *
describe_countdown (M24Match *match, guint seconds)
{
  if (m24_match_get_time_to_begin (match) == M24_NEVER)
    return g_strdup_printf (ngettext ("%u s left", "%u s left", seconds), seconds);

  /* Translators: very short. The seconds that are left for the first move of an answer. */
  return g_strdup_printf (ngettext ("%u s to begin", "%u s to begin", seconds), seconds);
}

/* NULL where the seat has done nothing to tell of. */
static const char *
describe_deed (M24Match *match, guint seat)
{
  static const char *const deeds[] = {
    [M24_SEAT_SLAPPED] = NC_ ("seat", "Slapped"),
    [M24_SEAT_PASSED] = NC_ ("seat", "No answer"),
    [M24_SEAT_CALLED] = NC_ ("seat", "Called"),
    [M24_SEAT_OUT] = NC_ ("seat", "Sits out"),
  };
  const M24SeatState state = m24_match_get_seat_state (match, seat);
  const M24Phase phase = m24_match_get_phase (match);

  if (m24_match_is_winner (match, seat))
    return C_ ("seat", "Winner!");
  if (m24_match_get_turn (match) == seat)
    return phase == M24_PHASE_ANSWERING ? C_ ("seat", "Answering") : C_ ("seat", "Choosing");
  if (phase >= M24_PHASE_SETTLED || state == M24_SEAT_THINKING)
    return NULL;
  return g_dpgettext2 (NULL, "seat", deeds[state]);
}

static void
show_status (M24SeatView *self, M24Match *match)
{
  const char *name = m24_match_get_name (match, self->seat);
  const char *deed = describe_deed (match, self->seat);
  const guint seconds = seconds_left (match, self->seat);
  g_autofree char *holding = m24_match_describe_holding (match, self->seat);
  g_autofree char *countdown = describe_countdown (match, seconds);
  /* Translators: a seat's name for screen readers: “Ann, 12 cards”. */
  g_autofree char *summary = g_strdup_printf (C_ ("seat", "%s, %s"), name, holding);

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->status, seconds > 0 ? countdown : deed != NULL ? deed : holding);
  m24_narrator_name (self, summary);

  m24_widget_set_css_class (self->status, "deed", deed != NULL || seconds > 0);
  m24_widget_set_css_class (self->status, "urgent", seconds > 0 && seconds <= URGENT_SECONDS);
  m24_widget_set_css_class (self, "lit",
                            m24_match_get_turn (match) == self->seat ||
                                m24_match_is_winner (match, self->seat));
}

static void
show_buttons (M24SeatView *self, M24Match *match, const M24SeatKeys *keys)
{
  const char *name = m24_match_get_name (match, self->seat);
  const guint caller = m24_match_get_caller (match);
  const gboolean answers =
      m24_match_can_give_up (match) && m24_match_get_turn (match) == self->seat;
  const gboolean can_pass = m24_match_can_pass (match, self->seat);
  const char *pass_label = _ (m24_match_get_setup (match)->variant->pass_label);

  if (answers)
    pass_label = _ ("Give Up");
  else if (can_pass && caller != M24_NO_SEAT)
    /* Translators: a button, to agree with another player that the hand has no answer. */
    pass_label = _ ("Agree");

  m24_seat_button_show (M24_SEAT_BUTTON (self->slap_button),
                        /* Translators: a button, to slap the table and so claim the hand. */
                        _ ("Slap"), name, keys->slap.label, m24_match_can_slap (match, self->seat));
  m24_seat_button_show (M24_SEAT_BUTTON (self->pass_button), pass_label, name, keys->pass.label,
                        answers || can_pass);
}

void
m24_seat_view_show (M24SeatView *self, M24Match *match, const M24SeatKeys *keys)
{
  const M24Setup *setup = m24_match_get_setup (match);
  const gboolean is_person = m24_setup_is_person (setup, self->seat);

  if (setup->variant->has_stacks)
    m24_pile_show_stack (M24_PILE (self->pile), m24_match_get_stack (match, self->seat)->n_cards);
  else
    m24_pile_show_score (M24_PILE (self->pile), m24_match_get_score (match, self->seat));
  show_status (self, match);

  gtk_widget_set_visible (self->slap_button, is_person);
  gtk_widget_set_visible (self->pass_button, is_person);
  gtk_widget_set_visible (self->likeness, !is_person);
  if (is_person)
    show_buttons (self, match, keys);
  else
    {
      m24_art_set_icon_name (self->portrait, m24_portrait_of (setup, self->seat));
      gtk_label_set_label (self->strength, m24_occupant_get_title (setup->occupants[self->seat]));
    }
}

GtkWidget *
m24_seat_view_get_pile (M24SeatView *self)
{
  return self->pile;
}
