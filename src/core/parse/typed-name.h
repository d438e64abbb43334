/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A name as typed, made fit to show on one line: valid UTF-8 in composed form, with no control
 * characters, single spaces, none at the ends, and at most @max_length characters. It may be "". */
char *m24_name_clean (const char *typed, guint max_length);

/* Refuses what m24_name_clean() would cut short, as the value of @option. */
gboolean m24_name_check_length (const char *typed,
                                guint max_length,
                                const char *option,
                                GError **error);
