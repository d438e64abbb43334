/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/hand.h"

#include <string.h>

static gint64
read_term (const char **text)
{
  gint64 term = 0;

  while (g_ascii_isdigit (**text) && term <= M24_MAX_CARD_TERM)
    term = term * 10 + (*(*text)++ - '0');
  return term;
}

gboolean
m24_rational_read_card (const char **text, M24Rational *value)
{
  const gboolean is_negative = **text == '-';

  *text += is_negative;
  if (!g_ascii_isdigit (**text))
    return FALSE;

  *value = m24_rational_from_int (read_term (text) * (is_negative ? -1 : 1));
  if (**text == '/')
    {
      ++*text;
      if (m24_rational_apply (*value, M24_OP_DIVIDE, m24_rational_from_int (read_term (text)),
                              value) != M24_ARITHMETIC_OK)
        return FALSE;
    }
  return m24_rational_is_card (*value) && !g_ascii_isdigit (**text);
}

void
m24_hand_sort (M24Hand *self)
{
  for (guint i = 1; i < self->n_cards; i++)
    {
      const M24Rational card = self->cards[i];
      guint place = i;

      for (; place > 0 && m24_rational_compare (self->cards[place - 1], card) > 0; place--)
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
  return m24_hand_is_identical (&sorted_a, &sorted_b);
}

gboolean
m24_hand_is_identical (const M24Hand *a, const M24Hand *b)
{
  return a->n_cards == b->n_cards &&
         memcmp (a->cards, b->cards, a->n_cards * sizeof *a->cards) == 0;
}

guint
m24_hand_count_negatives (const M24Hand *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_cards; i++)
    count += self->cards[i].numerator < 0;
  return count;
}

guint
m24_hand_count_fractions (const M24Hand *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_cards; i++)
    count += !m24_rational_is_whole (self->cards[i]);
  return count;
}

gboolean
m24_hand_is_natural (const M24Hand *self)
{
  return m24_hand_count_negatives (self) + m24_hand_count_fractions (self) == 0;
}

gboolean
m24_hand_is_up_to (const M24Hand *self, guint highest)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (!m24_rational_is_whole (self->cards[i]) || self->cards[i].numerator < 1 ||
        self->cards[i].numerator > highest)
      return FALSE;
  return TRUE;
}

M24Hand
m24_hand_from_ranks (const guint8 ranks[M24_CLASSIC_CARDS])
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };

  for (guint i = 0; i < hand.n_cards; i++)
    hand.cards[i] = m24_rational_from_int (ranks[i]);
  return hand;
}

gboolean
m24_hand_get_ranks (const M24Hand *self, guint8 ranks[M24_CLASSIC_CARDS])
{
  M24Hand sorted = *self;

  m24_hand_sort (&sorted);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    ranks[i] = (guint8) sorted.cards[i].numerator;
  return self->n_cards == M24_CLASSIC_CARDS && m24_hand_is_up_to (self, M24_HIGHEST_RANK);
}

static char *
join (const M24Hand *self, const char *separator, M24Notation notation)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_cards; i++)
    m24_rational_append (self->cards[i], notation,
                         i > 0 ? g_string_append (text, separator) : text);
  return g_string_free (text, FALSE);
}

char *
m24_hand_to_string (const M24Hand *self)
{
  return join (self, " ", M24_NOTATION_ASCII);
}

char *
m24_hand_to_list (const M24Hand *self)
{
  return join (self, ", ", M24_NOTATION_PLAIN);
}

M24Hand
m24_hand_first (guint n_cards)
{
  M24Hand hand = { .n_cards = n_cards };

  for (guint i = 0; i < n_cards; i++)
    hand.cards[i] = m24_rational_from_int (1);
  return hand;
}

gboolean
m24_hand_next (M24Hand *self, guint max_card)
{
  guint n_kept = self->n_cards;
  M24Rational raised;

  while (n_kept > 0 && self->cards[n_kept - 1].numerator >= max_card)
    n_kept--;
  if (n_kept == 0)
    return FALSE;

  raised = m24_rational_from_int (self->cards[n_kept - 1].numerator + 1);
  for (guint i = n_kept - 1; i < self->n_cards; i++)
    self->cards[i] = raised;
  return TRUE;
}

gboolean
m24_hand_needs_no_merge (const M24Hand *self, M24Rules rules)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (rules.spare && m24_rules_is_target (rules, self->cards[i]))
      return TRUE;
  return FALSE;
}

guint
m24_position_list_merges (const M24Hand *self, M24Rules rules, M24ValueMerge merges[M24_MAX_MERGES])
{
  const M24Op last_op = rules.powers ? M24_OP_POWER : M24_OP_DIVIDE;
  guint n_merges = 0;

  for (guint left = 0; left < self->n_cards; left++)
    for (guint right = 0; right < self->n_cards; right++)
      for (M24Op op = 0; op <= last_op && left != right; op++)
        {
          const M24Rational a = self->cards[left];
          const M24Rational b = self->cards[right];
          M24Rational result;

          if (!m24_rules_allow (rules, op) ||
              (left > right && (m24_op_is_commutative (op) || m24_rational_equal (a, b))))
            continue;
          if (m24_rational_apply (a, op, b, &result) == M24_ARITHMETIC_OK &&
              m24_rules_allow_result (rules, result))
            merges[n_merges++] = (M24ValueMerge){ left, right, op, result };
        }
  return n_merges;
}

M24Hand
m24_position_after (const M24Hand *self, const M24ValueMerge *merge)
{
  M24Hand after = { 0 };

  for (guint i = 0; i < self->n_cards; i++)
    if (i != merge->left && i != merge->right)
      after.cards[after.n_cards++] = self->cards[i];
  after.cards[after.n_cards++] = merge->result;
  return after;
}

gboolean
m24_position_is_made (const M24Hand *self, guint target)
{
  return self->n_cards == 1 && m24_rational_is (self->cards[0], target);
}
