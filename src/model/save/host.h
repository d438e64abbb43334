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
} M24Host;

M24Host *m24_host_new (const char *state_folder, const char *save_folder);
void m24_host_free (M24Host *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Host, m24_host_free)
