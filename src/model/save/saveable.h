/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* One named part of the save file. It emits ::changed whenever it has something new to save. */

#define M24_TYPE_SAVEABLE (m24_saveable_get_type ())
G_DECLARE_DERIVABLE_TYPE (M24Saveable, m24_saveable, M24, SAVEABLE, GObject)

struct _M24SaveableClass
{
  GObjectClass parent_class;

  void (*save) (M24Saveable *self, JsonObject *object);

  /* Takes all that is good from @object, and returns FALSE if anything was not. Records are
   * added to those already held, and a game under way is not replaced, so loading loses nothing. */
  gboolean (*load) (M24Saveable *self, JsonObject *object);

  /* Back to a first start. NULL for a part that "Reset Progress" leaves alone. */
  void (*erase) (M24Saveable *self);

  /* A number that loading raises if, and only if, it adds a record. NULL for a part with none. */
  guint (*count_earned) (M24Saveable *self);
};

/* The construct-only "id" property: the part's key in the file. */
const char *m24_saveable_get_id (M24Saveable *self);

/* Immutable, and built again only after a change. */
JsonNode *m24_saveable_get_json (M24Saveable *self);
gboolean m24_saveable_load (M24Saveable *self, JsonNode *node);

guint m24_saveable_count_earned (M24Saveable *self);

gboolean m24_saveable_can_erase (M24Saveable *self);
void m24_saveable_erase (M24Saveable *self);

/* For subclasses. */
void m24_saveable_changed (M24Saveable *self);
