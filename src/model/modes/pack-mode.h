/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/modes/mode.h"

/* One pack, easiest hand first. Properties: "n-made" and "finished". */

#define M24_TYPE_PACK_MODE (m24_pack_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24PackMode, m24_pack_mode, M24, PACK_MODE, M24Mode)

/* Its id is that of the pack: "one-to-nine-gentle". */
M24PackMode *m24_pack_mode_new (const M24Pack *pack, M24Record *record);
char *m24_pack_mode_id_for (const M24Pack *pack);

const M24Pack *m24_pack_mode_get_pack (M24PackMode *self);
guint m24_pack_mode_count_made (M24PackMode *self);
gboolean m24_pack_mode_is_finished (M24PackMode *self);

/* An M24HandItem for each of the pack's hands. */
GListModel *m24_pack_mode_get_hands (M24PackMode *self);

/* The hand that entering the mode would show. */
guint m24_pack_mode_get_index (M24PackMode *self);

/* Deals that hand, unless it is on the table and unfinished. */
void m24_pack_mode_choose (M24PackMode *self, guint index);
