/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/match-words.h"

#include <glib/gi18n.h>

#include "ui/speech/match-names.h"
#include "ui/speech/math-words.h"

/* NULL for M24_NO_SEAT. */
static char *
name_at (M24Match *match, guint seat)
{
  return seat != M24_NO_SEAT ? m24_name_seat (m24_match_get_setup (match), seat) : NULL;
}

static char *
tell_winners (M24Match *match)
{
  g_autoptr (GPtrArray) winners = g_ptr_array_new_with_free_func (g_free);
  char **names;

  for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
    if (m24_match_is_winner (match, seat))
      g_ptr_array_add (winners, name_at (match, seat));

  names = (char **) winners->pdata;
  if (m24_match_is_drawn (match))
    return g_strdup (_ ("The set has run out, and it’s a draw!"));
  if (winners->len == 1)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s wins the game!"), names[0]);
  if (winners->len == 2)
    /* Translators: each %s is a player's name. */
    return g_strdup_printf (_ ("%s and %s share the win!"), names[0], names[1]);
  /* Translators: each %s is a player's name. */
  return g_strdup_printf (_ ("%s, %s and %s share the win!"), names[0], names[1], names[2]);
}

static guint
get_target (M24Match *match)
{
  return m24_round_get_rules (m24_match_get_round (match)).target;
}

static char *
tell_event (M24Match *match, const M24MatchEvent *event)
{
  g_autofree char *name = name_at (match, event->seat);
  g_autofree char *named = name_at (match, event->named);

  switch (event->kind)
    {
    case M24_MATCH_SLAPPED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s slaps."), name);
    case M24_MATCH_SLAPPED_FIRST:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s slaps first, and answers."), name);
    case M24_MATCH_SLAPPED_TO_REFUTE:
      /* Translators: %s is a player's name. The call is that there is no answer. */
      return g_strdup_printf (_ ("%s slaps to refute the call."), name);
    case M24_MATCH_PASSED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s passes."), name);
    case M24_MATCH_SAW_NO_ANSWER:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s sees no answer."), name);
    case M24_MATCH_SAW_NONE_EITHER:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s agrees: no answer."), name);
    case M24_MATCH_CALLED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s calls no answer."), name);
    case M24_MATCH_AGREED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s agrees."), name);
    case M24_MATCH_CHOOSES_CARD:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s chooses a card to put back."), name);
    case M24_MATCH_NAMES_AS_LAST:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s is left, and names who must answer."), name);
    case M24_MATCH_NAMES_AS_FIRST_TO_PASS:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s passed first, and names who must answer."), name);
    case M24_MATCH_NAMED:
      /* Translators: each %s is a player's name. */
      return g_strdup_printf (_ ("%s names %s to answer."), name, named);
    case M24_MATCH_MADE:
      /* Translators: a player's name, and the target, which is most often 24. */
      return g_strdup_printf (_ ("%s makes %u!"), name, get_target (match));
    case M24_MATCH_MISSED:
    case M24_MATCH_WRONG_SUM:
      /* Translators: a player's name, and the target, which is most often 24. */
      return g_strdup_printf (_ ("%s misses %u."), name, get_target (match));
    case M24_MATCH_GAVE_UP:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s gives up."), name);
    case M24_MATCH_BLUFFED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s was bluffing!"), name);
    case M24_MATCH_OUT_OF_TIME:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s is out of time."), name);
    case M24_MATCH_TOO_SLOW:
      /* Translators: %s is a player who slapped, and then paused too long in answering. */
      return g_strdup_printf (_ ("%s hesitated too long."), name);
    case M24_MATCH_TOOK_CARDS:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s takes the cards."), name);
    case M24_MATCH_SCORED:
      return g_strdup (_ ("That is 1 point."));
    case M24_MATCH_REFUTED:
      return g_strdup (_ ("That refutes the call, for 2 points."));
    case M24_MATCH_CALL_STOOD:
      /* Translators: %s is the player who called that there is no answer. */
      return g_strdup_printf (_ ("The call stands: 1 point to %s."), name);
    case M24_MATCH_OTHERS_SCORED:
      /* Translators: %s is a player who has answered wrongly. */
      return g_strdup_printf (_ ("That is 1 point to everyone but %s."), name);
    case M24_MATCH_SITS_OUT:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s sits this hand out."), name);
    case M24_MATCH_MAY_SLAP:
      /* Translators: %s is a player who has waited for another's head start. */
      return g_strdup_printf (_ ("%s may slap now."), name);
    case M24_MATCH_CALL_IS_OPEN:
      return g_strdup (_ ("Agree, or slap to refute it."));
    case M24_MATCH_NOBODY_SLAPPED:
      return g_strdup (_ ("Nobody slapped, so each takes their card back."));
    case M24_MATCH_NOBODY_SCORED:
      return g_strdup (_ ("Nobody wins the hand."));
    case M24_MATCH_LOOKING_AGAIN:
      return g_strdup (_ ("Anyone else may still slap."));
    case M24_MATCH_TIME_UP:
      return g_strdup (_ ("Time is up."));
    case M24_MATCH_GAME_WON:
      return tell_winners (match);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
tell_wrong_sum (M24Match *match)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) way =
      m24_round_check_sum (m24_match_get_round (match), m24_match_get_wrong_sum (match), &error);

  return way == NULL ? g_strdup (error->message) : NULL;
}

