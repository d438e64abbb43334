/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/background.h"
#include "model/players/player.h"
#include "model/players/profile.h"
#include "model/progress/statistics.h"

/* Moving a player as one file: their save, with their name and portrait. */

typedef struct
{
  GError *error; /* whose message names the cause; if it is set, nothing else is */
  JsonObject *root;
  char *name; /* "" for a bare save */
  guint portrait;
  M24Totals before; /* of the profile that it was read for */
  M24Totals after;
} M24Import;

/* Reads @file and works out what it would add to @profile, changing nothing. This is as
 * m24_background_run(), with the import for its job. */
void m24_import_read (
    GFile *file, M24Profile *profile, GCancellable **running, M24DoneFunc done, gpointer owner);

M24Import *m24_import_ref (M24Import *self);
void m24_import_unref (M24Import *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Import, m24_import_unref)

/* To any profile. */
void m24_import_apply (const M24Import *self, M24Profile *profile);

/* It shares JSON with the save, so a thread may print it but not free it. */
JsonObject *m24_export_new (M24Profile *profile, M24Player *player);
