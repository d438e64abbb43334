/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/card-tokens.h"
#include "core/parse/markup.h"
#include "core/parse/punctuation.h"
#include "core/parse/sum-parser.h"
#include "core/parse/tokenizer.h"
#include "core/parse/typed-input.h"

#include <glib/gi18n.h>

/* A step is one or more sides joined by “=”. One of them is played: it takes its operands from the
 * unused numbers and adds its result to them. Each side after that either continues from the
 * result, as in 9 − 7 = 2 × 6 = 12, and is played too, or repeats the result and must be equal to
 * it. So however the text is read, a right sum is one in which the player has combined every
 * card. */

typedef struct
{
  const M24Term *term; /* in which every number is a card */
  M24Rational value;
  guint step; /* that made it, from 1; 0 for a card */
} Operand;

/* What the next step may use: the cards that are left, and the results that have not been used yet.
 * It can be copied by assignment, to try a step out. */
typedef struct
{
  M24Arena *arena;
  const M24Hand *hand;
  Operand operands[M24_MAX_CARDS]; /* the latest result is the last */
  guint n_operands;
  M24Rational results[M24_MAX_CARDS]; /* of every step so far, for messages */
  guint n_steps;
} Unused;

typedef struct
{
  Unused unused;
  M24Rules rules;
  M24TypedFlags flags;
  GError **error;

  /* The reading: one choice for each thing that the text leaves open. */
  gboolean starts_over_early; /* even where a step could go on with the spare cards */
  gboolean is_list;
  gunichar group_mark;
  guint card_choices;

  guint n_card_doubts;
  gboolean has_steps; /* otherwise it is one sum, and perhaps its value */
  guint progress;     /* how many checks the text has passed */
} Checker;

/* One attempt at a step. */
typedef struct
{
  Unused unused;
  const M24Term *whole;
  gboolean recalls_sums; /* whether 8/3 may be an earlier result, and not two cards */
  GError **error;
} Attempt;

static Unused
start_unused (const M24Hand *hand, M24Arena *arena)
{
  Unused self = { .arena = arena, .hand = hand, .n_operands = hand->n_cards };

  for (guint i = 0; i < hand->n_cards; i++)
    {
      const M24Term card = { .kind = M24_TERM_NUMBER, .value = hand->cards[i] };

      self.operands[i] = (Operand){ .term = m24_term_new (arena, card), .value = card.value };
    }
  return self;
}

/* There must have been a step. */
static const Operand *
get_latest (const Unused *self)
{
  return &self->operands[self->n_operands - 1];
}

