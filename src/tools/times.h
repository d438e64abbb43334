/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

typedef struct
{
  M24Hand hand;
  double seconds;
} M24Time;

/* Reads a table whose header names a "hand" and a "seconds" column, as an array of M24Time. */
GArray *m24_times_read (const char *path, GError **error);
