/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/speech/match-names.h"

/* The art for the computer player at a seat. */
static inline const char *
m24_portrait_of (const M24Setup *setup, guint seat)
{
  static const char *const portraits[M24_MAX_SEATS] = { "m24-face-king", "m24-face-queen",
                                                        "m24-face-jack", "m24-face-joker" };

  return portraits[m24_character_at (setup, seat)];
}
