/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* The definition of an answer carried out to the letter, with sorted lists and no fingerprints.
 * Two ways are the same answer if these texts are equal. */
char *normal_form (const M24Expr *way);
