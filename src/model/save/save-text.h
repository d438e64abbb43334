/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a save file's text goes through before json-glib sees it. That library recurses without
 * limit, asserts on broken escapes, takes comments and single quotes, behind which brackets could
 * hide, and needs over a hundred times the size of a file like [{},{},…]. */

typedef enum
{
  M24_SAVE_TEXT_SAFE,
  M24_SAVE_TEXT_TRIMMED, /* safe, now that a part with too many values has become null */
  M24_SAVE_TEXT_UNSAFE,
} M24SaveTextSafety;

/* As UTF-8 without a byte-order mark, whichever way an editor saved it; NULL if it is not text. */
char *m24_save_text_decode (GBytes *bytes);

M24SaveTextSafety m24_save_text_make_safe (char *text);
