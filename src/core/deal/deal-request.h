/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deck-spec.h"
#include "core/solve/tactic.h"

/* Which hands are wanted of a deck. */
typedef struct
{
  M24DeckSpec spec;
  M24DeckLevel level;
  guint tables;     /* a bit for each; 0 for any */
  guint n_large;    /* of the six numbers; M24_ANY_LARGE for any */
  M24Tactic tactic; /* M24_TACTIC_NONE for any */
  guint32 seed;
  guint count;        /* 0 where none was asked for */
  gboolean is_sorted; /* the easiest first; only for a set */
} M24DealRequest;

#define M24_MAX_DEAL_COUNT 100000
#define M24_MAX_LARGE 4
#define M24_ANY_LARGE (M24_MAX_LARGE + 1)
#define M24_ALL_TABLES ((2U << M24_LAST_TABLE) - (1U << M24_FIRST_TABLE))

/* A seed that is made up for someone is this short, so that its set has a short code. */
#define M24_SHORT_SEEDS 100000

/* A request as command-line options, as they were typed. Any may be NULL. */
typedef struct
{
  char *deck;
  char *level;
  char *table;
  char *tactic;
  char *large;
  char *count;
  char *seed;
  char *set;
  gboolean sort;
} M24DealOptions;

void m24_deal_options_clear (M24DealOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24DealOptions, m24_deal_options_clear)

void m24_deal_options_add_options (M24DealOptions *self, GOptionContext *context);

/* Whether any that chooses from a deck is. */
gboolean m24_deal_options_are_given (const M24DealOptions *self);

/* Those as "a{ss}", keyed by their names. The values must be UTF-8, as all valid ones are. */
GVariant *m24_deal_options_to_variant (const M24DealOptions *self);
M24DealOptions m24_deal_options_from_variant (GVariant *dictionary);

/* The whole deck, at every level. */
M24DealRequest m24_deal_request_new (const M24DeckSpec *spec);

/* Whether the deck can deal what is asked of it. Every request that comes from a file or a command
 * line must pass this. Errors are in G_OPTION_ERROR. */
gboolean m24_deal_request_check (const M24DealRequest *self, GError **error);

/* Leaves the seed as it is unless the options give one. */
gboolean m24_deal_request_read (M24DealRequest *self,
                                const M24DealOptions *options,
                                GError **error);

/* The tables that it asks for: "2, 5, 10". */
char *m24_deal_request_list_tables (const M24DealRequest *self);
