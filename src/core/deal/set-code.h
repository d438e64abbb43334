/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deal-request.h"

/* A short name for a set that is dealt from one of the game's decks. It has 10 characters, or 14
 * for a seed that is not short. Codes are printed on paper, so their meaning never changes. */

/* NULL for a player's own deck, or a count that no set has. */
char *m24_set_code_write (const M24DealRequest *request);

/* In either case. Errors are in G_OPTION_ERROR. */
gboolean m24_set_code_read (const char *code, M24DealRequest *request, GError **error);
