/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/solver/census-job.h"
#include "model/solver/solver-query.h"
#include "model/solver/way-list.h"

/* What the solver has found, in sentences that are both shown and spoken. */

/* "Yes, 24 can be made" */
char *m24_words_for_verdict (const M24Verdict *verdict);

/* The rest, in sentences. It may be empty. */
char *m24_words_for_verdict_detail (const M24Verdict *verdict);

/* "4 answers", "96 ways" */
char *m24_words_for_way_list (M24WayList *list);

/* "Answer 3, found." and then its steps. */
char *m24_words_for_listed_way (M24Way *way);

/* "74.8% can be made" */
char *m24_words_for_census (const M24Census *census);
char *m24_words_for_census_detail (const M24Census *census);

/* "458 hands cannot be done." */
char *m24_words_for_census_list (M24CensusList list, guint n);
