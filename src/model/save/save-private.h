/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/save.h"

/* Between save.c and save-load.c. */

struct _M24Save
{
  GObject parent_instance;

  M24Clock *clock;
  M24PartsFunc add_parts;
  GPtrArray *parts; /* M24Saveable */
  char *screen;
  JsonObject *erased;
};

void m24_save_changed (M24Save *self);
JsonObject *m24_save_dup_erasable_parts (M24Save *self);
gboolean m24_save_load_parts (M24Save *self, JsonObject *object);
