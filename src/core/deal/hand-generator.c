/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/hand-generator.h"

#include "core/deal/card-combinations.h"
#include "core/deal/catalog.h"
#include "core/grade/effort.h"
#include "core/grade/hint.h"
#include "core/math/random.h"

/* A lap goes once through all the sets of cards, shuffled. Each set has the targets in a shuffled
 * order of its own, cut into windows, and on its nth lap in a window it is dealt with the nth
 * target there that suits the order, if it has so many. So cards come back only after all the
 * others, and with another target, and the place in the shoe is just two numbers. Five cards are
 * slow to solve, and have sets enough, so their windows hold one target. */

#define WIDE_WINDOW 16
#define SAMPLE_SIZE 120

/* A solve of four cards counts 1. */
#define WORK_PER_TRY 2000
#define MAX_WORK_TO_GRADE 400000

#define HIGHEST_RANK 13

struct _M24Shoe
{
  M24Order order;
  M24Selections selections;
  GArray *targets; /* guint */
  guint window;
  M24Band band;
  const M24CancelFlag *cancel;
  guint64 work;
  gboolean is_lap_empty; /* it was tried from its start, and has dealt nothing */
};

static gboolean
is_in_table (const M24Shoe *self, guint table, guint other)
{
  return (self->order.table == 0 || table == self->order.table) && table >= M24_FIRST_TABLE &&
         other >= M24_FIRST_TABLE && MAX (table, other) <= M24_LAST_TABLE;
}

static gboolean
is_target (const M24Shoe *self, guint target)
{
  for (guint table = M24_FIRST_TABLE; table <= M24_LAST_TABLE; table++)
    if (target % table == 0 && is_in_table (self, table, target / table))
      return TRUE;
  return (self->order.recipe.flags & M24_RECIPE_TIMES_TABLES) == 0;
}

static gboolean
is_table_card (const M24Shoe *self, const M24Expr *card, const M24Expr *other)
{
  return m24_expr_is_card (card) &&
         is_in_table (self, (guint) card->value.numerator, (guint) other->value.numerator);
}

static gboolean
ends_in_table (const M24Shoe *self, const M24Deal *deal)
{
  g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&deal->hand, deal->rules);

  return way->op == M24_OP_MULTIPLY && (is_table_card (self, way->left, way->right) ||
                                        is_table_card (self, way->right, way->left));
}

static gboolean
is_in_band (const M24Shoe *self, int effort)
{
  return effort >= self->band.least && effort <= self->band.most;
}

static gboolean
suits_from_packs (const M24Shoe *self, M24Deal *deal)
{
  const M24CatalogEntry *entry = m24_catalog_find (&deal->hand);

  deal->effort = entry != NULL ? entry->rank : 0;
  return entry != NULL && is_in_band (self, deal->effort) &&
         (self->order.tactic == M24_TACTIC_NONE || entry->tactic == self->order.tactic);
}

/* Sets the effort. */
static gboolean
suits (M24Shoe *self, M24Search *search, M24Deal *deal)
{
  static const guint works[M24_MAX_CARDS + 1] = { 0, 0, 1, 1, 1, 12, 200 };

  self->work += works[deal->hand.n_cards];
  if (self->order.recipe.flags & M24_RECIPE_FROM_PACKS)
    return suits_from_packs (self, deal);

  return m24_effort_measure (search, &deal->hand, deal->rules.target, &deal->effort) &&
         is_in_band (self, deal->effort) &&
         ((self->order.recipe.flags & M24_RECIPE_TIMES_TABLES) == 0 || ends_in_table (self, deal));
}

/* With any target. */
static gboolean
may_suit (const M24Shoe *self, const M24Hand *hand)
{
  gboolean has_table = self->order.table == 0;

  for (guint i = 0; i < hand->n_cards; i++)
    has_table |= hand->cards[i] == self->order.table;
  return has_table && ((self->order.recipe.flags & M24_RECIPE_BIG_CARD) == 0 ||
                       hand->cards[hand->n_cards - 1] > HIGHEST_RANK);
}

static guint
count_laps (const M24Shoe *self)
{
  return MAX ((self->targets->len + self->window - 1) / self->window * self->window, 1);
}

