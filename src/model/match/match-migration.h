/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/json-util.h"

/* In format 2, Points dealt from a deck as it went. This gives the card table's @position with a
 * set of that deck's coming hands in its place. */
JsonObject *m24_match_migrate (JsonObject *position);
