/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/setup.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const computer_names[M24_MAX_SEATS] = {
  /* Translators: a computer player, named after a hedgerow plant. */
  N_ ("Bramble"),
  /* Translators: a computer player, named after a hedgerow plant. */
  N_ ("Clover"),
  /* Translators: a computer player, named after a hedgerow plant. */
  N_ ("Hazel"),
  /* Translators: a computer player, named after a hedgerow plant. */
  N_ ("Sorrel"),
};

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

static gboolean
is_taken_by_a_person (const M24Setup *self, const char *name)
{
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (m24_setup_is_person (self, seat) && g_ascii_strcasecmp (self->names[seat], name) == 0)
      return TRUE;
  return FALSE;
}

guint
m24_setup_get_character (const M24Setup *self, guint seat)
{
  guint n_before = 0;
  guint i;

  for (i = 0; i < seat; i++)
    n_before += self->occupants[i] != M24_OCCUPANT_PERSON ? 1 : 0;

  for (i = 0; i + 1 < G_N_ELEMENTS (computer_names); i++)
    if (!is_taken_by_a_person (self, _ (computer_names[i])) && n_before-- == 0)
      break;
  return i;
}

char *
m24_setup_dup_name (const M24Setup *self, guint seat)
{
  if (self->occupants[seat] != M24_OCCUPANT_PERSON)
    return g_strdup (_ (computer_names[m24_setup_get_character (self, seat)]));
  if (self->names[seat][0] != '\0')
    return g_strdup (self->names[seat]);

  /* Translators: a person who has given no name, by the number of their seat. */
  return g_strdup_printf (_ ("Player %u"), seat + 1);
}

const char *
m24_occupant_get_title (M24Occupant player)
{
  static const char *const titles[] = {
    [M24_OCCUPANT_PERSON] = N_ ("Person"),
    /* Translators: the weakest of three computer players. */
    [M24_OCCUPANT_BEGINNER] = N_ ("Beginner"),
    /* Translators: the middle one of three computer players: a regular at the card table.
     */
    [M24_OCCUPANT_REGULAR] = N_ ("Regular"),
    /* Translators: the strongest of three computer players. */
    [M24_OCCUPANT_EXPERT] = N_ ("Expert"),
  };

  return _ (titles[player]);
}
