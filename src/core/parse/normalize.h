/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Typed text as the eye sees it: what is invisible is gone, and what looks alike is the same. */

typedef struct
{
  gunichar plain; /* in lower case: “×” for “✖”, “3” for “٣”, a line feed for any end of a line */
  guint position; /* in characters, from 1 */
  const char *start;
  const char *end;
} M24Char;

/* An array of M24Char that point into @text, which must be UTF-8. The last is the final NUL. */
GArray *m24_normalize_text (const char *text);

/* The same as UTF-8, but letters stay as they are, and so do tabs. */
char *m24_normalize_signs (const char *text);

/* Direction marks, spaces of no width, and what turns a digit or a sign into an emoji. */
gboolean m24_unichar_is_invisible (gunichar character);
