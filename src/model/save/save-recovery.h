/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/save-folder.h"
#include "model/save/save.h"

/* Loads into @save the best that the folder holds: the save file, with whatever it lacks taken
 * from the last good copy and then from the backups. */
void m24_save_recover (M24Save *save, M24SaveFolder *folder, M24SaveReport *report);
