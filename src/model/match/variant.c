/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/variant.h"

const M24Variant *const m24_variants[] = { &m24_duel, &m24_silent_slap, &m24_points, NULL };

const M24Variant *
m24_variant_find (const char *id)
{
  for (guint i = 0; m24_variants[i] != NULL; i++)
    if (g_strcmp0 (m24_variants[i]->id, id) == 0)
      return m24_variants[i];
  return NULL;
}
