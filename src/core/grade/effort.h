/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/search.h"

/* How hard a target is to make from any cards under any rules: the work in its easiest way, less
 * for having many ways. It is in whole numbers, so it is the same on every machine. docs/decks.md
 * has the terms. */

/* For m24_effort_measure() alone, which keeps its work there from one question to the next. */
M24Search *m24_effort_new_search (M24Rules rules, const M24CancelFlag *cancel);

/* FALSE if the target cannot be made, or needs no merge. */
gboolean m24_effort_measure (M24Search *search, const M24Hand *hand, guint target, int *effort);