static gboolean
deal_at (M24Shoe *self, M24Search *search, M24ShoePlace place, M24Deal *deal)
{
  const guint lap = place.lap % count_laps (self);
  const guint first = lap / self->window * self->window;
  const guint64 seed = (guint64) self->order.seed << 32;
  const guint32 set = m24_random_permute (seed + place.lap,
                                          m24_selections_count (&self->selections), place.position);
  guint n_to_pass = lap - first;

  deal->hand = m24_selections_get (&self->selections, set);
  self->work++;
  if (!may_suit (self, &deal->hand))
    return FALSE;

  for (guint i = first; i < MIN (first + self->window, self->targets->len); i++)
    {
      const guint32 index = m24_random_permute (~seed - set, self->targets->len, i);

      deal->rules =
          m24_recipe_get_rules (&self->order.recipe, g_array_index (self->targets, guint, index));
      if (suits (self, search, deal) && n_to_pass-- == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
m24_shoe_try (M24Shoe *self, M24ShoePlace *place, M24Deal *deal)
{
  g_autoptr (M24Search) search = m24_effort_new_search (self->order.recipe.rules, self->cancel);
  const guint64 last_work = self->work + WORK_PER_TRY;

  while (self->work < last_work)
    {
      gboolean is_dealt;

      /* After a lap with no hand, the window has no more. */
      if (place->position >= m24_selections_count (&self->selections))
        *place = (M24ShoePlace){ .lap = self->is_lap_empty
                                            ? (place->lap / self->window + 1) * self->window
                                            : place->lap + 1 };

      is_dealt = deal_at (self, search, *place, deal);
      self->is_lap_empty = !is_dealt && (self->is_lap_empty || place->position == 0);
      place->position++;
      if (is_dealt)
        return TRUE;
    }
  return FALSE;
}

M24Deal
m24_shoe_deal (M24Shoe *self, M24ShoePlace *place)
{
  M24Deal deal;

  while (!m24_shoe_try (self, place, &deal))
    continue;
  return deal;
}

static M24Shoe *
create_shoe (const M24Order *order)
{
  M24Shoe *self = g_new0 (M24Shoe, 1);

  self->order = *order;
  self->band = (M24Band){ G_MININT, G_MAXINT };
  m24_selections_init (&self->selections, &order->recipe);

  self->targets = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint target = order->recipe.least_target; target <= order->recipe.most_target; target++)
    if (is_target (self, target))
      g_array_append_val (self->targets, target);
  self->window =
      order->recipe.n_cards > M24_CLASSIC_CARDS ? 1 : MIN (self->targets->len, WIDE_WINDOW);
  return self;
}

static int
compare_deals (gconstpointer a, gconstpointer b)
{
  return ((const M24Deal *) a)->effort - ((const M24Deal *) b)->effort;
}

/* The first hands of the order with no seed and no level, the easiest first. */
static GArray *
take_sample (const M24Order *order, const M24CancelFlag *cancel, gboolean *is_all)
{
  const guint size = order->recipe.flags & M24_RECIPE_FROM_PACKS ? M24_CATALOG_SIZE : SAMPLE_SIZE;
  g_autoptr (M24Shoe) self = create_shoe (order);
  GArray *sample = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24ShoePlace place = { 0 };
  M24Deal deal;

  self->order.seed = 0;
  self->cancel = cancel;
  while (sample->len < size && place.lap < count_laps (self) && self->work < MAX_WORK_TO_GRADE &&
         !m24_cancel_flag_is_set (cancel))
    if (m24_shoe_try (self, &place, &deal) && place.lap < count_laps (self))
      g_array_append_val (sample, deal);

  *is_all = place.lap >= count_laps (self);
  g_array_sort (sample, compare_deals);
  return sample;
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
cut_into_bands (const GArray *sample, M24Band bands[M24_N_HARDNESSES])
{
  const guint last = sample->len - 1;
  const guint top_rise = find_rise (sample, last, 1, last);
  const guint medium = top_rise > 0 ? find_rise (sample, sample->len / 3, 1, top_rise - 1) : 0;
  const guint hard = find_rise (sample, (medium + sample->len) / 2, medium + 1, last);

  bands[M24_EASY] =
      (M24Band){ G_MININT, medium > 0 ? get_effort (sample, medium) - 1 : get_effort (sample, 0) };
  bands[M24_MEDIUM] =
      (M24Band){ get_effort (sample, medium), get_effort (sample, hard) - (medium > 0) };
  bands[M24_HARD] = (M24Band){ get_effort (sample, hard), G_MAXINT };
}

M24Yield
m24_shoe_grade_recipe (M24Recipe *recipe, const M24CancelFlag *cancel, M24Deal *example)
{
  const M24Order order = m24_order_new (recipe);
  gboolean is_all = FALSE;
  g_autoptr (GArray) sample = take_sample (&order, cancel, &is_all);

  if (sample->len == 0)
    return is_all ? M24_YIELD_NONE : M24_YIELD_NONE_FOUND;

  cut_into_bands (sample, recipe->bands);
  recipe->has_bands = TRUE;
  *example = g_array_index (sample, M24Deal, sample->len / 2);
  return M24_YIELD_HANDS;
}

M24Shoe *
m24_shoe_new (const M24Order *order)
{
  M24Shoe *self;

  g_return_val_if_fail (m24_order_check (order, NULL), NULL);

  self = create_shoe (order);
  if (order->hardness == M24_MIXED)
    return self;

  if (!order->recipe.has_bands)
    {
      gboolean is_all = FALSE;
      g_autoptr (GArray) sample = take_sample (order, NULL, &is_all);

      cut_into_bands (sample, self->order.recipe.bands);
    }
  self->band = self->order.recipe.bands[order->hardness];
  return self;
}

void
m24_shoe_free (M24Shoe *self)
{
  g_array_unref (self->targets);
  g_free (self);
}

void
m24_deal_to_cards (const M24Deal *self, const M24Recipe *recipe, M24Card *cards)
{
  m24_cards_from_hand (&self->hand, cards);
  if (recipe->highest_card > HIGHEST_RANK || (recipe->flags & M24_RECIPE_FOR_CHILDREN))
    for (guint i = 0; i < self->hand.n_cards; i++)
      cards[i].face = M24_FACE_NUMBER;
}

GArray *
m24_shoe_deal_order (const M24Order *order, const M24CancelFlag *cancel)
{
  g_autoptr (M24Shoe) shoe = m24_shoe_new (order);
  GArray *deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24ShoePlace place = { 0 };
  M24Deal deal;

  while (deals->len < order->count && !m24_cancel_flag_is_set (cancel))
    if (m24_shoe_try (shoe, &place, &deal))
      g_array_append_val (deals, deal);
  return deals;
}
