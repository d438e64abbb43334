/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/ladder.h"

#include <glib/gi18n.h>

#include "core/deal/pack.h"
#include "core/grade/skills.h"
#include "core/grade/solving-effort.h"

/* A key has four bits for each card, then the target, and then the rung. */
#define CARD_BITS 4
#define TARGET_SHIFT 16
#define RUNG_SHIFT 24

/* The efforts that span a rung, for each deck and then for the rungs of the packs together. */
static const M24EffortRange efforts[] = {
  { 7, 18 }, { 9, 23 }, { 12, 27 }, { 10, 26 }, { 14, 46 }
};

/* The rank at which each tier's hands usually begin. Puzzlers are spread over all the ranks, but
 * the hardest hands are nearly all Puzzlers. */
static const guint first_ranks[M24_N_TIERS + 1] = { 0, 360, 780, 1150, M24_CATALOG_SIZE };

guint
m24_level_at_height (double height)
{
  return (guint) CLAMP (1 + height * M24_LEVELS_PER_RUNG, 1, M24_TOP_LEVEL);
}

M24Rung
m24_rung_of_level (guint level)
{
  return (M24Rung) ((level - 1) / M24_LEVELS_PER_RUNG);
}

const M24DeckSpec *
m24_rung_get_deck (M24Rung rung)
{
  return rung < M24_RUNG_GENTLE ? &m24_deck_specs[rung] : NULL;
}

const char *
m24_rung_get_name (M24Rung rung)
{
  return rung < M24_RUNG_GENTLE ? _ (m24_deck_specs[rung].name)
                                : m24_pack_tier_get_name ((M24PackTier) (rung - M24_RUNG_GENTLE));
}

static gboolean
is_of_deck (const M24Hand *hand, M24Rules rules, const M24DeckSpec *deck)
{
  return hand->n_cards == deck->n_cards && m24_rules_equal_but_for_target (rules, deck->rules) &&
         m24_hand_is_up_to (hand, deck->highest_card) && rules.target >= deck->least_target &&
         rules.target <= deck->most_target;
}

const M24DeckSpec *
m24_ladder_find_deck (const M24Hand *hand, M24Rules rules)
{
  for (M24Rung rung = 0; rung < M24_RUNG_GENTLE; rung++)
    if (is_of_deck (hand, rules, m24_rung_get_deck (rung)))
      return m24_rung_get_deck (rung);
  return NULL;
}

static const M24CatalogEntry *
find_pack_hand (const M24Hand *hand, M24Rules rules)
{
  return m24_rules_are_standard (rules) ? m24_catalog_find (hand) : NULL;
}

M24Measure
m24_ladder_measure (const M24Hand *hand, M24Rules rules)
{
  const gboolean is_long = hand->n_cards > M24_CLASSIC_CARDS;
  g_autoptr (M24Search) search = NULL;
  M24Measure measure = { 0 };

  if ((is_long && rules.powers) || find_pack_hand (hand, rules) != NULL)
    return measure;

  search = m24_effort_new_search (rules, NULL);
  if (m24_effort_measure (search, hand, rules.target, &measure.effort))
    measure.skills = is_long || rules.spare ? M24_SKILL_BIT (M24_SKILL_GENERAL)
                                            : m24_skills_of_every_way (hand, rules);
  return measure;
}

static guint32
make_key (M24Hand hand, guint target, M24Rung rung)
{
  guint32 key = (guint32) rung << RUNG_SHIFT | target << TARGET_SHIFT;

  m24_hand_sort (&hand);
  for (guint i = 0; i < hand.n_cards; i++)
    key |= (guint32) hand.cards[i].numerator << CARD_BITS * i;
  return key;
}

M24Deal
m24_ladder_get_deal (guint32 key)
{
  const M24DeckSpec *deck = m24_rung_get_deck ((M24Rung) (key >> RUNG_SHIFT));
  M24Deal deal = { .hand.n_cards = deck != NULL ? deck->n_cards : M24_CLASSIC_CARDS,
                   .rules = M24_STANDARD_RULES };

  if (deck != NULL)
    deal.rules = m24_deck_spec_get_rules (deck, (guint8) (key >> TARGET_SHIFT));
  for (guint i = 0; i < deal.hand.n_cards; i++)
    deal.hand.cards[i] = m24_rational_from_int (key >> CARD_BITS * i & ((1U << CARD_BITS) - 1));
  return deal;
}

M24Grading
m24_ladder_grade_pack_hand (const M24CatalogEntry *entry)
{
  const M24Rung rung = (M24Rung) (M24_RUNG_GENTLE + entry->tier);
  guint tier = 0;

  while (entry->rank >= first_ranks[tier + 1])
    tier++;
  return (M24Grading){ (float) (M24_RUNG_GENTLE + tier) +
                           (float) (entry->rank - first_ranks[tier]) /
                               (float) (first_ranks[tier + 1] - first_ranks[tier]),
                       entry->skills | M24_SKILL_BIT (M24_SKILL_OF_TACTIC (entry->tactic)),
                       make_key (m24_catalog_get_hand (entry), 0, rung), rung };
}

/* The lowest rung whose hands are of the same kind. */
static M24Rung
find_kindred_rung (const M24Hand *hand, M24Rules rules)
{
  const gboolean is_short = hand->n_cards < M24_CLASSIC_CARDS;

  if ((rules.missing_ops & M24_PRODUCT_OPS) == M24_PRODUCT_OPS && !rules.powers)
    return is_short && rules.target <= m24_rung_get_deck (M24_RUNG_FIRST_SUMS)->most_target
               ? M24_RUNG_FIRST_SUMS
               : M24_RUNG_UP_TO_TWENTY;
  if (is_short)
    return rules.whole ? M24_RUNG_TIMES_TABLES : M24_RUNG_THREE_CARDS;
  return M24_RUNG_GENTLE;
}

M24Grading
m24_ladder_grade (const M24Hand *hand, M24Rules rules, M24Measure measure)
{
  const M24CatalogEntry *entry = find_pack_hand (hand, rules);
  const M24Rung rung = find_kindred_rung (hand, rules);
  const M24EffortRange range = efforts[rung];
  const float share = measure.skills != 0 ? (float) (measure.effort - range.least) /
                                                (float) (range.most - range.least)
                                          : 0.5F;
  const gboolean is_dealt = measure.skills != 0 && m24_ladder_find_deck (hand, rules) != NULL;

  if (entry != NULL)
    return m24_ladder_grade_pack_hand (entry);
  return (M24Grading){ (float) rung + CLAMP (share, 0, 1) *
                                          (float) (rung == M24_RUNG_GENTLE ? M24_N_TIERS : 1),
                       measure.skills | M24_SKILL_BIT (M24_SKILL_GENERAL),
                       is_dealt ? make_key (*hand, rules.target, rung) : 0, rung };
}
