/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/spread.h"

/* Turns a drag of one of @spread's cards, anywhere over @table, into the round's moves. A press
 * that never leaves its card is still a tap. It lasts as long as @table. */
typedef struct _M24Drag M24Drag;

M24Drag *m24_drag_install (GtkWidget *table, M24Spread *spread);

/* Call it at each change of the round, which may be NULL: a drag ends if its card is put down. */
void m24_drag_follow (M24Drag *self, M24Round *round);

void m24_drag_cancel (M24Drag *self);
