/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/rules.h"

/* Whether the topmost sum, product or power of @way has parts that change nothing and could be left
 * out under @rules, as in 3 × 8 × 1, 0 × 5 or 3 × 8 + 5 − 5. It does not look into lower ones. */
gboolean m24_answer_has_needless_parts (const M24Expr *way, M24Rules rules);
