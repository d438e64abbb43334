/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/base/json-util.h"

/* These give a new reference to @file, or to the same in today's format if it is in format 1 or 2.
 * They leave out what is bad, and then set @all_valid to FALSE. An old file always gives the same
 * facts, so that two computers which each migrate it count nothing twice. */

JsonObject *m24_migrate_save (JsonObject *file, M24Clock *clock, gboolean *all_valid);
JsonObject *m24_migrate_players (JsonObject *file, gboolean *all_valid);
