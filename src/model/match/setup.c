/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/setup.h"

#include <string.h>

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

/* In a name, one of these would turn the rest of a sentence back to front. */
static gboolean
overrides_direction (gunichar c)
{
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

void
m24_setup_set_name (M24Setup *self, guint seat, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) name = g_string_new (NULL);
  guint length = 0;

  for (const char *p = g_strchug (valid); *p != '\0' && length < M24_MAX_NAME_LENGTH;
       p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (overrides_direction (c))
        continue;
      g_string_append_unichar (name, g_unichar_isspace (c) || g_unichar_iscntrl (c) ? ' ' : c);
      length++;
    }

  g_strlcpy (self->names[seat], g_strstrip (name->str), sizeof self->names[seat]);
}
