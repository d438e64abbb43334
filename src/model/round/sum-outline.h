/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/hand.h"

/* What a half-typed sum has committed to: its numbers and signs, without brackets, up to the last
 * number that follows a sign. It ends before a slip, such as two signs or a number that is no card,
 * so that this can be corrected. @n_steps is set to the number of such signs. */
char *m24_sum_outline (const char *text, const M24Hand *hand, gboolean faces_ten, guint *n_steps);
