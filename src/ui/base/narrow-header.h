/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Leaves only Close of the window's buttons while it is as narrow as a phone, so that its title
 * fits. */
void m24_narrow_header_install (GtkWindow *window, AdwHeaderBar *header);
