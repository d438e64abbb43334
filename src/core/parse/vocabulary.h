/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/normalize.h"
#include "core/parse/token.h"

/* The signs and words of cards and sums. Those of every language are read in every locale. */

/* Sets @token to the meaning of the longest spelling at @text, and returns its length in
 * characters, or 0. A word must stand alone, so it is not found if it @follows_letter. */
guint m24_vocabulary_look_up (const M24Char *text, gboolean follows_letter, M24Token *token);
