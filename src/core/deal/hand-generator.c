/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/hand-generator.h"

#include "core/deal/card-combinations.h"
#include "core/deal/catalog.h"
#include "core/deal/pack.h"
#include "core/grade/ideas.h"
#include "core/grade/solving-effort.h"
#include "core/math/random.h"
#include "core/solve/answer-ranking.h"

/* The generator makes passes over every combination of cards, each pass in a new shuffled order. So
 * cards come back only after all the others have been dealt.
 *
 * They must come back with another target, though most targets do not suit the request and that is
 * only known after solving. So each combination has its own shuffled list of the targets, cut into
 * blocks, and a block of n targets serves n passes: the first pass deals its first suitable target,
 * the second pass its second, and so on. A combination that has no more is skipped.
 *
 * Every shuffle follows from the seed, so the whole state is a pass and a position in it. Five
 * cards are slow to solve and have plenty of combinations, so their blocks hold one target. */

#define MAX_BLOCK_SIZE 16
#define SAMPLE_SIZE 120
#define MAX_FRACTIONS 2

/* Work is counted in solves of four cards. */
#define WORK_PER_TRY 2000
#define WORK_TO_FIND_STAGE 50
#define MAX_WORK_TO_GRADE 400000

struct _M24HandGenerator
{
  M24DealRequest request;
  M24CardCombinations combinations;
  GArray *targets; /* guint */
  guint block;
  M24EffortRange range;
  const M24CancelFlag *cancel;
  guint64 work;
  gboolean is_pass_empty; /* this pass has dealt nothing since its start */
};

static gboolean
is_chosen_table (const M24HandGenerator *self, guint number)
{
  return number <= M24_LAST_TABLE &&
         ((self->request.tables != 0 ? self->request.tables : M24_ALL_TABLES) & 1U << number) != 0;
}

static gboolean
is_in_table (const M24HandGenerator *self, guint table, guint other)
{
  return is_chosen_table (self, table) && other >= M24_FIRST_TABLE && other <= M24_LAST_TABLE;
}

static gboolean
is_target (const M24HandGenerator *self, guint target)
{
  for (guint table = M24_FIRST_TABLE; table <= M24_LAST_TABLE; table++)
    if (target % table == 0 && is_in_table (self, table, target / table))
      return TRUE;
  return (self->request.spec.flags & M24_DECK_TIMES_TABLES) == 0;
}

static gboolean
is_table_card (const M24HandGenerator *self, const M24Expr *card, const M24Expr *other)
{
  return m24_expr_is_card (card) &&
         is_in_table (self, (guint) card->value.numerator, (guint) other->value.numerator);
}

static gboolean
ends_in_table (const M24HandGenerator *self, const M24Deal *deal)
{
  g_autoptr (GArray) answers = m24_ranking_list_answers (&deal->hand, deal->rules);
  const M24Expr *way = g_array_index (answers, M24Answer, 0).way;

  return way->op == M24_OP_MULTIPLY && (is_table_card (self, way->left, way->right) ||
                                        is_table_card (self, way->right, way->left));
}

static gboolean
is_in_range (const M24HandGenerator *self, int effort)
{
  return effort >= self->range.least && effort <= self->range.most;
}

static gboolean
suits_from_packs (const M24HandGenerator *self, M24Deal *deal)
{
  const M24CatalogEntry *entry = m24_catalog_find (&deal->hand);

  deal->effort = entry != NULL ? entry->rank : 0;
  return entry != NULL && is_in_range (self, deal->effort) &&
         (self->request.tactic == M24_TACTIC_NONE || entry->tactic == self->request.tactic);
}

static gboolean
suits_teaching (M24HandGenerator *self, M24Deal *deal)
{
  const M24CatalogEntry *plain = m24_catalog_find (&deal->hand);
  guint stage = 0;

  /* Nobody would look for a power in a hand that is so easy without. */
  if (plain != NULL && plain->tier == M24_TIER_GENTLE)
    return FALSE;

  self->work += WORK_TO_FIND_STAGE;
  if (!m24_ideas_find_stage (&deal->hand, deal->rules, &stage))
    return FALSE;

  deal->effort += (int) stage * M24_EFFORT_PER_STAGE;
  return is_in_range (self, deal->effort);
}

