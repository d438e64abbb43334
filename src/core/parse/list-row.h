/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/list-phrase.h"

/* Finds the hands in one row of a list: the whole row, some of its cells, or its bracketed groups.
 * Rows must be plain: see m24_normalize_signs(). */

/* The latest row of headings. Initialize it with zeros. */
typedef struct
{
  char separator;
  GStrv headings;
  GByteArray *roles;
} M24ListHeader;

/* Replaces the header, if @row is one. */
gboolean m24_list_header_read (M24ListHeader *self, const char *row);
void m24_list_header_clear (M24ListHeader *self);

/* At least one M24Phrase. It stops once there are more than @max. */
GArray *m24_list_row_read (const char *row, const M24ListHeader *header, guint max);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24ListHeader, m24_list_header_clear)
