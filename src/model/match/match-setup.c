/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-setup.h"

#include "core/parse/typed-name.h"

const M24Variant *const m24_variants[] = { &m24_duel, &m24_silent_slap, &m24_points, NULL };

const M24Variant *
m24_variant_find (const char *id)
{
  for (guint i = 0; m24_variants[i] != NULL; i++)
    if (g_strcmp0 (m24_variants[i]->id, id) == 0)
      return m24_variants[i];
  return NULL;
}

M24Setup
m24_setup_default (void)
{
  return (M24Setup){
    .variant = &m24_duel,
    .seats_wanted = 2,
    .occupants = { M24_OCCUPANT_PERSON, M24_OCCUPANT_REGULAR, M24_OCCUPANT_REGULAR,
                   M24_OCCUPANT_REGULAR },
    .pictures = M24_PICTURES_LEFT_OUT,
    .answer_time = M24_ANSWER_TIME_30_SECONDS,
    .goal = 10,
  };
}

guint
m24_setup_count_seats (const M24Setup *self)
{
  return CLAMP (self->seats_wanted, self->variant->min_seats, self->variant->max_seats);
}

guint
m24_setup_count_people (const M24Setup *self)
{
  guint n_people = 0;

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    n_people += m24_setup_is_person (self, seat) ? 1 : 0;
  return n_people;
}

gboolean
m24_setup_is_person (const M24Setup *self, guint seat)
{
  return seat < m24_setup_count_seats (self) && self->occupants[seat] == M24_OCCUPANT_PERSON;
}

gboolean
m24_setup_is_against_the_clock (const M24Setup *self)
{
  return !self->unhurried && self->answer_time != M24_ANSWER_TIME_NO_LIMIT;
}

M24Rules
m24_setup_get_rules (const M24Setup *self)
{
  return (M24Rules){ .target = M24_STANDARD_RULES.target, .powers = self->powers };
}

const M24HandSet *
m24_setup_get_set (const M24Setup *self)
{
  return self->uses_set && !self->variant->has_stacks ? self->set : NULL;
}

guint
m24_setup_count_cards (const M24Setup *self)
{
  return m24_setup_get_set (self) != NULL ? self->set->request.spec.n_cards : M24_CLASSIC_CARDS;
}

gboolean
m24_setup_race (M24Setup *self, M24HandSet *set)
{
  for (guint i = 0; i < set->deals->len; i++)
    if (m24_hand_set_get (set, i)->rules.powers &&
        m24_hand_set_get (set, i)->hand.n_cards > M24_CLASSIC_CARDS)
      return FALSE;

  self->variant = &m24_points;
  self->set = set;
  self->uses_set = TRUE;
  if (set->request.spec.flags & M24_DECK_FOR_CHILDREN)
    self->unhurried = TRUE;
  return TRUE;
}

gboolean
m24_setup_slow_down (M24Setup *self)
{
  if (self->unhurried || self->answer_time != m24_setup_default ().answer_time)
    return FALSE;

  self->unhurried = TRUE;
  self->answer_time = M24_ANSWER_TIME_NO_LIMIT;
  return TRUE;
}

void
m24_setup_assign (M24Setup *self, const M24Setup *other)
{
  g_autoptr (M24HandSet) before = self->set;

  *self = *other;
  if (self->set != NULL)
    m24_hand_set_ref (self->set);
}

void
m24_setup_clear (M24Setup *self)
{
  g_clear_pointer (&self->set, m24_hand_set_unref);
}

static guint
get_head_start (const M24Setup *self, guint seat)
{
  return m24_setup_is_person (self, seat) ? self->head_starts[seat] : 0;
}

gint64
m24_setup_get_wait (const M24Setup *self, guint seat)
{
  guint longest = 0;

  for (guint other = 0; other < M24_MAX_SEATS; other++)
    longest = MAX (longest, get_head_start (self, other));
  return (gint64) (longest - get_head_start (self, seat)) * 1000;
}

void
m24_setup_set_name (M24Setup *self, guint seat, const char *text)
{
  g_autofree char *name = m24_name_clean (text, M24_MAX_NAME_LENGTH);

  g_strlcpy (self->names[seat], name, sizeof self->names[seat]);
}
