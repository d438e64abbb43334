/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/parse/token.h"

/* An array of M24Token that point into @text and finish with M24_TOKEN_END. NULL, with an
 * M24_TYPED_ERROR, if the text is too long or not UTF-8. */
GArray *m24_tokenize (const char *text, gboolean faces_ten, GError **error);
