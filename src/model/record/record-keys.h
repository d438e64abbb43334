/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"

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
