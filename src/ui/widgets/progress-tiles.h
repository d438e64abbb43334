/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/course-mode.h"
#include "model/modes/pack-mode.h"
#include "model/players/profile.h"
#include "ui/widgets/tile-grid.h"

/* With a tile for each pack, which follows its progress and leads to its page. */
void m24_pack_tiles_fill (M24TileGrid *grid, M24Profile *profile, M24PackRange range);

/* The name of the pack's picture, which is a trophy once it is finished. */
char *m24_pack_dup_emblem (M24PackMode *mode);

/* An M24ChoiceTile that opens a course, and shows how much of it is made. */
GtkWidget *m24_course_tile_new (M24CourseMode *course, const char *title);
