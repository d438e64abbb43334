/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "core/day.h"
#include "model/record/day-book.h"
#include "model/round/round.h"

/* One date's four hands, and how far the player has got with them. */
typedef struct
{
  M24Day day;
  guint current;
  gint64 last_played; /* Unix time, or 0 */
  M24Round *rounds[M24_HANDS_PER_DAY];
  gboolean made[M24_HANDS_PER_DAY]; /* stays set through a later Undo */
  guint hints_when_made[M24_HANDS_PER_DAY];
} M24DaySheet;

M24DaySheet *m24_day_sheet_new (M24Day day);
void m24_day_sheet_free (M24DaySheet *self);

void m24_day_sheet_mark_current_made (M24DaySheet *self);

/* Takes from another sheet for the same date what was made there, and each hand untouched here. */
void m24_day_sheet_absorb (M24DaySheet *self, const M24DaySheet *other);

/* Tells @book of it, if it has been played. */
void m24_day_sheet_report (const M24DaySheet *self, M24DayBook *book);

guint m24_day_sheet_count_made (const M24DaySheet *self);
guint m24_day_sheet_count_hints (const M24DaySheet *self);
gboolean m24_day_sheet_is_finished (const M24DaySheet *self);

/* The first unmade hand after the current one, round the sheet; otherwise the current one. */
guint m24_day_sheet_find_unmade (const M24DaySheet *self);

JsonNode *m24_day_sheet_to_json (const M24DaySheet *self);

/* NULL without a date. A bad hand is dealt afresh, and sets @whole to FALSE. */
M24DaySheet *m24_day_sheet_new_from_json (JsonNode *node, gboolean *whole);
