/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/request-text.h"

#include "core/parse/command-options.h"

enum
{
  LEVEL,
  TABLES,
  LARGE,
  TACTIC,
  SEED,
  COUNT,
  SORTED,
  DECK,
};

char *
m24_deal_request_to_text (const M24DealRequest *request)
{
  g_autofree char *deck = m24_deck_spec_dup_id (&request->spec);

  return g_strdup_printf ("%u %u %u %u %u %u %d %s", request->level, request->tables,
                          request->n_large, request->tactic, request->seed, request->count,
                          request->is_sorted != FALSE, deck);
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
  request->tables = numbers[TABLES];
  request->n_large = numbers[LARGE];
  request->tactic = numbers[TACTIC];
  request->is_sorted = numbers[SORTED] != 0;
  return m24_deal_request_check (request, NULL) ? deck : NULL;
}
