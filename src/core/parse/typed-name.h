/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define M24_MAX_PLAYER_NAME 30

/* A name as typed, made fit to show on one line: valid UTF-8 in composed form, with no control
 * characters, single spaces, none at the ends, and at most @max_length characters. It may be "". */
char *m24_name_clean (const char *typed, guint max_length);

/* Refuses what m24_name_clean() would cut short, as the value of @option. */
gboolean m24_name_check_length (const char *typed,
                                guint max_length,
                                const char *option,
                                GError **error);

/* For clean names, whatever their case. */
gboolean m24_names_are_same (const char *a, const char *b);

/* @name, or if an earlier call has taken that in any case, "Sam (2)" and so on. */
char *m24_name_make_unique (const char *name, GHashTable *taken);
GHashTable *m24_names_new_taken (void);

/* The names in a list with one on each line, without its heading, numbering or bullets. Each is
 * clean and unique. */
GStrv m24_names_read_list (const char *text, guint max_length);
