/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/guide.h"

#include "core/grade/hint.h"

#define TRIES_BEFORE_NUDGE 2

static M24Press
press_toward (M24Round *round, M24Merge merge)
{
  const guint held = m24_round_get_held (round);
  const guint drop_target = m24_round_get_drop_target (round);
  M24Op token;
  const gboolean has_token = m24_round_get_token (round, &token);

  if (m24_op_is_commutative (merge.op) && held == merge.to)
    merge = (M24Merge){ merge.to, merge.op, merge.from };

  if (drop_target != M24_NO_PLACE && (held != merge.from || drop_target != merge.to))
    return (M24Press){ M24_PRESS_HELD_CARD, held };
  if (held == merge.from && has_token && token == merge.op)
    return (M24Press){ M24_PRESS_SECOND_CARD, merge.to };
  if (held == merge.from)
    return (M24Press){ M24_PRESS_TOKEN, merge.op };
  return has_token ? (M24Press){ M24_PRESS_HELD_CARD, held }
                   : (M24Press){ M24_PRESS_FIRST_CARD, merge.from };
}

static guint
count_resets (const M24History *history)
{
  guint n_resets = 0;

  for (guint i = 0; i < history->moves->len; i++)
    n_resets += g_array_index (history->moves, M24Move, i).is_reset ? 1 : 0;
  return n_resets;
}

static M24Press
follow_words (M24Round *round)
{
  const M24Hints *hints = m24_round_get_hints (round);

  if (m24_round_is_over (round))
    return (M24Press){ M24_PRESS_NEXT, 0 };
  if (m24_round_is_at_dead_end (round))
    return (M24Press){ M24_PRESS_RESET, 0 };
  if (hints->kind == M24_HINT_STEP || hints->kind == M24_HINT_WAY)
    return press_toward (round, hints->next);
  return (M24Press){ M24_PRESS_NOTHING, 0 };
}

M24Press
m24_guide_every_press (M24Round *round)
{
  const M24History *history = m24_round_get_history (round);
  const M24Press press = follow_words (round);
  M24Expr *cards[M24_MAX_CARDS];
  g_autoptr (M24Expr) way = NULL;

  if (press.kind != M24_PRESS_NOTHING)
    return press;

  way = m24_hint_find_way (cards, m24_history_list_cards (history, cards),
                           m24_round_get_rules (round), NULL);
  return way != NULL ? press_toward (round, m24_history_next_merge (history, way))
                     : (M24Press){ M24_PRESS_UNDO, 0 };
}

M24Press
m24_guide_child (M24Round *round)
{
  const M24History *history = m24_round_get_history (round);

  if (count_resets (history) >= TRIES_BEFORE_NUDGE && m24_history_count_merges (history) == 0 &&
      m24_round_get_hints (round)->kind == M24_HINT_NONE &&
      m24_round_get_held (round) == M24_NO_PLACE &&
      (m24_round_get_flags (round) & M24_ROUND_WITH_HINTS) != 0)
    return (M24Press){ M24_PRESS_NUDGE, 0 };
  return follow_words (round);
}
