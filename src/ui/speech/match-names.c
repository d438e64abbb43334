/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/match-names.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"

static const M24GameTexts games[] = {
  {
      .variant = &m24_duel,
      .title = N_ ("Duel"),
      .summary = N_ (
          "Two players. Slap first and make 24, and the other takes the cards. Run out to win."),
      .prompt = N_ ("Slap when you see a way to 24."),
      .pass_label = N_ ("No Answer"),
  },
  {
      .variant = &m24_silent_slap,
      .title = N_ ("Silent Slap"),
      .summary =
          N_ ("Four players. Slap if you see 24, or bluff. The one left names who must prove it."),
      .prompt = N_ ("Slap if you see a way to 24, or bluff."),
      .pass_label = N_ ("Pass"),
  },
  {
      .variant = &m24_points,
      .title = N_ ("Points"),
      .summary = N_ (
          "Two to four players. Score for the first right answer, or for calling that there is none."),
      .prompt = N_ ("Slap when you see a way to 24."),
      .pass_label = N_ ("No Answer"),
  },
};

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

const M24GameTexts *
m24_game_get_texts (const M24Variant *variant)
{
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (games[i].variant == variant)
      return &games[i];
  g_return_val_if_reached (games);
}

static gboolean
is_taken_by_a_person (const M24Setup *setup, const char *name)
{
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (m24_setup_is_person (setup, seat) && g_ascii_strcasecmp (setup->names[seat], name) == 0)
      return TRUE;
  return FALSE;
}

guint
m24_character_at (const M24Setup *setup, guint seat)
{
  guint n_before = 0;
  guint i;

  for (i = 0; i < seat; i++)
    n_before += setup->occupants[i] != M24_OCCUPANT_PERSON ? 1 : 0;

  for (i = 0; i + 1 < G_N_ELEMENTS (computer_names); i++)
    if (!is_taken_by_a_person (setup, _ (computer_names[i])) && n_before-- == 0)
      break;
  return i;
}

char *
m24_name_seat (const M24Setup *setup, guint seat)
{
  if (setup->occupants[seat] != M24_OCCUPANT_PERSON)
    return g_strdup (_ (computer_names[m24_character_at (setup, seat)]));
  if (setup->names[seat][0] != '\0')
    return g_strdup (m24_words_verbatim (setup->names[seat]));

  /* Translators: a person who has given no name, by the number of their seat. */
  return g_strdup_printf (_ ("Player %u"), seat + 1);
}

const char *
m24_name_occupant (M24Occupant occupant)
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

  return _ (titles[occupant]);
}
