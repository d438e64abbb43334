/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What this computer keeps outside the save folder, where no sync reaches it: the ID that names its
 * own copies of the saves, and a spare of each. A second game that runs meanwhile has another ID.
 */
typedef struct
{
  char *id;
  char *spare_folder;
  gboolean is_new; /* to that save folder */
  int lock;
} M24ComputerId;

M24ComputerId *m24_computer_id_new (const char *state_folder, const char *save_folder);
void m24_computer_id_free (M24ComputerId *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24ComputerId, m24_computer_id_free)
