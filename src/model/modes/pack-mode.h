/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

#define M24_TYPE_PACK_MODE (m24_pack_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24PackMode, m24_pack_mode, M24, PACK_MODE, M24Mode)

/* Its id is that of the pack: "one-to-nine-gentle". */
M24PackMode *m24_pack_mode_new (const M24Pack *pack, M24Progress *progress);
char *m24_pack_mode_id_for (const M24Pack *pack);

const M24Pack *m24_pack_mode_get_pack (M24PackMode *self);

/* The hand that entering the mode would show. */
guint m24_pack_mode_get_index (M24PackMode *self);

/* Deals that hand, unless it is on the table and unfinished. */
void m24_pack_mode_choose (M24PackMode *self, guint index);
