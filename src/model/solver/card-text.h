/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/card.h"

/* The text of a field of cards, which is typed, tapped together or dealt. */

/* "A", "2" … "10", "J", "Q", "K" for ranks 1 to 13. */
const char *m24_rank_get_text (guint rank);

char *m24_card_text_add (const char *text, guint rank);
char *m24_card_text_remove_last (const char *text);

/* Four cards from a full deck. */
char *m24_card_text_deal (M24Random *random);

/* The cards that @text begins with, even if it is no hand yet. Returns how many. */
guint m24_card_text_read (const char *text, gboolean faces_ten, M24Card cards[M24_MAX_CARDS]);
