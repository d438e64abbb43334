/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/worksheet.h"

#include "core/grade/hint.h"

#define N_EXAMPLES 12
#define MAX_EXAMPLE_TRIES 100

gboolean
m24_worksheet_can_have_levels (const M24HandSet *set)
{
  return set->is_dealt || set->deals->len >= M24_N_DECK_LEVELS;
}

guint
m24_worksheet_get_most_per_page (const M24HandSet *set)
{
  return set->request.spec.n_cards == M24_MAX_CARDS ? M24_USUAL_SET_SIZE : M24_MAX_HANDS_PER_PAGE;
}

static M24HandSet *
make_level (const M24HandSet *set, M24DeckLevel level, const M24CancelFlag *cancel)
{
  const guint start = set->deals->len * level / M24_N_DECK_LEVELS;
  const guint end = set->deals->len * (level + 1) / M24_N_DECK_LEVELS;
  g_autoptr (GArray) sorted = NULL;
  M24DealRequest request = set->request;

  request.level = level;
  if (set->is_dealt)
    return m24_hand_set_deal (&request, set->title, cancel);

  sorted = g_array_copy (set->deals);
  g_array_sort (sorted, m24_deal_compare);
  g_array_remove_range (g_array_set_size (sorted, end), 0, start);
  return m24_hand_set_new (set->title, NULL, sorted);
}

static gboolean
has_hand (const M24Worksheet *self, const M24Deal *deal)
{
  for (guint sheet = 0; sheet < self->sheets->len; sheet++)
    {
      const M24HandSet *set = g_array_index (self->sheets, M24Sheet, sheet).set;

      for (guint i = 0; i < set->deals->len; i++)
        if (m24_hand_equal (&m24_hand_set_get (set, i)->hand, &deal->hand) &&
            m24_hand_set_get (set, i)->rules.target == deal->rules.target)
          return TRUE;
    }
  return FALSE;
}

/* Small cards, as many as @like has, with its rules and a target from @least to @most. */
static M24DealRequest
request_like (const M24Deal *like, guint least, guint most)
{
  M24DeckSpec spec = { like->hand.n_cards, 9, least, most, like->rules, .flags = 0 };

  m24_deck_spec_add_cards (&spec, &like->hand);
  spec.highest_card = MIN (spec.highest_card, M24_MAX_DECK_CARD);
  spec.rules.powers = FALSE;
  return m24_deal_request_new (&spec);
}

/* A step teaches little if it has a 0 in it, or a 1 that changes nothing. */
static guint
count_idle_steps (const M24Expr *way)
{
  if (m24_expr_is_card (way))
    return 0;
  return count_idle_steps (way->left) + count_idle_steps (way->right) +
         (way->value.numerator == 0 || m24_rational_equal (way->value, way->left->value) ||
          m24_rational_equal (way->value, way->right->value));
}

/* The clearest of a few hands that no sheet has. */
static void
seek_example (M24Worksheet *self, M24DealRequest request, const M24CancelFlag *cancel)
{
  g_autoptr (M24HandGenerator) generator = NULL;
  M24GeneratorState state = { 0 };
  gint64 least_cost = G_MAXINT64;
  M24Deal deal;

  if (self->example_way != NULL || !m24_deck_spec_is_valid (&request.spec))
    return;

  request.seed++;
  generator = m24_hand_generator_new (&request);
  for (guint i = 0, n_found = 0;
       i < MAX_EXAMPLE_TRIES && n_found < N_EXAMPLES && !m24_cancel_flag_is_set (cancel); i++)
    if (m24_hand_generator_try (generator, &state, &deal) && !has_hand (self, &deal))
      {
        g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&deal.hand, deal.rules, NULL);
        const gint64 cost = (gint64) count_idle_steps (way) * G_MAXINT + deal.effort;

        n_found++;
        if (cost >= least_cost)
          continue;

        least_cost = cost;
        self->example = deal;
        g_clear_pointer (&self->example_way, m24_expr_unref);
        self->example_way = g_steal_pointer (&way);
      }
}

