/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/seat.h"

#include "model/base/derived-properties.h"
#include "model/match/seat-private.h"

G_DEFINE_FINAL_TYPE (M24Seat, m24_seat, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (M24SeatState,
                    m24_seat_state,
                    G_DEFINE_ENUM_VALUE (M24_SEAT_THINKING, "thinking"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_SLAPPED, "slapped"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_PASSED, "passed"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_CALLED, "called"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_OUT, "out"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_CHOOSING, "choosing"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_ANSWERING, "answering"),
                    G_DEFINE_ENUM_VALUE (M24_SEAT_WON, "won"))

G_DEFINE_ENUM_TYPE (M24PassMeaning,
                    m24_pass_meaning,
                    G_DEFINE_ENUM_VALUE (M24_PASS_NO_ANSWER, "no-answer"),
                    G_DEFINE_ENUM_VALUE (M24_PASS_AGREE, "agree"),
                    G_DEFINE_ENUM_VALUE (M24_PASS_GIVE_UP, "give-up"))

static M24SeatState
get_status (M24Seat *self)
{
  return self->status;
}

static guint
get_seconds_left (M24Seat *self)
{
  return self->seconds_left;
}

static guint
get_seconds_to_wait (M24Seat *self)
{
  return self->seconds_to_wait;
}

static gboolean
can_slap (M24Seat *self)
{
  return self->can_slap;
}

static gboolean
can_pass (M24Seat *self)
{
  return self->can_pass;
}

static gboolean
can_be_named (M24Seat *self)
{
  return self->can_be_named;
}

static M24PassMeaning
get_pass_meaning (M24Seat *self)
{
  return self->pass_meaning;
}

static void
m24_seat_class_init (M24SeatClass *klass)
{
  m24_derived_uint (klass, "tally", G_CALLBACK (m24_seat_get_tally));
  m24_derived_enum (klass, "status", m24_seat_state_get_type (), G_CALLBACK (get_status));
  m24_derived_uint (klass, "seconds-left", G_CALLBACK (get_seconds_left));
  m24_derived_uint (klass, "seconds-to-wait", G_CALLBACK (get_seconds_to_wait));
  m24_derived_boolean (klass, "can-slap", G_CALLBACK (can_slap));
  m24_derived_boolean (klass, "can-pass", G_CALLBACK (can_pass));
  m24_derived_boolean (klass, "can-be-named", G_CALLBACK (can_be_named));
  m24_derived_enum (klass, "pass-meaning", m24_pass_meaning_get_type (),
                    G_CALLBACK (get_pass_meaning));
}

static void
m24_seat_init (M24Seat *self)
{
}

const M24Setup *
m24_seat_get_setup (M24Seat *self)
{
  g_return_val_if_fail (M24_IS_SEAT (self), NULL);

  return &self->setup;
}

guint
m24_seat_get_index (M24Seat *self)
{
  g_return_val_if_fail (M24_IS_SEAT (self), M24_NO_SEAT);

  return self->index;
}

guint
m24_seat_get_tally (M24Seat *self)
{
  g_return_val_if_fail (M24_IS_SEAT (self), 0);

  return self->setup.variant->has_stacks ? self->stack.n_cards : self->score;
}
