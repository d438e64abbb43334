/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/random.h"
#include "model/record/record.h"

struct _M24Record
{
  GObject parent_instance;

  M24Clock *clock;
  M24Random random;
  JsonObject *facts;
  char *player_name;
  guint reset; /* the time from m24_record_read_reset() */

  /* Caches, each built when it is first needed, and dropped by a merge or a reset. */
  GHashTable *n_made_in_pack; /* by M24Pack */
  GHashTable *n_made_in_deck; /* by level key, and by deck ID; built with the next */
  struct _M24MarkTotals *mark_totals;
  guint used_tactics;      /* a bit for each that is known to have been used */
  GArray *streak_days;     /* M24Day, ascending */
  GArray *graded_attempts; /* M24GradedAttempt */
  guint n_attempts;        /* valid while graded_attempts is */
};

/* For those who must bring a cache up to date before they emit ::changed. */
void m24_record_add_quietly (M24Record *self, const char *const *path, const char *const *facts);

/* For a fact that must be later than @time, and that bears on every cache. */
void m24_record_add_after (M24Record *self, const char *branch, const char *fact, guint time);

/* 0 unless @branch has that fact, and no reset hides it. */
guint m24_record_get_time (M24Record *self, JsonObject *branch, const char *fact);

/* The M24Days that have a branch under @store, ascending. */
GArray *m24_record_list_days (M24Record *self, const char *store);
JsonNode *m24_record_get_day (M24Record *self, const char *store, M24Day day);
