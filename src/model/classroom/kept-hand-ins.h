/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/hand-in.h"

/* The hand-ins that a teacher has opened, each as FOLDER/SET/CHECKSUM.json. No file ever changes,
 * so a sync tool has nothing to merge, and one that is opened twice is kept once.
 *
 * These block, and pass over the results of this login's players. They add a sentence to @problems
 * for whatever fails. */

/* FALSE unless all were kept. */
gboolean m24_kept_hand_ins_add (const char *folder, const GPtrArray *hand_ins, GPtrArray *problems);

/* @hand_ins are of one set. Only files that are in @folder are deleted. */
void m24_kept_hand_ins_remove (const char *folder, const GPtrArray *hand_ins, GPtrArray *problems);

void m24_kept_hand_ins_read (const char *folder,
                             const char *set_id,
                             GPtrArray *hand_ins,
                             GPtrArray *problems);

/* One for each set. */
GPtrArray *m24_kept_hand_ins_read_one_of_each (const char *folder);
