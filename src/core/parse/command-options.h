/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the two programs' command lines share. Errors are in G_OPTION_ERROR. */

/* Returns FALSE. */
gboolean m24_option_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* As g_option_context_parse_strv (), which would let an option's second value replace its first,
 * and take a negative card for an option. */
gboolean m24_options_parse (GOptionContext *context, char ***arguments, GError **error);

/* The number after @option. Does nothing if @text is NULL. */
gboolean m24_option_read_number (
    const char *option, const char *text, guint min, guint max, guint *number, GError **error);
