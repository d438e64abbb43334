/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/dealer-words.h"

#include <glib/gi18n.h>

#include "core/math/expr.h"
#include "ui/speech/hint-words.h"
#include "ui/speech/math-words.h"

#define CHOOSE(lines, turn) _ ((lines)[(turn) % G_N_ELEMENTS (lines)])

static const char *const deal_lines[] = {
  /* Translators: Ada, a kind dormouse who deals, says these lines. Keep them short. */
  N_ ("Fresh cards. Take your time."),        N_ ("Here you are. See what they make."),
  N_ ("There’s no clock at this table."),     N_ ("Shuffled with my own paws."),
  N_ ("I wonder what you’ll do with these."), N_ ("New cards, still warm from the deck."),
};

static const char *const win_lines[] = {
  N_ ("Neatly done!"), N_ ("That’s it, on the dot!"), N_ ("Worth staying awake for!"),
  N_ ("Lovely work."), N_ ("Exactly right!"),         N_ ("My whiskers are tingling. Well played!"),
};

static const char *const refusals[] = {
  [M24_REFUSAL_LOCKED] = N_ ("This hand is over."),
  [M24_REFUSAL_CALLED] = N_ ("This hand is over."),
  [M24_REFUSAL_MADE] = N_ ("This hand is already made."),
  [M24_REFUSAL_ONE_CARD_LEFT] = N_ ("Only one card is left. Undo or Reset to try again."),
  [M24_REFUSAL_EMPTY_PLACE] = N_ ("That place is empty."),
  [M24_REFUSAL_NO_SUCH_TOKEN] = N_ ("That token is not in this game."),
  [M24_REFUSAL_NOTHING_HELD] = N_ ("Pick a card first, then a token."),
  [M24_REFUSAL_FRACTION] = N_ ("That would make a fraction. These numbers stay whole."),
  [M24_REFUSAL_NEGATIVE] = N_ ("That would go below zero. Try the bigger card first."),
  [M24_REFUSAL_MOVES_ARE_FINAL] = N_ ("An answer cannot be taken back or started over."),
  [M24_REFUSAL_NOTHING_TO_UNDO] = N_ ("There is nothing to undo."),
  [M24_REFUSAL_NOTHING_TO_REDO] = N_ ("There is nothing to redo."),
  [M24_REFUSAL_AS_DEALT] = N_ ("The cards are as they were dealt."),
  [M24_REFUSAL_NO_HINTS] = N_ ("There are no hints in this game."),
  [M24_REFUSAL_NO_CALLS] = N_ ("Every hand here has an answer."),
};

/* In the children's decks Ada uses short words, and never scolds. */
static const char *const child_refusals[G_N_ELEMENTS (refusals)] = {
  /* Translators: these are for a child of six. Use short, kind words. */
  [M24_REFUSAL_NEGATIVE] = N_ ("Let’s start with the big one, and take the small one away."),
  [M24_REFUSAL_FRACTION] = N_ ("There would be some left over. Let’s try a new way."),
  [M24_REFUSAL_ARITHMETIC] = N_ ("We can’t share by 0. Let’s try a new way."),
  [M24_REFUSAL_NO_SUCH_TOKEN] = N_ ("We just need plus and minus here."),
  [M24_REFUSAL_NOTHING_HELD] = N_ ("Let’s pick a card first."),
  [M24_REFUSAL_ONE_CARD_LEFT] = N_ ("Let’s go back and try a new way. Press Reset."),
  [M24_REFUSAL_MADE] = N_ ("You did this one! Press Next for more."),
};

static const char *const child_win_lines[] = { N_ ("You did it!"), N_ ("Well done!"),
                                               N_ ("Yes! That’s it!") };

const char *
m24_remark_on_refusal (M24Round *round, const M24RoundEvent *event)
{
  if (m24_round_is_for_children (round) && child_refusals[event->refusal] != NULL)
    return _ (child_refusals[event->refusal]);
  if (event->refusal == M24_REFUSAL_NEGATIVE &&
      m24_hand_count_negatives (m24_round_get_hand (round)) > 0)
    return _ ("That would go below zero, which these rules do not allow.");
  if (event->refusal == M24_REFUSAL_NO_SUCH_TOKEN && m24_round_get_rules (round).missing_ops == 0)
    return _ ("Powers are off for this hand.");
  return event->refusal == M24_REFUSAL_ARITHMETIC ? m24_arithmetic_get_message (event->arithmetic)
                                                  : _ (refusals[event->refusal]);
}

