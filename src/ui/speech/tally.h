/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Counts that several screens give. */

/* "2 of 3" */
char *m24_words_for_count (guint count, guint total);
/* "2 of 3 made" */
char *m24_words_for_count_made (guint n_made, guint n_hands);
/* "2 of 3 answers found" */
char *m24_words_for_count_found (guint n_found, guint n_answers);
