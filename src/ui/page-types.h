/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The M24Page subclass with that name, or G_TYPE_INVALID. */
GType m24_page_type_from_name (const char *name);

/* Makes the shared widgets known to the templates. */
void m24_ensure_widget_types (void);
