/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/tree.h"

/* Presses a key that must move the focus away from @from, and returns what then has it. This
 * follows the focus by its events, which is far quicker than searching the tree. */
E2eNode *e2e_focus_move (E2eGame *game, const E2eNode *from, const char *key);
