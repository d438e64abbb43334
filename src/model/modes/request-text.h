/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/deck-mode.h"

/* A deal request as the argument of a screen: its numbers, and then its deck. */
char *m24_deal_request_to_text (const M24DealRequest *request);

/* Returns the request's deck, or NULL unless @text is a request for one of @decks. */
M24DeckProgress *m24_deal_request_from_text (M24DealRequest *request,
                                             const char *text,
                                             M24DeckMode *decks);
