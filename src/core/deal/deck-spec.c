/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/deck-spec.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-input.h"

/* clang-format off */
#define SUMS_ONLY { .missing_ops = M24_PRODUCT_OPS, .whole = TRUE }

#define STAGES TRUE, { { G_MININT, M24_EFFORT_PER_STAGE - 1 },                 \
                       { M24_EFFORT_PER_STAGE, 2 * M24_EFFORT_PER_STAGE - 1 }, \
                       { 2 * M24_EFFORT_PER_STAGE, G_MAXINT } }

const M24DeckSpec m24_deck_specs[M24_N_DECKS] = {
  { 3, 9, 5, 10, SUMS_ONLY, M24_DECK_FOR_CHILDREN | M24_DECK_WITH_PIPS,
    /* Translators: each deck has a title, a few words on who it is for, and a sentence. */
    .id = "first-sums", .name = N_("First Sums"), .audience = N_("For ages 5 to 7"),
    .summary = N_("Add and take away three small cards, with pips to count.") },
  { 4, 10, 11, 20, SUMS_ONLY, M24_DECK_FOR_CHILDREN | M24_DECK_WITH_PIPS,
    .id = "up-to-twenty", .name = N_("Up to Twenty"), .audience = N_("For ages 6 to 8"),
    .summary = N_("Add and take away four cards to make a number from 11 to 20.") },
  { 3, 12, 4, 144, { .whole = TRUE }, M24_DECK_FOR_CHILDREN | M24_DECK_TIMES_TABLES,
    .id = "times-tables", .name = N_("Times Tables"), .audience = N_("For ages 7 to 10"),
    .summary = N_("Use three cards to make a number from a times table.") },
  { 3, 13, 24, 24, { 0 }, 0,
    .id = "three-cards", .name = N_("Three Cards"), .audience = N_("For a first go at 24"),
    .summary = N_("Make 24 from just three cards.") },
  { 4, 9, 24, 24, { 0 }, M24_DECK_FROM_PACKS,
    .id = "classic", .name = N_("Classic"), .audience = N_("For ages 9 and up"),
    .summary = N_("Make 24 from four cards from 1 to 9.") },
  { 4, 13, 24, 24, { 0 }, M24_DECK_FROM_PACKS,
    .id = "full-deck", .name = N_("Full Deck"), .audience = N_("For those who know the game"),
    .summary = N_("Make 24 from four cards from ace to king.") },
  { 4, 24, 24, 24, { 0 }, M24_DECK_BIG_CARD,
    .id = "big-numbers", .name = N_("Big Numbers"), .audience = N_("For those quick at sums"),
    .summary = N_("Make 24 from four cards up to 24, with at least one over 13.") },
  { 5, 13, 25, 99, { 0 }, 0,
    .id = "five-cards", .name = N_("Five Cards"), .audience = N_("For masters of four cards"),
    .summary = N_("Use all five cards to make a number from 25 to 99.") },
  { 6, 100, 101, 999, { .whole = TRUE, .spare = TRUE }, M24_DECK_SIX_NUMBERS,
    TRUE, { { G_MININT, 47 }, { 48, 56 }, { 57, G_MAXINT } },
    .id = "six-numbers", .name = N_("Six Numbers"), .audience = N_("For puzzle lovers"),
    .summary = N_("Make a three-digit number from some or all of six cards.") },
  { 4, 9, 24, 24, { 0 }, M24_DECK_TEACHES | M24_DECK_NEGATIVES, STAGES,
    .id = "integers", .name = N_("Integers"), .audience = N_("For ages 11 and up"),
    .summary = N_("Make 24 from four cards from −9 to 9. The signs matter."),
    .idea = N_("Adding −3 takes 3 away, and taking away −3 adds 3. Two negatives multiply to a positive."),
    .example = { "-6 -3 -2 4", "(-6) * (-3) - (-2) + 4" } },
  { 4, 12, 24, 24, { 0 }, M24_DECK_TEACHES | M24_DECK_FRACTIONS, STAGES,
    .id = "fractions", .name = N_("Fractions"), .audience = N_("For ages 10 and up"),
    .summary = N_("Make 24 from four cards, of which one or two are fractions."),
    .idea = N_("Multiplying by 3/4 takes three quarters of a number. Dividing by 1/2 doubles it."),
    .example = { "1/2 3/4 6 12", "((3/4) * 12) / (1/2) + 6" } },
  { 4, 9, 24, 24, { .powers = TRUE }, M24_DECK_TEACHES, STAGES,
    .id = "powers", .name = N_("Powers"), .audience = N_("For ages 11 and up"),
    .summary = N_("Make 24 from four cards from 1 to 9, with a square, a cube or a higher power."),
    .idea = N_("The ^ token multiplies a number by itself: 2 ^ 3 is 2 × 2 × 2."),
    .example = { "2 3 5 8", "2 ^ 3 * (8 - 5)" } },
};
/* clang-format on */

