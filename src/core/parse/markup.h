/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/token.h"

/* Strips the Markdown, labels and list markers that come with text pasted from a page or a chat.
 * Their signs could also be arithmetic, so this works on tokens. */

/* Takes Markdown's emphasis and labels out of an array of M24Token. */
void m24_markup_strip (GArray *tokens);

/* Puts a separator in place of each line's number or bullet. In a sum, “- ” may also be a minus,
 * and “(2) (” a product. */
void m24_markup_strip_list (GArray *tokens, gboolean even_in_doubt);

/* Takes out one token, leaving its place on the line to the next. */
void m24_markup_remove (GArray *tokens, guint index);
