/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/record/attempts.h"

/* One recent attempt. Its buttons activate "record.replay" and "record.try-again" with its index.
 */
#define M24_TYPE_RECENT_ROW (m24_recent_row_get_type ())
G_DECLARE_FINAL_TYPE (M24RecentRow, m24_recent_row, M24, RECENT_ROW, AdwBin)

M24RecentRow *m24_recent_row_new (guint index);

/* With no @attempt, the row is hidden. */
void m24_recent_row_show (M24RecentRow *self, const M24Attempt *attempt);