static gboolean
has_value (const M24Term *term, M24Rational wanted)
{
  M24Rational value;

  return m24_term_evaluate (term, &value, NULL) && m24_rational_equal (value, wanted);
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
stands_for (const M24Term *term, const Operand *operand)
{
  if (!has_value (term, operand->value))
    return FALSE;
  if (m24_term_is_literal (term) &&
      !(m24_term_has_op (term) && m24_rational_is_whole (operand->value)))
    return TRUE;
  return uses_agree (operand->term, term, operand->term) && uses_agree (term, term, operand->term);
}

/* Whether @term is the latest result again, as its value or as a sum of the same cards. */
static gboolean
is_latest (const Unused *self, const M24Term *term)
{
  return stands_for (term, get_latest (self));
}

/* Any operand of that value would do, but the latest result is the one that a person means. */
static const M24Term *
take_meant (Unused *self, const M24Term *term)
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

/* Takes what @term uses and leaves its result, or changes nothing and says why. */
static gboolean
play_term (Unused *self, const M24Term *term, GError **error)
{
  g_autoptr (GError) why = NULL;
  Attempt attempt = { *self, term, TRUE, &why };
  Operand result = { .term = take_operands (&attempt, term, FALSE), .step = self->n_steps + 1 };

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

/* Says which card or result is still to be used, if there is one beside the latest. */
static gboolean
check_all_used (const Unused *self, GError **error)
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

static gboolean
name_step (const Checker *self, guint step)
{
  g_autofree char *cause = NULL;

  if (!self->has_steps)
    return FALSE;

  cause = g_strdup ((*self->error)->message);
  g_clear_error (self->error);
  /* Translators: %s is a sentence that says what is wrong. */
  return m24_typed_set_wrong (self->error, _ ("Step %u is wrong. %s"), step, cause);
}

static gboolean
reject_value (const Checker *self, const char *wanted)
{
  g_autofree char *made = m24_rational_to_string (get_latest (&self->unused)->value);

  /* Translators: both are numbers, such as "That makes 25, not 24." */
  return m24_typed_set_wrong (self->error, _ ("That makes %s, not %s."), made, wanted);
}

static gboolean
reject_claim (const Checker *self, const M24Term *term, M24Rational claim)
{
  const Operand *latest = get_latest (&self->unused);
  M24Expr left = { .value = { 0, 1 } };
  M24Expr right = left;
  g_autofree char *sum = NULL;
  g_autofree char *made = m24_rational_to_string (latest->value);
  /* A decimal is quoted as it was typed. */
  g_autofree char *claimed = term->kind == M24_TERM_NUMBER && term->token->n_digits > 0
                                 ? m24_token_to_string (term->token)
                                 : m24_rational_to_string (claim);

  if (!self->has_steps || latest->term->kind != M24_TERM_OP)
    return reject_value (self, claimed) || name_step (self, latest->step);

  m24_term_evaluate (latest->term->left, &left.value, NULL);
  m24_term_evaluate (latest->term->right, &right.value, NULL);
  sum = m24_expr_format (&(M24Expr){ latest->value, latest->term->op, &left, &right });
  /* Translators: "Step 1 is wrong: 9 − 7 makes 2, not 3." */
  return m24_typed_set_wrong (self->error, _ ("Step %u is wrong: %s makes %s, not %s."),
                              latest->step, sum, made, claimed);
}

static gboolean
check_claim (const Checker *self, const M24Term *term)
{
  M24Rational claim;

  if (!m24_term_evaluate (term, &claim, self->error))
    return name_step (self, self->unused.n_steps);
  return m24_rational_equal (claim, get_latest (&self->unused)->value) ||
         reject_claim (self, term, claim);
}

static gboolean
check_finished (const Checker *self)
{
  g_autofree char *target = g_strdup_printf ("%u", self->rules.target);

  return (self->rules.spare || check_all_used (&self->unused, self->error)) &&
         (m24_rules_is_target (self->rules, get_latest (&self->unused)->value) ||
          reject_value (self, target));
}

static gboolean
play (Checker *self, const M24Term *term)
{
  return play_term (&self->unused, term, self->error) || name_step (self, self->unused.n_steps + 1);
}

static gboolean
has_made_target (const Checker *self)
{
  return self->unused.n_steps > 0 &&
         m24_rules_is_win (self->rules, get_latest (&self->unused)->value, self->unused.n_operands);
}

/* Whether no card is still to be used. */
static gboolean
is_at_end (const Checker *self)
{
  return self->unused.n_operands == 1 || has_made_target (self);
}

static gboolean
has_part_worth (const M24Term *term, M24Rational value)
{
  return term->left != NULL &&
         (has_value (term->left, value) || has_part_worth (term->left, value) ||
          (term->right != NULL &&
           (has_value (term->right, value) || has_part_worth (term->right, value))));
}

static gboolean
opens_with_latest (const Checker *self, const M24Term *term)
{
  while (term->kind == M24_TERM_OP)
    {
      term = term->left;
      if (is_latest (&self->unused, term))
        return TRUE;
    }
  return FALSE;
}

static const M24Term *
get_first_operand (const M24Term *term)
{
  return term->kind == M24_TERM_OP ? get_first_operand (term->left) : term;
}

/* Judges a side that comes after one that was played. */
static gboolean
follow_side (Checker *self, const M24Term *term)
{
  const Operand latest = *get_latest (&self->unused);
  const gboolean is_equal = has_value (term, latest.value);

  if (!opens_with_latest (self, term))
    {
      /* With cards still to use, 9 − 7 = 3 × 8 is a chain that runs on from a false 3. */
      const gboolean runs_on = !is_equal && !is_at_end (self) && !m24_term_is_literal (term) &&
                               !has_value (get_first_operand (term), latest.value);

      return check_claim (self, runs_on ? get_first_operand (term) : term);
    }

  /* 3 × 8 × (7 − 6) = 24 × 1 may be working out, but 4 × 6 = 24 × 1 must take another card. */
  if (is_equal && has_part_worth (latest.term, latest.value))
    {
      play_term (&self->unused, term, NULL);
      return TRUE;
    }
  return play (self, term);
}

/* The first side with an operation, or a later one of the same value if only that can be played,
 * as in 24 = 4 × 6 = (1 + 3) × 6. */
static const M24Side *
choose_side (const Checker *self, const M24Side *first, const M24Side *end)
{
  const M24Side *chosen = first;
  M24Rational value;

  while (chosen + 1 < end && !m24_term_has_op (chosen->term))
    chosen++;
  if ((self->flags & M24_TYPED_AS_BEGUN) || !m24_term_evaluate (chosen->term, &value, NULL))
    return chosen;

  for (const M24Side *side = chosen; side < end && has_value (side->term, value); side++)
    {
      Unused trial = self->unused;

      if (m24_term_has_op (side->term) && play_term (&trial, side->term, NULL))
        return side;
    }
  return chosen;
}

/* The merges, not the text, since −1 + 5 is played as 5 − 1, and 2(3) has no sign. */
static gboolean
check_merges (const M24Expr *way, M24Rules rules, GError **error)
{
  g_autofree char *text = NULL;

  if (m24_expr_is_card (way))
    return TRUE;
  if (!check_merges (way->left, rules, error) || !check_merges (way->right, rules, error))
    return FALSE;

  if (!m24_rules_allow (rules, way->op))
    {
      text = m24_rules_list_symbols (rules);
      /* Translators: a sign such as ×, and then a list of signs such as “+ −”. */
      return m24_typed_set_wrong (error, _ ("There is no %s token here, only %s."),
                                  m24_op_get_symbol (way->op), text);
    }
  if (m24_rules_allow_result (rules, way->value))
    return TRUE;

  text = m24_expr_format_step (way);
  if (way->left->value.numerator < 0 || way->right->value.numerator < 0)
    /* Translators: %s is a step, such as “(−3) × 8 = −24”. */
    return m24_typed_set_wrong (
        error, _ ("%s is not allowed here: results stay whole, and 0 or more."), text);
  return m24_typed_set_wrong (error,
                              /* Translators: %s is a step, such as “3 − 5 = −2”. */
                              way->value.numerator < 0
                                  ? _ ("%s is below zero. Try the bigger number first.")
                                  /* Translators: %s is a step, such as “3 ÷ 2 = 3/2”. */
                                  : _ ("%s is a fraction. These numbers stay whole."),
                              text);
}

/* The latest result as merges, unless it or a result that was left unused breaks the rules. */
static M24Expr *
finish (const Checker *self)
{
  g_autoptr (M24Expr) way = NULL;

  for (guint i = 0; i < self->unused.n_operands; i++)
    {
      g_clear_pointer (&way, m24_expr_unref);
      way = m24_term_to_merges (self->unused.operands[i].term, self->error);
      if (way == NULL || !check_merges (way, self->rules, self->error))
        return NULL;
    }
  return g_steal_pointer (&way);
}

/* Whether @term begins to spell out a sum that has already made the target. */
static gboolean
starts_over (const Checker *self, const M24Term *term)
{
  Unused fresh = start_unused (self->unused.hand, self->unused.arena);
  Unused left = self->unused;
  M24Rational value;

  return has_made_target (self) && m24_term_evaluate (term, &value, NULL) &&
         play_term (&fresh, term, NULL) &&
         (self->starts_over_early || !play_term (&left, term, NULL));
}

static gboolean
check_step (Checker *self, const M24Side *first, const M24Side *end)
{
  const M24Side *played = choose_side (self, first, end);
  const gboolean sums_up = is_at_end (self) && is_latest (&self->unused, played->term);

  if (!sums_up && starts_over (self, played->term))
    {
      g_autoptr (M24Expr) way = finish (self);

      if (way == NULL)
        return FALSE;
      self->unused = start_unused (self->unused.hand, self->unused.arena);
    }
  if (!sums_up && !play (self, played->term))
    return FALSE;
  self->progress++;
  if (!self->has_steps && !check_finished (self))
    return FALSE;

  for (const M24Side *side = first; side < end; side++, self->progress++)
    if (side != played &&
        !(side < played ? check_claim (self, side->term) : follow_side (self, side->term)))
      return FALSE;
  return TRUE;
}

static gboolean
check_sides (Checker *self, const GArray *sides)
{
  const M24Side *first = &g_array_index (sides, M24Side, 0);
  const M24Side *end = first + sides->len;
  guint n_sums = 0;

  for (const M24Side *side = first; side < end; side++)
    n_sums += m24_term_has_op (side->term);
  self->has_steps = n_sums > 1;

  /* In “24 = 8 − 5 = 3, …” the target heads all the steps, and is no claim about the first. */
  if (self->has_steps && first[1].follows_equals && !m24_term_has_op (first->term) &&
      has_value (first->term, m24_rational_from_int (self->rules.target)))
    first++;

  for (const M24Side *next = first + 1; first < end; first = next++)
    {
      while (next < end && next->follows_equals)
        next++;
      if (!check_step (self, first, next))
        return FALSE;
    }
  return check_finished (self);
}

static gboolean
check_powers (const M24Token *tokens, M24Rules rules, GError **error)
{
  for (; !rules.powers && tokens->kind != M24_TOKEN_END; tokens++)
    if (m24_token_is_op (tokens, M24_OP_POWER))
      return m24_typed_set_wrong (error, _ ("There is a power at position %u, but powers are off."),
                                  tokens->position);
  return TRUE;
}

/* A closing “!” that touches a card or a bracket may have been meant as a factorial. */
static void
report_factorial (const GArray *tokens, GError **error)
{
  const M24Token *first = &g_array_index (tokens, M24Token, 0);

  for (const M24Token *token = first + 1; token < first + tokens->len; token++)
    if (token->sign == '!' && !token->follows_gap &&
        (token == first + 1 || token[-2].kind != M24_TOKEN_EQUALS))
      {
        g_clear_error (error);
        m24_parser_refuse_token (token, error);
        return;
      }
}

static M24Expr *
check_reading (Checker *self, const GArray *typed)
{
  g_autoptr (GArray) tokens = g_array_copy ((GArray *) typed);
  g_autoptr (GArray) sides = NULL;

  m24_markup_strip_list (tokens, self->is_list && !(self->flags & M24_TYPED_AS_BEGUN));
  self->n_card_doubts = m24_card_tokens_join (tokens, self->unused.hand, self->card_choices);
  m24_punctuation_resolve (tokens, self->group_mark);
  sides = m24_parse_sum (&g_array_index (tokens, M24Token, 0), self->unused.arena, self->error);
  if (sides == NULL)
    return NULL;

  if (check_powers (&g_array_index (tokens, M24Token, 0), self->rules, self->error) &&
      check_sides (self, sides))
    return finish (self);
  report_factorial (typed, self->error);
  return NULL;
}

static gboolean
may_have_groups (const GArray *tokens)
{
  for (guint i = 0; tokens != NULL && i < tokens->len; i++)
    if (g_array_index (tokens, M24Token, i).n_digits == 3)
      return TRUE;
  return FALSE;
}

/* Only the arithmetic can tell whether 1,250 is a decimal, or “(2)” or “1/2” a card. So the text is
 * right if any reading of it is, and otherwise has the fault of the reading that got furthest. */
static M24Expr *
check_readings (const char *text,
                const M24Hand *hand,
                M24Rules rules,
                M24TypedFlags flags,
                guint *n_merges,
                GError **error)
{
  static const gunichar group_marks[] = { '\0', ',', '.', ' ' };
  g_autoptr (GArray) tokens = m24_tokenize (text, (flags & M24_TYPED_FACES_TEN) != 0, error);
  const guint n_plain = 4 * (may_have_groups (tokens) ? G_N_ELEMENTS (group_marks) : 1);
  M24Arena arena = { 0 };
  M24Expr *way = NULL;
  guint n_card_doubts = 0;
  guint furthest = 0;

  for (guint i = 0; i < n_plain << n_card_doubts && tokens != NULL && way == NULL; i++)
    {
      g_autoptr (GError) fault = NULL;
      Checker self = { start_unused (hand, &arena),
                       rules,
                       flags,
                       &fault,
                       .starts_over_early = i % 2 == 1,
                       .is_list = i / 2 % 2 == 0,
                       .group_mark = group_marks[i % n_plain / 4],
                       .card_choices = i / n_plain };

      way = check_reading (&self, tokens);
      n_card_doubts = MAX (n_card_doubts, self.n_card_doubts);
      *n_merges = MAX (*n_merges, hand->n_cards - self.unused.n_operands);
      if (i == 0 || way != NULL || self.progress > furthest)
        {
          g_clear_error (error);
          furthest = self.progress;
          if (way == NULL)
            g_propagate_error (error, g_steal_pointer (&fault));
        }
      m24_arena_empty (&arena);
    }

  m24_arena_clear (&arena);
  return way;
}

M24Expr *
m24_typed_check_sum (
    const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags, GError **error)
{
  return check_readings (text, hand, rules, flags, &(guint){ 0 }, error);
}

guint
m24_typed_count_merges (const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags)
{
  guint n_merges = 0;
  g_autoptr (M24Expr) way = check_readings (text, hand, rules, flags, &n_merges, NULL);

  return n_merges;
}
