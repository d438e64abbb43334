/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/profile.h"
#include "model/save/save-folder.h"

/* Loads into @profile the best that the folder holds: the save file, with whatever it lacks taken
 * from the last good copy and then from the backups. */
void m24_save_recover (M24Profile *profile, M24SaveFolder *folder, M24SaveReport *report);
