/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/unused-numbers.h"

#include <glib/gi18n.h>

/* One attempt at a step. */
typedef struct
{
  M24Pool pool;
  const M24Term *whole;
  gboolean recalls_sums; /* whether 8/3 may be an earlier result, and not two cards */
  GError **error;
} Draw;

M24Pool
m24_pool_new (const M24Hand *hand, M24Arena *arena)
{
  M24Pool self = { .arena = arena, .hand = hand, .n_piles = hand->n_cards };

  for (guint i = 0; i < hand->n_cards; i++)
    {
      const M24Term card = { .kind = M24_TERM_NUMBER,
                             .value = m24_rational_from_int (hand->cards[i]) };

      self.piles[i] = (M24Pile){ .term = m24_term_new (arena, card), .value = card.value };
    }
  return self;
}

const M24Pile *
m24_pool_get_latest (const M24Pool *self)
{
  return &self->piles[self->n_piles - 1];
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
stands_for (const M24Term *term, const M24Pile *pile)
{
  M24Rational value;

  if (!m24_term_evaluate (term, &value, NULL) || !m24_rational_equal (value, pile->value))
    return FALSE;
  if (m24_term_is_literal (term) && !(m24_term_has_op (term) && m24_rational_is_whole (value)))
    return TRUE;
  return uses_agree (pile->term, term, pile->term) && uses_agree (term, term, pile->term);
}

gboolean
m24_pool_is_latest (const M24Pool *self, const M24Term *term)
{
  return stands_for (term, m24_pool_get_latest (self));
}

/* Piles of one value are as good as each other, but the latest result is what a person means. */
static const M24Term *
take_meant (M24Pool *self, const M24Term *term)
{
  for (guint i = self->n_piles; i > 0; i--)
    if (term->kind == M24_TERM_PREVIOUS ||
        ((term->kind == M24_TERM_NUMBER || self->piles[i - 1].step > 0) &&
         stands_for (term, &self->piles[i - 1])))
      {
        const M24Term *taken = self->piles[i - 1].term;

        for (self->n_piles--; i <= self->n_piles; i++)
          self->piles[i - 1] = self->piles[i];
        return taken;
      }
  return NULL;
}

static void
reject_number (const Draw *self, const M24Term *number)
{
  const guint n_used = count_uses (self->whole, number->value);
  g_autofree char *typed = number->token->is_letter || number->token->n_digits > 0
                               ? m24_token_to_string (number->token)
                               : m24_rational_to_string (number->value);
  gboolean was_result = FALSE;
  guint n_held = 0;

  for (guint i = 0; i < self->pool.hand->n_cards; i++)
    n_held += m24_rational_equal (m24_rational_from_int (self->pool.hand->cards[i]), number->value);
  for (guint i = 0; i < self->pool.n_steps; i++)
    was_result |= m24_rational_equal (self->pool.results[i], number->value);

  if (self->pool.n_steps > 0 && (n_held > 0 || was_result))
    /* Translators: %s is a card, or the result of a step. */
    m24_typed_reject (self->error, _ ("%s has been used already."), typed);
  else if (self->pool.n_steps > 0)
    /* Translators: %s is a number or a card's letter. */
    m24_typed_reject (self->error, _ ("%s is neither a card nor an earlier result."), typed);
  else if (n_held == 0)
    /* Translators: %s is a number or a card's letter. */
    m24_typed_reject (self->error, _ ("%s is not one of the cards."), typed);
  else if (n_held == 1 && n_used == 2)
    m24_typed_reject (self->error, _ ("The card %s is used twice, but the hand has only one."),
                      typed);
  else
    m24_typed_reject (self->error,
                      /* Translators: a card, its uses, and how many of it the hand holds. */
                      ngettext ("The card %s is used %u time, but the hand has only %u.",
                                "The card %s is used %u times, but the hand has only %u.", n_used),
                      typed, n_used, n_held);
}

/* @term, with each result replaced by the sum that made it. The step's own operation, which no
 * other encloses, is always a new merge. */
static const M24Term *
draw (Draw *self, const M24Term *term, gboolean is_enclosed)
{
  const gboolean may_be_pile = !m24_term_has_op (term) || (self->recalls_sums && is_enclosed);
  const M24Term *taken = may_be_pile ? take_meant (&self->pool, term) : NULL;
  M24Term copy = *term;

  if (taken != NULL)
    return taken;
  if (term->left == NULL)
    {
      reject_number (self, term);
      return NULL;
    }

  copy.left = draw (self, term->left, is_enclosed || term->kind == M24_TERM_OP);
  if (copy.left != NULL && term->right != NULL)
    copy.right = draw (self, term->right, TRUE);
  if (copy.left == NULL || (term->right != NULL && copy.right == NULL))
    return NULL;
  return m24_term_new (self->pool.arena, copy);
}

gboolean
m24_pool_play (M24Pool *self, const M24Term *term, GError **error)
{
  g_autoptr (GError) why = NULL;
  Draw attempt = { *self, term, TRUE, &why };
  M24Pile result = { .term = draw (&attempt, term, FALSE), .step = self->n_steps + 1 };

  if (result.term == NULL)
    {
      attempt = (Draw){ *self, term, FALSE, NULL };
      result.term = draw (&attempt, term, FALSE);
    }
  if (result.term == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&why));
      return FALSE;
    }
  if (!m24_term_evaluate (result.term, &result.value, error))
    return FALSE;

  *self = attempt.pool;
  self->piles[self->n_piles++] = result;
  self->results[self->n_steps++] = result.value;
  return TRUE;
}

gboolean
m24_pool_check_all_used (const M24Pool *self, GError **error)
{
  g_autofree char *value = m24_rational_to_string (self->piles->value);

  if (self->n_piles == 1)
    return TRUE;
  if (self->piles->step == 0)
    return m24_typed_reject (error, _ ("A card is missing: %u. Every card must be used."),
                             (guint) self->piles->value.numerator);

  /* Translators: a sum was typed in steps. %s is a number. */
  return m24_typed_reject (error, _ ("Step %u makes %s, which is never used."), self->piles->step,
                           value);
}
