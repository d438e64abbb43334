/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/card-area.h"

/* Turns a drag of one of @card_area's cards, anywhere over @table, into the round's moves. A press
 * that never leaves its card is still a tap. It lasts as long as @table. */
typedef struct _M24CardDrag M24CardDrag;

M24CardDrag *m24_card_drag_install (GtkWidget *table, M24CardArea *card_area);

/* Call it at each change of the round, which may be NULL: a drag ends if its card is put down. */
void m24_card_drag_follow (M24CardDrag *self, M24Round *round);

void m24_card_drag_cancel (M24CardDrag *self);
