/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "model/base/clock.h"
#include "model/record/mergeable-facts.h"

/* All that a player has earned, as one tree of facts. marks.h, attempts.h, days.h and
 * match-store.h each read and add to a branch. A reset is a fact too: until it is undone, it hides
 * every fact that is not later.
 *
 * Signals: ::changed, and ::marked (const M24Hand *hand) for a hand's mark, or with NULL for all.
 */
#define M24_TYPE_RECORD (m24_record_get_type ())
G_DECLARE_FINAL_TYPE (M24Record, m24_record, M24, RECORD, GObject)

/* How a hand went, from the worst to the best. */
typedef enum
{
  M24_RESULT_NOT_MADE,
  M24_RESULT_HINTED,
  M24_RESULT_NUDGED,
  M24_RESULT_UNAIDED,
} M24Result;

const char *m24_result_get_id (M24Result result);

M24Record *m24_record_new (M24Clock *clock, guint64 seed);

M24Clock *m24_record_get_clock (M24Record *self);
M24Day m24_record_get_today (M24Record *self);
JsonObject *m24_record_get_facts (M24Record *self);

/* What a set's results are signed with from now on. It is "" until it is set. */
void m24_record_set_player_name (M24Record *self, const char *name);

/* Returns FALSE if anything was left out as invalid. */
gboolean m24_record_merge (M24Record *self, JsonObject *facts);

/* The same, but neither side's reset hides the other's facts. */
gboolean m24_record_import (M24Record *self, JsonObject *facts);

/* The reset's time is later than every fact's. */
void m24_record_reset (M24Record *self);
void m24_record_undo_reset (M24Record *self);

/* The time of the last reset in @facts, or 0 if there is none or it was undone. */
guint m24_record_read_reset (JsonObject *facts);

/* For the files that own a branch. */
void m24_record_add (M24Record *self, const char *const *path, const char *const *facts);
GPtrArray *m24_record_list (M24Record *self, const char *const *path);
/* For a fact that must differ from any other computer's. */
guint32 m24_record_draw_id (M24Record *self);

/* The keys of the branches under "games", in the order of M24Occupant. */
extern const char *const m24_opponent_keys[];

/* Dates, rules and cards as the record writes them. */

typedef struct
{
  char month[sizeof "2026-03"];
  char date[sizeof "2026-03-14"];
} M24DayKeys;

M24DayKeys m24_day_get_keys (M24Day day);

guint m24_get_second_of_day (GDateTime *time);

/* "24", or "7 +- whole". */
char *m24_rules_to_key (M24Rules rules);
gboolean m24_rules_from_key (const char *key, M24Rules *rules);

/* Ascending: "3 3 8 8". Reading takes any order, and stops at a semicolon. */
char *m24_hand_to_key (const M24Hand *hand);
gboolean m24_hand_from_key (const char *key, M24Hand *hand);
