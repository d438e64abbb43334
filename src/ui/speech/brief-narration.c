/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/brief-narration.h"

#include <glib/gi18n.h>

#include "ui/speech/math-words.h"
#include "ui/speech/narration.h"

static void
add_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

static char *
name_card (M24Round *round, guint place)
{
  return m24_words_for_number (m24_round_get_place (round, place)->value);
}

static char *
list_cards (M24Round *round, guint left_out)
{
  GString *list = g_string_new (NULL);

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    if (place != left_out && m24_round_get_place (round, place) != NULL)
      add_item (list, name_card (round, place));
  return g_string_free (list, FALSE);
}

static char *
tell_win (M24Round *round)
{
  /* Translators: spoken. The target, usually 24. */
  return g_strdup_printf (_ ("%u made!"), m24_round_get_rules (round).target);
}

static char *
tell_merge (M24Round *round, guint place)
{
  g_autofree char *result = name_card (round, place);
  GString *speech;

  if (m24_round_get_state (round) == M24_ROUND_MADE)
    return tell_win (round);
  if (m24_round_get_state (round) == M24_ROUND_MISSED)
    /* Translators: spoken. The last card, then the target. */
    return g_strdup_printf (_ ("%s, not %u"), result, m24_round_get_rules (round).target);

  speech = g_string_new (result);
  m24_words_append_take (speech, list_cards (round, place));
  return g_string_free (speech, FALSE);
}

char *
m24_brief_event (M24Round *round, const M24RoundEvent *event)
{
  M24Op op = M24_OP_ADD;

  switch (event->kind)
    {
    case M24_EVENT_PICKED:
      return name_card (round, event->place);
    case M24_EVENT_TOKEN_CHOSEN:
      m24_round_get_token (round, &op);
      return g_strdup (m24_words_for_op (op));
    case M24_EVENT_MERGED:
    case M24_EVENT_MERGE_REDONE:
    case M24_EVENT_WAY_PLAYED:
      return tell_merge (round, event->merge.to);
    case M24_EVENT_MERGE_UNDONE:
    case M24_EVENT_RESET:
    case M24_EVENT_RESET_UNDONE:
    case M24_EVENT_RESET_REDONE:
      return list_cards (round, M24_NO_PLACE);
    default:
      return m24_narrate_event (round, event);
    }
}

static char *
tell_place (M24Round *round, guint place)
{
  g_autofree char *card =
      m24_round_get_place (round, place) != NULL ? name_card (round, place) : NULL;

  if (card == NULL)
    /* Translators: very short, for a braille line. A place with no card in it. */
    return g_strdup (C_ ("place", "empty"));
  /* Translators: very short, for a braille line. %s is the card that is picked up. */
  return place == m24_round_get_held (round) ? g_strdup_printf (_ ("%s held"), card)
                                             : g_steal_pointer (&card);
}

char *
m24_brief_position (M24Round *round)
{
  const guint target = m24_round_get_rules (round).target;
  const gboolean is_untouched =
      m24_round_get_held (round) == M24_NO_PLACE &&
      m24_history_count_cards (m24_round_get_history (round)) == m24_round_get_n_places (round);
  g_autoptr (GString) list = g_string_new (NULL);

  if (m24_round_get_state (round) == M24_ROUND_MADE)
    return tell_win (round);

  for (guint place = 0; place < m24_round_get_n_places (round); place++)
    add_item (list, tell_place (round, place));

  if (m24_round_names_target (round))
    /* Translators: very short, for a braille line. The cards, then the number to make. */
    return g_strdup_printf (_ ("%s. Target %u"), list->str, target);
  /* Translators: the table's name, with a list of its cards. */
  return is_untouched ? g_strdup_printf (_ ("Cards: %s"), list->str) : g_strdup (list->str);
}