static char *
tell_events (M24Match *match, const GArray *events)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    {
      const M24MatchEvent *event = &g_array_index (events, M24MatchEvent, i);

      m24_words_append_take (text, tell_event (match, event));
      if (event->kind == M24_MATCH_WRONG_SUM)
        m24_words_append_take (text, tell_wrong_sum (match));
    }
  return g_string_free (text, FALSE);
}

char *
m24_match_words_for_events (M24Match *match)
{
  if (m24_match_is_paused (match))
    return m24_match_words_for_phase (match);
  if (m24_match_get_last_events (match)->len > 0)
    return tell_events (match, m24_match_get_last_events (match));
  if (m24_match_get_phase (match) == M24_PHASE_DEALING)
    return g_strdup (_ ("Get ready…"));
  if (m24_match_get_phase (match) == M24_PHASE_LOOKING &&
      get_target (match) != M24_STANDARD_RULES.target)
    return g_strdup_printf (_ ("Slap when you see a way to %u."), get_target (match));
  if (m24_match_get_phase (match) == M24_PHASE_LOOKING)
    return g_strdup (_ (m24_game_get_texts (m24_match_get_setup (match)->variant)->prompt));
  return m24_match_words_for_phase (match);
}

char *
m24_match_words_for_phase (M24Match *match)
{
  g_autofree char *name = name_at (match, m24_match_get_turn (match));

  if (m24_match_is_paused (match))
    return g_strdup (_ ("The game is paused."));

  switch (m24_match_get_phase (match))
    {
    case M24_PHASE_DEALING:
      return g_strdup (_ ("The cards are not up yet."));
    case M24_PHASE_LOOKING:
      return g_strdup (_ ("Slap first, then answer."));
    case M24_PHASE_CHOOSING:
      if (m24_match_get_setup (match)->variant->choice_kind == M24_CHOICE_CARD)
        /* Translators: %s is a player's name. */
        return g_strdup_printf (_ ("%s must choose one of their own cards."), name);
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s must name a player who slapped."), name);
    case M24_PHASE_ANSWERING:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s is answering."), name);
    case M24_PHASE_MISSED:
      return g_strdup (_ ("Wait for the cards to be laid out again."));
    case M24_PHASE_SETTLED:
      return g_strdup (_ ("This hand is over."));
    default:
      return g_strdup (_ ("The game is over."));
    }
}

char *
m24_match_words_for_refusal (M24Match *match, const M24MatchRefusal *refusal)
{
  g_autofree char *name = name_at (match, refusal->seat);

  switch (refusal->kind)
    {
    case M24_MATCH_REFUSAL_HAS_SLAPPED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s has slapped already."), name);
    case M24_MATCH_REFUSAL_HAS_PASSED:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s has said that there is no answer."), name);
    case M24_MATCH_REFUSAL_SITS_OUT:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s sits this hand out."), name);
    case M24_MATCH_REFUSAL_MUST_WAIT:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s must wait until the head start is over."), name);
    case M24_MATCH_REFUSAL_TOO_SOON:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("%s slapped too soon, and waits a second."), name);
    case M24_MATCH_REFUSAL_UNREADABLE_SUM:
      return g_strdup (refusal->error->message);
    default:
      return m24_match_words_for_phase (match);
    }
}

char *
m24_match_words_for_tally (M24Seat *seat)
{
  const guint tally = m24_seat_get_tally (seat);

  if (m24_seat_get_setup (seat)->variant->has_stacks)
    return g_strdup_printf (ngettext ("%u card", "%u cards", tally), tally);
  return g_strdup_printf (ngettext ("%u point", "%u points", tally), tally);
}

char *
m24_match_words_for_standings (M24Match *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < m24_match_count_seats (match); i++)
    {
      g_autoptr (M24Seat) seat = g_list_model_get_item (m24_match_get_seats (match), i);
      g_autofree char *name = name_at (match, i);
      g_autofree char *tally = m24_match_words_for_tally (seat);

      /* Translators: a player's name, then "12 cards" or "3 points". */
      m24_words_append_take (text, g_strdup_printf (C_ ("standing", "%s, %s."), name, tally));
    }
  return g_string_free (text, FALSE);
}
