/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-totals.h"

void
m24_match_totals_add (M24Record *record, M24Match *match)
{
  const M24Setup *setup = m24_match_get_setup (match);
  g_autofree char *id =
      g_strdup_printf ("%x-%x", m24_record_get_today (record), m24_record_draw_id (record));
  M24Occupant opponent = M24_OCCUPANT_PERSON;
  gboolean is_won = FALSE;

  if (m24_setup_count_people (setup) == 0)
    return;

  for (guint seat = 0; seat < m24_setup_count_seats (setup) && m24_setup_count_people (setup) == 1;
       seat++)
    {
      opponent = MAX (opponent, setup->occupants[seat]);
      is_won |= m24_setup_is_person (setup, seat) && m24_match_is_winner (match, seat);
    }

  is_won &= !m24_match_is_drawn (match);
  m24_record_add (record, M24_PATH ("games", m24_opponent_keys[opponent], is_won ? "won" : "lost"),
                  M24_PATH (id));
}

M24Score
m24_match_totals_count (M24Record *record, M24Occupant opponent)
{
  g_autoptr (GPtrArray) won =
      m24_record_list (record, M24_PATH ("games", m24_opponent_keys[opponent], "won"));
  g_autoptr (GPtrArray) lost =
      m24_record_list (record, M24_PATH ("games", m24_opponent_keys[opponent], "lost"));

  return (M24Score){ won->len + lost->len, won->len };
}
