/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/save/save-event.h"

/* The save file or its last good copy, and what the game knows of it. Nothing is written over but
 * what is known: contents that the game wrote, has loaded, or has set aside. Every call blocks. */
typedef struct
{
  char *path;
  GBytes *known;         /* NULL for no file */
  GBytes *damaged;       /* what was found at the last look, if it was no save */
  M24SaveEvent obstacle; /* why the file must be left alone for now, if it must */
} M24SaveSlot;

void m24_save_slot_init (M24SaveSlot *self, const char *folder, const char *name);
void m24_save_slot_clear (M24SaveSlot *self);

/* Reads the file again. Returns the save in it, if that is known neither here nor to @twin. */
JsonObject *m24_save_slot_look (M24SaveSlot *self, const M24SaveSlot *twin);

/* So that the next look finds the same save again, and no write destroys it before then. */
void m24_save_slot_forget (M24SaveSlot *self);

/* These two return the name, save.damaged-N.json, that the file is kept under. The first clears
 * the way for a write, or else leaves an obstacle. */
char *m24_save_slot_set_aside (M24SaveSlot *self);
char *m24_save_slot_keep_original (M24SaveSlot *self);

/* Fails as m24_save_file_replace() does. */
gboolean m24_save_slot_write (M24SaveSlot *self, GBytes *contents, GError **error);

/* M24_SAVE_EVENT_NONE unless @path is a link to nothing. */
M24SaveEvent m24_save_check_link (const char *path);
