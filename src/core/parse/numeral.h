/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/normalize.h"
#include "core/parse/token.h"

/* The ways in which Unicode writes a number. */

/* Sets @token to the number or fraction at @text, and returns its length in characters, or 0:
 * digits, a number in a circle, a playing card, ¾ or ³⁄₄. */
guint m24_numeral_read (const M24Char *text, M24Token *token);

/* The same for one piece of an exponent: raised digits, or a raised sign or bracket. */
guint m24_numeral_read_raised (const M24Char *text, M24Token *token);
