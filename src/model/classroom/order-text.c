/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/order-text.h"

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
m24_order_to_text (const M24Order *order)
{
  g_autofree char *deck = m24_recipe_dup_id (&order->recipe);

  return g_strdup_printf ("%u %u %u %u %u %s", order->hardness, order->table,
                          order->tactic != M24_TACTIC_NONE ? order->tactic + 1 : 0, order->seed,
                          order->count, deck);
}

M24DeckEntry *
m24_order_from_text (M24Order *order, const char *text, M24DeckMode *decks)
{
  g_auto (GStrv) words = g_strsplit (text, " ", DECK + 1);
  M24DeckEntry *deck =
      g_strv_length (words) > DECK ? m24_deck_mode_find (decks, words[DECK]) : NULL;
  guint numbers[DECK] = { 0 };

  if (deck == NULL)
    return NULL;
  for (guint i = 0; i < DECK; i++)
    if (!m24_option_read_number ("", words[i], 0, G_MAXUINT32, &numbers[i], NULL))
      return NULL;

  *order = m24_order_new (m24_deck_entry_get_recipe (deck));
  order->hardness = numbers[LEVEL];
  order->seed = numbers[SEED];
  order->count = numbers[COUNT];
  order->table = numbers[TABLE];
  if (numbers[TACTIC] > 0)
    order->tactic = numbers[TACTIC] - 1;
  return m24_order_check (order, NULL) ? deck : NULL;
}
