/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Between the bytes of a save file and its JSON object, as docs/save-format.md describes. */

#define M24_SAVE_VERSION 2
#define M24_SAVE_MAX_SIZE ((gsize) 16 * 1024 * 1024)

#define M24_SAVE_ERROR (m24_save_error_quark ())

typedef enum
{
  M24_SAVE_ERROR_DAMAGED,
  M24_SAVE_ERROR_NEWER,
  M24_SAVE_ERROR_TOO_LARGE,
} M24SaveError;

GQuark m24_save_error_quark (void);

/* Safe on any bytes. */
JsonObject *m24_save_format_parse (GBytes *bytes, GError **error);

/* The format that a parsed save was written in. */
guint m24_save_format_get_version (JsonObject *root);

/* Whether @root is without a part that the game which wrote it would have written. */
gboolean m24_save_format_misses_part (JsonObject *root, const char *id);

/* An object that holds only the version, for the parts to be added to. */
JsonObject *m24_save_format_new (void);

/* Never gives bytes that m24_save_format_parse() would not take whole. */
GBytes *m24_save_format_print (JsonNode *root, GError **error);
