/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/prompts.h"

#include <glib/gi18n.h>

char *
m24_prompt_for_round (M24Round *round)
{
  const guint n_places = m24_round_get_n_places (round);
  M24Op op;

  /* Translators: these are spoken, and name keys that are the same in every language. */
  if (m24_round_get_state (round) == M24_ROUND_MISSED || m24_round_is_at_dead_end (round))
    return g_strdup (_ ("U undoes a merge, and R deals the cards back."));
  if (m24_round_get_held (round) == M24_NO_PLACE &&
      (m24_round_get_flags (round) & M24_ROUND_WITH_CALLS) != 0)
    return g_strdup_printf (
        _ ("Pick a card with keys 1 to %u, press T to type the whole sum, or N to call No Answer."),
        n_places);
  if (m24_round_get_held (round) == M24_NO_PLACE)
    return g_strdup_printf (_ ("Pick a card with keys 1 to %u, or press T to type the whole sum."),
                            n_places);
  if (!m24_round_get_token (round, &op) &&
      m24_round_get_rules (round).missing_ops == M24_PRODUCT_OPS)
    return g_strdup (_ ("Choose a token with plus or dash. Escape puts the card down."));
  if (!m24_round_get_token (round, &op))
    return g_strdup (
        _ ("Choose a token with plus, dash, star or slash. Escape puts the card down."));
  return g_strdup_printf (_ ("Pick the second card with keys 1 to %u."), n_places);
}

const char *
m24_prompt_for_next (M24Next next)
{
  if (next == M24_NEXT_STEP)
    return _ ("This hand plays itself. Next, or Enter, plays a merge.");
  if (next == M24_NEXT_NEW_RUN)
    return _ ("Enter starts a new run.");
  return next == M24_NEXT_FINISH ? _ ("Enter goes on.") : _ ("Enter deals the next hand.");
}
