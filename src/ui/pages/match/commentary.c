/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/commentary.h"

#include <glib/gi18n.h>

#include "core/math/expr.h"
#include "ui/speech/match-names.h"
#include "ui/speech/match-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narration.h"
#include "ui/speech/narrator.h"

/* NULL unless the hand has ended with nobody making it. */
static char *
word_missed_way (M24Match *match, gboolean aloud)
{
  g_autofree char *text = NULL;
  const M24Expr *way;

  if (m24_match_is_paused (match) || !m24_match_is_unsolved (match, &way))
    return NULL;
  if (way == NULL)
    return g_strdup (_ ("These cards cannot make 24."));

  text = aloud ? m24_words_for_way (way) : m24_expr_format (way);
  /* Translators: %s is a sum that makes 24, or its steps in words. */
  return g_strdup_printf (_ ("There was a way: %s"), text);
}

/* NULL unless a person who is answering has to hurry. */
static char *
word_step_limit (M24Match *match)
{
  if (!m24_match_can_give_up (match) || m24_match_get_step_time_left (match) == M24_NEVER)
    return NULL;
  /* Translators: a step is a merge, or a card of a sum that is being typed. */
  return g_strdup_printf (ngettext ("%d second for each step, and no going back.",
                                    "%d seconds for each step, and no going back.",
                                    M24_STEP_SECONDS),
                          M24_STEP_SECONDS);
}

/* NULL unless one seat has chosen a card, and the next has not. */
static char *
tell_put_back (M24Match *match)
{
  const guint place = m24_match_get_put_back (match);
  g_autofree char *name = NULL;
  g_autofree char *card = NULL;

  if (place == M24_NO_PLACE || m24_match_is_paused (match))
    return NULL;

  name = m24_name_seat (m24_match_get_setup (match), m24_match_get_owner (match, place));
  card = m24_words_for_number (m24_round_get_place (m24_match_get_round (match), place)->value);
  /* Translators: spoken. A player's name, then the value of a card. */
  return g_strdup_printf (_ ("%s puts the %s back."), name, card);
}

static M24Pose
choose_pose (M24Match *match)
{
  static const M24Pose poses[] = {
    [M24_PHASE_DEALING] = M24_POSE_DEALING,   [M24_PHASE_LOOKING] = M24_POSE_WAITING,
    [M24_PHASE_CHOOSING] = M24_POSE_THINKING, [M24_PHASE_ANSWERING] = M24_POSE_WAITING,
    [M24_PHASE_MISSED] = M24_POSE_THINKING,   [M24_PHASE_SETTLED] = M24_POSE_PLEASED,
    [M24_PHASE_OVER] = M24_POSE_PLEASED,
  };
  const M24Phase phase = m24_match_get_phase (match);
  const M24Expr *way;

  if (m24_match_is_paused (match))
    return M24_POSE_WAITING;
  if (phase != M24_PHASE_OVER && m24_match_is_unsolved (match, &way))
    return way != NULL ? M24_POSE_HINTING : M24_POSE_THINKING;
  return poses[phase];
}

M24Remark
m24_commentary_remark (M24Match *match)
{
  /* Once a hand is settled, the result panel shows the missed answer instead. */
  g_autofree char *way =
      m24_match_get_phase (match) != M24_PHASE_SETTLED ? word_missed_way (match, FALSE) : NULL;
  g_autofree char *report = m24_match_words_for_events (match);
  g_autofree char *step_limit = word_step_limit (match);
  const char *more = way != NULL ? way : step_limit;

  /* Without this mark, a name in another script could turn the whole sentence round. */
  const char *mark = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? "\u200F" : "\u200E";
  char *text = g_strconcat (mark, report, more != NULL ? "\n" : NULL, more, NULL);

  return (M24Remark){ text, choose_pose (match) };
}

static void
add_choices (GString *speech, M24Match *match)
{
  const gboolean of_cards = m24_match_get_setup (match)->variant->choice_kind == M24_CHOICE_CARD;

  for (guint index = 0; index < M24_MAX_CHOICES; index++)
    if (m24_match_can_choose (match, index))
      {
        const M24Expr *card = m24_round_get_place (m24_match_get_round (match), index);
        g_autofree char *choice = of_cards ? m24_words_for_number (card->value)
                                           : m24_name_seat (m24_match_get_setup (match), index);

        /* Translators: spoken. A key from 1 to 4, and the card or the player that it chooses. */
        m24_words_append_take (speech, g_strdup_printf (_ ("Key %u for %s."), index + 1, choice));
      }
}

