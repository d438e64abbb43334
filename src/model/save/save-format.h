/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Between the bytes of a save file and its JSON object, as docs/save-format.md describes. */

#define M24_SAVE_VERSION 1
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

/* An object that holds only the version, for the parts to be added to. */
JsonObject *m24_save_format_new (void);

/* Never gives bytes that m24_save_format_parse() would not take whole. */
GBytes *m24_save_format_print (JsonNode *root, GError **error);
