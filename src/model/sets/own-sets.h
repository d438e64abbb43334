/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/base/clock.h"
#include "model/save/saveable.h"

/* The part of a save that has the sets which the player has used. Where two saves differ about a
 * set, the later change wins. They are not progress, so a reset leaves them. */
#define M24_TYPE_OWN_SETS (m24_own_sets_get_type ())
G_DECLARE_FINAL_TYPE (M24OwnSets, m24_own_sets, M24, OWN_SETS, M24Saveable)

#define M24_OWN_SETS_ID "own-sets"

M24OwnSets *m24_own_sets_new (M24Clock *clock);

/* A new reference, or NULL. */
M24HandSet *m24_own_sets_find (M24OwnSets *self, const char *id);

/* Each M24HandSet, the one last added or changed first. */
GPtrArray *m24_own_sets_list (M24OwnSets *self);

/* A set that is here already keeps a title or a code that @set lacks. */
void m24_own_sets_keep (M24OwnSets *self, M24HandSet *set);

/* Its results stay on record, and the set that was removed last can be kept again. */
void m24_own_sets_remove (M24OwnSets *self, M24HandSet *set);
M24HandSet *m24_own_sets_get_removed (M24OwnSets *self);
