/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/profile-types.h"
#include "model/record/progress.h"

/* Between game.c and game-load.c. */

struct _M24Profile
{
  GObject parent_instance;

  M24Clock *clock;
  M24Progress *progress; /* one of the parts */
  GPtrArray *parts;      /* M24Saveable, each after those that it reads */
  char *screen;
  JsonObject *erased;
};

void m24_profile_changed (M24Profile *self);
JsonObject *m24_profile_save_erasable_parts (M24Profile *self);
gboolean m24_profile_load_parts (M24Profile *self, JsonObject *object);
