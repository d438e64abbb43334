/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"

/* Whether two ways are the same idea, as docs/solver.md defines it. */
gboolean m24_answer_equal (const M24Expr *a, const M24Expr *b);

/* Equal for ways that are the same answer. Not to be saved: it may change between releases. */
guint64 m24_answer_fingerprint (const M24Expr *way);
