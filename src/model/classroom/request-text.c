/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/request-text.h"

#include "core/parse/command-options.h"

enum
{
  LEVEL,
  TABLE,
  TACTIC,
  SEED,
  COUNT,
  DECK,
};

char *
m24_deal_request_to_text (const M24DealRequest *request)
{
  g_autofree char *deck = m24_deck_spec_dup_id (&request->spec);

  return g_strdup_printf ("%u %u %u %u %u %s", request->level, request->table,
                          request->tactic != M24_TACTIC_NONE ? request->tactic + 1 : 0,
                          request->seed, request->count, deck);
}

M24DeckProgress *
m24_deal_request_from_text (M24DealRequest *request, const char *text, M24DeckMode *decks)
{
  g_auto (GStrv) words = g_strsplit (text, " ", DECK + 1);
  M24DeckProgress *deck =
      g_strv_length (words) > DECK ? m24_deck_mode_find (decks, words[DECK]) : NULL;
  guint numbers[DECK] = { 0 };

  if (deck == NULL)
    return NULL;
  for (guint i = 0; i < DECK; i++)
    if (!m24_option_read_number ("", words[i], 0, G_MAXUINT32, &numbers[i], NULL))
      return NULL;

  *request = m24_deal_request_new (m24_deck_progress_get_spec (deck));
  request->level = numbers[LEVEL];
  request->seed = numbers[SEED];
  request->count = numbers[COUNT];
  request->table = numbers[TABLE];
  if (numbers[TACTIC] > 0)
    request->tactic = numbers[TACTIC] - 1;
  return m24_deal_request_check (request, NULL) ? deck : NULL;
}
