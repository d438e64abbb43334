/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/catalog.h"
#include "model/modes/mode.h"
#include "model/save/save.h"

/* One tactic's course. Its worked example is a locked round, and each m24_mode_next() plays one of
 * its merges. Property: "n-made". */

#define M24_TYPE_COURSE_MODE (m24_course_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24CourseMode, m24_course_mode, M24, COURSE_MODE, M24Mode)

/* Its id is "course-" and that of the tactic. */
M24CourseMode *m24_course_mode_new (M24Tactic tactic, M24Record *record);
char *m24_course_mode_id_for (M24Tactic tactic);
M24CourseMode *m24_course_mode_find (M24Save *save, M24Tactic tactic);

M24Tactic m24_course_mode_get_tactic (M24CourseMode *self);
/* 0 for the example. */
guint m24_course_mode_get_step (M24CourseMode *self);
guint m24_course_mode_count_made (M24CourseMode *self);

/* The course's way to make the hand on the table, from its deal. */
M24Expr *m24_course_mode_find_way (M24CourseMode *self);
