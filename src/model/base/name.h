/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A name as typed, made fit to show on one line: valid UTF-8 in composed form, with no control
 * characters, single spaces, none at the ends, and at most @max_length characters. It may be "". */
char *m24_name_tidy (const char *typed, guint max_length);
