/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/typed.h"

/* How far a sum that is still being typed has got. */

/* Its numbers and signs, without the brackets. As the sum grows, so does this. */
char *m24_typed_steps_outline (const char *text);

/* The merges that it makes, were its brackets balanced. */
guint m24_typed_steps_count (const char *text,
                             const M24Hand *hand,
                             M24Rules rules,
                             M24TypedFlags flags);
