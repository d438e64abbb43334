/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A heading over one widget, which a screen reader knows by the same words. It is for templates,
 * which set "title" and "content". */

#define M24_TYPE_SECTION (m24_section_get_type ())
G_DECLARE_FINAL_TYPE (M24Section, m24_section, M24, SECTION, GtkBox)
