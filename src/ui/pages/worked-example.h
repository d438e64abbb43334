/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deal/deck-spec.h"

/* The example's cards and then its three merges, in small cards on a patch of felt. They come under
 * the @idea that they show, which may be NULL. */
GtkWidget *m24_worked_example_new (const M24Example *example, const char *idea);

/* Such a row of four cards. */
GtkWidget *m24_example_cards_new (const M24Hand *hand);
