/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/base/json-util.h"

/* Between a file and its JSON object, as docs/development/save-format.md describes. An error's
 * message is a sentence for the player. */

#define M24_SAVE_VERSION 3
#define M24_SAVE_MAX_SIZE ((gsize) 32 * 1024 * 1024)

#define M24_SAVE_ERROR (m24_save_error_quark ())

typedef enum
{
  M24_SAVE_ERROR_DAMAGED,
  M24_SAVE_ERROR_FOREIGN,
  M24_SAVE_ERROR_NEWER,
  M24_SAVE_ERROR_TOO_LARGE,
} M24SaveError;

GQuark m24_save_error_quark (void);

GBytes *m24_save_format_read (GFile *file, GError **error);

/* The same for a regular file. NULL with no error if there is none. */
GBytes *m24_save_format_read_path (const char *path, GError **error);

/* Safe on any bytes. The object is in the format that its "version" says. */
JsonObject *m24_save_format_parse (GBytes *bytes, GError **error);

/* The error for a file that parses, but does not load whole. */
GError *m24_save_format_new_damage (void);

/* Adds the version. Never gives bytes that m24_save_format_parse() would refuse. */
GBytes *m24_save_format_print (JsonObject *root, GError **error);
