/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"

/* Twelve hands of Classic with the seed 7. The first is 2 7 8 8, which has three answers. */
#define CLASSIC_SET_ID "068c32c4a76ab96e"
#define CLASSIC_SET_CODE "AACA8P5C5A"

/* At every level. */
M24HandSet *deal_set (const char *deck, guint32 seed, guint count);

/* The text must be a good list. */
M24HandSet *read_set (const char *text);
