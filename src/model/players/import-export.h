/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/player.h"
#include "model/players/profile.h"
#include "model/progress/statistics.h"

/* Moving a player as one file: their save, with their name and portrait. */

typedef struct
{
  JsonObject *root;
  char *name; /* "" for a bare save */
  guint portrait;
  M24Totals before; /* of the profile that it was read for */
  M24Totals after;
} M24Import;

void m24_import_free (M24Import *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Import, m24_import_free)

/* Reads @file and works out what it would add to @profile, on a thread. Nothing is changed, and an
 * error's message names the cause. */
void m24_import_read_async (GFile *file,
                            M24Profile *profile,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
M24Import *m24_import_read_finish (GAsyncResult *result, GError **error);

/* To any profile. */
void m24_import_apply (const M24Import *self, M24Profile *profile);

void m24_export_async (GFile *file,
                       M24Profile *profile,
                       M24Player *player,
                       GAsyncReadyCallback callback,
                       gpointer data);
gboolean m24_export_finish (GAsyncResult *result, GError **error);