const char *
m24_remark_on_early_target (M24Round *round)
{
  if (!m24_round_has_early_target (round))
    return NULL;
  return m24_round_is_for_children (round) ? _ ("Good! Can you use all the cards too?")
                                           : _ ("Not yet: every card must be used.");
}

char *
m24_remark_on_nearness (M24Round *round)
{
  M24Rational distance;
  const M24Expr *nearest = m24_round_find_nearest (round, &distance);
  g_autofree char *card = NULL;
  g_autofree char *gap = NULL;

  if (nearest == NULL || m24_expr_is_card (nearest))
    return NULL;

  card = m24_rational_to_string (nearest->value);
  gap = m24_rational_to_string (distance);
  /* Translators: a card, how far it is from the target, and the target. */
  return g_strdup_printf (_ ("%s is %s away from %u."), card, gap,
                          m24_round_get_rules (round).target);
}

char *
m24_remark_on_dead_end (M24Round *round, gboolean aloud)
{
  const guint target = m24_round_get_rules (round).target;
  const M24Expr *losing_merge = m24_round_get_hints (round)->losing_merge;
  g_autofree char *merge = NULL;

  if (losing_merge == NULL || m24_round_is_for_children (round))
    return m24_words_for_hint_nudge (round);

  merge =
      aloud ? m24_words_for_merge (losing_merge)
            : m24_words_for_hint_merge (losing_merge->left, losing_merge->op, losing_merge->right);
  if (m24_round_get_last_card (round) != NULL)
    /* Translators: %u is the target, and %s a merge, such as “3 − 8”. */
    return g_strdup_printf (
        _ ("The last card is not %u. The wrong turn was %s, so undo that, or reset."), target,
        merge);
  /* Translators: %u is the target, and %s a merge, such as “3 − 8”. */
  return g_strdup_printf (
      _ ("There is no way to %u from here. The wrong turn was %s, so undo that, or reset."), target,
      merge);
}

char *
m24_remark_on_aim (M24Round *round, char *(*word) (M24Rational number))
{
  g_autofree char *first = word (m24_round_get_place (round, m24_round_get_held (round))->value);
  g_autofree char *second =
      word (m24_round_get_place (round, m24_round_get_drop_target (round))->value);

  /* Translators: the card that was dragged, and the card that it was dropped on. */
  return g_strdup_printf (_ ("Which token goes between %s and %s?"), first, second);
}

char *
m24_remark_on_right_call (M24Round *round)
{
  return m24_words_add_nearest (round, g_strdup_printf (_ ("Right! These cards cannot make %u."),
                                                        m24_round_get_rules (round).target));
}

static char *
remark_on_step (M24Round *round, const M24Hints *hints, guint turn)
{
  g_autofree char *step =
      m24_words_for_hint_merge (m24_round_get_place (round, hints->next.from), hints->next.op,
                                m24_round_get_place (round, hints->next.to));
  /* Translators: a hint. %s is a merge, such as “8 ÷ 3”. */
  char *hint = g_strdup_printf (turn % 2 == 0 ? _ ("Try %s.") : _ ("What about %s?"), step);

  return m24_words_join_take (hint, m24_words_for_hint_reason (round));
}

/* On a line of its own, a sum is not broken up, nor turned round by a right-to-left sentence. */
static char *
show_way (const char *sentence, const M24Expr *way)
{
  g_autofree char *sum = m24_expr_format_equation (way);

  return g_strjoin ("\n", sentence, sum, NULL);
}

