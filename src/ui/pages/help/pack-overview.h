/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deal/pack.h"

/* How the four packs of a set differ. A screen reader hears each row as sentences. */
GtkWidget *m24_help_pack_overview_new (M24PackRange range);
