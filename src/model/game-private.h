/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/clock.h"
#include "model/game-types.h"
#include "model/progress.h"

/* Between game.c and game-load.c. */

struct _M24Game
{
  GObject parent_instance;

  M24Clock *clock;
  M24Progress *progress; /* one of the parts */
  GPtrArray *parts;      /* M24Saveable, each after those that it reads */
  char *screen;
  JsonObject *erased;
};

void m24_game_changed (M24Game *self);
JsonObject *m24_game_save_erasable_parts (M24Game *self);
gboolean m24_game_load_parts (M24Game *self, JsonObject *object);