/* Of the set's own kind if it can be, and otherwise less and less like it. */
static void
choose_example (M24Worksheet *self, const M24HandSet *set, const M24CancelFlag *cancel)
{
  const M24Deal *first = m24_hand_set_get (set, 0);
  M24DealRequest any_level = set->request;

  /* In a deck that teaches, each level has an idea of its own to show. */
  if (set->request.spec.flags & M24_DECK_TEACHES)
    seek_example (self, set->request, cancel);
  any_level.level = M24_LEVEL_MIXED;
  if (set->is_dealt)
    seek_example (self, any_level, cancel);
  seek_example (self, request_like (first, first->rules.target, first->rules.target), cancel);
  seek_example (self, request_like (first, 2, M24_STANDARD_RULES.target), cancel);
}

static M24Expr *
find_way (const M24Deal *deal)
{
  return deal->effort != M24_IMPOSSIBLE
             ? m24_hint_find_way_for_hand (&deal->hand, deal->rules, NULL)
             : NULL;
}

static void
unref_way (gpointer way)
{
  if (way != NULL)
    m24_expr_unref (way);
}

static void
clear_sheet (gpointer data)
{
  M24Sheet *sheet = data;

  m24_hand_set_unref (sheet->set);
  g_ptr_array_unref (sheet->ways);
}

/* Takes @set, which is NULL if dealing was cancelled. */
static void
add_sheet (M24Worksheet *self,
           M24HandSet *set,
           M24DeckLevel level,
           guint shape,
           const M24CancelFlag *cancel)
{
  M24Sheet sheet = { set, .level = level, .shape = shape };

  if (set == NULL)
    return;

  sheet.ways = g_ptr_array_new_with_free_func (unref_way);
  for (guint i = 0; i < set->deals->len && !m24_cancel_flag_is_set (cancel); i++)
    g_ptr_array_add (sheet.ways, find_way (m24_hand_set_get (set, i)));
  g_array_append_val (self->sheets, sheet);
}

M24Worksheet *
m24_worksheet_new (M24HandSet *set, M24WorksheetPlan plan, const M24CancelFlag *cancel)
{
  g_autoptr (M24Worksheet) self = g_atomic_rc_box_new0 (M24Worksheet);

  /* No shape always means the same level, or pupils would learn which is which. */
  const guint first_shape = g_str_hash (set->id) % M24_N_DECK_LEVELS;

  self->plan = plan;
  self->sheets = g_array_new (FALSE, FALSE, sizeof (M24Sheet));
  g_array_set_clear_func (self->sheets, clear_sheet);

  if (!plan.has_levels || !m24_worksheet_can_have_levels (set))
    add_sheet (self, m24_hand_set_ref (set), M24_LEVEL_MIXED, 0, cancel);
  else
    for (M24DeckLevel level = 0; level < M24_N_DECK_LEVELS; level++)
      add_sheet (self, make_level (set, level, cancel), level,
                 (first_shape + level) % M24_N_DECK_LEVELS, cancel);

  choose_example (self, set, cancel);
  return m24_cancel_flag_is_set (cancel) ? NULL : g_steal_pointer (&self);
}

M24Worksheet *
m24_worksheet_new_from (const M24Worksheet *other, M24WorksheetPlan plan)
{
  M24Worksheet *self = g_atomic_rc_box_new0 (M24Worksheet);

  self->plan = plan;
  self->sheets = g_array_ref (other->sheets);
  self->example = other->example;
  self->example_way = other->example_way != NULL ? m24_expr_ref (other->example_way) : NULL;
  return self;
}

M24Worksheet *
m24_worksheet_ref (M24Worksheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_worksheet (gpointer self)
{
  g_array_unref (((M24Worksheet *) self)->sheets);
  unref_way (((M24Worksheet *) self)->example_way);
}

void
m24_worksheet_unref (M24Worksheet *self)
{
  g_atomic_rc_box_release_full (self, clear_worksheet);
}
