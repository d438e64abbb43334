/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-private.h"
#include "model/match/match.h"

#include <glib/gi18n.h>

/* Adds a sentence to the news of this step. Like all that is said here, it must be fit to speak. */
void
m24_match_say (M24Match *self, const char *format, ...)
{
  va_list arguments;

  if (self->is_news_told)
    g_string_truncate (self->news, 0);
  else
    g_string_append_c (self->news, ' ');
  self->is_news_told = FALSE;

  va_start (arguments, format);
  g_string_append_vprintf (self->news, format, arguments);
  va_end (arguments);
}

void
m24_match_say_winners (M24Match *self)
{
  const char *names[M24_MAX_SEATS] = { NULL };
  guint n_names = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (m24_match_has_won (self, seat))
      names[n_names++] = self->seats[seat].name;

  if (n_names == 1)
    /* Translators: %s is a player's name. */
    m24_match_say (self, _ ("%s wins the game!"), names[0]);
  else if (n_names == 2)
    /* Translators: each %s is a player's name. */
    m24_match_say (self, _ ("%s and %s share the win!"), names[0], names[1]);
  else
    /* Translators: each %s is a player's name. */
    m24_match_say (self, _ ("%s, %s and %s share the win!"), names[0], names[1], names[2]);
}

const char *
m24_match_get_message (M24Match *self)
{
  if (self->paused)
    return _ ("The game is paused.");
  if (self->news->len > 0)
    return self->news->str;
  return self->phase == M24_PHASE_DEALING ? _ ("Get ready…") : _ (self->setup.variant->prompt);
}

static char *
explain_choice (M24Match *self)
{
  return g_strdup_printf (self->setup.variant->choice_kind == M24_CHOICE_CARD
                              /* Translators: %s is a player's name. */
                              ? _ ("%s must choose one of their own cards.")
                              /* Translators: %s is a player's name. */
                              : _ ("%s must name a player who slapped."),
                          self->seats[self->turn].name);
}

/* Why a move that belongs to another phase is refused. */
char *
m24_match_explain_phase (M24Match *self)
{
  if (self->paused)
    return g_strdup (_ ("The game is paused."));

  switch (self->phase)
    {
    case M24_PHASE_DEALING:
      return g_strdup (_ ("The cards are not up yet."));
    case M24_PHASE_LOOKING:
      return g_strdup (_ ("Slap first, then answer."));
    case M24_PHASE_CHOOSING:
      return explain_choice (self);
    case M24_PHASE_ANSWERING:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s is answering."), self->seats[self->turn].name);
    case M24_PHASE_MISSED:
      return g_strdup (_ ("Wait for the cards to be laid out again."));
    case M24_PHASE_SETTLED:
      return g_strdup (_ ("This hand is over."));
    default:
      return g_strdup (_ ("The game is over."));
    }
}

/* Why a seat may not slap or pass. */
char *
m24_match_explain_seat (M24Match *self, guint seat)
{
  const char *name = self->seats[seat].name;

  if (self->paused || self->phase != M24_PHASE_LOOKING)
    return m24_match_explain_phase (self);

  switch (self->seats[seat].state)
    {
    case M24_SEAT_SLAPPED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s has slapped already."), name);
    case M24_SEAT_OUT:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s sits this hand out."), name);
    default:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s has said that there is no answer."), name);
    }
}

char *
m24_match_describe_holding (M24Match *self, guint seat)
{
  const guint n_cards = self->seats[seat].stack.n_cards;
  const guint score = self->seats[seat].score;

  if (self->setup.variant->has_stacks)
    return g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
  return g_strdup_printf (ngettext ("%u point", "%u points", score), score);
}

char *
m24_match_describe_standings (M24Match *self)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      g_autofree char *holding = m24_match_describe_holding (self, seat);

      if (seat > 0)
        g_string_append_c (text, ' ');
      /* Translators: a player's name, then "12 cards" or "3 points". */
      g_string_append_printf (text, C_ ("standing", "%s, %s."), self->seats[seat].name, holding);
    }
  return g_string_free (text, FALSE);
}
