/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/json-util.h"

/* Something that is saved as a JSON object: a whole file, or a named part of one. It emits
 * ::changed whenever it has something new to save, and ::played when that is the player's move. */

#define M24_TYPE_SAVEABLE (m24_saveable_get_type ())
G_DECLARE_DERIVABLE_TYPE (M24Saveable, m24_saveable, M24, SAVEABLE, GObject)

typedef enum
{
  M24_LOAD_PLAIN = 0,        /* a part takes only the positions that it has none for */
  M24_LOAD_LATER = 1 << 0,   /* it was played later than ours, so its positions replace them */
  M24_LOAD_IN_PLAY = 1 << 1, /* the game is running, so what is shown stays */
  M24_LOAD_IMPORT = 1 << 2,  /* it is not from the player's folder, so it only adds */
} M24LoadFlags;

struct _M24SaveableClass
{
  GObjectClass parent_class;

  void (*save) (M24Saveable *self, JsonObject *object);

  /* Takes all that is good from @object, and returns FALSE if anything was not. */
  gboolean (*load) (M24Saveable *self, JsonObject *object, M24LoadFlags flags);

  /* Back to a first start. NULL for a part that "Reset Progress" leaves alone. */
  void (*erase) (M24Saveable *self);

  /* The screen that shows it, if that is not "play/" and its id. */
  const char *screen;
};

/* For subclasses. @id is a part's key, or the first word of a file's name. */
gpointer m24_saveable_new (GType type, const char *id);

const char *m24_saveable_get_id (M24Saveable *self);

/* It must not be changed, and is built again only after ::changed. */
JsonObject *m24_saveable_get_json (M24Saveable *self);
gboolean m24_saveable_load (M24Saveable *self, JsonObject *object, M24LoadFlags flags);

gboolean m24_saveable_can_erase (M24Saveable *self);
void m24_saveable_erase (M24Saveable *self);

/* The time of the last move, or 0. It is saved as "played". */
guint m24_saveable_get_played (M24Saveable *self);
void m24_saveable_set_played (M24Saveable *self, guint time);

/* For subclasses. The second does the first too. */
void m24_saveable_changed (M24Saveable *self);
void m24_saveable_note_move (M24Saveable *self);
