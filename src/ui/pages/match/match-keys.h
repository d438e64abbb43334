/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "ui/base/key-listener.h"
#include "ui/pages/match/seat-keys.h"

/* Turns a key into one of @page's "match.…" actions. FALSE for a key that is left to the table. */
gboolean m24_match_keys_dispatch (GtkWidget *page,
                                  M24Match *match,
                                  const M24SeatKeys keys[M24_MAX_SEATS],
                                  const M24Key *key);
