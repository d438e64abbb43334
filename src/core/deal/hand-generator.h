/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deal-request.h"
#include "core/math/cancel-flag.h"
#include "core/math/card.h"

/* Deals the hands of an M24DealRequest. No cards come twice with one target until all have been
 * dealt, and the same request gives the same hands on every machine. */
typedef struct _M24HandGenerator M24HandGenerator;

typedef struct
{
  M24Hand hand; /* ascending, unless it was listed */
  M24Rules rules;
  int effort; /* for the packs' hands, their rank */
} M24Deal;

/* The effort of a listed hand that has no answer. */
#define M24_IMPOSSIBLE G_MAXINT

/* By effort, for sorting. */
int m24_deal_compare (gconstpointer a, gconstpointer b);

/* Aces and pictures only where the cards are those of a real deck. */
void m24_deal_to_cards (const M24Deal *self, const M24DeckSpec *spec, M24Card *cards);

/* All there is to save. Zeroed, it is the start. */
typedef struct
{
  guint pass;
  guint position;
} M24GeneratorState;

/* The request must be valid. A player's own deck needs m24_deck_spec_find_levels() first. */
M24HandGenerator *m24_hand_generator_new (const M24DealRequest *request);

void m24_hand_generator_free (M24HandGenerator *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24HandGenerator, m24_hand_generator_free)

/* Moves @state on by a few milliseconds' work at most. FALSE if that found no hand. */
gboolean m24_hand_generator_try (M24HandGenerator *self, M24GeneratorState *state, M24Deal *deal);

/* Enough tries to find a hand in any deck that the game lets a player keep. */
#define M24_MAX_GENERATOR_TRIES 20000

/* Tries for as long as it takes. For the game's own decks, that is not long. */
M24Deal m24_hand_generator_next (M24HandGenerator *self, M24GeneratorState *state);

typedef enum
{
  M24_SAMPLE_HAS_HANDS,
  M24_SAMPLE_NO_HAND,
  M24_SAMPLE_NONE_FOUND, /* but there were too many to try them all */
} M24SampleResult;

/* Sets the levels of a valid @spec from a sample of its hands, of which @example is one. It can
 * take seconds. The result means nothing if it is cancelled. @cancel may be NULL. */
M24SampleResult m24_deck_spec_find_levels (M24DeckSpec *spec,
                                           const M24CancelFlag *cancel,
                                           M24Deal *example);
