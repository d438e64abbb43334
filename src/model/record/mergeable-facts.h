/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/json-util.h"

/* A tree of JSON objects. Each leaf is a fact: its key says what happened, and its value is the
 * last Unix time at which it did.
 *
 *   { "marks": { "24": { "3 3 8 8": { "unaided": 1773489600 } } } }
 *
 * Nothing is ever taken out, and a merge keeps the later time of each fact. So trees can be merged
 * in any order, any number of times, and come out the same.
 *
 * A branch of facts may be packed into one string, "KEY@TIME|KEY@TIME", which loads faster.
 *
 * A tree that is in use is never changed. A merge makes a new one that shares the branches which
 * stay, so a thread can write the old one to disk meanwhile. A NULL tree is an empty one. */

#define M24_PATH(...) ((const char *const[]){ __VA_ARGS__, NULL })

JsonObject *m24_facts_lookup (JsonObject *tree, const char *const *path);

/* These two are for a tree that is still being built. The second packs each innermost branch. */
void m24_facts_put (JsonObject *tree, const char *const *path, const char *fact, guint time);
void m24_facts_pack (JsonObject *tree);

/* Replaces @tree if that adds anything. Anything that is not a valid fact is left out, and then it
 * returns FALSE. */
gboolean m24_facts_merge (JsonObject **tree, JsonObject *other);

/* A new tree, in which facts up to the time @until have the time @old, and the rest at least
 * @least. */
JsonObject *m24_facts_retime (JsonObject *tree, guint until, guint old, guint least);

guint m24_facts_get_latest_time (JsonObject *tree);

/* For a value that can change, such as a name: the latest fact of @branch, or NULL. */
const char *m24_facts_get_latest (JsonObject *branch);

/* NULL unless @node is a packed branch. */
const char *m24_facts_get_packed (JsonNode *node);

/* Steps over one fact, and returns where its key begins. NULL at the end, or for no branch. */
const char *m24_facts_read_packed (const char **packed, guint *time);

/* These give borrowed keys, sorted. */
GPtrArray *m24_facts_list_after (JsonObject *branch, guint time);
GPtrArray *m24_facts_list_branches (JsonObject *tree);