/* Whether the deal is one that the request asks for. Sets its effort. */
static gboolean
suits (M24HandGenerator *self, M24Search *search, M24Deal *deal)
{
  static const guint works[M24_MAX_CARDS + 1] = { 0, 0, 1, 1, 1, 12, 200 };

  self->work += works[deal->hand.n_cards] * (m24_hand_is_natural (&deal->hand) ? 1 : 4);
  if (self->request.spec.flags & M24_DECK_FROM_PACKS)
    return suits_from_packs (self, deal);

  if (!m24_effort_measure (search, &deal->hand, deal->rules.target, &deal->effort))
    return FALSE;
  if (self->request.spec.flags & M24_DECK_TEACHES)
    return suits_teaching (self, deal);
  return is_in_range (self, deal->effort) &&
         ((self->request.spec.flags & M24_DECK_TIMES_TABLES) == 0 || ends_in_table (self, deal));
}

/* The quick part of the test, which does not depend on the target. */
static gboolean
may_suit (const M24HandGenerator *self, const M24Hand *hand)
{
  const M24DeckFlags flags = self->request.spec.flags;
  const guint n_fractions = m24_hand_count_fractions (hand);
  gboolean has_table = self->request.tables == 0;
  guint n_large = 0;

  if (((flags & M24_DECK_NEGATIVES) && m24_hand_count_negatives (hand) == 0) ||
      ((flags & M24_DECK_FRACTIONS) && (n_fractions == 0 || n_fractions > MAX_FRACTIONS)))
    return FALSE;

  for (guint i = 0; i < hand->n_cards; i++)
    {
      has_table |= is_chosen_table (self, (guint) hand->cards[i].numerator);
      n_large += hand->cards[i].numerator > M24_HIGHEST_RANK;
    }
  return has_table && (n_large > 0 || (flags & M24_DECK_BIG_CARD) == 0) &&
         (self->request.n_large == M24_ANY_LARGE || n_large == self->request.n_large);
}

static guint
count_passes (const M24HandGenerator *self)
{
  return MAX ((self->targets->len + self->block - 1) / self->block * self->block, 1);
}