M24Expr *
m24_example_to_expr (const M24Example *self)
{
  M24Hand hand;

  if (!m24_typed_parse_cards (self->cards, FALSE, &hand, NULL))
    g_assert_not_reached ();
  return m24_typed_check_sum (self->sum, &hand,
                              (M24Rules){ M24_STANDARD_RULES.target, .powers = TRUE },
                              M24_TYPED_PLAIN, NULL);
}

const char *
m24_deck_level_get_id (M24DeckLevel level)
{
  static const char *const ids[] = { "easy", "medium", "hard", "mixed" };

  return ids[level];
}

M24DeckLevel
m24_deck_level_from_id (const char *id)
{
  M24DeckLevel level = M24_LEVEL_EASY;

  while (level <= M24_LEVEL_MIXED && g_strcmp0 (id, m24_deck_level_get_id (level)) != 0)
    level++;
  return level;
}

const char *
m24_deck_level_get_name (M24DeckLevel level)
{
  /* Translators: the levels of a deck. Mixed deals from all three. */
  static const char *const names[] = { NC_ ("level", "Easy"), NC_ ("level", "Medium"),
                                       NC_ ("level", "Hard"), NC_ ("level", "Mixed") };

  return g_dpgettext2 (NULL, "level", names[level]);
}

const M24DeckSpec *
m24_deck_spec_find (const char *id)
{
  for (guint i = 0; i < M24_N_DECKS; i++)
    if (g_strcmp0 (m24_deck_specs[i].id, id) == 0)
      return &m24_deck_specs[i];
  return NULL;
}

gboolean
m24_deck_spec_is_valid (const M24DeckSpec *self)
{
  return self->n_cards >= M24_MIN_CARDS && self->n_cards <= M24_MAX_CARDS &&
         self->highest_card >= 1 && self->highest_card <= M24_MAX_DECK_CARD &&
         self->least_target <= self->most_target && self->most_target <= M24_MAX_TARGET &&
         self->rules.missing_ops < M24_PLAIN_OPS &&
         (!self->rules.powers || self->n_cards <= M24_MAX_CARDS_WITH_POWERS);
}

void
m24_deck_spec_add_cards (M24DeckSpec *self, const M24Hand *hand)
{
  for (guint i = 0; i < hand->n_cards; i++)
    if (m24_rational_is_whole (hand->cards[i]))
      self->highest_card = MAX (self->highest_card, (guint) ABS (hand->cards[i].numerator));
  self->flags |= (m24_hand_count_negatives (hand) > 0 ? M24_DECK_NEGATIVES : 0) |
                 (m24_hand_count_fractions (hand) > 0 ? M24_DECK_FRACTIONS : 0);
}

M24Rules
m24_deck_spec_get_rules (const M24DeckSpec *self, guint target)
{
  M24Rules rules = self->rules;

  rules.target = target;
  return rules;
}

char *
m24_deck_spec_dup_id (const M24DeckSpec *self)
{
  if (self->id != NULL)
    return g_strdup (self->id);
  return g_strdup_printf ("own-%u-%u-%u-%u-%u-%d-%d%s%s%s", self->n_cards, self->highest_card,
                          self->least_target, self->most_target, self->rules.missing_ops,
                          self->rules.whole != FALSE, self->rules.spare != FALSE,
                          self->rules.powers ? "-powers" : "",
                          self->flags & M24_DECK_NEGATIVES ? "-negatives" : "",
                          self->flags & M24_DECK_FRACTIONS ? "-fractions" : "");
}

gboolean
m24_deck_spec_from_own_id (M24DeckSpec *self, const char *id)
{
  guint64 numbers[7];
  g_auto (GStrv) fields = g_strsplit (id, "-", G_N_ELEMENTS (numbers) + 2);
  g_autofree char *again = NULL;

  if (g_strv_length (fields) <= G_N_ELEMENTS (numbers))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!g_ascii_string_to_unsigned (fields[i + 1], 10, 0, M24_MAX_TARGET, &numbers[i], NULL))
      return FALSE;

  *self = (M24DeckSpec){
    .n_cards = (guint) numbers[0],
    .highest_card = (guint) numbers[1],
    .least_target = (guint) numbers[2],
    .most_target = (guint) numbers[3],
    .rules = { .powers = strstr (id, "powers") != NULL,
               .missing_ops = (guint) numbers[4],
               .whole = numbers[5] != 0,
               .spare = numbers[6] != 0 },
    .flags = (strstr (id, "negatives") != NULL ? M24_DECK_NEGATIVES : 0) |
             (strstr (id, "fractions") != NULL ? M24_DECK_FRACTIONS : 0),
  };
  again = m24_deck_spec_dup_id (self);
  return g_str_equal (again, id) && m24_deck_spec_is_valid (self);
}
