/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/record/set-marks.h"

/* One pupil's results in one set. As a file it is an export with nothing else in it, so hand-ins,
 * exports and saves are read alike. It never changes, so threads may share it. */
typedef struct
{
  M24HandSet *set;
  char *name;
  char *source;          /* the file's URI, or the ID of a player of this login */
  gboolean is_local;     /* of such a player */
  GHashTable *facts;     /* the time of each; see set-marks.h */
  guint time;            /* of the latest */
  const char *signature; /* the fact under which it was handed in, or "" */
} M24HandIn;

/* A new reference, as a GCopyFunc. */
gpointer m24_hand_in_copy (gconstpointer self, gpointer unused);
void m24_hand_in_unref (M24HandIn *self);

/* An array that owns M24HandIns. */
GPtrArray *m24_hand_ins_new (void);

/* Adds one for each set that is begun, and not removed, in the save of a player of this login. */
void m24_hand_ins_add_player (GPtrArray *self, JsonObject *save, const char *id, const char *name);

/* The same for a file. On failure it adds none, and the message names the cause, and the file by
 * @shown_as, or if that is NULL by its own name. The error is G_IO_ERROR_NOT_SUPPORTED for a good
 * save in which no set is begun. */
gboolean m24_hand_ins_read (GPtrArray *self, GFile *file, const char *shown_as, GError **error);

/* Signs the player's results in @set, and gives them. */
M24HandIn *m24_hand_in_new (M24Record *record, M24HandSet *set, const char *name);

GBytes *m24_hand_in_print (const M24HandIn *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24HandIn, m24_hand_in_unref)
