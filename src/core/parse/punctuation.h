/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/token.h"

/* Decides what a comma, a full stop, an arrow, a space or a new line means in a typed sum.
 *
 * Afterwards, in the array of M24Token, one M24_TOKEN_SEPARATOR stands between steps and none at
 * either end, there are no arrows, and a result such as 4.8 or 2 2/3 is one number. So is
 * 1,250 if @group_mark is a comma, rather than a full stop, a space or none. */
void m24_punctuation_resolve (GArray *tokens, gunichar group_mark);
