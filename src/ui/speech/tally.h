/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Counts that several screens give. */

/* "2 of 3" */
char *m24_tally (guint count, guint total);
/* "2 of 3 made" */
char *m24_tally_hands_made (guint n_made, guint n_hands);
/* "2 of 3 answers found" */
char *m24_tally_answers_found (guint n_found, guint n_answers);