static gboolean
deal_at (M24HandGenerator *self, M24Search *search, M24GeneratorState state, M24Deal *deal)
{
  const guint pass = state.pass % count_passes (self);
  const guint first = pass / self->block * self->block;
  const guint64 seed = (guint64) self->request.seed << 32;
  const guint32 combination = m24_random_permute (
      seed + state.pass, m24_card_combinations_count (&self->combinations), state.position);
  guint n_to_skip = pass - first;

  deal->hand = m24_card_combinations_get (&self->combinations, combination);
  self->work++;
  if (!may_suit (self, &deal->hand))
    return FALSE;

  for (guint i = first; i < MIN (first + self->block, self->targets->len); i++)
    {
      const guint32 index = m24_random_permute (~seed - combination, self->targets->len, i);

      deal->rules = m24_deck_spec_get_rules (&self->request.spec,
                                             g_array_index (self->targets, guint, index));
      if (suits (self, search, deal) && n_to_skip-- == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
m24_hand_generator_try (M24HandGenerator *self, M24GeneratorState *state, M24Deal *deal)
{
  g_autoptr (M24Search) search = m24_effort_new_search (self->request.spec.rules, self->cancel);
  const guint64 last_work = self->work + WORK_PER_TRY;

  while (self->work < last_work)
    {
      gboolean is_dealt;

      /* If a whole pass dealt nothing, this block of targets is used up. */
      if (state->position >= m24_card_combinations_count (&self->combinations))
        *state = (M24GeneratorState){ .pass = self->is_pass_empty
                                                  ? (state->pass / self->block + 1) * self->block
                                                  : state->pass + 1 };

      is_dealt = deal_at (self, search, *state, deal);
      self->is_pass_empty = !is_dealt && (self->is_pass_empty || state->position == 0);
      state->position++;
      if (is_dealt)
        return TRUE;
    }
  return FALSE;
}

M24Deal
m24_hand_generator_next (M24HandGenerator *self, M24GeneratorState *state)
{
  M24Deal deal;

  while (!m24_hand_generator_try (self, state, &deal))
    continue;
  return deal;
}

static M24HandGenerator *
create_generator (const M24DealRequest *request)
{
  M24HandGenerator *self = g_new0 (M24HandGenerator, 1);

  self->request = *request;
  self->range = (M24EffortRange){ G_MININT, G_MAXINT };
  m24_card_combinations_init (&self->combinations, &request->spec);

  self->targets = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint target = request->spec.least_target; target <= request->spec.most_target; target++)
    if (is_target (self, target))
      g_array_append_val (self->targets, target);
  self->block =
      request->spec.n_cards > M24_CLASSIC_CARDS ? 1 : MIN (self->targets->len, MAX_BLOCK_SIZE);
  return self;
}

int
m24_deal_compare (gconstpointer a, gconstpointer b)
{
  const int first = ((const M24Deal *) a)->effort;
  const int second = ((const M24Deal *) b)->effort;

  return (first > second) - (first < second);
}

static int
get_effort (const GArray *sample, guint index)
{
  return g_array_index (sample, M24Deal, index).effort;
}

/* The index nearest to @wanted, from @least to @most, at which the effort rises. 0 if none is. */
static guint
find_rise (const GArray *sample, guint wanted, guint least, guint most)
{
  guint best = 0;

  for (guint i = least; i <= most; i++)
    if (get_effort (sample, i) > get_effort (sample, i - 1) &&
        (best == 0 || ABS ((int) i - (int) wanted) < ABS ((int) best - (int) wanted)))
      best = i;
  return best;
}

/* As near to thirds as ties allow. With fewer than three efforts, levels share their hands. */
static void
cut_into_levels (const GArray *sample, M24EffortRange levels[M24_N_DECK_LEVELS])
{
  const guint last = sample->len - 1;
  const guint top_rise = find_rise (sample, last, 1, last);
  const guint medium = top_rise > 0 ? find_rise (sample, sample->len / 3, 1, top_rise - 1) : 0;
  const guint hard = find_rise (sample, (medium + sample->len) / 2, medium + 1, last);

  levels[M24_LEVEL_EASY] = (M24EffortRange){ G_MININT, medium > 0 ? get_effort (sample, medium) - 1
                                                                  : get_effort (sample, 0) };
  levels[M24_LEVEL_MEDIUM] =
      (M24EffortRange){ get_effort (sample, medium), get_effort (sample, hard) - (medium > 0) };
  levels[M24_LEVEL_HARD] = (M24EffortRange){ get_effort (sample, hard), G_MAXINT };
}

/* Sets @levels from the request's first hands with seed 0 and at any level. */
static M24SampleResult
find_levels (const M24DealRequest *request,
             const M24CancelFlag *cancel,
             M24EffortRange levels[M24_N_DECK_LEVELS],
             M24Deal *example)
{
  const guint size = request->spec.flags & M24_DECK_FROM_PACKS ? M24_CATALOG_SIZE : SAMPLE_SIZE;
  g_autoptr (M24HandGenerator) self = create_generator (request);
  g_autoptr (GArray) sample = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24GeneratorState state = { 0 };
  M24Deal deal;

  self->request.seed = 0;
  self->cancel = cancel;
  while (sample->len < size && state.pass < count_passes (self) && self->work < MAX_WORK_TO_GRADE &&
         !m24_cancel_flag_is_set (cancel))
    if (m24_hand_generator_try (self, &state, &deal) && state.pass < count_passes (self))
      g_array_append_val (sample, deal);

  if (sample->len == 0)
    return state.pass >= count_passes (self) ? M24_SAMPLE_NO_HAND : M24_SAMPLE_NONE_FOUND;

  g_array_sort (sample, m24_deal_compare);
  cut_into_levels (sample, levels);
  *example = g_array_index (sample, M24Deal, sample->len / 2);
  return M24_SAMPLE_HAS_HANDS;
}

M24SampleResult
m24_deck_spec_find_levels (M24DeckSpec *spec, const M24CancelFlag *cancel, M24Deal *example)
{
  const M24DealRequest request = m24_deal_request_new (spec);
  const M24SampleResult result = find_levels (&request, cancel, spec->levels, example);

  spec->has_levels |= result == M24_SAMPLE_HAS_HANDS;
  return result;
}

M24HandGenerator *
m24_hand_generator_new (const M24DealRequest *request)
{
  M24HandGenerator *self;
  M24Deal example;

  g_return_val_if_fail (m24_deal_request_check (request, NULL), NULL);

  self = create_generator (request);
  if (request->level == M24_LEVEL_MIXED)
    return self;

  if (!request->spec.has_levels)
    find_levels (request, NULL, self->request.spec.levels, &example);
  self->range = self->request.spec.levels[request->level];
  return self;
}

void
m24_hand_generator_free (M24HandGenerator *self)
{
  g_array_unref (self->targets);
  g_free (self);
}

void
m24_deal_to_cards (const M24Deal *self, const M24DeckSpec *spec, M24Card *cards)
{
  m24_cards_from_hand (&self->hand, cards);
  if (spec->highest_card > M24_HIGHEST_RANK ||
      (spec->flags & (M24_DECK_FOR_CHILDREN | M24_DECK_TEACHES)))
    for (guint i = 0; i < self->hand.n_cards; i++)
      cards[i].face = M24_FACE_NUMBER;
}
