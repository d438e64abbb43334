/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The ID in the names of this computer's own copies of the saves, and the folder for a spare of
 * each. Both are kept outside the save folder, where no sync reaches them. The ID is locked while
 * the game runs, so a second instance gets another and writes other files. */
typedef struct
{
  char *id;
  char *spare_folder;
  gboolean is_new; /* it has not written to that save folder before */
  int lock;
} M24ComputerId;

M24ComputerId *m24_computer_id_new (const char *state_folder, const char *save_folder);
void m24_computer_id_free (M24ComputerId *self);
