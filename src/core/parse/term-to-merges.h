/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/parse/term.h"

/* Merges of the same cards with the same value as @term, which must have a value and whose numbers
 * must be cards. NULL, with M24_TYPED_ERROR_WRONG, if a minus in it can be made by no merge. */
M24Expr *m24_term_to_merges (const M24Term *term, GError **error);
