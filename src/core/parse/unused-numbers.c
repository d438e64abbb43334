/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/unused-numbers.h"

#include <glib/gi18n.h>

/* One attempt at a step. */
typedef struct
{
  M24UnusedNumbers unused;
  const M24Term *whole;
  gboolean recalls_sums; /* whether 8/3 may be an earlier result, and not two cards */
  GError **error;
} Attempt;

M24UnusedNumbers
m24_unused_new (const M24Hand *hand, M24Arena *arena)
{
  M24UnusedNumbers self = { .arena = arena, .hand = hand, .n_operands = hand->n_cards };

  for (guint i = 0; i < hand->n_cards; i++)
    {
      const M24Term card = { .kind = M24_TERM_NUMBER, .value = hand->cards[i] };

      self.operands[i] = (M24Operand){ .term = m24_term_new (arena, card), .value = card.value };
    }
  return self;
}

const M24Operand *
m24_unused_get_latest (const M24UnusedNumbers *self)
{
  return &self->operands[self->n_operands - 1];
}

static guint
count_uses (const M24Term *term, M24Rational number)
{
  if (term == NULL)
    return 0;
  if (term->kind == M24_TERM_NUMBER)
    return m24_rational_equal (term->value, number);
  return count_uses (term->left, number) + count_uses (term->right, number);
}

/* Whether each number of @part is used as often in @a as in @b. */
static gboolean
uses_agree (const M24Term *part, const M24Term *a, const M24Term *b)
{
  if (part == NULL)
    return TRUE;
  if (part->kind == M24_TERM_NUMBER)
    return count_uses (a, part->value) == count_uses (b, part->value);
  return uses_agree (part->left, a, b) && uses_agree (part->right, a, b);
}

/* A result may be written as its value or as its sum again, but not as any sum of that value. */
static gboolean
stands_for (const M24Term *term, const M24Operand *operand)
{
  M24Rational value;

  if (!m24_term_evaluate (term, &value, NULL) || !m24_rational_equal (value, operand->value))
    return FALSE;
  if (m24_term_is_literal (term) && !(m24_term_has_op (term) && m24_rational_is_whole (value)))
    return TRUE;
  return uses_agree (operand->term, term, operand->term) && uses_agree (term, term, operand->term);
}

gboolean
m24_unused_is_latest (const M24UnusedNumbers *self, const M24Term *term)
{
  return stands_for (term, m24_unused_get_latest (self));
}

/* Any operand of that value would do, but the latest result is the one that a person means. */
static const M24Term *
take_meant (M24UnusedNumbers *self, const M24Term *term)
{
  for (guint i = self->n_operands; i > 0; i--)
    if (term->kind == M24_TERM_PREVIOUS ||
        ((term->kind == M24_TERM_NUMBER || self->operands[i - 1].step > 0) &&
         stands_for (term, &self->operands[i - 1])))
      {
        const M24Term *taken = self->operands[i - 1].term;

        for (self->n_operands--; i <= self->n_operands; i++)
          self->operands[i - 1] = self->operands[i];
        return taken;
      }
  return NULL;
}

static guint
count_cards (const Attempt *self, M24Rational value)
{
  guint count = 0;

  for (guint i = 0; i < self->unused.hand->n_cards; i++)
    count += m24_rational_equal (self->unused.hand->cards[i], value);
  return count;
}

static void
reject_number (const Attempt *self, const M24Term *number)
{
  const guint n_used = count_uses (self->whole, number->value);
  g_autofree char *typed = number->token->is_letter || number->token->n_digits > 0
                               ? m24_token_to_string (number->token)
                               : m24_rational_to_string (number->value);
  const guint n_held = count_cards (self, number->value);
  const M24Rational opposite = m24_rational_negate (number->value);
  g_autofree char *card = m24_rational_to_operand (opposite);
  gboolean was_result = FALSE;

  for (guint i = 0; i < self->unused.n_steps; i++)
    was_result |= m24_rational_equal (self->unused.results[i], number->value);

  if (n_held == 0 && !was_result && count_cards (self, opposite) > 0)
    /* Translators: a number, and the card that has the other sign. */
    m24_typed_set_wrong (self->error, _ ("%s is not one of the cards, but %s is. Mind the sign."),
                         typed, card);
  else if (self->unused.n_steps > 0 && (n_held > 0 || was_result))
    /* Translators: %s is a card, or the result of a step. */
    m24_typed_set_wrong (self->error, _ ("%s has been used already."), typed);
  else if (self->unused.n_steps > 0)
    /* Translators: %s is a number or a card's letter. */
    m24_typed_set_wrong (self->error, _ ("%s is neither a card nor an earlier result."), typed);
  else if (n_held == 0)
    /* Translators: %s is a number or a card's letter. */
    m24_typed_set_wrong (self->error, _ ("%s is not one of the cards."), typed);
  else if (n_held == 1 && n_used == 2)
    m24_typed_set_wrong (self->error, _ ("The card %s is used twice, but the hand has only one."),
                         typed);
  else
    m24_typed_set_wrong (self->error,
                         /* Translators: a card, its uses, and how many of it the hand holds. */
                         ngettext ("The card %s is used %u time, but the hand has only %u.",
                                   "The card %s is used %u times, but the hand has only %u.",
                                   n_used),
                         typed, n_used, n_held);
}

/* @term, with each result replaced by the sum that made it. The step's own operation, which no
 * other encloses, is always a new merge. */
static const M24Term *
take_operands (Attempt *self, const M24Term *term, gboolean is_enclosed)
{
  const gboolean may_be_operand = !m24_term_has_op (term) || (self->recalls_sums && is_enclosed);
  const M24Term *taken = may_be_operand ? take_meant (&self->unused, term) : NULL;
  M24Term copy = *term;

  if (taken != NULL)
    return taken;
  if (term->left == NULL)
    {
      reject_number (self, term);
      return NULL;
    }

  copy.left = take_operands (self, term->left, is_enclosed || term->kind == M24_TERM_OP);
  if (copy.left != NULL && term->right != NULL)
    copy.right = take_operands (self, term->right, TRUE);
  if (copy.left == NULL || (term->right != NULL && copy.right == NULL))
    return NULL;
  return m24_term_new (self->unused.arena, copy);
}

gboolean
m24_unused_play (M24UnusedNumbers *self, const M24Term *term, GError **error)
{
  g_autoptr (GError) why = NULL;
  Attempt attempt = { *self, term, TRUE, &why };
  M24Operand result = { .term = take_operands (&attempt, term, FALSE), .step = self->n_steps + 1 };

  if (result.term == NULL)
    {
      attempt = (Attempt){ *self, term, FALSE, NULL };
      result.term = take_operands (&attempt, term, FALSE);
    }
  if (result.term == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&why));
      return FALSE;
    }
  if (!m24_term_evaluate (result.term, &result.value, error))
    return FALSE;

  *self = attempt.unused;
  self->operands[self->n_operands++] = result;
  self->results[self->n_steps++] = result.value;
  return TRUE;
}

gboolean
m24_unused_check_all_used (const M24UnusedNumbers *self, GError **error)
{
  g_autofree char *value = m24_rational_to_string (self->operands->value);

  if (self->n_operands == 1)
    return TRUE;
  if (self->operands->step == 0)
    return m24_typed_set_wrong (error, _ ("A card is missing: %s. Every card must be used."),
                                value);

  /* Translators: a sum was typed in steps. %s is a number. */
  return m24_typed_set_wrong (error, _ ("Step %u makes %s, which is never used."),
                              self->operands->step, value);
}
