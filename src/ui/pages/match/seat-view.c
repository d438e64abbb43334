/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/seat-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "model/base/derived-properties.h"
#include "ui/pages/match/seat-button.h"
#include "ui/pages/match/seat-pile.h"
#include "ui/speech/match-names.h"
#include "ui/speech/match-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

#define URGENT_SECONDS 5

/* A name that does not fit shrinks, and is cut only past this many letters. */
#define LONGEST_WHOLE_NAME 10

struct _M24SeatView
{
  AdwBin parent_instance;

  M24SeatPile *pile;
  GtkLabel *name;
  GtkWidget *buttons;
  GtkActionable *slap_button;
  GtkActionable *pass_button;
  M24Artwork *portrait;
  GtkLabel *strength;

  M24Seat *seat;
};

G_DEFINE_FINAL_TYPE (M24SeatView, m24_seat_view, ADW_TYPE_BIN)

static char *
word_status (
    M24SeatView *self, M24SeatState status, guint seconds, guint seconds_to_wait, guint tally)
{
  static const char *const statuses[] = {
    [M24_SEAT_SLAPPED] = NC_ ("seat", "Slapped"),
    [M24_SEAT_PASSED] = NC_ ("seat", "No answer"),
    [M24_SEAT_CALLED] = NC_ ("seat", "Called"),
    [M24_SEAT_OUT] = NC_ ("seat", "Sits out"),
    [M24_SEAT_CHOOSING] = NC_ ("seat", "Choosing"),
    [M24_SEAT_ANSWERING] = NC_ ("seat", "Answering"),
    [M24_SEAT_WON] = NC_ ("seat", "Winner!"),
  };

  if (seconds_to_wait > 0)
    /* Translators: very short. The seconds until another player's head start is over. */
    return g_strdup_printf (ngettext ("Waits %u s", "Waits %u s", seconds_to_wait),
                            seconds_to_wait);
  if (seconds > 0)
    return g_strdup_printf (ngettext ("%u s left", "%u s left", seconds), seconds);
  if (status != M24_SEAT_THINKING)
    return g_strdup (g_dpgettext2 (NULL, "seat", statuses[status]));
  return m24_match_words_for_tally (self->seat);
}

static GStrv
style_status (M24SeatView *self, M24SeatState status, guint seconds)
{
  if (seconds > 0 && seconds <= URGENT_SECONDS)
    return g_strsplit ("status highlighted urgent", " ", -1);
  return g_strsplit (seconds > 0 || status != M24_SEAT_THINKING ? "status highlighted" : "status",
                     " ", -1);
}

static char *
word_pass_button (M24SeatView *self, M24PassMeaning meaning)
{
  if (meaning == M24_PASS_GIVE_UP)
    return g_strdup (_ ("Give Up"));
  if (meaning == M24_PASS_AGREE)
    /* Translators: a button, to agree with another player that the hand has no answer. */
    return g_strdup (_ ("Agree"));
  return g_strdup (_ (m24_game_get_texts (m24_seat_get_setup (self->seat)->variant)->pass_label));
}

static void
show_seat (M24SeatView *self)
{
  g_autofree char *tally = m24_match_words_for_tally (self->seat);
  /* Translators: a seat's name for screen readers: “Ann, 12 cards”. */
  g_autofree char *summary =
      g_strdup_printf (C_ ("seat", "%s, %s"), gtk_label_get_label (self->name), tally);
  M24SeatState status = M24_SEAT_THINKING;

  g_object_get (self->seat, "status", &status, NULL);
  m24_widget_set_css_class (self, "lit", status >= M24_SEAT_CHOOSING);
  m24_narrator_name (self, summary);
  m24_seat_pile_show (self->pile, m24_seat_get_tally (self->seat),
                      !m24_seat_get_setup (self->seat)->variant->has_stacks);
}

static M24Seat *
get_seat (M24SeatView *self)
{
  return self->seat;
}

static void
m24_seat_view_dispose (GObject *object)
{
  g_clear_object (&M24_SEAT_VIEW (object)->seat);

  G_OBJECT_CLASS (m24_seat_view_parent_class)->dispose (object);
}

static void
m24_seat_view_class_init (M24SeatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_seat_view_dispose;
  m24_derived_object (klass, "seat", M24_TYPE_SEAT, G_CALLBACK (get_seat));

  g_type_ensure (M24_TYPE_SEAT_PILE);
  g_type_ensure (M24_TYPE_SEAT_BUTTON);

  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/match/seat-view.ui");
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, pile);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, name);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, buttons);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, slap_button);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, pass_button);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, portrait);
  gtk_widget_class_bind_template_child (widget_class, M24SeatView, strength);
  gtk_widget_class_bind_template_callback (widget_class, word_status);
  gtk_widget_class_bind_template_callback (widget_class, style_status);
  gtk_widget_class_bind_template_callback (widget_class, word_pass_button);
}

static void
m24_seat_view_init (M24SeatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

M24SeatView *
m24_seat_view_new (M24Seat *seat)
{
  M24SeatView *self = g_object_new (M24_TYPE_SEAT_VIEW, NULL);
  const M24Setup *setup = m24_seat_get_setup (seat);
  const guint index = m24_seat_get_index (seat);
  g_autofree char *name = m24_name_seat (setup, index);

  gtk_label_set_label (self->name, name);
  if (g_utf8_strlen (name, -1) > LONGEST_WHOLE_NAME)
    g_object_set (self->name, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", LONGEST_WHOLE_NAME,
                  "xalign", 0.0, NULL);
  gtk_label_set_label (self->strength, m24_name_occupant (setup->occupants[index]));
  m24_artwork_set_icon_name (self->portrait, m24_computer_get_portrait (setup, index));
  gtk_widget_set_visible (self->buttons, m24_setup_is_person (setup, index));
  gtk_actionable_set_action_target (self->slap_button, "u", index);
  gtk_actionable_set_action_name (self->slap_button, "match.slap");
  gtk_actionable_set_action_target (self->pass_button, "u", index);
  gtk_actionable_set_action_name (self->pass_button, "match.pass");

  self->seat = g_object_ref (seat);
  m24_derived_notify (self);
  g_signal_connect_object (seat, "notify", G_CALLBACK (show_seat), self, G_CONNECT_SWAPPED);
  show_seat (self);
  return self;
}

void
m24_seat_view_set_keys (M24SeatView *self, const M24SeatKeys *keys)
{
  g_object_set (self->slap_button, "key", keys->slap.label, NULL);
  g_object_set (self->pass_button, "key", keys->pass.label, NULL);
}

GtkWidget *
m24_seat_view_get_pile (M24SeatView *self)
{
  return GTK_WIDGET (self->pile);
}

const char *
m24_computer_get_portrait (const M24Setup *setup, guint seat)
{
  static const char *const portraits[M24_MAX_SEATS] = { "m24-face-king", "m24-face-queen",
                                                        "m24-face-jack", "m24-face-joker" };

  return portraits[m24_character_at (setup, seat)];
}