/* NULL unless a computer player has just made the hand. */
static char *
tell_opponents_sum (M24Match *match)
{
  const GArray *events = m24_match_get_last_events (match);
  const M24Expr *sum = m24_round_get_last_card (m24_match_get_round (match));

  for (guint i = 0; sum != NULL && !m24_match_is_paused (match) && i < events->len; i++)
    {
      const M24MatchEvent *event = &g_array_index (events, M24MatchEvent, i);

      if (event->kind == M24_MATCH_MADE &&
          !m24_setup_is_person (m24_match_get_setup (match), event->seat))
        return m24_words_for_way (sum);
    }
  return NULL;
}

/* NULL unless the game waits for Enter. */
static const char *
prompt_to_go_on (M24Match *match)
{
  if (m24_match_is_paused (match))
    return _ ("Enter carries on.");
  if (m24_match_get_phase (match) == M24_PHASE_OVER)
    return _ ("Enter plays again.");
  return m24_match_can_deal (match) ? m24_prompt_for_next (M24_NEXT_HAND) : NULL;
}

char *
m24_commentary_on_events (M24Match *match)
{
  const M24Phase phase = m24_match_get_phase (match);
  GString *speech = g_string_new (NULL);

  m24_words_append_take (speech, tell_put_back (match));
  m24_words_append_take (speech, m24_match_words_for_events (match));
  m24_words_append_take (speech, tell_opponents_sum (match));
  m24_words_append_take (speech, word_step_limit (match));

  /* Where two seats choose in turn, the missed answer is told only before the first. */
  if (phase != M24_PHASE_CHOOSING || m24_match_get_turn (match) == 0)
    m24_words_append_take (speech, word_missed_way (match, TRUE));
  if (phase >= M24_PHASE_SETTLED && !m24_match_is_paused (match))
    m24_words_append_take (speech, m24_match_words_for_standings (match));
  add_choices (speech, match);
  if (!m24_narrator_is_brief ())
    m24_words_append (speech, prompt_to_go_on (match));
  return g_string_free (speech, FALSE);
}

char *
m24_commentary_on_time (M24Match *match)
{
  const gint64 time = MIN (m24_match_get_time_left (match), m24_match_get_step_time_left (match));
  guint seconds;

  if (time == M24_NEVER)
    return NULL;

  seconds = (guint) ((time + 999) / 1000);
  return g_strdup_printf (ngettext ("%u second left.", "%u seconds left.", seconds), seconds);
}

char *
m24_commentary_on_keys (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS])
{
  GString *speech = g_string_new (NULL);

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    if (m24_setup_is_person (m24_match_get_setup (match), seat))
      {
        g_autofree char *name = m24_name_seat (m24_match_get_setup (match), seat);

        m24_words_append_take (
            speech,
            /* Translators: a player's name, then the letters on two keys. */
            g_strdup_printf (_ ("%s slaps with key %s, and says no answer with key %s."), name,
                             keys[seat].slap.label, keys[seat].pass.label));
      }
  return g_string_free (speech, FALSE);
}

char *
m24_commentary_on_seats (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS])
{
  GString *speech = g_string_new (NULL);

  m24_words_append_take (speech, m24_commentary_on_time (match));
  m24_words_append_take (speech, m24_match_words_for_standings (match));
  m24_words_append_take (speech, m24_commentary_on_keys (match, keys));
  return g_string_free (speech, FALSE);
}

char *
m24_commentary_on_wait (M24Match *match, const M24SeatKeys keys[M24_MAX_SEATS])
{
  const M24Phase phase = m24_match_get_phase (match);
  GString *speech = g_string_new (NULL);

  if (m24_match_can_give_up (match))
    {
      m24_words_append_take (speech, m24_prompt_for_round (m24_match_get_round (match)));
      m24_words_append (speech, _ ("N gives up."));
    }
  else if (phase == M24_PHASE_LOOKING && !m24_match_is_paused (match) &&
           m24_match_get_caller (match) != M24_NO_SEAT)
    m24_words_append (speech, _ ("Agree, or slap to refute it."));
  else
    m24_words_append_take (speech, m24_match_words_for_phase (match));

  if (phase <= M24_PHASE_LOOKING && !m24_match_is_paused (match))
    m24_words_append_take (speech, m24_commentary_on_keys (match, keys));
  add_choices (speech, match);
  m24_words_append (speech, prompt_to_go_on (match));
  return g_string_free (speech, FALSE);
}
