/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/course-mode.h"

/* An M24ChoiceTile that opens a course, and shows how much of it is made. */
GtkWidget *m24_course_tile_new (M24CourseMode *course, const char *title);
