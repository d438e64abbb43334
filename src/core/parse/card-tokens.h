/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/token.h"

/* A negative card or a fraction is written in several tokens: −3, 1/2, 0.5, −1½. */

/* Makes one number of the most tokens from @first on that may be a card, and returns how many that
 * is, or 0. Its value may be past the limit. Only a card that is not @in_list may have a decimal
 * comma or a space in it, as 0,5, 1 1/2 and − 3 do. */
guint m24_card_tokens_read (const M24Token *first, gboolean in_list, M24Token *card);

/* In a sum, 1/2 may be a card of @hand or a division, and −3 a card or a subtraction. This joins
 * the tokens of one reading, and returns how many of those doubts it met. Each has a bit in
 * @reading, where 0 is what the game itself would mean. */
guint m24_card_tokens_join (GArray *tokens, const M24Hand *hand, guint reading);
