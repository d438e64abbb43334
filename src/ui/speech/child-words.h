/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* What Ada says in the children's decks: short words, and never a telling-off. */

/* NULL where her usual words will do. */
const char *m24_child_words_for_refusal (M24Refusal refusal);

const char *m24_child_words_for_win (guint turn);
