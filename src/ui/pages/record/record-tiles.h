/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/progress/totals.h"
#include "ui/widgets/tile-grid.h"

/* The record's rows of tiles, each of which leads to something to play. These make the tiles the
 * first time, and afterwards bring them up to date. */

void m24_record_show_tactics (M24TileGrid *grid, const M24Charts *charts);
void m24_record_show_streaks (M24TileGrid *grid, const M24Totals *totals);
void m24_record_show_games (M24TileGrid *grid, M24Save *save);
void m24_record_show_milestones (M24TileGrid *grid, M24Save *save, const M24Totals *totals);
