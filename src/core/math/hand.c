/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/hand.h"

#include <string.h>

void
m24_hand_sort (M24Hand *self)
{
  for (guint i = 1; i < self->n_cards; i++)
    {
      const guint card = self->cards[i];
      guint place = i;

      for (; place > 0 && self->cards[place - 1] > card; place--)
        self->cards[place] = self->cards[place - 1];
      self->cards[place] = card;
    }
}

gboolean
m24_hand_equal (const M24Hand *a, const M24Hand *b)
{
  M24Hand sorted_a = *a;
  M24Hand sorted_b = *b;

  m24_hand_sort (&sorted_a);
  m24_hand_sort (&sorted_b);
  return a->n_cards == b->n_cards &&
         memcmp (sorted_a.cards, sorted_b.cards, a->n_cards * sizeof (guint)) == 0;
}

char *
m24_hand_to_string (const M24Hand *self)
{
  char text[M24_MAX_CARDS * sizeof "4294967295"] = "";
  char *start = text + sizeof text - 1;

  /* Written by hand, last digit first: printf() would take a quarter of the time of a census. */
  for (guint i = self->n_cards; i > 0; i--)
    {
      guint card = self->cards[i - 1];

      do
        *--start = (char) ('0' + card % 10);
      while ((card /= 10) > 0);
      if (i > 1)
        *--start = ' ';
    }
  return g_strdup (start);
}

char *
m24_hand_to_list (const M24Hand *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_cards; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", self->cards[i]);
  return g_string_free (text, FALSE);
}

M24Hand
m24_hand_first (guint n_cards)
{
  M24Hand hand = { .n_cards = n_cards };

  for (guint i = 0; i < n_cards; i++)
    hand.cards[i] = 1;
  return hand;
}

gboolean
m24_hand_next (M24Hand *self, guint max_card)
{
  guint n_kept = self->n_cards;
  guint raised;

  while (n_kept > 0 && self->cards[n_kept - 1] >= max_card)
    n_kept--;
  if (n_kept == 0)
    return FALSE;

  raised = self->cards[n_kept - 1] + 1;
  for (guint i = n_kept - 1; i < self->n_cards; i++)
    self->cards[i] = raised;
  return TRUE;
}

gboolean
m24_hand_needs_no_merge (const M24Hand *self, M24Rules rules)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (rules.spare && self->cards[i] == rules.target)
      return TRUE;
  return FALSE;
}