char *
m24_remark_on_miss (M24Round *round, guint turn)
{
  const M24Rational value = m24_round_get_last_card (round)->value;
  const guint target = m24_round_get_rules (round).target;
  g_autofree char *card = m24_rational_to_string (value);

  if (m24_round_get_rules (round).spare)
    return m24_remark_on_nearness (round);
  if (m24_round_is_for_children (round))
    /* Translators: for a young child. The last card, then the target. */
    return g_strdup_printf (_ ("You made %s. Can you make %u? Press Reset to try."), card, target);

  if (m24_rational_compare (value, m24_rational_from_int ((gint64) target - 2)) >= 0 &&
      m24_rational_compare (value, m24_rational_from_int ((gint64) target + 2)) <= 0)
    /* Translators: %s is the last card, and %u is the target, usually 24. */
    return g_strdup_printf (turn % 2 == 0 ? _ ("%s, only a whisker from %u!")
                                          /* Translators: the last card, then the target. */
                                          : _ ("%s is so close to %u!"),
                            card, target);

  /* Translators: %s is the last card, and %u is the target, usually 24. */
  return g_strdup_printf (turn % 2 == 0
                              /* Translators: the last card, then the target. */
                              ? _ ("That makes %s, not %u. Nothing is lost.")
                              /* Translators: the last card, then the target. */
                              : _ ("%s rather than %u. Another path, perhaps?"),
                          card, target);
}

static M24Remark
remark_on_play (M24Round *round, guint turn, gboolean small_talk)
{
  const M24Hints *hints = m24_round_get_hints (round);

  if (m24_round_is_thinking (round))
    return (M24Remark){ g_strdup (_ ("Let me think…")), M24_POSE_THINKING };
  if (hints->kind == M24_HINT_IDEA || hints->kind == M24_HINT_CARDS)
    return (M24Remark){ m24_words_for_hint_nudge (round),
                        hints->way != NULL ? M24_POSE_HINTING : M24_POSE_THINKING };
  if (hints->kind == M24_HINT_STEP)
    return (M24Remark){ remark_on_step (round, hints, turn), M24_POSE_HINTING };
  if (hints->kind == M24_HINT_WAY)
    return (M24Remark){ show_way (_ ("Here is a way."), hints->way), M24_POSE_HINTING };
  if (hints->kind == M24_HINT_DEAD_END)
    return (M24Remark){ m24_remark_on_dead_end (round, FALSE), M24_POSE_THINKING };
  if (m24_round_has_early_target (round))
    return (M24Remark){ g_strdup (m24_remark_on_early_target (round)), M24_POSE_THINKING };
  if (m24_round_is_for_children (round) && !m24_round_is_begun (round))
    /* Translators: for a young child. %u is the target. */
    return (M24Remark){
      g_strdup_printf (_ ("Can you make %u?"), m24_round_get_rules (round).target), M24_POSE_DEALING
    };
  if (m24_round_get_history (round)->moves->len == 0 && hints->taken->len == 0)
    return (M24Remark){ g_strdup (small_talk ? CHOOSE (deal_lines, turn) : NULL),
                        M24_POSE_DEALING };
  return (M24Remark){ m24_remark_on_nearness (round), M24_POSE_WAITING };
}

static const char *
praise (M24Round *round, guint turn, gboolean small_talk)
{
  if (m24_round_is_for_children (round))
    return CHOOSE (child_win_lines, turn);
  return small_talk ? CHOOSE (win_lines, turn) : _ ("Exactly right!");
}

M24Remark
m24_remark_on_round (M24Round *round, guint turn, gboolean small_talk)
{
  switch (m24_round_get_state (round))
    {
    case M24_ROUND_MADE:
      return (M24Remark){ g_strdup (praise (round, turn, small_talk)), M24_POSE_PLEASED };
    case M24_ROUND_MISSED:
      if (m24_round_get_hints (round)->kind != M24_HINT_NONE)
        return remark_on_play (round, turn, small_talk);
      return (M24Remark){ m24_remark_on_miss (round, turn), M24_POSE_THINKING };
    case M24_ROUND_CALLED_RIGHTLY:
      return (M24Remark){ m24_remark_on_right_call (round), M24_POSE_PLEASED };
    case M24_ROUND_CALLED_WRONGLY:
      return (M24Remark){ show_way (_ ("Ah, it can be done:"), m24_round_get_hints (round)->way),
                          M24_POSE_THINKING };
    case M24_ROUND_PLAYING:
    default:
      return remark_on_play (round, turn, small_talk);
    }
}
