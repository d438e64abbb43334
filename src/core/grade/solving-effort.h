/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/search.h"

/* How hard a target is to make from any cards under any rules: the work in its easiest way, reduced
 * if there are many ways. It is in whole numbers, so it is the same on every machine.
 * docs/development/solver.md has the terms. */

/* A search for m24_effort_measure() alone, which caches its results in the nodes. */
M24Search *m24_effort_new_search (M24Rules rules, const M24CancelFlag *cancel);

/* FALSE if the target cannot be made, or needs no merge. */
gboolean m24_effort_measure (M24Search *search, const M24Hand *hand, guint target, int *effort);
